"""Puts the table together from its parts. Each is given only what it shows, so that most are kept."""

from collections.abc import Callable, Iterator, Sequence

from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED, PAPER
from game.art.picture import Picture
from game.rules.clash.model import Play, View
from game.screens.clash import board, hand, reading, scenery
from game.screens.clash.art.looks import AMBER, look_of
from game.screens.clash.layout import Layout
from game.screens.clash.lights import CardState, Handlers, Lights
from game.screens.clash.narration import Entry
from game.screens.clash.plates import draw_plate, figures_of
from game.screens.clash.shown import Shown
from game.screens.clash.wording import countdown, goal, info_of, mode_labels, turns_left
from game.ui.scene import Scene

_LECTERN_HEIGHT = 250  # a lower box shows a card's words alone


def draw_field(
    scene: Scene,
    places: Layout,
    view: View,
    lights: Lights,
    handlers: Handlers,
    tap_opponent: Callable[[], object],
) -> None:
    """From the far edge to the near player, which is the order in which it is read out."""
    look, near, far = look_of(view.options.theme), view.seat, 1 - view.seat
    scene.keep(scenery.draw_ground, places, look)
    turns = turns_left(view)
    goals = countdown(turns) if turns else mode_labels(view.win_mode)
    scene.keep(scenery.draw_round, places.round, view.round, view.phase, goals, bool(turns))
    if places.backs:
        scene.keep(scenery.draw_backs, places.backs, places.plates[1].deck, look, len(view.sides[far].hand))
    if places.piles:
        side = view.sides[near]
        discards = tuple(info_of(view, id) for id in side.discards[-2:])
        scene.keep(scenery.draw_piles, places.piles, look, len(side.deck), discards)
    scene.keep(draw_plate, places.plates[1], look, figures_of(view, far), lights.of(None), tap_opponent)
    scene.keep(board.draw_board, places, look, True, board.fighters(view, far, lights), handlers)
    scene.keep(board.draw_board, places, look, False, board.fighters(view, near, lights), handlers)
    if isinstance(lights.aim.move, Play):
        scene.keep(board.draw_drop_zone, places.rows[0])
    scene.keep(draw_plate, places.plates[0], look, figures_of(view, near), CardState())


def draw_cards(scene: Scene, places: Layout, shown: Shown, lights: Lights, handlers: Handlers) -> None:
    view = shown.view
    look, side = look_of(view.options.theme), view.sides[view.seat]
    held = hand.hand_cards(view, side.hand, lights)
    if side.offer:
        offer_row, row = places.draft_rows(len(side.offer), len(held))
        if not row:
            scene.keep(hand.draw_lowered_hand, places, look, held)
        elif held:
            scene.keep(hand.draw_hand, places, look, row, held, shown.dealing, handlers)
        # The offer comes last, so that the number keys are its own.
        offer = hand.hand_cards(view, side.offer, lights)
        scene.keep(hand.draw_offer, places, look, offer_row, offer, handlers)
    else:
        scene.keep(hand.draw_hand, places, look, places.hand_row(len(held)), held, shown.dealing, handlers)
    if lights.is_dragging and lights.aim.forgone:
        scene.keep(hand.draw_forgoing, places.hand, lights.aim.forgone)
    if shown.cast is not None:
        scene.keep(hand.draw_cast, places, look, info_of(view, shown.cast))


def draw_prompt(scene: Scene, places: Layout, lights: Lights) -> None:
    """Upright, the confirm button takes the prompt's place."""
    if places.beside or not lights.aim.move:
        scene.keep(scenery.draw_prompt, places, lights.prompt, _prompt_colour(lights))


def _prompt_colour(lights: Lights) -> str:
    if not lights.choices:
        return MUTED
    if lights.aim.refused:
        return DAMAGE
    if lights.aim.warning:
        return AMBER
    return GOLD_LIGHT if lights.aim.targets else PAPER


def draw_reading(
    scene: Scene,
    places: Layout,
    view: View,
    selected: int | None,
    log: Sequence[Entry],
    open_log: Callable[[], object],
) -> None:
    """The selected card's text, and the log where that leaves room."""
    look, side = look_of(view.options.theme), view.sides[view.seat]
    if places.lectern and selected is not None:
        scene.keep(reading.draw_lectern, places.lectern, look, info_of(view, selected))
    elif places.lectern:
        latest = next((entry.played for entry in reversed(log) if entry.played is not None), None)
        info = None if latest is None else info_of(view, latest)
        scene.keep(reading.draw_lectern, places.lectern, look, info, "Last played")
    elif selected is not None:
        if places.note.h >= _LECTERN_HEIGHT:
            scene.keep(reading.draw_lectern, places.note, look, info_of(view, selected))
        else:
            scene.keep(reading.draw_note, places.note, info_of(view, selected))
        return
    if view.location is not None:
        scene.keep(reading.draw_location, places, look, info_of(view, view.location))
    if side.offer and not places.draft_rows(len(side.offer), len(side.hand))[1]:
        scene.keep(reading.draw_hand_list, places.log, tuple(info_of(view, id) for id in side.hand))
    else:
        recent = tuple(log[-reading.MAX_LOG_LINES :])
        scene.keep(
            reading.draw_log, places.log, recent, view.seat, goal(view.options, view.win_mode), open_log
        )


def likely_pictures(places: Layout, view: View) -> Iterator[Picture]:
    """What the next moves may show, likeliest first. The deck list is public, so this gives nothing away."""
    look, cards = look_of(view.options.theme), view.options.cards
    held = [info_of(view, id) for id in view.sides[view.seat].hand]
    for info in held:
        yield hand.face_in_row(places.hand_row(len(held)), 0, look, info, whole=True)  # as it is dragged
        yield hand.cast_face(places, look, info)
        if info.card.kind == "creature":
            yield board.token_picture(places, look, info)
    for count in (len(held) - 1, len(held) + 1):
        row = places.hand_row(count)
        for place, info in enumerate(held):
            yield hand.face_in_row(row, min(place, max(0, count - 2)), look, info)
    one_of_each = {card.id: id for id, card in cards.items()}
    deck = [info_of(view, id) for id in one_of_each.values()]
    row = places.hand_row(len(held) + 1)
    for info in deck:
        yield hand.face_in_row(row, len(held), look, info)
    for info in deck:
        yield hand.cast_face(places, look, info)
        if info.card.kind == "creature":
            yield board.token_picture(places, look, info)
