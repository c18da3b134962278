import pygame
import pytest

from game.host.signals import Pointer
from game.rules.jester import RULES, Discard, Hand, Move, Play
from game.rules.jester.classic import CLASSIC
from game.rules.jester.model import Phase, Shop
from game.runs.links import link_to
from game.ui.geometry import Box
from tests.rules import conformance
from tests.rules.jester.positions import WARES, changed, shop, table
from tests.screens.audit import faults
from tests.screens.jester.scenes import SEED, after, crowded, dealt, hearts, middle, play_on, seated, triumph
from tests.screens.player import DESKTOP, LANDSCAPE, PHONE, SMALL, Player

KINGS = "King of hearts", "King of spades"


def row(player):
    """The cards in hand, as they lie from left to right."""
    cards = [node for node in player.host.nodes if node.id.startswith("card:")]
    lowest = max(node.box[1] + node.box[3] for node in cards)
    in_hand = [node for node in cards if node.box[1] + node.box[3] > lowest - 5]
    return [int(node.id.removeprefix("card:")) for node in sorted(in_hand, key=lambda node: node.box[0])]


def on_mat(player, share):
    mat = player.table.places.mat
    return mat.x + mat.w * share, mat.cy


def test_the_opening_table():
    player = dealt()
    for words in ("Score 0", "Target 300", "Hands 4", "Discards 3", "Money $4"):
        assert player.has(words)
    assert "Act 3 boss: Queen of Hearts" in player.text
    assert "Select 1 to 5" in player.find("Play Hand").description


def test_the_landscape_tip_is_offered_once_and_only_on_an_upright_phone():
    player = Player(SEED)
    assert player.has("Got It")
    assert not player.reload().has("Got It")
    assert not Player(SEED, LANDSCAPE).has("Got It")
    player.tap(KINGS[0], "Discard")
    assert not player.has("Got It")
    player = Player(SEED)
    player.resize(LANDSCAPE)
    assert not player.has("Got It")


def test_a_preview_foretells_the_score_unless_it_is_turned_off():
    player = after(*KINGS)
    assert player.host.spoken[-1] == "Pair for 60."
    player.change(score_preview=False)
    player.rest()
    assert "60" not in player.text
    player.tap("Play Hand")
    assert player.has("Score 60")
    assert "Pair: 30 chips times 2 mult is 60." in player.host.spoken[-1]


def test_a_sixth_card_is_refused():
    player = dealt()
    player.press(*"123456")
    assert len(player.table.selection.cards.chosen) == 5
    assert "at most 5" in player.text


