"""All of the table that takes no input: the velvet, the royal, the piles and the figures."""

from collections.abc import Sequence

from game.art.cards import card_back
from game.art.ornament import crest, gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, PINK, SHADOW
from game.art.picture import Sheet, picture
from game.art.plates import halo, outline
from game.art.suits import suit_mark
from game.art.type import text_width
from game.rules.cards import FRENCH_SUITS, Suit
from game.rules.leaf_crown.combos import meter_multiplier, multiplier_text
from game.rules.leaf_crown.content import FULL_METER, ROYALS, Mode
from game.rules.leaf_crown.model import View
from game.runs.settings import Settings
from game.screens.leaf_crown import vhs
from game.screens.leaf_crown.art import royal_card, velvet_table
from game.screens.leaf_crown.choreography import Shown
from game.screens.leaf_crown.home_tile import PANEL, VELVET
from game.screens.leaf_crown.layout import Layout
from game.screens.leaf_crown.narration import POWERS
from game.ui.ambient import dust
from game.ui.canvas import Canvas
from game.ui.cards import empty_slot
from game.ui.geometry import Box
from game.ui.motion import Motion, overshoot
from game.ui.pieces import Layer, Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, label
from game.ui.widgets import frame, meter, stat, tags

PAR = 15_000  # to beat until the player has a best: more than random play scores, less than the bot

ON_VELVET = {Suit.HEARTS: PINK, Suit.DIAMONDS: PINK, Suit.LEAVES: LEAF, Suit.CLUBS: PAPER, Suit.SPADES: PAPER}
_GLINT_SECONDS = 4.5
_SHORT_TAG = 18  # letters; only the name of a combo is ever longer


def set_scene(scene: Scene, places: Layout, shown: Shown, settings: Settings, *, glint: bool) -> None:
    view = shown.view
    scene.draw(velvet_table(scene.box.w, scene.box.h), scene.box, z=-9)
    dust(scene, GOLD, z=-8)
    if settings.vhs:
        vhs.tape(scene, z=-7)
    _title(scene, places.title)
    names = (
        ("Score", view.score),
        ("Deck", view.deck),
        ("Discard", len(view.discards)),
        ("Royal", view.royals_left),
    )
    for (name, value), box in zip(names, places.pills, strict=True):
        stat(scene, name, value, box, GOLD if name == "Score" else PAPER, PANEL)
    if view.royal not in view.fallen:
        _royal(scene, places.royal, shown, settings, glint)
    elif not view.royals_left:
        prize = places.royal.fit(1)
        scene.piece(
            "crown",
            crest(prize.w, prize.h),
            Pose.of(prize),
            enter=Pose(prize.cx, prize.cy, 1),
            motion=Motion(0.6, overshoot),
        )
    if places.has_piles:
        _piles(scene, places, view)
    health, attack, shield, combo = places.tags
    stat(scene, "Health", view.health, health, PINK, PANEL)
    stat(scene, "Attack", ROYALS[view.royal].attack, attack, DAMAGE, PANEL)
    stat(scene, "Shield", view.shield, shield, CHIPS, PANEL)
    stat(scene, "Combo", meter_multiplier(view.meter), combo, LEAF, PANEL, written=_times)
    meter(scene, "Combo meter", view.meter, FULL_METER, places.meter, (LEAF, "#FFE14D", PINK))
    if places.boards:
        _powers(scene, places.boards[0])
        _court(scene, places.boards[1], view, settings.four_colour)


def to_beat(scene: Scene, box: Box, view: View, best: int | None, kind: str) -> None:
    mode, target = view.options.mode, PAR if best is None else best
    beaten = view.score > target
    goal = f"You beat {target:,}!" if beaten else f"Score to beat {target:,}"
    if mode is Mode.USURPER and best is None:
        beaten, goal = False, "Survive all twelve"
    label(scene, f"{kind} · {goal}", box, 14, GOLD if beaten else MUTED, "bold")


def selection_bar(scene: Scene, texts: Sequence[tuple[str, str]], box: Box) -> None:
    """On a phone, short tags are kept to one line; a long combo name wraps, and leaves the figures room."""
    if box.h >= 64 or box.w >= 480:
        tags(scene, texts, box, PANEL)
    elif max(len(text) for text, _ in texts) <= _SHORT_TAG:
        tags(scene, texts, box.at_most(box.w, 30) if box.w < 350 else box, PANEL)
    else:
        for tag, cell in zip(texts, box.columns((1.15, 0.95, 2.4, 1.05), 4), strict=True):
            tags(scene, [tag], cell, PANEL)


def _times(hundredths: int) -> str:
    return f"×{multiplier_text(hundredths)}"


