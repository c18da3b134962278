"""The whole deck at a glance, a suit to a row, with where each card is now."""

from typing import NamedTuple

from game.art.icons import icon
from game.art.palette import GOLD, INK, MUTED, PAPER, mix, suit_colour
from game.art.plates import slab
from game.art.suits import suit_mark
from game.rules.cards import FRENCH_SUITS, KING, rank_index
from game.rules.jester.cards import Card
from game.rules.jester.model import View
from game.rules.phrases import listed
from game.screens.jester.art.deck import TINTS, enhancement_badge, seal_badge
from game.screens.jester.wording import defined, full_name
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import LEFT, label, line

_NARROWEST = 20  # of a card and its gap


class _Place(NamedTuple):
    name: str
    ground: str  # of its cards
    ink: str
    mark: str = ""  # an icon that stands in for their suit


_PILE = _Place("Draw pile", PAPER, INK)
_HAND = _Place("In hand", GOLD, INK, "cards")
_PLAYED = _Place("Played", "#4A3340", MUTED, "check")
_DISCARDED = _Place("Discarded", "#4A3340", MUTED, "x")


def content(flow: Flow, view: View, four_colour: bool) -> None:
    scene, deck = flow.scene, view.deck
    pile = tuple(card.id for card in view.pile)
    where = {_PILE: pile, _HAND: view.hand, _PLAYED: view.played, _DISCARDED: view.discarded}
    places = {card: place for place, cards in where.items() for card in cards}
    # A suit that decrees have lengthened stays in one row, while its cards are wide enough to read.
    suits = [[card for card in deck if card.suit is suit] for suit in FRENCH_SUITS]
    across = max(KING, min(max(map(len, suits)), int(flow.width / _NARROWEST) - 1))
    for cards in suits:
        cards.sort(key=lambda card: -card.height)
        for first in range(0, len(cards), across):
            placed = [(card, places[card.id]) for card in cards[first : first + across]]
            flow.keep(_row, view, placed, across, four_colour)
    flow.y += 6
    keys = flow.grid(len(where), 124 * scene.text_scale, 26 * scene.text_scale)
    for place, box in zip(where, keys, strict=True):
        swatch, words = box.cut_left(22, 8)
        scene.draw(slab(22, 24, (place.ground,), 4), swatch)
        if place.mark:
            scene.draw(icon(15, 15, place.mark, place.ink), swatch)
        label(scene, f"{place.name}: {len(where[place])}", words, 15, align=LEFT)
    for rule in view.ruleset.enhancements.values():
        if names := [card.name for card in deck if card.enhancement is rule.id]:
            flow.entry(enhancement_badge(30, 30, rule.id), rule.name, f"{defined(rule)} {listed(names)}.")
    for seal in view.ruleset.seals.values():
        if names := [card.name for card in deck if card.seal is seal.id]:
            flow.entry(seal_badge(30, 30, seal.id), seal.name, f"{defined(seal)} {listed(names)}.")
    if view.gone:
        flow.text(f"Gone for good: {listed([view.cards[card].name for card in view.gone])}.", MUTED, 15)


def _row(flow: Flow, view: View, placed: list[tuple[Card, _Place]], across: int, four_colour: bool) -> None:
    scene = flow.scene
    height = min(max(40, flow.width / KING * 1.3), scene.safe.h * 0.125)
    side = min(26, flow.width / (KING + 1) - 4)
    row = flow.take(height, 4)
    scene.draw(suit_mark(side, side, placed[0][0].suit, MUTED), row.cut_left(side)[0])
    for (card, place), cell in zip(placed, row.columns(across + 1, 2)[1:], strict=False):
        _card(scene, card, cell, place, four_colour)
    said = []
    for place in (_PILE, _HAND, _PLAYED, _DISCARDED):
        if names := [full_name(view, card) for card, where in placed if where is place]:
            said.append(f"{place.name}: {listed(names)}.")
    scene.say(" ".join(said), row)


def _card(scene: Scene, card: Card, box: Box, place: _Place, four_colour: bool) -> None:
    _, ground, ink, mark = place
    if place is _PILE:
        ink = suit_colour(card.suit, four_colour)
    tinted = mix(ground, TINTS[card.enhancement], 0.36) if card.enhancement else ground
    scene.draw(slab(box.w, box.h, (tinted,), 4), box)
    top, bottom = box.inset(0, 3).rows(2)
    side = min(box.w * 0.66, bottom.h - 2)
    scene.draw(line(rank_index(card.rank), "display", round(max(13, side)), ink), top)
    scene.draw(icon(side, side, mark, ink) if mark else suit_mark(side, side, card.suit, ink), bottom)
    if card.enhancement:
        scene.draw(slab(box.w, 4, (TINTS[card.enhancement],), 2), box.cut_bottom(4)[0])
