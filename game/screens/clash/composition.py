"""Puts the table together from its parts. Each is given only what it shows, so that most are kept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.art.palette import DAMAGE, GOLD_LIGHT, MUTED, PAPER
from game.art.picture import Picture
from game.rules.clash.lineup import dealt_ids
from game.rules.clash.model import Play, View
from game.screens.clash import board, buttons, hand, plates, reading, scenery
from game.screens.clash.art.heroes import bust
from game.screens.clash.art.looks import AMBER
from game.screens.clash.cast import field_look, look_at, sitter_at
from game.screens.clash.figures import figures_of
from game.screens.clash.holding import Holding, seats_in
from game.screens.clash.layout import Layout
from game.screens.clash.lights import Doors, Handlers, Lights
from game.screens.clash.narration import Entry
from game.screens.clash.shown import Shown
from game.screens.clash.wording import (
    CardInfo,
    countdown,
    goal,
    info_of,
    mode_labels,
    shared_rule,
    stage_labels,
    turns_left,
)
from game.ui.scene import Scene

_LECTERN_HEIGHT = 250  # a lower box shows a card's words alone


def draw_duel(
    scene: Scene, places: Layout, shown: Shown, lights: Lights, handlers: Handlers, doors: Doors
) -> None:
    """From the far edge to the hand, which is the order in which it is read out."""
    # A kept part needs a copy. Beside a target, the last turn's damage would be taken for the forecast.
    shown = replace(shown, moods=dict(shown.moods), recap=None if lights.aim.targets else shown.recap)
    view = shown.view
    scene.keep(_draw_surroundings, places, view)
    scene.keep(_draw_opponent, places, shown, lights, doors)
    for seat in (1 - view.seat, view.seat):
        scene.keep(_draw_row, places, shown, seat, lights, handlers)
    if isinstance(lights.aim.move, Play):
        scene.keep(board.draw_drop_zone, places.rows[0])
    scene.keep(_draw_player, places, shown, lights, handlers, doors)
    scene.keep(_draw_cards, places, shown, lights, handlers, doors)


def _draw_surroundings(scene: Scene, places: Layout, view: View) -> None:
    scene.keep(scenery.draw_ground, places, field_look(view), look_at(view, view.seat))
    _draw_round(scene, places, view)
    if places.pile:
        discards = tuple(info_of(view, id) for id in view.sides[view.seat].discards[-2:])
        scene.keep(scenery.draw_discards, places.pile, discards)


def _draw_opponent(scene: Scene, places: Layout, shown: Shown, lights: Lights, doors: Doors) -> None:
    seat = 1 - shown.view.seat
    figures = figures_of(shown, seat)
    scene.keep(plates.draw_far_plate, places.plates[1], figures, lights.of(None), doors.opponent)
    room = places.speech_box(len(shown.view.sides[seat].board))
    if shown.remark and room:
        scene.keep(scenery.draw_speech, room, figures.identity.sitter.name, shown.remark.words)


def _draw_row(
    scene: Scene, places: Layout, shown: Shown, seat: int, lights: Lights, handlers: Handlers
) -> None:
    scene.keep(board.draw_board, places, shown.is_far(seat), board.fighters(shown, seat, lights), handlers)


def _draw_player(
    scene: Scene, places: Layout, shown: Shown, lights: Lights, handlers: Handlers, doors: Doors
) -> None:
    plate, figures = places.plates[0], figures_of(shown, shown.view.seat)
    scene.keep(plates.draw_near_plate, plate, figures, doors.player, doors.deck)
    if figures.power and plate.power:
        state = lights.of(figures.power.info.id)
        scene.keep(plates.draw_near_power, plate.power, figures.power, state, handlers)


def _draw_round(scene: Scene, places: Layout, view: View) -> None:
    turns = turns_left(view)
    goals = countdown(turns) if turns else mode_labels(view)
    spoken = f"Round {view.round}, {view.phase.title()} phase. {goals[0]}."
    scene.keep(scenery.draw_round, places.round, view.round, stage_labels(view), spoken)
    if places.goal:
        scene.keep(scenery.draw_goal, places.goal, goals, bool(turns))


def _draw_cards(
    scene: Scene, places: Layout, shown: Shown, lights: Lights, handlers: Handlers, doors: Doors
) -> None:
    view = shown.view
    side = view.sides[view.seat]
    held = hand.hand_cards(view, side.hand, lights)
    if side.offer:
        offer_row, row = places.draft_rows(len(side.offer), len(held))
        if not row:
            scene.keep(hand.draw_lowered_hand, places, held)
        elif held:
            scene.keep(hand.draw_hand, places, Holding((row,), places.hand), held, shown.dealing, handlers)
        # The offer comes last, so that the number keys are its own.
        scene.keep(hand.draw_offer, places, offer_row, hand.hand_cards(view, side.offer, lights), handlers)
    else:
        laid = hand.holding_of(places, (each.info for each in held))
        scene.keep(hand.draw_hand, places, laid, held, shown.dealing, handlers)
        if laid.reader:
            scene.keep(buttons.read_hand_button, laid.reader, doors.hand)
    if lights.is_dragging and lights.aim.forgone:
        scene.keep(hand.draw_forgoing, places.hand, lights.aim.forgone)
    if shown.cast is not None:
        scene.keep(hand.draw_cast, places, info_of(view, shown.cast))


def draw_prompt(scene: Scene, places: Layout, lights: Lights) -> None:
    """Upright, the confirm button takes the prompt's place."""
    if places.beside or not lights.move:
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
    scene: Scene, places: Layout, shown: Shown, selected: int | None, log: Sequence[Entry], doors: Doors
) -> None:
    """The selected card's text, and the log where that leaves room."""
    view, recap = shown.view, shown.recap
    side, recent = view.sides[view.seat], tuple(log[-reading.MAX_LOG_LINES :])
    if selected is not None:
        draw = reading.draw_lectern if places.note.h >= _LECTERN_HEIGHT else reading.draw_note
        scene.keep(draw, places.note, info_of(view, selected), doors.card)
        if not places.lectern:
            return
    if (rule := shared_rule(view)) is not None:
        scene.keep(reading.draw_location, places, info_of(view, rule), doors.card)
    box = places.log.joined(places.lectern) if places.lectern and selected is None else places.log
    if side.offer and not places.draft_rows(len(side.offer), len(side.hand))[1]:
        scene.keep(reading.draw_hand_list, places.log, tuple(info_of(view, id) for id in side.hand))
    elif recap:
        played = tuple(info_of(view, card) for card in recap.cards)
        scene.keep(reading.draw_recap, box, played, recap.tellings, recent, doors.log)
    else:
        duel = tuple(entry for entry in recent if entry.round)
        scene.keep(reading.draw_log, box, duel, view.seat, _opening(view), doors.log)


