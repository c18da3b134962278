"""Nothing is clipped, and nothing hides what the player needs."""

import pytest

from game.rules.clash.content import CLASSIC
from game.rules.clash.themes import THEMES
from game.screens.clash.art.cards import text_page
from game.screens.clash.game import GAME
from game.screens.clash.wording import printed
from game.ui.geometry import Box
from game.ui.pieces import Piece
from game.ui.scene import Scene
from tests.rules.clash.positions import duel, end
from tests.screens.audit import audit
from tests.screens.clash.scenes import crowded, dealt, play_on, seated
from tests.screens.player import PHONE, VIEWPORTS

FULL = "scout seer healer leech raider"


def extent(player, key):
    piece = next(
        item for item in player.table.stage.scene.items if isinstance(item, Piece) and item.key == key
    )
    x, y, width = piece.pose[:3]
    return Box.around(x, y, width, width * piece.picture.height / piece.picture.width)


def test_a_card_prints_all_of_its_text_or_none():
    for card in CLASSIC.cards.values():
        face = printed(THEMES["dragon"], card, card.cost)
        for width in range(76, 200, 6):
            for room in (34, 58, width - 8):
                assert " ".join(text_page(face, width, width * 1.4, room).lines) in ("", card.text)
        assert " ".join(text_page(face, 134, 188, 123).lines) == card.text  # as in a tip and the gallery


@pytest.mark.parametrize("size", VIEWPORTS)
def test_a_lifted_card_covers_no_creature(size):
    player = seated(duel("bolt mend gem strike insight", FULL), size=size)
    key = f"card:{player.run.state.sides[0].hand[2]}"
    resting = extent(player, key)
    player.tap(key)
    assert player.table.places.rows[0].bottom <= extent(player, key).y < resting.y - 5


def test_a_draft_leaves_the_boards_and_the_hand_in_view():
    hand = "knight leech insight tyrant warden mend blessing"
    player = seated(end(duel(enemy=FULL, board=FULL, enemy_hand=hand, draft=True, opponent="human")))
    player.tap("Show My Hand")
    audit(player)
    for size in VIEWPORTS:
        player.resize(size)
        assert player.has("Your Blood Bat")
        assert player.has("Scale Knight") or "You hold Scale Knight (4), Blood Bat (4)" in player.text
        for card in player.run.state.sides[1].offer:
            assert extent(player, f"card:{card}").y >= player.table.places.field.bottom
    player.resize(PHONE)
    second = player.run.state.sides[1].offer[1]
    player.press("2", "Enter")
    assert player.run.state.sides[1].hand[-1] == second


def test_the_log_is_read_and_copied_after_the_duel():
    player = play_on(dealt(opponent="easy", starting_resources=9))
    player.tap("Read the Log", "Copy Log")
    text = player.host.sent[-1]
    assert text.startswith("Round 1\n")
    assert text.count("\n") >= len(player.run.actions)
    player.tap("Close", "Close", "Log", "Copy Log")
    assert player.host.sent == [text, text] == [GAME.log(player.run)] * 2


def test_a_replays_cards_can_be_read():
    player = play_on(dealt(opponent="easy", starting_resources=9))
    player.tap("Watch Replay", "Dragon Scout")
    assert not player.has("End Turn")
    assert player.director.scene.find(player.find("Dragon Scout").id).tip.title == "Scout"


def test_selecting_a_card_composes_little(monkeypatch):
    player, composed, record = crowded(), [], Scene._record
    monkeypatch.setattr(
        Scene, "_record", lambda scene, *given: composed.append(given[2]) or record(scene, *given)
    )
    player.table.selected = player.run.state.sides[0].hand[2]
    player.table.refresh()
    player.wait(0.05)
    # The parts of `composition` draw nothing, and only work out what theirs are given.
    drawn = [name for name in composed if name.split(".")[-3] != "composition"]
    assert 0 < len(drawn) <= 6, drawn
