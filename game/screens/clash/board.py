"""The creatures in play. Each keeps its card's key, and so travels there from the hand."""

from typing import NamedTuple

from game.art.palette import DAMAGE, GOLD_LIGHT, HEALING, LAVENDER, MUTED, PAPER, SHADOW
from game.art.picture import Picture
from game.art.plates import outline, pill
from game.rules.clash.cards import Card
from game.rules.clash.model import Creature, View
from game.screens.clash.art import marks
from game.screens.clash.art.looks import READY, Look
from game.screens.clash.art.tokens import TOKEN, aura, token
from game.screens.clash.card_controls import card_control
from game.screens.clash.layout import Layout
from game.screens.clash.lights import CardState, Handlers, Lights
from game.screens.clash.wording import CardInfo, creature_state, info_of, is_its_turn
from game.ui.cards import SELECTED, card_key
from game.ui.geometry import Box
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import label, line

_KEYWORD_ICONS = {"deadly": ("skull", HEALING), "drain": ("drop", DAMAGE)}
_ABILITY_ICON = ("cards", LAVENDER)
_GROWN = "#B8FFC9"
_HURT = "#FFE14D"


class Fighter(NamedTuple):
    """A creature as it is shown."""

    info: CardInfo
    creature: Creature
    attack: int  # with what auras add
    is_its_turn: bool
    state: CardState


def fighters(view: View, seat: int, lights: Lights) -> tuple[Fighter, ...]:
    return tuple(
        Fighter(
            info_of(view, one.card), one, view.attack_of(one), is_its_turn(view, one), lights.of(one.card)
        )
        for one in view.sides[seat].board
    )


def token_picture(places: Layout, look: Look, info: CardInfo) -> Picture:
    width = round(places.token_width)
    return token(width, width / TOKEN, look, info.face, "guard" in info.card.keywords)


def draw_board(
    scene: Scene, places: Layout, look: Look, far: bool, row: tuple[Fighter, ...], handlers: Handlers
) -> None:
    lane = places.rows[far].inset(0, 3)
    scene.draw(pill(lane.w, lane.h, SHADOW, radius=18).coarse(1), lane, z=-7, alpha=0.45)
    if not row:
        words = "Enemy creatures" if far else "Your creatures"
        label(scene, words, lane, 18, MUTED, "display", role=None, alpha=0.75)
    for fighter, slot in zip(row, places.slots(far, len(row)), strict=True):
        scene.keep(_fighter, places, look, far, slot, fighter, handlers)


def draw_drop_zone(scene: Scene, row: Box) -> None:
    box = row.inset(2)
    scene.draw(outline(box.w, box.h, READY, 16, 2, dashed=True).coarse(1), box, alpha=0.7)


def _fighter(
    scene: Scene, places: Layout, look: Look, far: bool, slot: Box, fighter: Fighter, handlers: Handlers
) -> None:
    info, creature, state = fighter.info, fighter.creature, fighter.state
    width, guard = round(places.token_width), "guard" in info.card.keywords
    glow = _glow(state, far)
    pose = Pose(slot.cx, slot.cy, slot.w)
    if state.selected or state.aimed:
        pose = Pose(slot.cx, slot.cy - 4, slot.w * 1.08)
    if fighter.is_its_turn and creature.status == "spent":
        pose = pose._replace(alpha=0.8)
    shield = [Layer(aura(width, guard, GOLD_LIGHT, filled=True))] if creature.shielded else []
    scene.piece(
        card_key(info.id),
        token_picture(places, look, info),
        pose,
        under=[Layer(aura(width, guard, glow))] if glow else (),
        over=shield + _marks(fighter, width, far),
        leave=Pose(slot.cx, slot.cy + slot.h * 0.15, slot.w * 0.6, 24, 0),
        z=3 if fighter.is_its_turn else 2,
    )
    name = f"Enemy {info.face.name}" if far else f"Your {info.face.name}"
    figures = creature_state(creature, fighter.attack, fighter.is_its_turn)
    scene.add(card_control(slot, look, info, name, state, handlers, figures))


def _glow(state: CardState, far: bool) -> str | None:
    if state.selected or state.aimed:
        return SELECTED
    if state.is_target:
        return DAMAGE if far else GOLD_LIGHT
    return READY if state.usable else None


def _marks(fighter: Fighter, width: int, far: bool) -> list[Layer]:
    """Its figures at the foot, and at the head what it does and what would become of it."""
    creature, card, state = fighter.creature, fighter.info.card, fighter.state
    size = max(26, width * 0.24 + 10)
    x = width / 2 - size * 0.42
    y = width / TOKEN / 2 - size * 0.52
    attack_ink = _GROWN if fighter.attack > card.stats[0] else PAPER
    layers = [
        Layer(marks.badge(size, size, marks.ATTACK, fighter.attack, attack_ink), -x, y),
        Layer(marks.badge(size, size, marks.HEALTH, creature.health, _health_ink(creature, card)), x, y),
    ]
    if icon := _icon(card):
        layers.append(Layer(marks.stamp(size * 0.74, size * 0.74, *icon), -x, -y))
    if fighter.is_its_turn and creature.status == "resting":
        snore = line("z Z", "display", round(size * 0.62), PAPER, outlined=True)
        layers.append(Layer(snore, x * 0.9, -y * 1.1))
    if state.is_target:
        aim_icon = "crosshair" if far else "plus"
        stamp = marks.stamp(size, size, "skull" if state.doomed else aim_icon, _glow(state, far) or PAPER)
        layers.append(Layer(stamp, 0, -y * 1.12))
    return layers


def _health_ink(creature: Creature, card: Card) -> str:
    if creature.health < creature.defence:
        return _HURT
    return _GROWN if creature.defence > card.stats[1] else PAPER


def _icon(card: Card) -> tuple[str, str] | None:
    for keyword in card.keywords:
        if keyword in _KEYWORD_ICONS:
            return _KEYWORD_ICONS[keyword]
    acts_on_board = card.auras or card.by_trigger.keys() - {"play", "overpay", "discard"}
    return _ABILITY_ICON if acts_on_board else None
