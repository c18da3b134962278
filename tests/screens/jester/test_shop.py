"""The payout and the shop."""

import pytest

from game.rules.jester import Buy, NextAct, Play
from game.rules.jester.actions import BuyAndUse
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Shop
from game.screens.jester.art.wares import ware_card
from game.ui.geometry import Box
from tests.rules.jester.positions import WARES, changed, shop, table
from tests.screens.jester.scenes import dealt, middle, rules_text, seat, seated, wordy_shop
from tests.screens.player import DESKTOP, SMALL, VIEWPORTS, Player

SHORT_SCREENS = [SMALL, (390, 664), (844, 340)]


def about_to_win(**settings):
    player = dealt(**settings)
    player.tap("King of hearts", "King of spades", "Play Hand")
    player.tap("Jack of spades", "Ace of clubs", "7 of spades", "5 of clubs", "Discard")
    player.tap(*(f"{rank} of hearts" for rank in ("Queen", 10, 9, 7, 4)))
    return player


def overlaps(one, other):
    shared = Box(*one.box).overlap(Box(*other.box))
    return shared.w > 2 and shared.h > 2


def test_a_won_act_opens_the_shop_which_keeps_the_payout_over_a_reload_and_an_undo():
    player = about_to_win()
    player.tap("Play Hand", wait=False)
    reloaded = player.reload()
    player.rest()
    slip = "Payout $7: Fee $3, Spare hands $2, Spare discards $2"
    assert (player.has("Next Act"), player.has(slip)) == (True, True)
    assert reloaded.text == player.text
    reloaded.tap("Matchmaker", "buy", "Undo")
    assert reloaded.has(slip)
    reloaded.tap("Next Act")
    assert not reloaded.has(slip)


@pytest.mark.parametrize(("speed", "gap"), [(0, 0.25), (1, 0.25), (0, 0.45), (1, 0.45), (1, 0.55)])
@pytest.mark.parametrize("target", ["reroll", "next-act", "New Run", "Matchmaker", "Enter"])
def test_a_finger_that_goes_on_hurrying_the_show_does_nothing_in_the_shop(target, speed, gap):
    store = about_to_win(speed=0)
    store.tap("Play Hand")
    player = about_to_win(speed=speed)
    player.tap("Play Hand", wait=False)
    for _ in range(20):
        player.wait(gap)
        if target == "Enter":
            player.press("Enter", wait=False)
        else:
            player.tap_at(*store.reach(target), wait=False)
    player.rest()
    assert (player.run.actions, player.dialog) == (store.run.actions, None)
    player.press("Enter")
    assert player.run.actions[-1] == NextAct()


def test_no_costly_button_stands_where_skip_pack_stood():
    pack, store = seated(shop(), "Mask Pack", "buy"), seated(shop())
    for size in VIEWPORTS:
        pack.resize(size)
        store.resize(size)
        assert not any(overlaps(pack.find("Skip Pack"), store.find(id)) for id in ("reroll", "next-act"))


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
def test_every_ware_can_be_read_without_opening_it(size):
    player = seated(shop(), size=size, speed=0)
    wares = list(WARES.values())
    for first in range(0, len(wares), 10):
        *shelf, prop = batch = (wares + wares)[first : first + 10]
        seat(player, changed(shop(), shop=Shop(tuple(shelf)), prop=prop))
        for ware in batch:
            assert CLASSIC.goods[ware].text in rules_text(player)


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
    figures = ("Score ", "Target ", "Next target ", "Hands ", "Discards ", "Money ")
    for node in player.host.nodes:
        if (
            node.name.startswith(figures)
            or node.id in player.table.shown.hinted
            or " chips, " in node.name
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
        player.tap("Collection", "Gallery", "Jester")
        assert ware_card(70, 98, livery, four_colour) in drawn(player)
    player = seated(wordy_shop())
    player.reach("Livery of Diamonds")
    before = player.look()
    player.change(four_colour=True)
    cell = [round(each) for each in player.find("Livery of Diamonds").box]
    assert (
        before.subsurface(cell).copy().get_buffer().raw
        != player.look().subsurface(cell).copy().get_buffer().raw
    )
