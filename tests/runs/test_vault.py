import subprocess
import sys
from dataclasses import replace

import pytest

from game.rules import rules_of
from game.rules.jester import Encore
from game.rules.leaf_crown import Mode, Options
from game.runs import Settings, export_run, link_to, result_text, saves
from game.runs.asides import MAX_ASIDE
from game.runs.record_book import MAX_RECENT
from tests.runs.helpers import (
    DAY,
    LEAF_CROWN,
    FakeStorage,
    advance,
    every_game,
    full_jester_run,
    imported,
    new_run,
    same,
    wander,
)

GAME = "leaf-crown"


def finished(vault, run):
    return vault.save(advance(run))


@every_game
def test_a_run_resumes_after_any_action(rules, storage, vault):
    run = vault.start(rules)
    for _ in range(4):
        run.order = (len(run.actions), 7)
        resumed = storage.vault().load(advance(run, 1, vault).rules)
        assert same(resumed, run)
        assert resumed.order == run.order
    assert vault.take_notices() == []


def test_a_save_encodes_only_the_new_move(vault, monkeypatch):
    run, encoded = advance(vault.start(LEAF_CROWN), 20, vault), []
    monkeypatch.setattr(saves, "to_json", lambda data: encoded.append(data) or "{}")
    advance(run, 1, vault)
    assert len(encoded) == 2  # the move, and the snapshot


def test_an_address_resumes_its_own_seed_and_sets_any_other_aside(storage, vault):
    run = advance(vault.start(LEAF_CROWN, Options(Mode.USURPER), "mine"), 3, vault)
    assert same(vault.open(LEAF_CROWN), run)
    assert same(vault.open(LEAF_CROWN, " Mine "), run)
    other = advance(vault.open(LEAF_CROWN, "other"), 2, vault)
    assert (other.seed, other.options) == ("OTHER", Options())
    (notice,) = vault.take_notices()
    assert (notice.offer.seed, notice.offer.moves) == ("MINE", 3)
    later = storage.vault()
    assert same(later.bring_back(notice.offer), run)
    assert same(storage.vault().load(LEAF_CROWN), run)
    assert [aside.seed for aside in later.asides(GAME)] == ["OTHER"]
    assert later.bring_back(notice.offer) is None
    assert "already" in later.take_notices()[-1].text


def test_a_bad_seed_leaves_the_run_alone(vault):
    run = advance(vault.start(LEAF_CROWN), 3, vault)
    with pytest.raises(ValueError, match="64 characters"):
        vault.start(LEAF_CROWN, seed="x" * 65)
    assert same(vault.load(LEAF_CROWN), run)


def test_hammering_new_run_never_pushes_out_a_long_one(vault):
    run = advance(vault.start(LEAF_CROWN), 9, vault)
    for moves in [0, 1] * 20:
        advance(vault.start(LEAF_CROWN), moves, vault)
    assert len(vault.asides(GAME)) == MAX_ASIDE
    assert same(vault.bring_back(vault.asides(GAME)[-1]), run)


def test_the_player_is_told_when_an_old_run_gives_way(vault):
    for _ in range(MAX_ASIDE + 2):
        advance(vault.start(LEAF_CROWN), 1, vault)
    *roomy, crowded = (notice.text for notice in vault.take_notices())
    assert set(roomy) == {"Your unfinished run was set aside."}
    assert "one that you had barely begun made way" in crowded


def test_taking_over_ones_own_run_keeps_the_real_one(vault):
    run = advance(vault.start(LEAF_CROWN), 5, vault)
    vault.save(imported(link_to(run)).replay.taken_over(5))
    assert vault.load(LEAF_CROWN).practice
    assert not vault.bring_back(vault.asides(GAME)[0]).practice


def test_debug_runs_are_practice_and_kept_apart(vault):
    run = advance(vault.start(LEAF_CROWN), 3, vault)
    vault.debug = True
    assert vault.load(LEAF_CROWN) is None
    assert advance(vault.start(LEAF_CROWN), 2, vault).practice
    assert same(imported(vault.export()).runs[0], run)
    vault.debug = False
    assert same(vault.load(LEAF_CROWN), run)


