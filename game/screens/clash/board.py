"""The creatures in play, as paper figures on stands. Each keeps its card's key, and so travels there."""

from collections.abc import Iterator
from typing import NamedTuple

from game.art.palette import DAMAGE, GOLD_LIGHT, HEALING, LAVENDER, PAPER
from game.art.picture import Picture
from game.art.plates import outline
from game.rules.clash.cards import Card
from game.rules.clash.model import Creature
from game.screens.clash.art import marks, props
from game.screens.clash.art.figures import figure
from game.screens.clash.art.looks import AMBER, READY
from game.screens.clash.card_controls import card_control
from game.screens.clash.layout import STANDEE, Layout
from game.screens.clash.lights import CardState, Handlers, Lights
from game.screens.clash.shown import Shown
from game.screens.clash.wording import CardInfo, creature_state, info_of, is_its_turn
from game.ui.cards import SELECTED, card_key
from game.ui.geometry import Box
from game.ui.motion import SLAM
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import line

_KEYWORD_ICONS = {"deadly": ("skull", HEALING), "drain": ("drop", DAMAGE)}
_AURA_ICON = ("star", GOLD_LIGHT)
_ABILITY_ICON = ("lightning", LAVENDER)
_GROWN = "#B8FFC9"
_HURT = "#FFE14D"
_FEET = 0.44  # below the middle of a figure, as a share of its width


class Fighter(NamedTuple):
    """A creature as it is shown."""

    info: CardInfo
    creature: Creature
    attack: int  # with what auras add
    is_its_turn: bool
    state: CardState
    wound: int  # taken in the other side's turn
    is_new: bool  # it arrived in that turn


def fighters(shown: Shown, seat: int, lights: Lights) -> tuple[Fighter, ...]:
    view, recap = shown.view, shown.recap
    wounds = dict(recap.wounds) if recap else {}
    arrivals = recap.arrivals if recap else ()
    return tuple(
        Fighter(
            info_of(view, one.card),
            one,
            view.attack_of(one),
            is_its_turn(view, one),
            lights.of(one.card),
            wounds.get(one.card, 0),
            one.card in arrivals,
        )
        for one in view.sides[seat].board
    )


def standee(places: Layout, info: CardInfo) -> Picture:
    width = round(places.token_width)
    return figure(width, width, info.look, info.face.id)


def draw_board(scene: Scene, places: Layout, far: bool, row: tuple[Fighter, ...], handlers: Handlers) -> None:
    for fighter, slot in zip(row, places.slots(far, len(row)), strict=True):
        scene.keep(_fighter, places, far, slot, fighter, handlers)


def draw_drop_zone(scene: Scene, row: Box) -> None:
    box = row.inset(2)
    scene.draw(outline(box.w, box.h, READY, 16, 2, dashed=True).coarse(1), box, alpha=0.7)


def target_marks(state: CardState, size: float, x: float, y: float) -> list[Layer]:
    """What the selected move would do to this target, and whether the attacker would die of it."""
    if not state.is_target:
        return []
    colour = SELECTED if state.aimed else DAMAGE
    layers = [Layer(props.tag("Yours dies", PAPER, 12), 0, y + size * 0.86)] if state.is_costly else []
    if state.doomed:
        return [*layers, Layer(marks.stamp(size, size, "skull", colour), x, y)]
    if state.change < 0:
        return [*layers, Layer(props.tag(f"−{-state.change}", colour, size * 0.6), x, y)]
    icon, ink = ("plus", GOLD_LIGHT) if state.change else ("crosshair", colour)
    return [*layers, Layer(marks.stamp(size, size, icon, ink), x, y)]