def test_dragging_reorders_the_hand_and_a_sort_takes_over_again():
    player = dealt()
    first, *rest = by_rank = row(player)
    player.drag(f"card:{first}", f"card:{rest[2]}", end=None, wait=False)
    assert row(player) == [*rest[:3], first, *rest[3:]]  # the neighbours make way before the drop
    player.send(Pointer("up", *player.reach(f"card:{first}"), True))
    assert not player.find("Sort by Rank").pressed
    assert row(player.reload()) == [*rest[:3], first, *rest[3:]]
    player.tap("Sort by Suit")
    assert [card // 13 for card in row(player.reload())] == sorted(card // 13 for card in by_rank)
    player.press("r")
    assert row(player) == by_rank


def test_parked_cards_land_where_they_are_dropped_and_score_in_that_order():
    player = seated(table("8S:mult 8H:glass 2C"))
    player.drag("card:0", on_mat(player, 0.9))
    player.drag("card:1", on_mat(player, 0.05))
    assert player.table.forecast() == "Pair for 208."
    player.drag("card:1", on_mat(player, 0.5))
    player.drag("card:2", on_mat(player, 0.3))
    assert player.table.selection.cards.chosen == (0, 2, 1)
    player.drag("card:2", (200, player.table.places.hand.cy))
    player.tap("Play Hand")
    assert (player.run.actions[-1], player.run.view().score) == (Play((0, 1)), 312)


@pytest.mark.parametrize("size", [LANDSCAPE, DESKTOP])
def test_a_card_dropped_on_the_royal_box_goes_back_to_the_hand(size):
    player = seated(table("8S 8H 2C"), size=size)
    king, before = player.table.places.king, player.table.selection.cards
    player.drag("card:2", (king.cx, king.cy))
    assert player.table.selection.cards == before
    assert player.find("Sort by Rank").pressed


@pytest.mark.parametrize("sort", ["Sort by Rank", "Sort by Suit"])
def test_an_order_made_by_hand_gives_way_to_the_last_sort_at_the_next_act(sort):
    player = dealt(SEED + "&debug")
    player.tap(sort)
    first, *rest = row(player)
    player.drag(f"card:{first}", f"card:{rest[2]}")
    assert not player.find(sort).pressed
    player.tap("Win", "Next Act")
    assert player.reload().find(sort).pressed


def test_play_hand_is_not_the_loud_button_while_a_hint_says_to_discard():
    def brightness():
        x, y, width, height = player.find("Play Hand").box
        return pygame.transform.average_color(player.look(), (x, y, width, height))[0]

    player = seated(table("AS 9S 7S 4S KH JD 3C 2D"), "Hint")
    assert player.table.suggested == "discard"
    advised = brightness()
    player.tap(f"card:{player.table.selection.cards.chosen[0]}")
    assert brightness() > 2 * advised


def test_parked_cards_stay_in_reach_under_a_small_phones_browser_bars():
    assert faults(seated(middle(), *hearts(), "Park Selected", size=(375, 553)).director.scene) == []


def test_taps_and_keys_can_order_cards_too():
    player = seated(table("8S:mult 8H:glass 2C"), "card:1", "Park Selected", "card:0")
    assert player.table.selection.cards.chosen == (1, 0)
    player.tap("card:1", "card:1")
    player.press("Tab")
    player.press("ArrowRight", shift=True)
    assert (row(player), player.table.selection.cards.chosen) == ([1, 0, 2], (1, 0))


def test_jesters_move_by_drag_by_tap_and_by_key():
    player = seated(middle(), "card:0")
    player.drag("Toady", "Belle of the Ball")
    player.tap("Belle of the Ball", "1")
    player.table.focus = "jester:toady"
    player.press("ArrowLeft", shift=True)
    assert list(player.run.actions) == [Move(0, 2), Move(1, 0), Move(2, 1)]
    assert player.table.selection.cards.chosen == (0,)


def test_inspecting_shows_live_values_and_sells():
    player = seated(middle(), "Belle of the Ball")
    assert player.has("Now gives ×1.4 mult.")
    player.tap("Sell for $3")
    assert player.has("Money $20")


def test_marks_are_told_in_words():
    assert "Debuffed by the Marshal" in seated(middle()).find("9 of clubs").description
    assert "takes its chips" in seated(table(boss="bishop")).find("card:6").description
    assert "Silenced" in seated(table(jesters="toady", boss="spymaster")).find("Toady").description


def test_a_decree_asks_for_cards_and_then_edits_them():
    player = seated(middle(), "Writ of Favour")
    assert player.find("Use").disabled
    player.tap("Close", "card:0", "Writ of Favour", "Use")
    assert "+4 mult" in player.find("card:0").description
    assert not player.has("Writ of Favour")


def test_a_void_hand_needs_confirming():
    player = seated(table(boss="poet_laureate"), "card:0", "Play Hand", "card:1", "Play Hand")
    assert player.dialog == "Void Hand"
    player.tap("Play Anyway")
    assert (player.has("Hands 2"), player.has("Score 16")) == (True, True)


def test_the_show_ticks_for_each_step_and_a_tap_hurries_it():
    def frames_and_ticks(hurry=False, **settings):
        player, frames = seated(middle(), *hearts(), **settings), 0
        player.tap("Play Hand", wait=False)
        assert player.reload().run.view().score == 4_210 + 4_804  # saved before it is shown
        if hurry:
            player.tap_at(100, 20, wait=False)
        while player.host.busy:
            player.wait(0.05)
            frames += 1
        assert player.has("Score 9,014")
        return frames, sum(sound in ("tick", "mult") for sound in player.host.sounds)

    frames, ticks = frames_and_ticks()
    assert ticks == 15
    assert frames_and_ticks(hurry=True)[0] < frames / 3
    assert frames_and_ticks(reduced_motion=True)[1] == 0


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (
            table(
                "KS:glass KH:glass KD:glass KC:glass 2S",
                "cutpurse court_astrologer candle_snuffer=5 claqueur",
                boss="tax_collector",
                money=3,
            ),
            "12345\n",
        ),
        (table("KS QS JS", "scandalmonger apprentice_tumbler=2"), "123d"),
        (changed(crowded(), score=crowded().view.target - 1), "1\n"),
    ],
)
def test_every_beat_of_a_busy_move_can_be_drawn(state, moves):
    player = seated(state, size=SMALL, speed=4)
    player.press(*(key.replace("\n", "Enter") for key in moves), wait=False)
    while player.host.busy:
        assert player.director.scene.overflows == []
        player.look(settled=False)
        player.wait(0.1)
    assert player.table.shown.view == player.run.view() != state.view


