"""The Revels as a whole: their options, their bounds, and the promises that they share with Classic."""

import json
import re
import subprocess
import sys
from dataclasses import replace

import pytest

from game.cli import main
from game.rules import ImpossibleError, Rng, decide
from game.rules.jester import RULES, Accept, Hand, NextAct, Options, Play, SellJester, score
from game.rules.jester.cards import DECK
from game.rules.jester.classic import CLASSIC
from game.rules.jester.events import Played
from game.rules.jester.model import Stage, Wager
from game.rules.jester.previews import LiveValue, live_value, loses_at_once
from game.runs import Run, export_run, link_to
from tests.rules.conformance import Conformance
from tests.rules.jester import test_conformance
from tests.rules.jester.positions import changed
from tests.rules.jester.revels.positions import (
    FLUSH,
    HIGH,
    OPTIONS,
    PAIR,
    REVELS,
    STRAIGHT,
    WARES,
    do,
    move,
    played,
    shop,
    stage,
    tally,
    won,
)
from tests.runs.helpers import advance, imported, same


class TestConformance(Conformance):
    game = replace(
        test_conformance.GAME,
        options=(
            OPTIONS,
            replace(OPTIONS, costume="pantomime_horse", debug=True),
            replace(OPTIONS, challenge="yes_your_majesty", difficulty=8, debug=True),
            replace(OPTIONS, twist="birthday", debug=True),
        ),
        games=4,
    )


def test_there_is_enough_of_everything():
    least = {
        "jesters": 120,
        "double_acts": 20,
        "whims": 20,
        "costumes": 8,
        "bosses": 24,
        "enhancements": 8,
        "seals": 4,
        "finishes": 4,
        "decrees": 20,
        "scandals": 10,
        "props": 16,
        "packs": 5,
        "challenges": 12,
        "difficulties": 8,
    }
    assert [pool for pool, count in least.items() if len(getattr(REVELS, pool)) < count] == []
    assert REVELS.acts == 16
    assert sum(boss.final for boss in REVELS.bosses.values()) == 3
    assert CLASSIC.jesters.keys() < REVELS.jesters.keys()


def test_classic_does_not_load_the_revels():
    code = "import sys; from game.rules.jester import *; RULES.start(Options(), 'a'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "game.rules.jester.classic" in loaded
    assert "revels" not in loaded


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (Options(mode="ball"), "no mode 'ball': choose from classic, revels"),
        (Options(difficulty=2), "only the mode 'revels'"),
        (replace(OPTIONS, difficulty=9), "from 1 to 8, not 9"),
        (replace(OPTIONS, costume="toga"), "no costume 'toga': choose from motley"),
        (replace(OPTIONS, challenge="dare"), "no challenge 'dare'"),
        (replace(OPTIONS, challenge="barefaced", costume="rags"), "one or the other"),
        (replace(OPTIONS, rank="courtier"), "no rank 'courtier'"),
    ],
)
def test_options_that_cannot_be_played_say_why(options, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULES.start(options, "a")


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"favour": 11}, "favour"),
        ({"grudges": ("pique",)}, "grudge"),
        ({"scandals": ("lampoon", "lampoon")}, "scandal"),
        ({"wager": Wager("hush", "pony")}, "prize"),
        ({"wager": Wager("hush", "purse", Stage.ACCEPTED, 1)}, "progress"),
    ],
)
def test_an_impossible_save_is_refused(changes, cause):
    with pytest.raises(ImpossibleError, match=cause):
        RULES.verify(changed(RULES.start(OPTIONS, "a")[0], **changes))


def opening(options):
    return RULES.start(options, "a")[0].view


def quarters(options, cards, **changes):
    return tally(cards, options=options, **changes).score == tally(cards).score // 4


def shelves(options):
    return {ware.shelf for ware in won(options=options).offers if ware}


def glass(options):
    return {card.rank for card in options.ruleset.deck if card.enhancement == "glass"}


