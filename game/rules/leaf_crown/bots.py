"""Players for hints and simulations. The best one weighs each action's preview against the cards it costs.

Its ways in the Succession are in `tactics.py` and `appraisal.py`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import appraisal, preview
from game.rules.leaf_crown.hints import attack_reason, defence_reason
from game.rules.leaf_crown.model import Action, Attack, Bloom, Discard, Play, View
from game.rules.leaf_crown.ruleset import Goal
from game.rules.leaf_crown.tactics import Tactician, options_for
from game.rules.leaf_crown.turn import Turn
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng

_WINNING = 10**9  # more than any other attack can be worth
_HIGH_RANK = 7  # such cards seldom combine
_FINE_COMBO = 300  # a hint never passes up such a multiplier to change cards
_SLICE = 40  # previews between yields


class Taste(NamedTuple):
    """What one unit of each thing is worth to the bot. The weights were found by search over seeded games."""

    card: int
    pip: int
    heart: int
    club_pip: int
    spade_pip: int
    leaf: int
    joker: int
    low: int  # each pip short of a five, since low cards combine
    scarcity: int  # added to every card, for each that the deck is short of thirty
    recovery: int  # per cent of a card's worth, when it goes under the deck
    points: int  # per hundred
    meter: int
    damage: int
    kill: int
    setup: int  # a kill left ready for the next turn
    owed: int
    shield: int
    poor: int = 0  # below so many points, new cards are better than the best attack
    plenty: int = 0  # the deck that changing cards needs
    hoards_shield: bool = True  # whether it wants more shield than the hardest blow


TASTES = {
    Goal.SCORE: Taste(
        card=11,
        pip=-5,
        heart=-30,
        club_pip=4,
        spade_pip=7,
        leaf=61,
        joker=171,
        low=6,
        scarcity=4,
        recovery=80,
        points=100,
        meter=4,
        damage=-22,
        kill=-130,
        setup=70,
        owed=-6,
        shield=10,
        poor=440,
        plenty=12,
        hoards_shield=False,
    ),
    Goal.SURVIVAL: Taste(
        card=49,
        pip=2,
        heart=123,
        club_pip=7,
        spade_pip=4,
        leaf=-22,
        joker=-117,
        low=3,
        scarcity=1,
        recovery=119,
        points=0,
        meter=0,
        damage=31,
        kill=45,
        setup=130,
        owed=-19,
        shield=17,
    ),
}


def at_random(view: View, rng: Rng) -> Thought[Action]:
    """Any attack or choice, and any one card at a time in defence."""
    yield from ()
    if view.owed:
        return Advice(Discard((rng.choice(view.hand),)), "Chosen at random.")
    actions = preview.actions(view) if view.offer else options_for(view, preview.attacks(view))
    return Advice(rng.choice(list(actions)), "Chosen at random.")


def highest(view: View, rng: Rng) -> Thought[Action]:
    """A yardstick: it attacks with its single highest card, and does all else as the best bot does."""
    if view.owed or view.offer:
        return (yield from best(view, rng))
    top = max(view.faces[card].rank for card in view.hand)
    attacks = options_for(view, [(card,) for card in view.hand if view.faces[card].rank == top])
    tactician = Tactician(view)
    attack = max(attacks, key=lambda each: tactician.attack(preview.rehearse(view, each)))
    return Advice(attack, "No card in your hand is higher.")


def best(view: View, rng: Rng) -> Thought[Action]:
    if view.offer:
        return appraisal.choose(view, rng)
    return _best_with_combos(view) if view.ruleset.goal is Goal.SUCCESSION else _best_by_taste(view)


def _best_with_combos(view: View) -> Thought[Action]:
    tactician = Tactician(view)
    if view.owed:
        discard = tactician.defence(view)
        return Advice(discard, defence_reason(view, preview.preview_discard(view, discard)))
    worths: dict[Attack, int] = {}
    for attack in options_for(view, preview.attacks(view)):
        worths[attack] = tactician.attack(preview.rehearse(view, attack))
        if len(worths) % _SLICE == 0:
            yield
    attack = max(worths, key=lambda each: worths[each])
    plan = preview.rehearse(view, attack)
    return Advice(attack, attack_reason(view, plan, blooms=isinstance(attack, Bloom)))


def _best_by_taste(view: View) -> Thought[Action]:
    judge = _Judge(view)
    if view.owed:
        return judge.defence()
    plans = {}
    for cards in preview.attacks(view):
        plans[cards] = preview.rehearse(view, Play(cards))
        if len(plans) % _SLICE == 0:
            yield
    hardest_hit = max([plan.damage for plan in plans.values()])
    ranked = sorted(plans, key=lambda cards: judge.attack(cards, plans, hardest_hit), reverse=True)
    survivable = (cards for cards in ranked if not preview.is_doomed(plans[cards]))
    cards = next(survivable, ranked[0])
    if view.deck and not view.ruleset.discard_refusal and preview.is_doomed(plans[cards]):
        spare = min(view.hand, key=lambda card: judge.cost((card,)))
        return Advice(Discard((spare,)), "Every attack here loses the run: change a card instead.")
    return judge.change(plans[cards]) or Advice(Play(cards), attack_reason(view, plans[cards]))


class _Judge:
    def __init__(self, view: View) -> None:
        self.view = view
        self.ruleset = view.ruleset
        self.faces = view.faces
        self.taste = TASTES[self.ruleset.goal]
        self.worths: dict[int, int] = {}

    def _worth(self, card: int) -> int:
        taste = self.taste
        rank, suit = self.faces[card]
        power = {
            Suit.HEARTS: taste.heart,
            Suit.CLUBS: taste.club_pip * rank,
            Suit.SPADES: taste.spade_pip * rank,
            Suit.LEAVES: taste.joker if rank == JOKER else taste.leaf,
        }.get(suit, 0)
        scarcity = taste.scarcity * max(0, 30 - self.view.deck)
        return max(1, taste.card + taste.pip * rank + taste.low * max(0, 5 - rank) + power + scarcity)

    def cost(self, cards: Iterable[int]) -> int:
        total = 0
        for card in cards:
            if card not in self.worths:
                # A card that the move itself makes has no face yet, and counts as a plain one.
                self.worths[card] = self._worth(card) if card < len(self.faces) else self.taste.card
            total += self.worths[card]
        return total

    def attack(self, cards: tuple[int, ...], plans: dict[tuple[int, ...], Turn], hardest_hit: int) -> int:
        view = self.view
        taste = self.taste
        plan = plans[cards]
        if plan.won:
            return _WINNING + plan.points
        shield = plan.shield - view.shield
        if not taste.hoards_shield:
            shield = min(shield, max(0, self.ruleset.hardest_blow - view.shield))
        worth = (
            plan.points * taste.points // 100
            + min(plan.combo.meter, self.ruleset.full_meter - view.meter) * taste.meter
            + min(plan.damage, view.health) * taste.damage
            + plan.owed * taste.owed
            + shield * taste.shield
            + self.cost(plan.recovered) * taste.recovery // 100
            - self.cost(cards)
        )
        if plan.fell:
            return worth + taste.kill
        if plan.health > hardest_hit:
            return worth
        spent = set(cards)
        for other, follow_up in plans.items():
            if follow_up.damage >= plan.health and spent.isdisjoint(other):
                return worth + taste.setup
        return worth

    def defence(self) -> Advice[Action]:
        view = self.view
        # The cheapest cards for each total, up to what is owed: a small knapsack.
        cheapest: dict[int, tuple[int, tuple[int, ...]]] = {0: (0, ())}
        for card in view.hand:
            worth = self.cost((card,))
            for paid, (cost, cards) in list(cheapest.items()):
                total = min(view.owed, paid + self.faces[card].rank)
                offer = (cost + worth, (*cards, card))
                cheapest[total] = min(cheapest.get(total, offer), offer)
        discard = Discard(cheapest[view.owed][1] if view.owed in cheapest else view.hand)
        return Advice(discard, defence_reason(view, preview.preview_discard(view, discard)))

    def change(self, attack: Turn) -> Advice[Action] | None:
        """Swap cards that are too high to combine, if no attack scores well and the deck can afford it."""
        view = self.view
        if self.ruleset.discard_refusal or view.shield < view.enemy.attack:
            return None
        if attack.points >= self.taste.poor or attack.combo.multiplier >= _FINE_COMBO:
            return None
        high = tuple(card for card in view.hand if self._is_too_high(card))
        if len(high) < 2 or view.deck - len(high) < self.taste.plenty:
            return None
        return Advice(
            Discard(high), "No attack scores well here: change these high cards for ones that combine."
        )

    def _is_too_high(self, card: int) -> bool:
        rank, suit = self.faces[card]
        return rank >= _HIGH_RANK and suit != Suit.HEARTS


BOTS: dict[str, Bot[View, Action]] = {"random": at_random, "best": best, "highest": highest}
