"""The table asks before a move that a player would regret, and only then."""

from dataclasses import replace

import pytest

from game.rules.jester import Play, Retire, Use
from tests.rules.jester.positions import changed, table
from tests.screens.jester.scenes import seated, triumph

LOSES = "This Move Loses"
PAIR_OF_ACES = "AS AH 2C 4D 6S 8H 10C QD"


def last_hand(need, hand=PAIR_OF_ACES, jesters="", **changes):
    state = table(hand, jesters, **{"hands": 1, "discards": 0, **changes})
    return changed(state, score=state.view.target - need)


def without_a_pile(state):
    others = tuple(card.id for card in state.view.pile)
    return changed(replace(state, draw=()), discarded=others)


def test_retire_asks_first():
    player = triumph()
    player.tap("Retire")
    assert player.dialog == "Retire?"
    player.tap("Not Yet")
    assert not player.run.outcome
    player.tap("Retire", "confirm:accept")
    assert (player.run.actions[-1], player.dialog) == (Retire(), "Victory")
    assert player.has("The King is beaten.")


@pytest.mark.parametrize(
    ("state", "asks"),
    [
        pytest.param(last_hand(64), True, id="another play wins"),
        pytest.param(last_hand(65), False, id="nothing wins"),
        pytest.param(last_hand(65, discards=1), True, id="a discard is left"),
        pytest.param(without_a_pile(last_hand(65, discards=1)), False, id="a discard would draw nothing"),
        pytest.param(last_hand(141, items="innamorati"), True, id="a mask would do it"),
        pytest.param(last_hand(142, items="innamorati"), False, id="a mask would not do it"),
        pytest.param(last_hand(65, items="favour"), True, id="a decree might do it"),
        pytest.param(last_hand(7, discards=1), False, id="it wins"),
        pytest.param(last_hand(64, hands=2, discards=1), False, id="it is not the last"),
    ],
)
def test_a_last_hand_that_falls_short_is_questioned_only_if_there_is_a_way_out(state, asks):
    player = seated(state, "2 of clubs", "Play Hand", speed=0)
    assert (player.dialog == LOSES) == asks
    assert bool(player.run.actions) != asks


def test_a_better_order_of_the_same_cards_is_a_way_out():
    player = seated(last_hand(312, "8S:glass 8H:mult"), "card:0", "card:1", "Play Hand")
    assert player.dialog == LOSES
    player = seated(last_hand(312, "8S:mult 8H:glass"), "card:1", "Park Selected", "card:0", "Play Hand")
    assert "cannot score the 312 you need" in player.text
    player.tap("Do It Anyway")
    assert (player.run.actions[-1], player.dialog) == (Play((1, 0)), "Defeat")


@pytest.mark.parametrize("taps", [["Discard"], ["Play Hand"], ["Order of Banishment", "Use"]])
def test_giving_up_the_last_cards_is_questioned(taps):
    state = without_a_pile(table("2S 3H", items="banishment"))
    player = seated(changed(state, score=state.view.target - 13), "card:0", "card:1", *taps)
    assert (player.dialog, player.run.actions) == (LOSES, [])
    assert "no cards" in player.text


@pytest.mark.parametrize(
    ("card", "item", "becomes", "regret"),
    [
        ("AS", "preferment", "becomes the 2 of spades", "the Ace of spades would drop to the 2 of spades"),
        ("KS", "preferment", "becomes the Ace of spades", None),
        ("9S:glass", "favour", "becomes the Mult 9 of spades", "would stop being Glass"),
        ("9S", "favour", "becomes the Mult 9 of spades", None),
        ("9S:mult", "favour", "stays as it is", "would stay as it is"),
        ("9S:glass", "livery_hearts", "becomes the Glass 9 of hearts", None),
    ],
)
def test_a_decree_says_what_it_will_do_and_asks_before_it_wastes_anything(card, item, becomes, regret):
    player = seated(table(f"{card} 5D", items=item), "card:0", f"decree:{item}:0", speed=0)
    assert becomes in player.text
    player.tap("Use")
    if regret:
        assert regret in player.text
        assert not player.run.actions
        player.tap("Use Anyway")
    assert list(player.run.actions) == [Use(0, (0,))]


def test_a_lost_encore_says_what_happened():
    player = triumph()
    player.change(speed=0)
    player.tap("Encore", "Next Act")
    player.press(*["1", "Enter"] * 4)
    assert "The encore would end here, though the win stays yours." in player.text
    player.tap("Do It Anyway")
    assert player.dialog == "Victory"
    assert "You ran out of hands in Encore 1, Small Audience" in player.text