def test_banished_cards_go_for_good():
    player = seated(table(items="banishment"), "card:0", "Order of Banishment", "Use", "Deck")
    assert player.has("Gone for good: Ace of spades.")


def test_the_last_hands_arithmetic_survives_a_reload():
    player = after(*KINGS, "Play Hand").reload()
    assert "Last hand: 60" in player.text
    player.tap("Arithmetic")
    assert player.has("King of spades. +10 chips. 20 chips, 2 mult")
    assert player.has("30 × 2: 60")


def test_the_deck_says_where_each_card_is():
    player = after(*KINGS, "Play Hand", "Ace of clubs", "Discard", "Deck")
    for words in ("Draw pile: 41", "In hand: 8", "Played: 2", "Discarded: 1"):
        assert player.has(words)
    assert "Discarded: Ace of clubs." in player.text


def test_a_mask_shows_in_the_rankings():
    player = seated(table(items="innamorati"), "Innamorati", "Use", "Hand Rankings")
    assert "Pair. Level 2 · Two of one rank. 25 chips, 3 mult" in player.text
    assert Hand.FLUSH_FIVE.title not in player.text


def test_the_rankings_unfold_under_the_controls_where_there_is_room():
    player = seated(table(), "Hand Rankings", size=DESKTOP)
    assert (player.dialog, player.has("Flush, level 1: 35 chips, 4 mult")) == (None, True)
    assert player.find("Flush, level 1: 35 chips, 4 mult").box[1] > player.find("Play Hand").box[1]
    player.tap("Hand Rankings")
    assert "Flush" not in player.text


def test_a_reload_resumes_in_the_shop_and_with_a_pack_open():
    player = play_on(dealt(speed=0), 1)
    while not player.has("Next Act"):
        play_on(player, 1)
    for names in (["Matchmaker", "buy"], ["Mask Pack", "buy"]):
        player.tap(*names)
        again = player.reload()
        assert (again.run.state, again.text) == (player.run.state, player.text)
    assert again.has("Choose one mask")


def test_a_mask_can_be_bought_and_used_in_one_tap():
    player = seated(shop(items="glass"))
    player.tap(f"mask:{player.run.view().offers[3].id}:0", "Buy and Use")
    assert (sum(player.run.view().levels), player.has("Masks and decrees: 1 of 2")) == (len(Hand) + 1, True)


def test_what_cannot_be_bought_says_why():
    player = seated(shop(offer="pretender", money=3), "Pretender")
    assert player.has("You need $5 more.")
    assert player.find("buy").disabled


def test_new_run_needs_a_second_tap_soon():
    player = seated(shop(), "New Run")
    run = player.run
    player.wait(5)
    player.tap("new-run")
    assert player.run is run
    player.tap("new-run")
    assert player.run.view().act == 0


def test_hints_select_order_and_point():
    player = seated(table("8S:glass 8H:mult", discards=0), "Hint")
    assert (player.table.selection.cards.parked, "Pair scores about 312" in player.text) == ((1, 0), True)
    assert seated(shop("changeling_twins cap_and_bells"), "Hint").table.shown.hinted == (
        "jester:changeling_twins",
    )
    assert seated(table(items="innamorati"), "Hint").table.shown.hinted == ("mask:innamorati:0",)
    player = seated(shop(), "Mask Pack", "buy", "Hint")
    assert player.has(*player.table.shown.hinted)


