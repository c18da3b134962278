"""The King's words, the scenes, and the size of the show."""

import pytest

from game.rules.jester import RULES, Options
from game.rules.jester.classic import CLASSIC
from game.screens.jester import glossary, memory, prose
from game.screens.jester.parts.royal_box import speech
from game.screens.jester.script import ENTRANCES, KING
from game.screens.jester.shown import Plot
from game.screens.jester.wording import Feat, feat_of
from game.ui.scene import Scene
from tests.rules import conformance
from tests.rules.jester.positions import changed, do, shop, table
from tests.screens.jester.scenes import after, dealt, seated
from tests.screens.player import VIEWPORTS

REVELS = Options(mode="revels")


def finished(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def seconds_of_show(player):
    """And the scenes that it had."""
    seconds, plots = 0, set()
    while player.table.timeline.busy:
        player.wait(0.1)
        seconds += 0.1
        if spectacle := player.table.shown.spectacle:
            assert player.director.scene.overflows == []
            plots.add(spectacle.plot)
    return seconds, plots


@pytest.mark.parametrize("options", [Options(), REVELS])
def test_the_king_never_says_the_same_thing_twice(options):
    actions = tuple(step.action for step in conformance.play(RULES, options, "heckle", "best", 70))
    heard = [moment.heckle.text for moment in finished(memory.recall(options, "heckle", actions))]
    said = [text for text, earlier in zip(heard, ["", *heard], strict=False) if text and text != earlier]
    assert len(set(said)) == len(said) > 20


def test_the_king_says_the_same_after_a_reload_and_an_undo():
    player = after("King of hearts", "King of spades", "Play Hand")
    words = player.find("speech").name
    player.tap("Ace of clubs", "Discard")
    player = player.reload()
    assert player.find("speech").name != words
    player.tap("Undo", "confirm:accept")
    assert player.find("speech").name == words


def test_every_line_fits_the_kings_bubble():
    ruleset = REVELS.ruleset
    longest = {
        "venue": "Hall of Mirrors",
        "hand": "Three of a Kind",
        "score": "9,999,999",
        "need": "9,999,999",
        "boss": max((boss.name for boss in ruleset.bosses.values() if not boss.final), key=len),
        "jester": max((jester.name for jester in ruleset.jesters.values()), key=len),
    }
    lines = [line.format(**longest) for _, *lines in KING.values() for line in lines]
    lines += [whim.speech for whim in ruleset.whims.values()]
    player = dealt(speed=0)
    for size in VIEWPORTS:
        player.resize(size)
        scene, places = Scene(player.director.viewport), player.table.places
        for line in lines:
            speech(scene, places.speech, line, is_above=places.is_grand)
        assert scene.overflows == [], size


def test_every_boss_has_a_line_to_enter_with():
    assert ENTRANCES.keys() == REVELS.ruleset.bosses.keys() | CLASSIC.bosses.keys()


@pytest.mark.parametrize(
    ("score", "feat"),
    [(300, Feat.PASS), (599, Feat.PASS), (600, Feat.BRAVO), (3000, Feat.OVATION), (30_000, Feat.PANDEMONIUM)],
)
def test_a_feat_is_measured_in_targets(score, feat):
    assert feat_of(score, 300) is feat


def test_a_greater_feat_gets_a_longer_ovation():
    def show(multiple):
        state = table(act=0)
        player = seated(changed(state, score=multiple * state.view.target - 1), "card:0")
        player.tap("Play Hand", wait=False)
        return seconds_of_show(player)[0]

    lengths = [show(multiple) for multiple in (1, 2, 10, 100)]
    assert lengths == sorted(set(lengths))


def test_the_show_is_bounded_however_many_steps_a_hand_has():
    troupe = "understudy understudy understudy understudy serenader " + "serenader toady " * 8
    player = seated(table("KH KH:glass KH:mult KH:bonus KH:mult", troupe, act=40))
    player.press(*"12345")
    assert len(player.table.selection.preview.low.steps) > 100
    player.tap("Play Hand", wait=False)
    assert seconds_of_show(player)[0] < 9


@pytest.mark.parametrize("calm", [False, True])
def test_a_boss_makes_an_entrance_which_a_tap_skips(calm):
    state = changed(shop(), act=2)
    player = seated(state, reduced_motion=calm)
    player.tap("Next Act", wait=False)
    assert seconds_of_show(player)[1] == {Plot.ENTRANCE}
    player = seated(state, reduced_motion=calm)
    player.tap("Next Act", wait=False)
    player.wait(0.7)
    player.tap_at(100, 600, wait=False)
    assert (player.table.timeline.busy, player.table.selection.cards.chosen) == (False, ())
    assert player.table.shown.view == do(state, *player.run.actions).view


def test_a_first_loss_costs_your_head_and_is_no_new_best():
    player = dealt()
    player.press(*["8", "Enter"] * 4)
    player.tap("Do It Anyway", wait=False)
    assert seconds_of_show(player)[1] == {Plot.BEHEADING}
    player.rest()
    assert ("Off With Your Head" in player.text, "A new best!" in player.text) == (True, False)


def test_hurrying_a_losing_hand_leaves_its_scene_at_its_own_pace():
    player = seated(table("2S", hands=1, discards=0), "card:0")
    player.tap("Play Hand", wait=False)
    player.wait(0.2)
    player.table.timeline.hurry()
    assert seconds_of_show(player)[0] > 3


def test_amounts_take_the_colour_of_their_unit():
    inks = prose.Inks("plain", "chips", "mult", "money", "favour")
    words = ["+30", "chips,", "×1.5", "mult", "and", "$2", "for", "3", "cards."]
    expected = ["chips", "chips", "mult", "mult", "plain", "money", "plain", "plain", "plain"]
    assert prose.coloured(words, inks) == expected


def test_keywords_explain_themselves():
    assert glossary.explanations(CLASSIC, "Hearts are debuffed.") == [
        "A debuffed card helps to make a hand, but gives nothing."
    ]
    assert "Face cards are Jacks" in seated(table(jesters="toady"), "Toady").text
