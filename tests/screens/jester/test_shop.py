"""The payout and the shop."""

import pytest

from game.rules.jester import Buy, NextAct, Play
from game.rules.jester.actions import BuyAndUse
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Shop
from game.rules.jester.wares import Shelf
from game.screens.jester import wording
from game.screens.jester.art.wares import ware_card
from game.ui.geometry import Box
from game.ui.scene import Still
from tests.rules.jester.positions import WARES, changed, shop, table
from tests.screens.jester.scenes import dealt, middle, play_on, seat, seated, wordy_shop
from tests.screens.player import DESKTOP, SMALL, VIEWPORTS, Player

SHORT_SCREENS = [SMALL, (390, 664), (844, 340)]


def paid(**settings):
    """At the first act's receipt, by real moves."""
    player = dealt(**settings)
    while not player.has("Visit the Shop"):
        play_on(player, 1)
    return player


def overlaps(one, other):
    shared = Box(*one.box).overlap(Box(*other.box))
    return shared.w > 2 and shared.h > 2


def test_a_reload_during_a_winning_hand_shows_the_payout_until_it_is_put_away():
    player = dealt()
    player.tap("King of hearts", "King of spades", "Play Hand")
    player.tap("Jack of spades", "Ace of clubs", "7 of spades", "5 of clubs", "Discard")
    player.tap(*(f"{rank} of hearts" for rank in ("Queen", 10, 9, 7, 4)))
    player.tap("Play Hand", wait=False)
    reloaded = player.reload()
    player.rest()
    assert reloaded.has("Payout $7")
    assert reloaded.text == player.text
    reloaded.tap("Visit the Shop")
    assert reloaded.reload().text == reloaded.text


@pytest.mark.parametrize("pause", [0.3, 0.5, 0.9])
def test_a_second_tap_on_visit_the_shop_costs_nothing(pause):
    player = paid(speed=0)
    moves, box = len(player.run.actions), Box(*player.find("Visit the Shop").box)
    player.tap_at(box.right - 2, box.cy, wait=False)
    player.wait(pause)
    player.tap_at(box.right - 2, box.cy)
    assert (len(player.run.actions), player.has("Next Act")) == (moves, True)


def test_a_second_enter_on_visit_the_shop_does_not_leave_it():
    player = paid(speed=0)
    player.press("Enter", wait=False)
    player.wait(0.4)
    player.press("Enter")
    assert player.has("Next Act")
    player.press("Enter")
    assert player.run.actions[-1] == NextAct()


def test_no_costly_button_stands_where_one_that_leads_into_the_shop_stood():
    receipt, pack, store = paid(speed=0), seated(shop(), "Mask Pack", "buy"), seated(shop())
    for size in VIEWPORTS:
        for player in (receipt, pack, store):
            player.resize(size)
        for before in (receipt.find("Visit the Shop"), pack.find("Skip Pack")):
            assert not any(overlaps(before, store.find(id)) for id in ("reroll", "next-act"))


@pytest.mark.parametrize("leave", ["Enter", "n"])
def test_keys_play_on_after_buying_a_jester(leave):
    player = seated(shop(offer="toady"), size=DESKTOP, speed=0)
    player.table.focus = "jester:toady"
    player.press("Enter", "Enter", leave, "1", "Enter")
    assert [type(action) for action in player.run.actions] == [Buy, NextAct, Play]


def test_a_digit_takes_the_focus_from_a_jester_so_that_enter_plays():
    player = seated(middle(), speed=0)
    player.table.focus = "jester:toady"
    player.press("1", "Enter")
    assert (player.dialog, len(player.run.actions)) == (None, 1)


def test_buy_and_use_needs_no_slot():
    player = seated(shop(items="glass favour"))
    player.tap(f"mask:{player.run.view().offers[3].id}:0")
    assert player.find("buy").disabled
    assert "slots are full" not in player.text
    player.press("Enter")
    assert list(player.run.actions) == [BuyAndUse(3)]
    assert player.has("Masks and decrees: 2 of 2")


@pytest.mark.parametrize("size", SHORT_SCREENS)
def test_every_small_ware_has_a_caption(size):
    player = seated(shop(), size=size, speed=0)
    small = [ware for ware in WARES.values() if ware.shelf is not Shelf.JESTER]
    for first in range(0, len(small), 7):
        *wares, prop = (small + small)[first : first + 7]
        state = changed(shop(), shop=Shop((None, None, None, *wares)), prop=prop)
        seat(player, state)
        stills = [
            item
            for item in player.director.scene.items
            if isinstance(item, Still) and item.picture.height < 24
        ]
        for ware in (*wares, prop):
            cell = Box(*player.find(f"{ware.shelf}:{ware.id}:0").box)
            lines = [
                each.picture.arguments[0]
                for each in stills
                if cell.holds(each.x, each.y) and each.y > cell.cy
            ]
            captions = wording.captions(state.view, ware)
            assert " ".join(lines) in (captions if ware.shelf is Shelf.PROP else captions[:-1])


@pytest.mark.parametrize("size", SHORT_SCREENS)
@pytest.mark.parametrize(
    "state",
    [
        pytest.param(changed(middle(), discards=0), id="a play"),
        pytest.param(table(jesters="belle_of_the_ball=4", items="innamorati"), id="a mask"),
        pytest.param(shop("apprentice_tumbler", offer="pretender", items="glass favour"), id="a purchase"),
        pytest.param(wordy_shop(), id="a full shop"),
    ],
)
def test_a_hint_covers_no_figure_and_not_what_it_points_at(state, size):
    player = seated(state, "Hint", size=size)
    notice = player.find(player.table.feedback.notices[0].text)
    figures = ("Score ", "Target ", "Next target ", "Hands ", "Discards ", "Money ", "Arithmetic")
    for node in player.host.nodes:
        if (
            node.name.startswith(figures)
            or node.id in player.table.shown.hinted
            or "Now gives" in node.description
        ):
            assert not overlaps(notice, node), node.name


@pytest.mark.parametrize("size", [SMALL, (390, 664)])
def test_the_landscape_tip_covers_no_jester(size):
    player = Player("game=jester&seed=a&debug", size)
    tip = player.find("The table is roomier with your phone on its side.")
    assert not any(overlaps(tip, node) for node in player.host.nodes if node.id.startswith("jester:"))


def test_liveries_obey_four_colour_suits_in_the_gallery_and_the_shop():
    def drawn(player):
        return {item.picture for item in player.director.scene.items if hasattr(item, "picture")}

    livery = CLASSIC.decrees["livery_diamonds"]
    for four_colour in (False, True):
        player = Player(four_colour=four_colour)
        player.tap("Gallery", "Jester")
        assert ware_card(70, 98, livery, four_colour) in drawn(player)
    player = seated(wordy_shop())
    before = player.look()
    player.change(four_colour=True)
    cell = [round(each) for each in player.find("Livery of Diamonds").box]
    assert (
        before.subsurface(cell).copy().get_buffer().raw
        != player.look().subsurface(cell).copy().get_buffer().raw
    )