@every_game
def test_a_finished_run_is_recorded_once_and_its_save_cleared(rules, storage, vault):
    run = advance(vault.start(rules), vault=vault)
    recent = vault.save(run)
    later = storage.vault()
    assert (later.load(rules), later.recent(rules.id), later.records(rules.id).played) == (None, [recent], 1)
    assert (recent.score, recent.new_best) == (run.outcome.score, True)
    assert same(imported(recent.link).replay, run)
    run.undo()
    assert finished(vault, run).practice
    assert vault.records(rules.id).played == 1
    assert recent in vault.recent(rules.id)


def test_bests_go_by_category_and_a_loss_ends_a_streak(vault):
    wins = [finished(vault, vault.start(LEAF_CROWN)) for _ in range(3)]
    assert vault.records(GAME).streak == 3
    loss = finished(vault, vault.start(LEAF_CROWN, Options(Mode.USURPER)))
    records, scores = vault.records(GAME), [win.score for win in wins]
    assert (records.played, records.wins, records.streak, records.longest_streak) == (4, 3, 0, 3)
    assert (records.best("classic"), records.best("usurper"), records.best("?")) == (
        max(scores),
        loss.score,
        None,
    )
    assert [win.new_best for win in wins] == [score == max(scores[: n + 1]) for n, score in enumerate(scores)]


def test_recent_runs_are_bounded_and_the_newest_come_first(vault):
    entries = [finished(vault, vault.start(LEAF_CROWN, Options(Mode.USURPER))) for _ in range(MAX_RECENT + 2)]
    assert vault.recent(GAME) == entries[:1:-1]


def test_a_banked_win_is_recorded_first_and_an_encore_only_betters_it(storage, vault):
    won, rules = full_jester_run(), rules_of("jester")
    run = vault.start(rules, seed=won.seed)
    for action in won.actions:
        run.act(action)
    banked = vault.save(run)
    assert (banked.result, vault.records("jester").wins) == ("won", 1)
    vault = storage.vault()
    run = vault.load(rules)
    run.act(Encore())
    assert vault.save(run) is None
    last = finished(vault, run)
    records = vault.records("jester")
    assert (records.played, records.wins, records.best()) == (1, 1, last.score)
    assert (vault.recent("jester"), last.new_best, vault.load(rules)) == ([last], True, None)


def test_the_daily_deal_is_everybodys_and_only_the_first_try_counts(vault):
    run = vault.daily(LEAF_CROWN)
    assert same(run, FakeStorage().vault().daily(LEAF_CROWN))
    assert (run.daily, run.practice, vault.records(GAME).latest_daily.text) == ("2026-12-25", False, "")
    advance(run, 3, vault)
    assert advance(vault.start(LEAF_CROWN, seed=run.seed.lower()), 1, vault).practice
    back = vault.daily(LEAF_CROWN)
    assert same(back, run)
    score = finished(vault, back).score
    shared = f"Velvet Court: Leaf Crown, daily deal 2026-12-25 · Won with {score:,}"
    assert vault.records(GAME).latest_daily.text == shared
    again = advance(vault.daily(LEAF_CROWN), vault=vault)
    assert "(practice)" in result_text(again, again.outcome)
    assert (vault.records(GAME).latest_daily.text, vault.records(GAME).played) == (shared, 1)


def test_other_days_and_other_options_are_practice(vault):
    assert vault.start(LEAF_CROWN, seed="DAILY-2026-12-26").practice
    assert vault.start(LEAF_CROWN, Options(Mode.USURPER), "DAILY-2026-12-25").practice
    assert not vault.daily(LEAF_CROWN).practice


def test_a_rehearsal_of_todays_deal_uses_up_the_first_try(vault):
    advance(vault.start(LEAF_CROWN, Options(Mode.USURPER), "DAILY-2026-12-25"), 1, vault)
    vault.start(LEAF_CROWN)
    assert vault.daily(LEAF_CROWN).practice


