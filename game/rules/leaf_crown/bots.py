"""Players for hints and simulations. The best one weighs each action's preview against the cards it costs."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules.cards import JOKER, Suit
from game.rules.leaf_crown import sight
from game.rules.leaf_crown.content import CARDS, FULL_METER, HIGH_CARD, MAX_VALUE, ROYALS, Mode
from game.rules.leaf_crown.model import Action, Discard, Play, PlayPreview, View
from game.rules.protocol import Advice, Bot, Thought
from game.rules.rng import Rng

_HARDEST_BLOW = max(royal.attack for royal in ROYALS)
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


TASTES = {
    Mode.CLASSIC: Taste(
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
    ),
    Mode.USURPER: Taste(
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
    """Any attack, and any one card at a time in defence."""
    yield from ()
    if view.owed:
        return Advice(Discard((rng.choice(view.hand),)), "Chosen at random.")
    return Advice(Play(rng.choice(list(sight.attacks(view.hand)))), "Chosen at random.")


def best(view: View, _: Rng) -> Thought[Action]:
    judge = _Judge(view, TASTES[view.options.mode])
    if view.owed:
        return judge.defence()
    plans = {}
    for cards in sight.attacks(view.hand):
        plans[cards] = sight.preview_play(view, Play(cards))
        if len(plans) % _SLICE == 0:
            yield
    cards = max(plans, key=lambda cards: judge.attack(cards, plans))
    return judge.change(plans[cards]) or Advice(Play(cards), _reason(view, plans[cards]))


class _Judge:
    def __init__(self, view: View, taste: Taste) -> None:
        self.view, self.taste = view, taste
        recoverable = view.discards[-MAX_VALUE:]
        self.worths = {card: self._worth(card) for card in (*view.hand, *recoverable)}

    def _worth(self, card: int) -> int:
        taste, (rank, suit) = self.taste, CARDS[card]
        power = {
            Suit.HEARTS: taste.heart,
            Suit.CLUBS: taste.club_pip * rank,
            Suit.SPADES: taste.spade_pip * rank,
            Suit.LEAVES: taste.joker if rank == JOKER else taste.leaf,
        }.get(suit, 0)
        scarcity = taste.scarcity * max(0, 30 - self.view.deck)
        return max(1, taste.card + taste.pip * rank + taste.low * max(0, 5 - rank) + power + scarcity)

    def cost(self, cards: Iterable[int]) -> int:
        return sum([self.worths[card] for card in cards])

    def attack(self, cards: tuple[int, ...], plans: dict[tuple[int, ...], PlayPreview]) -> int:
        view, taste, plan = self.view, self.taste, plans[cards]
        if plan.bounty and view.royals_left == 1:
            return 10**9 + plan.points
        if view.options.terms.spends_shield:
            shield = plan.shielded - plan.absorbed
        else:
            shield = min(plan.shielded, max(0, _HARDEST_BLOW - view.shield))
        left, spent = view.health - plan.damage, set(cards)
        ready = 0 < left <= 2 * MAX_VALUE and any(
            after.damage >= left and spent.isdisjoint(other) for other, after in plans.items()
        )
        return (
            plan.points * taste.points // 100
            + min(plan.meter, FULL_METER - view.meter) * taste.meter
            + min(plan.damage, view.health) * taste.damage
            + bool(plan.bounty) * taste.kill
            + ready * taste.setup
            + plan.owed * taste.owed
            + shield * taste.shield
            + self.cost(view.discards[len(view.discards) - plan.recovered :]) * taste.recovery // 100
            - self.cost(cards)
        )

    def defence(self) -> Advice[Action]:
        view = self.view
        # The cheapest cards for each total, up to what is owed: a small knapsack.
        cheapest: dict[int, tuple[int, tuple[int, ...]]] = {0: (0, ())}
        for card in view.hand:
            for paid, (cost, cards) in list(cheapest.items()):
                total, offer = (
                    min(view.owed, paid + CARDS[card].rank),
                    (cost + self.worths[card], (*cards, card)),
                )
                cheapest[total] = min(cheapest.get(total, offer), offer)
        if view.owed not in cheapest:
            then = "so give it all up and draw again" if view.deck else "and the deck is empty"
            return Advice(Discard(view.hand), f"Your whole hand cannot cover {view.owed}, {then}.")
        cards = cheapest[view.owed][1]
        spare = sight.value_of(cards) - view.owed
        fit = f"with {spare} to spare" if spare else "exactly"
        return Advice(Discard(cards), f"This covers {view.owed} {fit}, and keeps your most useful cards.")

    def change(self, attack: PlayPreview) -> Advice[Action] | None:
        """Swap cards that are too high to combine, if no attack scores well and the deck can afford it."""
        view, taste = self.view, self.taste
        high = tuple(card for card in view.hand if CARDS[card].rank >= 7 and CARDS[card].suit != Suit.HEARTS)
        if not view.options.terms.free_discards or view.shield < ROYALS[view.royal].attack or len(high) < 2:
            return None
        if (
            attack.points >= taste.poor
            or attack.multiplier >= _FINE_COMBO
            or view.deck - len(high) < taste.plenty
        ):
            return None
        return Advice(
            Discard(high), "No attack scores well here: change these high cards for ones that combine."
        )


def _reason(view: View, plan: PlayPreview) -> str:
    royal = ROYALS[view.royal]
    gains = [f"fells the {royal.name}" if plan.bounty else f"deals {plan.damage}"]
    if view.options.mode == Mode.CLASSIC:
        gains.append(f"scores {plan.points:,}")
    if plan.shielded:
        gains.append(f"adds {plan.shielded} to your shield")
    if plan.recovered:
        gains.append(f"wins back {plan.recovered} card{'s' if plan.recovered > 1 else ''}")
    if not plan.bounty and not plan.owed and view.shield < royal.attack:
        gains.append("leaves nothing to defend")
    *first, last = gains
    subject = "This play" if plan.combo.startswith(HIGH_CARD.name) else f"This {plan.combo}"
    return f"{subject} {', '.join(first)}{' and ' if first else ''}{last}."


BOTS: dict[str, Bot[View, Action]] = {"random": at_random, "best": best}