def _title(scene: Scene, box: Box) -> None:
    words = "LEAF CROWN"
    size = int(min(32, (box.w - 8) / text_width(words, "display", 1)))
    box = box._replace(w=text_width(words, "display", size) + 8)
    scene.draw(gold_title(box.w, box.h, words, size), box)
    scene.say("Leaf Crown", box, "heading")


def _royal(scene: Scene, box: Box, shown: Shown, settings: Settings, glint: bool) -> None:
    view, royal = shown.view, ROYALS[shown.view.royal]
    face = royal_card(box.w, box.h, royal.rank, royal.suit, settings.four_colour)
    under = [
        Layer(halo(box.w, box.h, GOLD, 36).coarse(0.25), alpha=0.3),
        Layer(halo(box.w, box.h, SHADOW, 18), 5, 10),
    ]
    under += vhs.fringe(box) if settings.vhs else ()
    enter, leave = (
        Pose(box.cx, box.y, box.w * 0.6, -6, 0),
        Pose(box.cx + box.w * 0.7, box.bottom, box.w * 0.7, 28, 0),
    )
    back = card_back(box.w, box.h, VELVET)
    scene.piece(
        shown.royal_key,
        face,
        Pose.of(box),
        under=under,
        enter=enter,
        leave=leave,
        back=back,
        motion=Motion(0.5),
    )
    cancels = f"Cancels the power of {royal.suit}." if view.options.terms.cancels_own_suit else ""
    scene.say(royal.name, box, "img", cancels)
    bar = Box.around(box.cx, box.bottom, box.w * 0.62, 12)
    meter(scene, "Royal’s health", view.health, royal.health, bar, (DAMAGE, PINK), key=("health", view.royal))
    if glint:
        inner = box.inset(box.w * 0.04)
        sheen = _sheen(3 * inner.w, inner.h).coarse(1)

        def paint(canvas: Canvas) -> None:
            share = canvas.time % _GLINT_SECONDS - (_GLINT_SECONDS - 1)
            if share > 0:
                canvas.part(sheen, ((1 - share) * 2 * inner.w, 0, inner.w - 1, sheen.height), inner, 0.45)

        scene.live(paint, ambient=True)


@picture
def _sheen(sheet: Sheet) -> None:
    """A slanted band of light in the middle third. A window slides along it."""
    middle, width = sheet.width / 2, sheet.width / 30
    stops = (f'<stop offset="{n / 2}" stop-color="{GOLD_LIGHT}" stop-opacity="{n % 2}"/>' for n in range(3))
    sheet.svg(
        f'<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="{middle - width}" x2="{middle + width}" '
        f'y1="{sheet.height / 2 - width * 0.45}" y2="{sheet.height / 2 + width * 0.45}">{"".join(stops)}'
        "</linearGradient>"
        f'<rect x="{middle / 1.5}" width="{middle / 1.5}" height="{sheet.height}" fill="url(#g)"/>'
    )


def _piles(scene: Scene, places: Layout, view: View) -> None:
    deck = places.deck
    for name, box in (("Deck", deck), ("Discard", places.discards)):
        empty_slot(scene, box, 0.35)
        label(scene, name, Box.around(box.cx, box.bottom + 16, box.w + 20, 16), 12, MUTED, "bold", role=None)
    for layer in range(min(4, -(-view.deck // 11))):
        scene.draw(card_back(deck.w, deck.h, VELVET), deck.moved(-1.5 * layer, -1.5 * layer))


def _board(scene: Scene, box: Box, title: str) -> Box:
    frame(scene, box, PANEL, z=-1, alpha=0.8)
    head, rest = box.inset(22, 20).cut_top(28, 8)
    label(scene, title, head, 20, GOLD, "display", role=None)
    return rest


def _powers(scene: Scene, box: Box) -> None:
    for (suit, power), row in zip(POWERS.items(), _board(scene, box, "Suit Powers").rows(5, 4), strict=True):
        mark, words = row.cut_left(30, 12)
        scene.draw(suit_mark(30, 30, suit, ON_VELVET[suit]), mark)
        label(scene, power, words, 15, align=LEFT, role=None)


def _court(scene: Scene, box: Box, view: View, four_colour: bool) -> None:
    cells = [
        cell
        for row in _board(scene, box, "The Court").rows(3, 10)
        for cell in row.columns(len(FRENCH_SUITS), 6)
    ]
    for id, (royal, cell) in enumerate(zip(ROYALS, cells, strict=True)):
        seat, fallen = cell.fit(), id in view.fallen
        scene.draw(
            royal_card(seat.w, seat.h, royal.rank, royal.suit, four_colour), seat, alpha=0.2 if fallen else 1
        )
        if id == view.royal and not fallen:
            scene.draw(outline(seat.w + 4, seat.h + 4, GOLD, 8, 2), seat)