def test_the_daily_streak(storage, vault):
    finished(vault, vault.daily(LEAF_CROWN))
    storage.now += DAY
    assert (vault.dailies().streak, vault.dailies().kept) == (1, False)
    run = vault.daily(LEAF_CROWN)
    storage.now += DAY  # a deal counts for its own day, even if it ends after midnight
    finished(vault, run)
    finished(vault, vault.daily(LEAF_CROWN))
    assert vault.records(GAME).latest_daily.text.endswith("3 days in a row")
    storage.now += 2 * DAY
    assert vault.dailies().streak == 0


def test_home_needs_no_games_rules(storage, vault):
    run = advance(vault.start(LEAF_CROWN), 5, vault)
    script = f"""
import sys, types, game.runs
storage = types.SimpleNamespace(read={storage.texts!r}.get, keys=list)
print(game.runs.Vault(storage, lambda: 0, lambda: 0).summary("leaf-crown").in_progress)
print([name for name in sys.modules if name.startswith(("game.rules.leaf", "game.rules.jester", "urllib.r"))])
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stdout
    assert printed.splitlines() == [LEAF_CROWN.summary(run.state), "[]"]


def test_settings_and_options_are_remembered(storage, vault):
    assert (vault.settings, vault.last_options(LEAF_CROWN)) == (Settings(), Options())
    vault.settings = replace(vault.settings, speed=0, reduced_motion=False).flagged("tip")
    vault.start(LEAF_CROWN, Options(Mode.USURPER))
    vault.daily(LEAF_CROWN)
    later = storage.vault()
    assert (later.settings.speed, later.settings.reduced_motion, later.settings.flags) == (0, False, ("tip",))
    assert later.last_options(LEAF_CROWN) == Options(Mode.USURPER)


@pytest.mark.parametrize("text", ["", "[]", '{"mode":"easy"}'])
def test_options_that_no_longer_read_give_way_to_the_defaults(vault, text):
    vault.settings = Settings(options=((GAME, text),))
    assert vault.last_options(LEAF_CROWN) == Options()


def test_everything_moves_to_another_device_and_importing_twice_adds_nothing(storage, vault):
    for game in ("leaf-crown", "jester", "clash"):
        finished(vault, vault.daily(rules_of(game)))
        for _ in range(2):
            vault.save(wander(vault.start(rules_of(game)), 2))
    vault.settings = Settings(volume=5).flagged("tip")
    other = FakeStorage().vault()
    for target in (other, other, vault):
        before = vault.export()
        target.take(imported(before))
        assert target.export() == before


def test_importing_loses_nothing(vault):
    other = FakeStorage().vault()
    theirs = finished(other, other.start(LEAF_CROWN, Options(Mode.USURPER), "THEIRS"))
    incoming = advance(other.start(LEAF_CROWN, seed="IMPORTED"), 2, other)
    ours = finished(vault, vault.start(LEAF_CROWN))
    vault.settings = vault.settings.flagged("tip")
    seeds = [advance(vault.start(LEAF_CROWN), 1, vault).seed for _ in range(MAX_ASIDE + 1)]
    vault.take(imported(other.export()))
    assert same(vault.load(LEAF_CROWN), incoming)
    assert [aside.seed for aside in vault.asides(GAME)] == seeds[::-1]
    assert set(vault.recent(GAME)) == {ours, theirs}
    assert (vault.records(GAME).played, vault.settings.flags) == (2, ("tip",))


def test_an_older_export_does_not_wind_a_run_back_and_a_newer_one_moves_it_on(vault):
    run = advance(vault.start(LEAF_CROWN), 2, vault)
    older = export_run(run)
    vault.take(imported(export_run(advance(run, 2))))
    vault.take(imported(older))
    assert same(vault.load(LEAF_CROWN), run)
    assert vault.asides(GAME) == []


def test_an_imported_finished_run_can_be_watched_and_sets_no_record(vault):
    run = advance(new_run())
    for _ in range(2):
        vault.take(imported(export_run(run)))
    assert same(imported(export_run(run)).replay, run)
    assert (len(vault.recent(GAME)), vault.records(GAME).played, vault.load(LEAF_CROWN)) == (1, 0, None)
