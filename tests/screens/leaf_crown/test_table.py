import pygame
import pytest

from game.rules import decide
from game.rules.leaf_crown import CARDS, RULES, Mode, Options
from game.rules.rng import Rng
from game.screens.leaf_crown.art.cards import covered_card, unlabelled_card
from game.screens.leaf_crown.guide import GUIDE
from game.screens.leaf_crown.layout import layout
from game.ui.geometry import CARD, STRIP, Box
from tests.screens.leaf_crown.scenes import dealt, make, play_on
from tests.screens.player import DESKTOP, PHONE, SMALL, Player


def test_the_opening_table_shows_the_deal():
    player = dealt()
    for figure in (
        "Score 0",
        "Deck 44",
        "Discard 0",
        "Royal 12",
        "Health 20",
        "Attack 10",
        "Shield 0",
        "Combo ×1",
    ):
        assert player.has(figure)
    assert player.find("Jack of clubs").role == "img"
    assert player.has("New run. Beat every royal and chase leaf combos for score.")
    assert player.has("Tap cards to select. Value must be 10 or less to attack.")
    assert player.host.is_playable


def test_the_selection_bar_previews_the_score_that_the_play_then_makes():
    player = dealt()
    player.tap("4 of spades", "4 of leaves")
    assert player.find("4 of spades").pressed
    for tag in (
        "2 selected",
        "Value 8/10",
        "Pair + Leaf ×1.7",
        "+149",
        "8 damage, +8 shield. Then defend 2.",
    ):
        assert player.has(tag)
    player.tap("Play Hand")
    assert player.has("Score 149")
    assert player.has("Defend: discard cards worth 2 or more.")


def test_a_disabled_button_says_why_and_changes_nothing():
    player = dealt()
    player.tap("10 of clubs", "8 of spades")
    assert player.find("Play Hand").disabled
    player.tap("Play Hand")
    assert player.has("These cards are worth 18, and an attack may be worth 10 at most.")
    assert not player.run.actions
    assert player.host.sounds[-1] == "refuse"


@pytest.mark.parametrize("mode", Mode)
@pytest.mark.parametrize("bot", ["best", "random"])
def test_the_picture_agrees_with_the_run_after_every_animation(mode, bot):
    player = Player(size=SMALL)
    player.new_run("leaf-crown", Options(mode), "AGREE")
    player.rest()
    table, settle, shown = player.table, player.table.settle, []
    table.settle = lambda: (shown.append(table.shown.view), settle())
    while not player.run.outcome:
        make(player, decide(player.run.think(bot)).action)
        assert shown[-1] == player.run.view()
    assert player.dialog == {"won": "Victory", "lost": "Defeat"}[player.run.outcome.result]
    assert player.host.spoken[-1].endswith(f"Final score {player.run.outcome.score:,}.")


def test_a_win_is_announced_on_the_table_too():
    player = play_on(dealt(speed=0))
    player.tap("Close")
    assert player.has(f"You took the Leaf Crown! Final score {player.run.state.score:,}.")
    player.press("Enter")
    assert player.dialog == "Victory"


def test_enter_d_and_r():
    player = dealt(size=DESKTOP)
    player.press("1", "d")
    assert player.has("Discard 1")
    player.press("ArrowRight", " ", "Enter")
    assert len(player.run.actions) == 2
    player.press("r")
    assert (player.run.seed != "LEARN-6", player.run.actions) == (True, [])
    player.tap("Bring Back")
    assert (player.run.seed, len(player.run.actions)) == ("LEARN-6", 2)


def test_the_rules_close_by_their_button_and_by_the_backdrop():
    player = dealt(size=DESKTOP)
    player.tap("Rules")
    assert player.has("Four Kind: ×3.4, meter +25")
    player.tap("Close", "Rules")
    player.tap_at(720, 500)
    assert player.dialog == "Leaf Crown Rules"
    player.tap_at(20, 500)
    assert player.dialog is None


def test_a_narrow_hand_scrolls_and_a_swipe_selects_nothing():
    player = dealt(size=(280, 568))
    before = player.find("10 of clubs").box[0]
    player.drag("7 of diamonds", (20, 500))
    assert player.find("10 of clubs").box[0] < before
    assert player.table.selected == ()


def test_the_guided_deal_is_what_its_words_say():
    state, _ = RULES.start(GUIDE.options, GUIDE.seed)
    moves = [lesson.move for lesson in GUIDE.lessons if lesson.move]
    assert [[CARDS[card].rank for card in move.cards] for move in moves] == [[4, 4], [2], [10]]
    for move in moves:
        state, _ = RULES.apply(state, move)
    assert len(state.falls) == 1


@pytest.mark.parametrize("calm", [False, True])
def test_every_frame_of_a_few_moves_can_be_drawn(calm):
    player = dealt(size=SMALL, drawing=True, reduced_motion=calm, speed=2)
    for _ in range(6):
        make(player, decide(RULES.bots()["best"](player.run.view(), Rng(1))).action)
    assert player.run.state.falls
    assert player.director.canvas.textures > 50


def test_a_full_hand_needs_no_scrolling_on_the_smallest_phone():
    player = dealt()
    player.resize(SMALL)
    assert player.director.scene.scrollers["hand"].slack == 0


@pytest.mark.parametrize("size", [SMALL, PHONE])
def test_an_overlapped_card_shows_its_power_in_the_strip_that_can_be_seen(size):
    width = layout(Box(0, 0, *size), 1).card_width
    for card in set(CARDS):
        plain, marked = (
            paint(width, width / CARD, *card).paint(1) for paint in (unlabelled_card, covered_card)
        )
        strips = [each.subsurface(0, 0, STRIP, each.height) for each in (plain, marked)]
        assert len({pygame.image.tobytes(strip, "RGBA") for strip in strips}) == 2


def test_no_attack_is_asked_for_while_one_is_acted_out():
    player = dealt()
    player.tap("4 of spades", "4 of leaves")
    player.tap("Play Hand", wait=False)
    while player.host.busy:
        assert "Choose your attack" not in player.text
        player.wait(0.1)
    assert player.has("Defend: discard cards worth 2 or more.")


def test_usurper_says_which_suit_is_cancelled_before_any_card_is_chosen():
    player = Player(speed=0)
    player.new_run("leaf-crown", Options(Mode.USURPER), "LEARN-6")
    player.rest()
    assert player.has("Choose your attack. This royal cancels clubs.")


def test_a_finished_run_counts_its_royals_and_asks_for_no_more_cards():
    player = play_on(dealt(speed=0))
    assert player.has("Royals felled: 12 of 12")
    player.press("Escape")
    assert player.has("The run is over.")
    assert "Tap cards" not in player.text
