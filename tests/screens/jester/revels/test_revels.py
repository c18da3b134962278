"""What only the Revels' table has."""

from dataclasses import replace
from random import Random

import pytest

from game.rules.jester import RULES, Options, Play, events, whims
from game.rules.jester.actions import Accept, Decline
from game.rules.jester.cards import Enhancement, Seal
from game.rules.jester.model import Shop, Stage
from game.rules.jester.wares import Finish, Owned, Shelf
from game.screens.jester import ids
from game.screens.jester.guide import REVELS_GUIDE
from game.screens.jester.shown import Plot
from game.ui.pieces import Piece
from tests.rules.jester.positions import changed
from tests.screens.audit import faults
from tests.screens.guide_audit import audit_guide
from tests.screens.jester.revels.scenes import PAIR, REVELS, RULESET, act, gallery, set_up, stocked
from tests.screens.jester.scenes import play_on, rules_text, seat, seated
from tests.screens.jester.test_truth import play_and_compare
from tests.screens.player import SMALL, Player


def on_table(player):
    return {item.key for item in player.director.scene.items if isinstance(item, Piece)}


def test_set_up_leads_to_a_costume_and_a_difficulty_by_way_of_the_guide():
    player = set_up("The Revels", "Rags", "difficulty:2")
    assert RULESET.difficulties[1].text in player.text
    player.tap("Start")
    assert player.table.coach.lesson == REVELS_GUIDE.lessons[0]
    player.tap("guide:skip")
    assert player.run.options == Options(mode="revels", costume="rags", difficulty=2)


def test_changing_mode_never_leaves_options_that_cannot_start():
    player = set_up("The Revels", "Domino", "difficulty:8")
    for name in ("Challenges", "Barefaced", "The Revels", "Classic", "Courtier", "Challenges"):
        player.tap(name)
        assert (player.find(name).pressed, player.find("Start").disabled) == (True, False)


@pytest.mark.parametrize("text_size", [100, 150])
def test_the_guide_fits_and_hides_nothing(text_size):
    audit_guide("jester", text_size, REVELS)


def test_the_guides_flush_wins_the_act_and_keeps_the_whim():
    state, _ = RULES.start(REVELS_GUIDE.options, REVELS_GUIDE.seed)
    assert state.view.wager.whim == "all_one_colour"
    for move in filter(None, (lesson.move for lesson in REVELS_GUIDE.lessons)):
        state, told = RULES.apply(state, move)
    assert any(isinstance(event, events.WhimKept) for event in told)
    assert not state.view.shop.pack


@pytest.mark.parametrize(("key", "answer"), [("y", Accept()), ("n", Decline())])
def test_a_whim_shows_its_prize_and_is_answered_by_a_key_but_not_by_enter(key, answer):
    state = act(2, whim="waste_not")
    player = seated(state, speed=0)
    assert RULESET.prizes[state.view.wager.prize].text in player.text
    player.press("1", "Enter", key)
    assert (list(player.run.actions), player.has("Play Hand")) == ([answer], True)
    assert player.has("Whim: Do not discard. Kept so far") is (answer == Accept())


def test_a_move_that_would_break_the_whim_asks_first():
    player = seated(act(2, whim="waste_not", stage=Stage.ACCEPTED), speed=0)
    player.press("1", "d")
    assert (player.dialog, len(player.run.actions)) == ("Break the Whim?", 0)
    player.tap("Break It")
    assert player.has("Whim: Do not discard. Broken")
    assert player.has(f"Favour {4 - RULESET.broken_favour}, 1 grudge")


def test_the_exact_score_is_foretold_only_if_the_player_asks():
    player = seated(act(2), speed=0)
    player.press("1")
    assert (player.table.forecast(), player.find("Arithmetic").disabled) == ("High Card, level 1.", True)
    player.change(revels_preview=True)
    player.rest()
    assert "High Card for " in player.text


def test_the_shop_marks_a_partner_and_the_pair_has_its_scene_and_its_link():
    double_act = RULESET.double_acts_of(PAIR[0])[0]
    player = seated(stocked())
    assert "Double act with your" in player.find(f"jester:{PAIR[1]}").description
    player.tap(f"jester:{PAIR[1]}")
    assert double_act.text in player.text
    player.tap("buy", wait=False)
    player.wait(1)
    assert player.table.shown.spectacle.plot is Plot.DOUBLE_ACT
    player.rest()
    assert ids.of_double_act(double_act.id) in on_table(player)