def _fighter(
    scene: Scene, places: Layout, far: bool, slot: Box, fighter: Fighter, handlers: Handlers
) -> None:
    info, creature, state = fighter.info, fighter.creature, fighter.state
    width = round(places.token_width)
    pose = Pose(slot.cx, slot.cy - slot.w * (1 / STANDEE - 1) / 2, slot.w)
    fallen = Pose(pose.x + slot.w * 0.3, pose.y + slot.w * 0.3, slot.w * 0.85, 80, 0)
    if state.selected or state.aimed:
        pose = pose._replace(y=pose.y - 4, width=slot.w * 1.08)
    if fighter.is_its_turn and creature.status == "spent":
        pose = pose._replace(alpha=0.8)
    scene.piece(
        card_key(info.id),
        standee(places, info),
        pose,
        under=[*_stand(fighter, width, far)],
        over=[*_marks(fighter, width)],
        enter=pose._replace(y=pose.y - slot.w * 0.7, alpha=0),  # only one that is summoned comes this way
        leave=fallen,
        motion=SLAM,
        z=3 if fighter.is_its_turn else 2,
    )
    name = f"Enemy {info.face.name}" if far else f"Your {info.face.name}"
    figures = creature_state(creature, fighter.attack, fighter.is_its_turn)
    scene.add(card_control(slot, info, name, state, handlers, figures))


def _glow(state: CardState, far: bool) -> str | None:
    if state.selected or state.aimed:
        return SELECTED
    if state.is_target:
        return DAMAGE if far else GOLD_LIGHT
    return READY if state.usable else None


def _stand(fighter: Fighter, width: int, far: bool) -> Iterator[Layer]:
    if glow := _glow(fighter.state, far):
        yield Layer(props.spotlight(width, glow), 0, width * (_FEET - 0.41))
    if "guard" in fighter.info.card.keywords:
        yield Layer(props.pavise(width * 0.92, width * 1.09), 0, width * 0.02)
    yield Layer(props.footing(width * 1.04, width * 0.37, fighter.info.look.frame), 0, width * (_FEET + 0.03))


def _marks(fighter: Fighter, width: int) -> Iterator[Layer]:
    """Its figures at the foot, and at the head what it does and what would become of it."""
    creature, card, state = fighter.creature, fighter.info.card, fighter.state
    size = max(26, width * 0.2 + 13)
    x, head, foot = width / 2 - size * 0.5, size * 0.4 - width / 2, width * (1 / STANDEE - 0.5) - size * 0.5
    if creature.shielded:
        yield Layer(props.ward(width * 1.04, width * 1.04), 0, width * 0.02)
    attack_ink = _GROWN if fighter.attack > card.stats[0] else PAPER
    yield Layer(marks.badge(size, size, marks.ATTACK, fighter.attack, attack_ink), -x, foot)
    yield Layer(marks.badge(size, size, marks.HEALTH, creature.health, _health_ink(creature, card)), x, foot)
    if icon := _icon(card):
        yield Layer(marks.stamp(size * 0.7, size * 0.7, *icon), 0, foot + size * 0.12)
    if fighter.is_its_turn and creature.status == "resting":
        yield Layer(line("z Z", "display", round(size * 0.62), PAPER, outlined=True), x, head)
    if state.usable and not (state.selected or state.is_target):
        yield Layer(marks.stamp(size * 0.8, size * 0.8, "sword", READY), x, head)
    if fighter.wound:
        yield Layer(props.tag(f"−{fighter.wound}", DAMAGE, max(12, size * 0.44)), x, foot - size * 0.75)
    if fighter.is_new and not state.is_target:
        yield Layer(props.tag("New", AMBER, max(12, size * 0.36)), -x * 0.8, head)
    yield from target_marks(state, size, 0, head)


def _health_ink(creature: Creature, card: Card) -> str:
    if creature.health < creature.defence:
        return _HURT
    return _GROWN if creature.defence > card.stats[1] else PAPER


def _icon(card: Card) -> tuple[str, str] | None:
    for keyword in card.keywords:
        if keyword in _KEYWORD_ICONS:
            return _KEYWORD_ICONS[keyword]
    if card.auras:
        return _AURA_ICON
    return _ABILITY_ICON if card.by_trigger.keys() - {"play", "overpay", "discard"} else None