COSTUMES = {
    "motley": lambda o: opening(o).cards == DECK,
    "domino": lambda o: {card.suit for card in opening(o).deck} == {"spades", "hearts"},
    "rags": lambda o: (len(opening(o).deck), opening(o).money) == (40, 0),
    "cloth_of_gold": lambda o: (
        (opening(o).money, opening(o).max_interest, won(options=o).money) == (10, 8, opening(o).fee)
    ),
    "glass_slippers": lambda o: (glass(o), opening(o).jesters[0].id) == ({1}, "bull"),
    "royal_livery": lambda o: opening(o).wager and (opening(o).favour, opening(o).fee) == (3, 2),
    "pantomime_horse": lambda o: (opening(o).perks.jester_slots, opening(o).hands) == (6, 3),
    "widows_weeds": lambda o: played(options=o).gone == (2,),
}
CHALLENGES = {
    "pas_de_deux": lambda o: quarters(o, FLUSH) and not quarters(o, PAIR),
    "handle_with_care": lambda o: glass(o) == {11, 12, 13},
    "not_a_penny": lambda o: won(options=o, money=30, hands=1).money == 30,
    "yes_your_majesty": lambda o: opening(o).is_wagering,
    "one_man_show": lambda o: "jester" not in shelves(o),
    "no_rehearsal": lambda o: (opening(o).hands, opening(o).discards) == (5, 0),
    "long_march": lambda o: quarters(o, FLUSH) and not quarters(o, STRAIGHT),
    "last_word": lambda o: quarters(o, HIGH) and not quarters(o, HIGH, hands=1),
    "hungry_court": lambda o: (
        won("", "AS 2C", options=o).cards[won("", "AS 2C", options=o).gone[0]].rank == 1
    ),
    "house_of_lords": lambda o: min(card.height for card in opening(o).deck) == 9,
    "barefaced": lambda o: not {"mask", "pack"} & shelves(o),
    "one_night_only": lambda o: (opening(o).hands, opening(o).discards) == (1, 6),
}


@pytest.mark.parametrize("id", REVELS.costumes)
def test_a_costume_does_what_its_text_says(id):
    assert COSTUMES[id](replace(OPTIONS, costume=id))


@pytest.mark.parametrize("id", REVELS.challenges)
def test_a_challenge_has_its_rule_and_a_troupe_that_stays(id):
    options = replace(OPTIONS, challenge=id)
    assert CHALLENGES[id](options)
    assert tuple(owned.id for owned in opening(options).jesters) == REVELS.challenges[id].troupe
    assert "stays to the end" in RULES.check(opening(options), SellJester(0))


def test_each_difficulty_changes_one_thing_for_the_worse():
    def comforts(difficulty):
        view = opening(replace(OPTIONS, difficulty=difficulty))
        first = view.target_of(0)
        royal_hands = do(shop(options=view.options), NextAct()).view.hands
        rises = (view.target_of(1) / first, view.target_of(14) / first)
        burdens = (first, *(round(rise, 1) for rise in rises), view.price(WARES["toady"]))
        return (
            view.fee,
            royal_hands,
            view.discards,
            tally(options=view.options).score,
            view.max_interest,
            *(-each for each in burdens),
        )

    for difficulty in range(2, 9):
        changes = [now - was for was, now in zip(comforts(difficulty - 1), comforts(difficulty), strict=True)]
        assert [change < 0 for change in changes if change] == [True]


def position(number, jesters=tuple(REVELS.jesters)):
    """An act with any cards, troupe, boss, whim and purse."""
    rng = Rng(number)
    enhancements = [None] * 12 + list(REVELS.enhancements)
    seals = [None] * 16 + list(REVELS.seals)
    dealt = rng.shuffled(DECK)[:10]
    cards = [replace(card, enhancement=rng.choice(enhancements), seal=rng.choice(seals)) for card in dealt]
    ids = [*rng.choice(list(REVELS.double_acts.values())).partners, *rng.shuffled(jesters)]
    ids = [id for id in dict.fromkeys(ids) if id in jesters][:5]
    troupe = " ".join(f"{id}={rng.below(9) + 1}:{rng.choice(['', '', *REVELS.finishes])}" for id in ids)
    boss = rng.choice([None, *(id for id in REVELS.bosses if id != "gaoler")])
    whim = None if boss and REVELS.bosses[boss].final else rng.choice([None, *REVELS.whims])
    hand = " ".join(map(str, cards[:8]))
    state = stage(
        hand, troupe, boss=boss, whim=whim, seed=str(number), money=rng.below(30), favour=rng.below(11)
    )
    state = changed(state, hands=1 + rng.below(state.view.hands), hand_size=8)
    return state, Play(rng.shuffled(state.view.hand)[: 1 + rng.below(5)])


def result_of(state, action):
    return next(event.tally for event in move(state, action)[1] if isinstance(event, Played))


def test_a_preview_and_a_warning_are_the_result():
    losses = 0
    for number in range(400):
        state, action = position(number)
        preview = RULES.preview(state.view, action)
        result = result_of(state, action)
        if preview.low == preview.high:
            assert result == preview.low
            is_lost = RULES.outcome(do(state, action)) is not None
            assert loses_at_once(state.view, action) == is_lost
            losses += is_lost
    assert losses


def test_a_live_value_is_what_the_jester_then_gives():
    """Unless the play itself makes it grow, or pays it money to count."""
    seen = set()
    for number in range(400):
        state, action = position(number)
        steps = result_of(state, action).steps
        after = {owned.id: owned.counter for owned in do(state, action).view.jesters}
        for slot, owned in enumerate(state.view.jesters):
            value = live_value(state.view, slot)
            is_steady = after.get(owned.id) == owned.counter and not any(step.gain.money for step in steps)
            if value and is_steady and not value.gain.money:
                given = [step.gain for step in steps if step.by == owned.source]
                assert str(value) == (str(LiveValue(given[0], len(given))) if given else "nothing")
                seen.add(owned.id)
    assert len(seen) > 30


