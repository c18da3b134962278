"""Leaf Crown's pages: its rules, set-up, gallery and guided deal. Every number comes from the rules."""

from collections.abc import Callable
from dataclasses import replace

from game.art.palette import GOLD, MUTED
from game.art.suits import suit_mark
from game.rules.cards import FRENCH_SUITS, Suit, rank_name
from game.rules.leaf_crown import content
from game.rules.leaf_crown.combos import multiplier_text
from game.rules.leaf_crown.content import CARDS, ROYALS, Bonus, Mode
from game.rules.leaf_crown.model import Options
from game.runs.settings import Settings
from game.screens.game import Game
from game.screens.leaf_crown.art import hand_card, royal_card
from game.screens.leaf_crown.guide import GUIDE
from game.screens.leaf_crown.narration import POWERS
from game.screens.leaf_crown.scenery import ON_VELVET
from game.screens.leaf_crown.screen import LeafCrownTable
from game.ui.flow import Flow

_MODES = {
    Mode.CLASSIC: "A chase for score. Your shield is never spent, and you may discard freely.",
    Mode.USURPER: "A fight to survive. Your shield is spent as it absorbs, "
    "a royal cancels the power of its own suit, you discard only in defence, and a heart recovers "
    f"{Options(Mode.USURPER).terms.most_recovered} cards at most.",
}


def _worth(bonus: Bonus, sign: str = "+") -> str:
    return f"{sign}{multiplier_text(bonus.multiplier)}, meter +{bonus.meter}"


def rules_page(flow: Flow) -> None:
    flow.text(
        f"Fell all {len(ROYALS)} royals. Attack with any cards that are together worth {content.MAX_VALUE} "
        "or less: an Ace is 1 and a joker 0. Their value is the damage."
    )
    for royal in ROYALS[:: len(FRENCH_SUITS)]:
        flow.pair(rank_name(royal.rank), f"{royal.health} health, {royal.attack} attack")
    flow.heading("Suit powers")
    for suit, power in POWERS.items():
        flow.entry(suit_mark(30, 30, suit, ON_VELVET[suit]), suit.title(), power)
    flow.heading("Defence")
    flow.text(
        "A royal that survives strikes back. Whatever your shield does not stop, you pay by discarding "
        f"cards of that value or more. Then you draw back up to {content.HAND_SIZE}. Run out of cards, and "
        "you lose."
    )
    flow.heading("Combos")
    flow.text(
        f"The first that fits counts. A run is {content.SHORTEST_RUN} or more ranks in a row, and jokers "
        f"fill its gaps. A flush is {content.SHORTEST_FLUSH} or more of a suit, and leaves go with any. A "
        "Royal Run is both."
    )
    for shape in content.SHAPES:
        flow.pair(shape.name, _worth(shape, "×"), GOLD)
    flow.heading("Bonuses")
    flow.pair("One leaf", _worth(content.LONE_LEAF))
    flow.pair(
        f"Each of several leaves (and meter +{content.MANY_LEAVES_METER} once)", _worth(content.EACH_LEAF)
    )
    flow.pair("Each joker, which is also a leaf", _worth(content.EACH_JOKER))
    flow.pair(f"{content.BLOOM.name}: all five suits", _worth(content.BLOOM))
    flow.heading("Score")
    flow.text(
        f"A play scores its value × {content.CHIPS_PER_VALUE} × its combo × your Combo multiplier, and "
        f"{content.POINTS_PER_DAMAGE} for each point of damage. A fallen royal adds "
        f"{content.BOUNTY_PER_HEALTH} for each point of its full health."
    )
    flow.text(
        f"Every {content.METER_STEP} on the meter adds {multiplier_text(content.STEP_MULTIPLIER)} to your "
        f"Combo multiplier. It holds {content.FULL_METER}, and cools by {content.DEFEAT_COOLING} when a "
        f"royal falls and by {content.DISCARD_COOLING} when you discard freely."
    )
    for mode, terms in _MODES.items():
        flow.heading(mode.title())
        flow.text(terms)


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None]) -> None:
    names = {mode: mode.title() for mode in Mode}
    flow.choice("Mode", names, options.mode, lambda mode: on_change(replace(options, mode=mode)))
    flow.text(_MODES[options.mode], MUTED, 15)


def gallery(flow: Flow, settings: Settings) -> None:
    flow.heading("The royals")
    flow.exhibit([(royal_card(110, 154, royal.rank, royal.suit), royal.name) for royal in ROYALS])
    for suit in Suit:
        flow.heading(suit.title())
        cards = dict.fromkeys(card for card in CARDS if card.suit is suit)
        flow.exhibit([(hand_card(70, 98, *card), card.name) for card in cards])


GAME = Game(
    table=LeafCrownTable,
    rules_page=rules_page,
    set_up=set_up,
    gallery=gallery,
    guide=GUIDE,
    shortcuts={"1 to 8": "Select a card", "Enter": "Play Hand", "D": "Discard Selected", "R": "New Run"},
)
