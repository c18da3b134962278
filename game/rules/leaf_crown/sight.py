"""All that follows from what the player can see: the legal actions, and what each would do."""

from collections.abc import Iterator
from itertools import combinations

from game.rules.cards import Suit
from game.rules.leaf_crown.combos import score
from game.rules.leaf_crown.content import CARDS, DISCARD_COOLING, HAND_SIZE, MAX_VALUE, ROYALS
from game.rules.leaf_crown.model import Action, Discard, DiscardPreview, Play, PlayPreview, State, View


def value_of(cards: tuple[int, ...]) -> int:
    return sum([CARDS[card].rank for card in cards])


def view(state: State, seat: int = 0) -> View:
    return View(
        options=state.options,
        deck=len(state.deck),
        hand=state.hand,
        discards=state.discards,
        royal=state.royal,
        fallen=state.royals[: len(state.falls)],
        royals_left=len(state.royals) - len(state.falls),
        health=state.health,
        shield=state.shield,
        meter=state.meter,
        score=state.score,
        owed=state.owed,
    )


def check(view: View, action: Action) -> str | None:
    if view.over:
        return "The run is over."
    if isinstance(action, Play) and view.owed:
        return f"Defend first: discard cards worth {view.owed}."
    if isinstance(action, Discard) and not view.owed and not view.options.terms.free_discards:
        return "A usurper discards only in defence."
    if not action.cards:
        return "Select at least one card."
    if len(set(action.cards).intersection(view.hand)) != len(action.cards):
        return "Those cards are not all in your hand."
    if isinstance(action, Play) and (value := value_of(action.cards)) > MAX_VALUE:
        return f"These cards are worth {value}, and an attack may be worth {MAX_VALUE} at most."
    return None


def subsets(hand: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    for size in range(1, len(hand) + 1):
        yield from combinations(hand, size)


def attacks(hand: tuple[int, ...], room: int = MAX_VALUE) -> Iterator[tuple[int, ...]]:
    """The sets of cards that are light enough to play. Most are not, so it prunes as it goes."""
    for place, card in enumerate(hand):
        if (left := room - CARDS[card].rank) >= 0:
            yield (card,)
            for rest in attacks(hand[place + 1 :], left):
                yield (card, *rest)


def actions(view: View) -> Iterator[Action]:
    if view.over:
        return
    if not view.owed:
        yield from map(Play, attacks(view.hand))
    if view.owed or view.options.terms.free_discards:
        yield from map(Discard, subsets(view.hand))


def preview(view: View, action: Action) -> PlayPreview | DiscardPreview:
    return preview_play(view, action) if isinstance(action, Play) else preview_discard(view, action)


def preview_play(view: View, play: Play) -> PlayPreview:
    """It also answers for cards that are worth too much, so that a selection can be named as it grows."""
    terms, royal = view.options.terms, ROYALS[view.royal]
    cards = [CARDS[card] for card in play.cards]
    suits = {card.suit for card in cards}
    cancelled = royal.suit if terms.cancels_own_suit and royal.suit in suits else None
    worth = score(cards, view.meter, cancelled)

    def power(suit: Suit) -> int:
        return worth.value if suit in suits and suit != cancelled else 0

    falls = worth.damage >= view.health
    attack = 0 if falls else royal.attack
    absorbed = min(attack, view.shield + power(Suit.SPADES))
    return PlayPreview(
        **vars(worth),
        shielded=power(Suit.SPADES),
        drawn=min(power(Suit.DIAMONDS), HAND_SIZE - len(view.hand) + len(cards), view.deck),
        recovered=min(power(Suit.HEARTS), terms.most_recovered, len(view.discards)),
        cancelled=cancelled,
        bounty=royal.bounty if falls else 0,
        absorbed=absorbed,
        owed=attack - absorbed,
    )


def preview_discard(view: View, discard: Discard) -> DiscardPreview:
    value = value_of(discard.cards)
    return DiscardPreview(
        value, max(0, view.owed - value), 0 if view.owed else min(view.meter, DISCARD_COOLING)
    )