def test_partners_who_are_apart_say_how_to_join_them():
    state = stocked()
    player = seated(
        changed(state, jesters=(*state.view.jesters, Owned("juggler", 0))), f"jester:{PAIR[1]}", "buy"
    )
    assert "side by side for their double act." in player.text
    player.tap(f"jester:{PAIR[1]}", "slot:1")
    assert ids.of_double_act(player.run.view().double_acts[0].act.id) in on_table(player)


def test_the_gallery_and_the_rules_have_the_revels():
    assert RULESET.jesters["yorick"].flavour in gallery().text
    assert seated(act(2), "Rules").has("The King’s whims")


@pytest.mark.parametrize("size", [SMALL, (667, 375)])
def test_every_whim_boss_and_ware_fits(size):
    player, royal = seated(act(3), size=size, speed=0), act(3, whim="hush")
    for whim, boss in zip([*RULESET.whims] * 2, RULESET.bosses, strict=False):
        for stage in (Stage.OFFERED, Stage.ACCEPTED):
            wager = replace(royal.view.wager, whim=whim, stage=stage)
            seat(player, changed(royal, wager=wager, bosses=(boss, boss)))
            assert faults(player.director.scene) == []
    jesters = [ware for ware in RULESET.goods if ware.shelf is Shelf.JESTER]
    others = [ware for ware in RULESET.goods if ware.shelf not in (Shelf.JESTER, Shelf.SCANDAL)] * 4
    store = stocked()
    for number in range(len(jesters) // 3):
        *shelf, prop = batch = jesters[3 * number :][:3] + others[4 * number :][:4]
        seat(player, changed(store, shop=Shop(tuple(shelf)), prop=prop, jesters=()))
        assert faults(player.director.scene) == []
        assert all(RULESET.goods[ware].text in rules_text(player) for ware in batch)


def position(rng, base):
    troupe = dict.fromkeys(
        [*rng.choice(list(RULESET.double_acts.values())).partners, *rng.sample(list(RULESET.jesters), 3)]
    )
    owned = [
        Owned(id, RULESET.jesters[id].counter, finish=rng.choice([None] * 8 + [*Finish])) for id in troupe
    ]
    cards = [
        replace(
            card,
            enhancement=rng.choice([None] * 12 + [*Enhancement]),
            seal=rng.choice([None] * 12 + [*Seal]),
        )
        for card in base.view.cards
    ]
    boss = rng.choice([id for id, each in RULESET.bosses.items() if not each.final])
    return changed(
        base,
        jesters=tuple(owned),
        cards=tuple(cards),
        hand=tuple(rng.sample(range(52), 8)),
        bosses=(*base.view.bosses[:-1], boss),
        wager=replace(base.view.wager, whim=rng.choice(list(RULESET.whims))),
        money=rng.randint(0, 30),
        favour=rng.randint(0, 10),
    )


def test_every_forecast_badge_warning_and_hint_is_the_result_of_the_move():
    base = act(13, whim="hush", stage=Stage.ACCEPTED, discards=0)
    rng, player, badges, hints, breaks = Random(14), seated(base, speed=0, revels_preview=True), 0, 0, 0
    for _ in range(40):
        state = position(rng, base)
        seat(player, state)
        player.tap(*(f"card:{card}" for card in rng.sample(state.view.hand, rng.randint(1, 5))))
        is_warned = "At risk" in player.find(ids.WHIM).name
        assert is_warned == whims.would_break(state.view, player.table.selection.play)
        badges += play_and_compare(player)[1]
        if is_warned:
            assert player.run.view().grudges
            breaks += 1

        seat(player, state)
        player.tap("Hint")
        preview = player.table.selection.preview
        if preview and preview.low.score == preview.high.score:
            assert f"{preview.low.score:,}" in player.table.feedback.notices[0].text
            assert play_and_compare(player)[0].score == preview.low.score
            assert isinstance(player.run.actions[-1], Play)
            hints += 1
    assert min(badges, hints, breaks) > 5


def test_a_run_is_played_by_touch_and_a_reload_shows_the_same_table():
    player = Player(size=SMALL, speed=0)
    player.new_run("jester", replace(REVELS, costume="royal_livery"), "by touch")
    player.rest()
    for _ in range(5):
        play_on(player, 9)
        if not player.run.outcome:
            assert faults(player.director.scene) == []
            assert player.reload().text == player.text
    assert player.run.view().act > 2
