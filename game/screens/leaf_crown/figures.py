"""The player's figures: the score, the piles, the royals left, the shield and the meter."""

from math import ceil

from game.art.cards import card_back
from game.art.icons import icon
from game.art.palette import CHIPS, DAMAGE, GOLD, LEAF, MUTED, PAPER, PINK
from game.art.plates import pill
from game.art.type import text_width
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.model import View
from game.rules.leaf_crown.ruleset import Ruleset
from game.screens.leaf_crown.art.badges import shield
from game.screens.leaf_crown.home_tile import PANEL, VELVET
from game.screens.leaf_crown.layout import Pills
from game.ui.cards import empty_slot
from game.ui.controls import Control, Tip
from game.ui.geometry import Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.scene import Scene
from game.ui.text import LEFT, RIGHT, counter, figure, label
from game.ui.widgets import meter

# The keys of the figures that the guide points at and the choreography pops.
SCORE = "score"
DECK = "deck"
ROYALS = "royals"
SHIELD = "shield"
COMBO = "combo"

SHIELD_HEADING = "Shield"

_CARDS_PER_LAYER = 8  # of the deck's picture
_LOW_DECK = 6
_METER_COLOURS = (LEAF, "#FFE14D", PINK)


def explained(scene: Scene, id: str, name: str, box: Box, text: str) -> None:
    """A figure's node, which says what it means when it is tapped."""
    scene.add(Control(id, name, box, role="text", tip=Tip(name, text)))


def _pill(scene: Scene, id: str, name: str, box: Box) -> Box:
    """Draw a pill with its name, and return the room that is left for its value."""
    scene.piece(
        id, pill(box.w, box.h, PANEL, radius=box.h / 2 if box.h < 38 else 14), Pose.of(box), motion=SNAP
    )
    if box.h >= 38:
        above, below = box.inset(4 if box.w < 150 else 10, 4).rows((2, 3))
        label(scene, name, above, 12, MUTED, "bold", role=None)
        return below
    left, right = box.inset(6, 2).cut_left(text_width(name, "bold", 12) + 1, 3)
    label(scene, name, left, 12, MUTED, "bold", LEFT, role=None)
    return right


def _count(scene: Scene, id: str, name: str, value: int, box: Box, colour: str, text: str) -> None:
    counter(scene, id, value, _pill(scene, id, name, box), 20 if box.h > 24 else 15, colour)
    explained(scene, id, f"{name} {figure(value)}", box, text)


def _royals_left(scene: Scene, box: Box, left: int, count: int) -> None:
    room = _pill(scene, ROYALS, "Royal", box)
    if room.w > 120:
        room, crowns = room.cut_left(56, 2)
        for index, cell in enumerate(crowns.at_most(18 * count).columns(count)):
            size = min(cell.w, 15)
            is_left = index >= count - left
            scene.draw(icon(size, size, "crown", GOLD if is_left else "#454B6E"), cell)
    label(scene, f"{left} left", room, 18 if box.h >= 38 else 15, PAPER, "display", role=None)
    explained(
        scene, ROYALS, f"Royal {left}", box, f"Royals left to fell, counting this one: {left} of {count}."
    )


def run_figures(scene: Scene, pills: Pills, view: View, with_counts: bool) -> None:
    scene.keep(
        _count, SCORE, "Score", view.score, pills.score, GOLD, "Combos, damage and fallen royals score."
    )
    if with_counts:
        colour = DAMAGE if view.deck <= _LOW_DECK else PAPER
        text = "Your cards are your life. You lose when your hand and your deck are both empty."
        scene.keep(_count, DECK, "Deck", view.deck, pills.deck, colour, text)
        text = "Cards that you have played or paid. Hearts win them back."
        if view.ruleset.deck_size:
            text = f"{text} Those that were not dealt begin here too. {view.ruleset.rest_text}"
        scene.keep(_count, "discards", "Discard", len(view.discards), pills.discards, PAPER, text)
    scene.keep(_royals_left, pills.royals, view.royals_left, view.ruleset.royal_count)


def piles(scene: Scene, deck: Box, discards: Box, cards_left: int) -> None:
    for box in (deck, discards):
        scene.draw(pill(box.w, box.h, PANEL, radius=box.w * 0.08), box, alpha=0.8)
        empty_slot(scene, box, 0.45)
    for layer in range(min(5, ceil(cards_left / _CARDS_PER_LAYER))):
        scene.draw(card_back(deck.w, deck.h, VELVET), deck.moved(-1.2 * layer, -1.2 * layer))


def shield_tag(
    scene: Scene, box: Box, value: int, heading: str, cost: str, colour: str, is_spent: bool
) -> None:
    """`cost` says what gets past the shield."""
    emblem, words = box.cut_left(box.h * 0.92, 3)
    scene.draw(pill(box.w - 12, box.h - 4, PANEL, CHIPS), box.moved(6, 0))
    scene.piece(SHIELD, shield(emblem.w, emblem.w * 1.16, value > 0), Pose.of(emblem), motion=SNAP)
    counter(scene, SHIELD, value, emblem.inset(4, 8).moved(0, -2), box.h * 0.48, PAPER, seconds=0.3)
    above, below = words.cut_right(2)[1].inset(0, 4).rows(2)
    label(scene, heading, above if cost else words.inset(1, 10), 13, CHIPS, "bold", LEFT, role=None)
    label(scene, cost, below, 15, colour, "bold", LEFT, role=None)
    fate = "It is spent as it blocks." if is_spent else "Blocking does not wear it down."
    text = f"Spades raise your shield, and you pay in cards for whatever gets past it. {fate}"
    said = cost if heading == SHIELD_HEADING else f"{heading}: {cost}"
    explained(scene, SHIELD, f"Shield {value}", box, f"{said}. {text}" if cost else text)


def combo_tag(scene: Scene, box: Box, ruleset: Ruleset, level: int) -> None:
    scene.piece(COMBO, pill(box.w, box.h - 4, PANEL, LEAF), Pose.of(box), motion=SNAP)
    track, words = box.inset(8, 6).cut_bottom(10, 1)
    # Where combos multiply damage, a second figure called Combo would seem to do so too.
    title = "Score" if ruleset.bloom else "Combo"
    name = f"{title} ×{multiplier_text(ruleset.meter_multiplier(level))}"
    text = f"Combos and leaves fill the meter, and every {ruleset.meter_step} on it multiplies your score."
    text += " That multiplier does not change your damage."
    if ruleset.bloom:
        text += f" Bloom: {ruleset.bloom_text}"
    if ruleset.bloom and words.w >= 120:
        bloom, words = words.cut_right(38)
        label(scene, "Bloom", bloom, 12, MUTED, "body", RIGHT, role=None)
    label(scene, name, words, 14, LEAF, "bold", LEFT, role=None)
    meter(scene, "Combo meter", level, ruleset.full_meter, track, _METER_COLOURS, id=COMBO)
    explained(scene, COMBO, name, box, text)
