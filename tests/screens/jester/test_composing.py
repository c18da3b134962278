"""A tap or a beat composes only what it changes, and what comes next is painted ahead."""

from game.ui.pieces import Piece
from tests.screens.jester.scenes import dealt, hearts, middle, seated


def pieces(player):
    return {item.key: item for item in player.director.scene.items if isinstance(item, Piece)}


def composed_since(before, player):
    return {key for key, piece in pieces(player).items() if piece is not before.get(key)}


def test_a_card_tap_composes_only_that_card():
    player = seated(middle(), "King of hearts")
    before = pieces(player)
    player.tap("2 of hearts")
    assert composed_since(before, player) == {"card:7"}


def test_a_step_of_the_show_composes_only_who_acts_and_the_counters():
    player = seated(middle(), *hearts())
    player.tap("Play Hand", wait=False)
    steps = 0
    while player.table.shown.before_play:
        before, was_scoring = pieces(player), player.table.shown.acting_card
        player.wait(0.05)
        if was_scoring and (changed := composed_since(before, player)):
            assert len(changed - {"chips", "mult"}) <= 3
            steps += 1
    assert steps > 10


def test_the_next_draw_is_painted_ahead():
    player = dealt()
    ahead = set(player.table.pictures_ahead())
    player.tap("King of hearts", "King of spades", "Discard")
    drawn = player.run.view().hand[-2:]
    assert all(pieces(player)[f"card:{card}"].picture in ahead for card in drawn)
