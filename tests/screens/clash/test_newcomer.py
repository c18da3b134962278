"""What a newcomer must not miss or misread."""

from math import hypot
from types import SimpleNamespace

import pytest

from game.host.signals import Pointer
from game.rules.clash import Attack
from game.rules.clash.content import CLASSIC
from game.rules.clash.themes import THEMES
from game.screens.clash import callouts
from game.screens.clash.art import marks
from game.screens.clash.art.cards import card_face
from game.screens.clash.art.looks import look_of
from game.screens.clash.holding import holding
from game.screens.clash.wording import printed
from game.ui.geometry import Box
from tests.rules.clash.positions import duel, find
from tests.screens.audit import audit
from tests.screens.clash.scenes import seated, tap_card
from tests.screens.player import DESKTOP, SMALL, VIEWPORTS, WITH_BARS


@pytest.mark.parametrize("size", [SMALL, *WITH_BARS, DESKTOP])
def test_a_dragged_attack_warns_all_the_way_to_its_target(size):
    player = seated(duel("seer strike tyrant", "leech", us={"pool": 4}), size=size)
    for point in ((size[0] / 2, size[1] / 3), "Opponent"):
        player.drag("Your Blood Bat", point, end=None)
        assert "Attacking ends your Play phase." in player.text
        assert "2 playable cards would have to wait." in player.text
        player.send(Pointer("cancel", 0, 0, True))


def test_a_dragged_attack_that_leaves_plays_asks_until_the_player_has_once_gone_ahead():
    player = seated(duel("seer", "leech"))
    player.drag("Your Blood Bat", "Opponent")
    audit(player)
    player.tap("Cards First")
    assert player.run.actions == []
    player.drag("Your Blood Bat", "Opponent")
    player.tap("Attack Anyway")
    assert len(player.run.actions) == 1
    later = seated(duel("seer", "leech"), storage=player.host.storage)
    later.drag("Your Blood Bat", "Opponent")
    assert (later.dialog, len(later.run.actions)) == (None, 1)


@pytest.mark.parametrize("counters", [{"us": {"pool": 0}}, {"them": {"health": 1}}])
def test_an_attack_that_forgoes_nothing_or_wins_is_not_questioned(counters):
    state = duel("seer", "leech", **counters)
    player = seated(state)
    player.drag("Your Blood Bat", "Opponent")
    assert player.run.actions == [Attack(find(state, "leech"))]


@pytest.mark.parametrize("theme", THEMES)
def test_every_card_of_a_small_hand_shows_its_text_on_a_phone(theme):
    places = seated(duel("echo"), size=(390, 664)).table.places
    faces = [printed(THEMES[theme], each, each.cost) for each in CLASSIC.cards.values()]
    assert [face.id for face in faces if holding(places, (face,) * 6).reader] == []


def test_a_narrow_card_is_marked_for_unseen_text_and_for_a_condition():
    def painted(face):
        return bytes(card_face(80, 112, look_of("pirate"), face, 57).paint(1).get_buffer())

    face = printed(THEMES["pirate"], CLASSIC.cards["echo"], 1)
    plain = face._replace(has_condition=False)
    assert len({painted(face), painted(plain), painted(plain._replace(sentences=()))}) == 3


@pytest.mark.parametrize(("pool", "is_drawn"), [(6, True), (10, True), (40, False)])
def test_a_row_of_resources_is_whole_or_absent(pool, is_drawn):
    player = seated(duel(us={"pool": pool}, them={"pool": pool}, starting_resources=10), size=DESKTOP)
    pictures = [getattr(item, "picture", None) for item in player.director.scene.items]
    painter = marks.pips(9, 9, "", "", 1, 1, 1).painter
    rows = [each.arguments[2:4] for each in pictures if each and each.painter is painter]
    assert rows == ([(pool, 10)] * 2 if is_drawn else [])


@pytest.mark.parametrize("size", VIEWPORTS)
def test_a_hit_leaves_the_health_in_view(size):
    table = seated(duel(), size=size).table
    for seat in (0, 1):
        burst, health = callouts.hero_splat_box(table.places, bool(seat)), table.stage.where(("health", seat))
        assert hypot(burst.cx - health.x, burst.cy - health.y) >= burst.w * 0.46 + health.width * 0.3


@pytest.mark.parametrize("size", [SMALL, *WITH_BARS, DESKTOP])
def test_a_gain_is_not_printed_over_a_players_figures(size, monkeypatch):
    boxes = []

    def note(stage, text, x, y, colour, size, key):
        boxes.append(Box.around(x, y, callouts.line(text, "display", size, colour).width, size))

    monkeypatch.setattr(callouts, "float_text", note)
    player = seated(duel("gem mend", us={"health": 5}), size=size, reduced_motion=True)
    for card in ("gem", "mend"):
        tap_card(player, card).tap("Play Card")
    assert len(boxes) == 2
    for box in boxes:
        shared = box.overlap(player.table.places.plates[0].box)
        assert shared.w <= 0 or shared.h <= 0


@pytest.mark.parametrize("size", [SMALL, *WITH_BARS, DESKTOP])
def test_a_turn_is_announced_on_a_banner_that_holds_its_words(size, monkeypatch):
    table, drawn = seated(duel(), size=size, reduced_motion=True).table, []
    canvas = SimpleNamespace(draw=lambda picture, x, y, scale: drawn.append((picture, x, y, scale)))
    monkeypatch.setattr(table.stage, "effect", lambda key, paint, seconds: paint(canvas, 0.95))
    callouts.herald(table.stage, table.places, "Your Turn")
    (plate, *place), (words, *_) = drawn
    row = table.places.rows[0]
    assert place == [row.cx, row.cy, 1]
    assert plate.width > words.width + 32
