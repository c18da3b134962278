"""The hand, the play and the discard pile. Each card is a piece, so it travels from one to the next."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from game.art.cards import card_back
from game.art.picture import Picture
from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.model import Ally, View
from game.rules.leaf_crown.operations import MultiplyDamage
from game.rules.leaf_crown.ruleset import Enemy, Ruleset
from game.screens.leaf_crown import narration
from game.screens.leaf_crown.art.cards import covered_card, hand_card
from game.screens.leaf_crown.art.royals import recruit_card
from game.screens.leaf_crown.home_tile import VELVET
from game.screens.leaf_crown.layout import Layout
from game.ui.cards import DEAL_GAP, Row, card, card_key
from game.ui.controls import Control, Tip
from game.ui.geometry import CARD, STRIP, Box, clamp
from game.ui.motion import Motion, ease_in
from game.ui.pieces import Pose
from game.ui.scene import Scene

_TILT = 2.2
_DIGIT_KEYS = "123456789"
THROW = Motion(0.16, ease_in, arc=0)
THROW_GAP = 0.035  # seconds between the cards of an attack
SHOWN_DISCARDS = 6  # enough to see a handful land


class CardStyle(NamedTuple):
    """What every card on the table has in common."""

    places: Layout
    ruleset: Ruleset
    faces: tuple[Card, ...]
    recruits: tuple[Ally, ...]
    four_colour: bool

    @staticmethod
    def of(places: Layout, view: View, four_colour: bool) -> "CardStyle":
        return CardStyle(places, view.ruleset, view.faces, view.recruits, four_colour)

    @property
    def width(self) -> int:
        return round(self.places.card_width)

    def recruit(self, id: int) -> Enemy | None:
        return next((self.ruleset.royals[ally.royal] for ally in self.recruits if ally.card == id), None)

    def picture(self, id: int, *, covered: bool = False) -> Picture:
        size = self.width, self.width / CARD
        rank, suit = self.faces[id]
        if recruit := self.recruit(id):
            return recruit_card(*size, recruit.id, rank, suit, recruit.gift, self.four_colour, covered)
        paint = covered_card if covered else hand_card
        return paint(*size, rank, suit, self.four_colour, _clubs_double(self.ruleset))

    def pictures_of(self, id: int) -> Iterator[Picture]:
        """Each way that a card may be drawn."""
        if _is_covered(self.row(self.ruleset.hand_size), 0):
            yield self.picture(id, covered=True)
        yield self.picture(id)

    def row(self, cards: int) -> Row:
        return Row.of(self.places.hand.inset(self.margin(cards), 0), cards, self.width, 10)

    def margin(self, cards: int) -> float:
        return clamp((self.places.hand.w - self.width - STRIP * (cards - 1)) / 2, 3, 8)


def _clubs_double(ruleset: Ruleset) -> bool:
    return MultiplyDamage(200) in ruleset.powers[Suit.CLUBS].operations


def _is_covered(row: Row, index: int) -> bool:
    return row.strip(index).w < row.first.w * 0.97


def discard_pile(scene: Scene, style: CardStyle, cards: tuple[int, ...]) -> None:
    pile = style.places.discards
    for id in cards:
        angle = id % 5 * 2 - 4
        card(scene, card_key(id), style.picture(id), pile, angle=angle, leave=Pose.of(pile, alpha=0), z=1)


def played_cards(scene: Scene, style: CardStyle, cards: tuple[int, ...]) -> None:
    royal = style.places.royal
    width = style.width
    middle = min(royal.bottom + width * 0.75, style.places.hand.y - width * 0.2)
    area = Box.around(royal.cx, middle, min(scene.safe.w - 16, 520), width / CARD)
    area = area._replace(x=max(area.x, scene.safe.x + 8))
    row = Row.of(area, len(cards), width * 0.86, 4, least=0)
    gone = Pose.of(style.places.discards, alpha=0)
    for index, id in enumerate(cards):
        card(
            scene,
            card_key(id),
            style.picture(id),
            row.slot(index),
            angle=5 * row.bend(index),
            leave=gone,
            z=3,
        )


def thrown_cards(scene: Scene, style: CardStyle, cards: tuple[int, ...]) -> None:
    """The play flies into the royal's face, one card after another."""
    royal = style.places.royal
    gone = Pose.of(style.places.discards, alpha=0)
    for index, id in enumerate(cards):
        aside = index - (len(cards) - 1) / 2
        pose = Pose(
            royal.cx + aside * royal.w * 0.1, royal.y + royal.h * 0.4, royal.w * 0.3, 150 + 40 * aside
        )
        scene.piece(
            card_key(id), style.picture(id), pose, leave=gone, motion=THROW, delay=THROW_GAP * index, z=3
        )


def hand(
    scene: Scene,
    style: CardStyle,
    cards: tuple[int, ...],
    selected: tuple[int, ...],
    dealt: tuple[int, ...],
    on_tap: Callable[[int], object],
    refusal: str | None,
) -> None:
    faces = style.faces
    in_order = sorted(cards, key=lambda id: (faces[id].rank == JOKER, faces[id].rank, id))
    row = style.row(len(cards))
    with scene.scrolling("hand", across=True) as scroller:
        for index, id in enumerate(in_order):
            delay = DEAL_GAP * dealt.index(id) if id in dealt else None
            scene.keep(_held_card, style, id, row, index, id in selected, delay, on_tap, refusal)
    box = style.places.hand
    scroller.fit(box, row.right + style.margin(len(cards)) - box.x)


def _held_card(
    scene: Scene,
    style: CardStyle,
    id: int,
    row: Row,
    index: int,
    selected: bool,
    delay: float | None,
    on_tap: Callable[[int], object],
    refusal: str | None,
) -> None:
    """A recruit with no `delay` was not dealt, and so comes from the royal's place."""
    picture = style.picture(id, covered=_is_covered(row, index))
    card(
        scene,
        card_key(id),
        picture,
        row.slot(index),
        selected=selected,
        angle=_TILT if index % 2 else -_TILT,
        enter=Pose.of(style.places.royal if delay is None and style.recruit(id) else style.places.deck),
        leave=Pose.of(style.places.discards, alpha=0),
        back=card_back(picture.width, picture.height, VELVET),
        delay=delay or 0,
        z=2,
    )
    face = style.faces[id]
    tip = Tip(face.name, narration.power_of(style.ruleset, face))
    if recruit := style.recruit(id):
        tip = Tip(recruit.name, f"A recruit, worth {face.rank}. {recruit.gift} As {face.suit}: {tip.text}")
    control = Control(
        card_key(id),
        tip.title,
        row.strip(index, selected),
        partial(on_tap, id),
        refusal=refusal,
        pressed=selected,
        shortcut=_DIGIT_KEYS[index] if index < len(_DIGIT_KEYS) else "",
        card=True,
        tip=tip,
        key=id,
    )
    scene.add(control)
