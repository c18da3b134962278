"""The whole deck at a glance, a suit to a row, with where each card is now."""

from game.art.icons import icon
from game.art.palette import GOLD, INK, MUTED, PAPER, mix, suit_colour
from game.art.plates import slab
from game.art.suits import suit_mark
from game.rules.cards import FRENCH_SUITS, KING, rank_index
from game.rules.jester.cards import Card, Enhancement
from game.rules.jester.model import View
from game.screens.jester.art.deck import TINTS, enhancement_badge
from game.screens.jester.narration import full_name
from game.ui.flow import Flow
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import LEFT, label, line, listed

_PILE = "Draw pile"
_NARROWEST = 20  # of a card and its gap
# For each place: the ground of its cards, and the icon that stands in for their suit.
_PLACES = {
    _PILE: (PAPER, ""),
    "In hand": (GOLD, "cards"),
    "Played": ("#4A3340", "check"),
    "Discarded": ("#4A3340", "x"),
}


def content(view: View, four_colour: bool, flow: Flow) -> None:
    scene = flow.scene
    where = dict(
        zip(_PLACES, ([c.id for c in view.pile], view.hand, view.played, view.discarded), strict=True)
    )
    places = {card: place for place, cards in where.items() for card in cards}
    height = min(max(40, flow.width / KING * 1.3), scene.safe.h * 0.125)
    side = min(26, flow.width / (KING + 1) - 4)
    # A suit that decrees have lengthened stays in one row, while its cards are wide enough to read.
    longest = max(sum(card.suit is suit for card in view.deck) for suit in FRENCH_SUITS)
    across = max(KING, min(longest, int(flow.width / _NARROWEST) - 1))
    for suit in FRENCH_SUITS:
        cards = sorted((card for card in view.deck if card.suit is suit), key=lambda card: -card.height)
        for first in range(0, len(cards), across):
            row, some = flow.take(height, 4), cards[first : first + across]
            scene.draw(suit_mark(side, side, suit, MUTED), row.cut_left(side)[0])
            for card, cell in zip(some, row.columns(across + 1, 2)[1:], strict=False):
                _card(scene, card, cell, places[card.id], four_colour)
            groups = {place: [full_name(c) for c in some if places[c.id] == place] for place in _PLACES}
            scene.say(" ".join(f"{place}: {listed(names)}." for place, names in groups.items() if names), row)
    flow.y += 6
    keys = flow.grid(len(_PLACES), 124 * scene.text_scale, 26 * scene.text_scale)
    for (place, (ground, mark)), box in zip(_PLACES.items(), keys, strict=True):
        swatch, words = box.cut_left(22, 8)
        scene.draw(slab(22, 24, (ground,), 4), swatch)
        if mark:
            scene.draw(icon(15, 15, mark, INK if ground == GOLD else MUTED), swatch)
        label(scene, f"{place}: {len(where[place])}", words, 15, align=LEFT)
    for enhancement in Enhancement:
        if names := [card.name for card in view.deck if card.enhancement is enhancement]:
            flow.entry(enhancement_badge(30, 30, enhancement), enhancement.title(), listed(names))
    if view.gone:
        flow.text(f"Gone for good: {listed([view.cards[card].name for card in view.gone])}.", MUTED, 15)


def _card(scene: Scene, card: Card, box: Box, place: str, four_colour: bool) -> None:
    ground, mark = _PLACES[place]
    ink = suit_colour(card.suit, four_colour) if ground == PAPER else INK if ground == GOLD else MUTED
    tinted = mix(ground, TINTS[card.enhancement], 0.36) if card.enhancement else ground
    scene.draw(slab(box.w, box.h, (tinted,), 4), box)
    top, bottom = box.inset(0, 3).rows(2)
    side = min(box.w * 0.66, bottom.h - 2)
    scene.draw(line(rank_index(card.rank), "display", round(max(13, side)), ink), top)
    scene.draw(icon(side, side, mark, ink) if mark else suit_mark(side, side, card.suit, ink), bottom)
    if card.enhancement:
        scene.draw(slab(box.w, 4, (TINTS[card.enhancement],), 2), box.cut_bottom(4)[0])