def _opening(view: View) -> str:
    if view.options.twist:
        return view.options.ruleset.twists[view.options.twist].text
    return goal(view.options, view.win_mode, view.sides[1 - view.seat].max_health)


def likely_pictures(places: Layout, view: View) -> Iterator[Picture]:
    """What the next moves may show, likeliest first. Deck lists are public, so this gives nothing away."""
    held = [info_of(view, id) for id in view.sides[view.seat].hand]
    for info, (row, _) in zip(held, seats_in(hand.holding_of(places, held).rows), strict=True):
        yield hand.face_in_row(row, 0, info, whole=True)  # as it is dragged
        yield from _as_played(places, info)
    for changed in (held[:-1], held + held[-1:]):
        seats = seats_in(hand.holding_of(places, changed).rows)
        for info, (row, place) in zip(held, seats[:-1] + seats[-2:-1], strict=False):
            yield hand.face_in_row(row, place, info)
    for seat in (1 - view.seat, view.seat):
        portrait = places.plates[seat != view.seat].portrait
        for mood in ("hurt", "gloating", "worried"):
            yield bust(portrait.w, portrait.h, sitter_at(view, seat).face, mood)
    for info in _one_of_each(view, view.seat):
        row, place = seats_in(hand.holding_of(places, [*held, info]).rows)[-1]
        yield hand.face_in_row(row, place, info)
    for info in _one_of_each(view, 1 - view.seat):
        yield from _as_played(places, info)


def _as_played(places: Layout, info: CardInfo) -> Iterator[Picture]:
    yield hand.cast_face(places, info)
    if info.card.kind == "creature":
        yield board.standee(places, info)


def _one_of_each(view: View, seat: int) -> Iterator[CardInfo]:
    ids = {view.options.cards[id].id: id for id in dealt_ids(view, seat)}
    return (info_of(view, id) for id in ids.values())
