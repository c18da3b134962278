"""The parts of the table that take no input: the velvet, the figures, the piles and the boards."""

from math import ceil

from game.art.cards import card_back
from game.art.ornament import gold_title
from game.art.palette import CHIPS, DAMAGE, GOLD, LEAF, MUTED, PAPER, PINK, SHADOW
from game.art.plates import halo, outline
from game.art.suits import suit_mark
from game.art.type import text_width
from game.rules.cards import Suit
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.model import View
from game.rules.leaf_crown.ruleset import Ruleset
from game.screens.leaf_crown import narration, vhs
from game.screens.leaf_crown.art import velvet_table
from game.screens.leaf_crown.home_tile import PANEL, VELVET
from game.screens.leaf_crown.layout import Layout
from game.screens.leaf_crown.royal import royal_face
from game.ui.ambient import dust
from game.ui.cards import empty_slot
from game.ui.geometry import Box
from game.ui.scene import Scene
from game.ui.text import LEFT, label
from game.ui.widgets import frame, meter, stat

# The keys of the figures that the guide points at and the choreography pops.
SCORE = "score"
HEALTH = "health"
SHIELD = "shield"
COMBO = "combo"

_ON_VELVET = {
    Suit.HEARTS: PINK,
    Suit.DIAMONDS: PINK,
    Suit.LEAVES: LEAF,
    Suit.CLUBS: PAPER,
    Suit.SPADES: PAPER,
}
_FOUR_ON_VELVET = {**_ON_VELVET, Suit.DIAMONDS: "#FFB04A", Suit.CLUBS: CHIPS}
_CARDS_PER_LAYER = 11  # of the deck's picture
_COURT_COLUMNS = 4


def suit_on_velvet(suit: Suit, four_colour: bool) -> str:
    return _FOUR_ON_VELVET[suit] if four_colour else _ON_VELVET[suit]


def backdrop(scene: Scene, title: Box, taped: bool) -> None:
    scene.draw(velvet_table(scene.box.w, scene.box.h), scene.box, z=-9)
    dust(scene, GOLD, z=-8)
    if taped:
        vhs.tape(scene, z=-7)
    words = "LEAF CROWN"
    size = int(min(32, (title.w - 8) / text_width(words, "display", 1)))
    title = title._replace(w=text_width(words, "display", size) + 8)
    scene.draw(gold_title(title.w, title.h, words, size), title)
    scene.say("Leaf Crown", title, "heading")


def run_figures(scene: Scene, places: Layout, view: View) -> None:
    score, deck, discards, royals = places.pills
    scene.keep(stat, "Score", view.score, score, GOLD, PANEL, id=SCORE)
    scene.keep(stat, "Deck", view.deck, deck, PAPER, PANEL, id="deck")
    scene.keep(stat, "Discard", len(view.discards), discards, PAPER, PANEL, id="discards")
    scene.keep(stat, "Royal", view.royals_left, royals, PAPER, PANEL, id="royals")


def fight_figures(scene: Scene, places: Layout, view: View) -> None:
    health, attack, shield, combo = places.tags
    multiplier = view.ruleset.meter_multiplier(view.meter)
    scene.keep(stat, "Health", view.health, health, PINK, PANEL, id=HEALTH)
    scene.keep(stat, "Attack", view.enemy.attack, attack, DAMAGE, PANEL, id="attack")
    scene.keep(stat, "Shield", view.shield, shield, CHIPS, PANEL, id=SHIELD)
    scene.keep(stat, "Combo", multiplier, combo, LEAF, PANEL, id=COMBO, written=_times)
    colours = (LEAF, "#FFE14D", PINK)
    scene.keep(meter, "Combo meter", view.meter, view.ruleset.full_meter, places.meter, colours, id=COMBO)


def _times(hundredths: int) -> str:
    return f"×{multiplier_text(hundredths)}"


def to_beat(scene: Scene, box: Box, kind: str, score: int, target: int | None, royals: int) -> None:
    beaten = target is not None and score > target
    if target is None:
        goal = f"Survive all {royals}"
    elif beaten:
        goal = f"You beat {target:,}!"
    else:
        goal = f"Score to beat {target:,}"
    label(scene, f"{kind} · {goal}", box, 14, GOLD if beaten else MUTED, "bold")


def status_line(scene: Scene, box: Box, text: str, urgent: bool) -> None:
    scene.draw(halo(box.w - 40, box.h, SHADOW, 40).coarse(0.2), box, z=-6, alpha=0.5)
    label(scene, text, box.inset(0, 2), 16, DAMAGE if urgent else PAPER, "bold" if urgent else "body")


def piles(scene: Scene, deck: Box, discards: Box, cards_left: int) -> None:
    for name, box in (("Deck", deck), ("Discard", discards)):
        empty_slot(scene, box, 0.35)
        label(scene, name, Box.around(box.cx, box.bottom + 16, box.w + 20, 16), 12, MUTED, "bold", role=None)
    for layer in range(min(4, ceil(cards_left / _CARDS_PER_LAYER))):
        scene.draw(card_back(deck.w, deck.h, VELVET), deck.moved(-1.5 * layer, -1.5 * layer))


def _board(scene: Scene, box: Box, title: str) -> Box:
    frame(scene, box, PANEL, z=-1, alpha=0.8)
    head, rest = box.inset(22, 20).cut_top(28, 8)
    label(scene, title, head, 20, GOLD, "display", role=None)
    return rest


def powers_board(scene: Scene, box: Box, ruleset: Ruleset, four_colour: bool) -> None:
    powers = narration.powers(ruleset)
    rows = _board(scene, box, "Suit Powers").rows(len(powers), 4)
    for (suit, power), row in zip(powers.items(), rows, strict=True):
        mark, words = row.cut_left(30, 12)
        scene.draw(suit_mark(30, 30, suit, suit_on_velvet(suit, four_colour)), mark)
        label(scene, power, words, 14, align=LEFT, role=None)


def court_board(
    scene: Scene, box: Box, ruleset: Ruleset, present: int, fallen: tuple[int, ...], four_colour: bool
) -> None:
    rows = _board(scene, box, "The Court").rows(ceil(len(ruleset.royals) / _COURT_COLUMNS), 10)
    cells = [cell for row in rows for cell in row.columns(_COURT_COLUMNS, 6)]
    for royal, enemy in enumerate(ruleset.royals):
        seat = cells[royal].fit()
        scene.draw(royal_face(seat, enemy, four_colour), seat, alpha=0.2 if royal in fallen else 1)
        if royal == present and royal not in fallen:
            scene.draw(outline(seat.w + 4, seat.h + 4, GOLD, 8, 2), seat)