def test_notices_leave_the_hand_and_what_a_hint_points_at_in_view():
    player = Player(SEED, (320, 568))
    _, y, _, height = player.find("The table is roomier with your phone on its side.").box
    assert y + height <= player.table.places.hand.y
    player = seated(shop(items="innamorati"), "Hint", size=(320, 568))
    mask = Box(*player.find("mask:innamorati:0").box)
    assert player.table.shown.hinted == ("mask:innamorati:0",)
    assert 0 in mask.overlap(Box(*player.find(player.table.feedback.notices[0].text).box))[2:]


def test_a_purchase_can_be_undone():
    player = dealt(SEED + "&debug")
    player.tap("Win")
    player.tap(f"jester:{player.run.view().offers[0].id}", "buy")
    assert player.has("Jesters: 4 of 5")
    player.tap("Undo")
    assert player.has("Jesters: 3 of 5")


def test_debug_has_its_own_save_and_a_free_shop():
    honest = after(*KINGS, "Play Hand")
    player = dealt(SEED + "&debug", storage=honest.host.storage)
    player.tap("Debug Shop", "Props", "Take Stilts", "Close", "Win")
    assert (player.has("Jesters: 3 of 6"), player.run.practice) == (True, True)
    assert Player(SEED, storage=honest.host.storage).has("Score 60")
    assert not honest.has("Win")


def test_the_guide_points_away_from_a_wrong_purchase():
    player = Player(size=SMALL)
    player.tap("Classic Jester", "Next")
    while not player.has("Wigmaker"):
        player.tap(*player.table.cue(player.table.coach.lesson.move))
    player.tap("new-run", "new-run", "Wigmaker")
    assert player.table.cue(player.table.coach.lesson.move) == ["close"]


@pytest.mark.parametrize("size", [SMALL, PHONE, (667, 375), (960, 600)])
def test_every_boss_and_every_ware_fits(size):
    player, wares = dealt(size=size, speed=0), list(WARES.values())
    states = [crowded(boss) for boss in CLASSIC.bosses]
    for first in range(0, len(wares) - 3, 3):
        jesters, others = wares[first : first + 3], wares[-7 - first % 24 :][:7]
        if not {*jesters} & {*others}:
            states.append(changed(shop(), shop=Shop((*jesters, *others[:6])), prop=others[6]))
    for state in states:
        player.run.resume((), state)
        player.table.jump()
        assert faults(player.director.scene) == []


def test_a_whole_run_is_won_by_touch_and_clears_its_save():
    player, acts = dealt(size=SMALL, speed=0), set()
    while not player.run.outcome:
        play_on(player, 1)
        if not player.director.feedback.notices:
            assert faults(player.director.scene) == []
        acts.add(player.run.view().act)
    assert (player.dialog, len(acts)) == ("Victory", 24)
    assert player.has("What each jester was worth")
    assert player.vault.load(RULES) is None
    assert player.vault.records("jester").wins == 1


def test_a_run_is_lost_by_keys():
    player = dealt(size=DESKTOP)
    player.press("8", "d", *["8", "Enter"] * 4)
    player.tap("Do It Anyway")
    assert isinstance(player.run.actions[0], Discard)
    assert player.dialog == "Defeat"
    player.tap("Close")
    assert player.has("The King is displeased")
    player.press("Enter")
    assert player.dialog == "Defeat"


def test_the_win_is_recorded_before_the_encore():
    player = triumph().reload()
    assert player.vault.records("jester").wins == 1
    player.tap("Encore", "Next Act")
    assert (player.has("Act 25: Encore 1, Small Audience"), player.run.view().phase) == (True, Phase.ACT)


def test_a_replay_steps_through_acts_and_shops():
    run = dealt("game=jester&seed=watch").run
    for step in conformance.play(RULES, run.options, "watch", "best", 20):
        run.act(step.action)
    player = Player(fragment=link_to(run).removeprefix("#"), speed=0)
    player.tap(*["Next Move"] * 20)
    assert player.table.shown.view == run.view()