def test_a_hint_says_what_its_play_scores():
    plays = 0
    for number in range(150):
        state, _ = position(number)
        state = changed(state, discards=0, score=state.view.target - 900)
        advice = decide(RULES.bots()["best"](state.view, Rng(1)))
        preview = RULES.preview(state.view, advice.action)
        said = int(re.search(r"about ([\d,]+\b)", advice.reason)[1].replace(",", ""))
        assert preview.low.score <= said <= preview.high.score
        assert ("enough to win" in advice.reason) == (preview.low.score >= 900)
        plays += preview.low == preview.high
    assert plays > 60


def test_the_bot_takes_a_whim_that_it_can_keep_and_keeps_it():
    def advice(state):
        return decide(RULES.bots()["best"](state.view, Rng(1))).action

    cards = "KS KH KC 9S 9H 9C 3S 3D"
    state = stage(cards, "cap_and_bells", act=0, wager=Wager("no_relations", "purse"))
    assert advice(state) == Accept()
    assert set(advice(do(state, Accept())).cards) == {3, 4, 5, 6, 7}
    assert advice(stage(cards, wager=Wager("be_brief", "chest"))) != Accept()


def test_the_steps_of_a_score_are_bounded():
    cards = " ".join(["8S:glass"] * 5) + " / " + " ".join(["8H:velvet"] * 3)
    troupe = "parrot ventriloquist understudy soprano puck"
    steps = tally(cards, troupe, made=(Hand.FLUSH_FIVE,), hands=3).steps
    assert REVELS.max_steps <= len(steps) < REVELS.max_steps + 40


def test_a_run_survives_an_export_and_a_link():
    run = Run(RULES, replace(OPTIONS, costume="royal_livery", difficulty=2), "a")
    run.act(Accept())
    advance(run, 40)
    assert same(imported(export_run(run)).replay, run)
    assert same(imported(link_to(run)).replay, run)


def test_score_knows_the_revels():
    tallied = score("8S:ermine:ribbon 8H", jesters=["cupid=3:gilt"], mode="revels", favour=4, boss="duenna")
    assert [step.by.id for step in tallied.steps if step.by] == ["ermine", "cupid", "duenna"]
    with pytest.raises(ValueError, match=r"choose from bonus, mult, wild, glass$"):
        score("8S:ermine")


def simulated(capsys, games, *options, bot="best"):
    flags = [word for option in ("mode=revels", *options) for word in ("--option", option)]
    main(["simulate", "jester", "--games", str(games), "--bot", bot, "--seed", "soak", "--json", *flags])
    return json.loads(capsys.readouterr().out)


def test_simulate_reports_what_balance_is_judged_by(capsys):
    figures = simulated(capsys, 1, bot="four_shops")
    assert sum(figures["losses_by_act"]) + figures["win_rate"] == 1
    assert 0 < sum(each["bought"] for each in figures["jesters"].values()) <= 12
    assert sum(each["offered"] for each in figures["jesters"].values()) >= 3
    assert len(figures["most_played_in_wins"]) == len(Hand)


@pytest.mark.soak
def test_the_balance(capsys):
    ladder = [simulated(capsys, 600, f"difficulty={difficulty}") for difficulty in range(1, 9)]
    rates = [figures["win_rate"] for figures in ladder]
    assert 0.55 <= rates[0] <= 0.8
    assert 0.03 <= rates[-1] <= 0.15
    assert rates == sorted(set(rates), reverse=True)
    assert 0.25 <= ladder[3]["share_of_losses_in_first_half"] <= 0.75
    jesters = ladder[0]["jesters"].values()
    assert max(each["share_of_wins"] for each in jesters) <= 0.3
    assert sum(each["bought"] < 0.05 * each["offered"] for each in jesters) <= 12
    assert sum(share >= 0.08 for share in ladder[0]["most_played_in_wins"].values()) >= 5
    assert simulated(capsys, 200, bot="four_shops")["win_rate"] < 0.1


@pytest.mark.soak
@pytest.mark.parametrize("costume", REVELS.costumes)
def test_each_costume_is_fair(capsys, costume):
    assert 0.4 <= simulated(capsys, 200, f"costume={costume}")["win_rate"] <= 0.85


@pytest.mark.soak
@pytest.mark.parametrize("challenge", REVELS.challenges)
def test_each_challenge_can_be_won(capsys, challenge):
    assert simulated(capsys, 50, f"challenge={challenge}")["win_rate"] > 0
