"""The twists. Each turns the Succession into a short deal of four royals, with one odd rule."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown.content import Card
from game.rules.leaf_crown.effect import Effect, Source
from game.rules.leaf_crown.operations import AddMeter, AddPoints, MultiplyDamage, SpendShield, Wound
from game.rules.leaf_crown.ruleset import Amendment, Ruleset, Wave
from game.rules.leaf_crown.succession.declaring import on, with_royals
from game.rules.leaf_crown.vocabulary import Figure, IsCombo, Scaled, Trigger
from game.rules.rulesets import by_id

_POINTS_PER_CARD = 250

# Every win deals much the same damage, so it is the cards saved that tell good play from bad.
_THRIFT = Effect(
    Trigger.FELL,
    (AddPoints(Scaled(Figure.CARDS, 100 * _POINTS_PER_CARD)),),
    f"When a royal falls, each card in your hand and deck scores {_POINTS_PER_CARD}.",
    source=Source("twist", "thrift", "Cards Saved"),
)
_TWO_JACKS_A_QUEEN_AND_A_KING = (
    Wave((2, 3), 1),
    Wave((4, 5, 6, 7), 1),
    Wave(tuple(range(8, 16)), 1),
    Wave(tuple(range(16, 20)), 1),
)
_JOKER = Card(JOKER, Suit.LEAVES)


def _twist(
    id: str,
    name: str,
    text: str,
    *effects: Effect,
    health: int,
    attack: int = 100,
    change: Callable[[Ruleset], Ruleset] = lambda ruleset: ruleset,
) -> Amendment:
    """`health` and `attack` are the royals', in hundredths of the usual. They keep the twists level."""

    def shorten(ruleset: Ruleset) -> Ruleset:
        short = replace(
            with_royals(ruleset, health=health, attack=attack),
            waves=_TWO_JACKS_A_QUEEN_AND_A_KING,
            effects=(*ruleset.effects, _THRIFT),
            description=f"A short deal of four royals. {text} {_THRIFT.text}",
        )
        return change(short)

    marked = tuple(replace(effect, source=Source("twist", id, name)) for effect in effects)
    return Amendment(id, name, text, marked, shorten)


def _deck(
    ranks: Iterable[int], suits: Iterable[Suit], jokers: int = 2, copies: int = 2
) -> Callable[[Ruleset], Ruleset]:
    cards = tuple(Card(rank, suit) for rank in ranks for suit in suits) * copies + (_JOKER,) * jokers
    return lambda ruleset: replace(ruleset, cards=cards)


def _lasting_shield(ruleset: Ruleset) -> Ruleset:
    spent = (SpendShield(Figure.ABSORBED),)
    return replace(
        ruleset, effects=tuple(each for each in ruleset.effects if each.operations != spent), temper=6
    )


TWISTS = by_id(
    _twist(
        "high_society",
        "High Society",
        "The cards are all 6s to 10s, two of each.",
        health=130,
        attack=125,
        change=_deck(range(6, 11), Suit),
    ),
    _twist(
        "small_change",
        "Small Change",
        "The cards are all aces to 5s, two of each, and the royals strike softly.",
        health=100,
        attack=45,
        change=_deck(range(1, 6), Suit),
    ),
    _twist(
        "midsummer",
        "Midsummer",
        "Every play adds 35 more to your meter, so Blooms come quickly.",
        on(Trigger.POWER, "Every play adds 35 more to your meter.", AddMeter(35)),
        health=120,
    ),
    _twist(
        "fools_parade",
        "Fools’ Parade",
        "There are ten jokers among the cards.",
        health=95,
        change=_deck(range(1, 11), Suit, jokers=10, copies=1),
    ),
    _twist(
        "glass_court",
        "Glass Court",
        "The royals have far less health, and strike twice as hard.",
        health=60,
        attack=200,
    ),
    _twist(
        "no_limit",
        "No Limit",
        "A combo may be worth up to 80.",
        health=90,
        change=lambda ruleset: replace(ruleset, max_combo_value=80),
    ),
    _twist(
        "black_tie",
        "Black Tie",
        "The cards are all clubs and spades, with no hearts to win discards back.",
        health=66,
        change=_deck(range(1, 11), (Suit.CLUBS, Suit.SPADES)),
    ),
    _twist(
        "jumble_sale",
        "Jumble Sale",
        "You rest and choose an heirloom after every royal, but your deck holds only 10 cards.",
        health=90,
        change=lambda ruleset: replace(ruleset, rest_every=1, deck_size=10),
    ),
    _twist(
        "long_siege",
        "Long Siege",
        "Your shield is never spent, but a royal’s attack grows by 6 a turn.",
        health=105,
        change=_lasting_shield,
    ),
    _twist(
        "bed_of_nettles",
        "Bed of Nettles",
        "Cards paid in defence wound the royal by three times their value, but never fell it.",
        on(Trigger.DEFEND, "Cards paid in defence wound the royal.", Wound(Scaled(Figure.VALUE, 300))),
        health=120,
    ),
    _twist(
        "grand_staircase",
        "Grand Staircase",
        "A Run or Royal Run deals double damage.",
        on(
            Trigger.PLAY,
            "A Run deals double damage.",
            MultiplyDamage(200),
            when=IsCombo(("run", "royal_run")),
        ),
        health=120,
    ),
)
