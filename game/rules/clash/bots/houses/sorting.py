"""The choices between cards, which need no search: the mulligan, a discard, and a Gauntlet's reward."""

from game.rules.clash import gauntlet
from game.rules.clash.bots.houses.worth import quality
from game.rules.clash.cards import Card
from game.rules.clash.model import Action, Discard, Mulligan, State

EARLY_COST = 3  # the dearest card worth keeping in an opening hand


def sort_cards(state: State) -> Action | None:
    """The move to make, where the phase calls for one of these."""
    hand, cards = state.sides[state.active].hand, state.options.cards
    if state.phase == "mulligan":
        has_opener = any(_is_opener(cards[id]) for id in hand)
        return Mulligan(tuple(id for id in hand if not _is_early(cards[id], has_opener)))
    if state.phase == "end":
        return Discard(min(hand, key=lambda id: _wanted(state, cards[id])))
    if state.phase == "reward" and state.gauntlet:
        deck = state.gauntlet.deck
        return max(
            gauntlet.rewards(state), key=lambda each: deck_strength(state, gauntlet.changed_deck(deck, each))
        )
    return None


def _is_opener(card: Card) -> bool:
    return card.kind == "creature" and card.cost < EARLY_COST


def _is_early(card: Card, has_opener: bool) -> bool:
    """With no creature for the first two turns, everything goes back in search of one."""
    if card.kind == "creature":
        return has_opener and card.cost <= EARLY_COST
    return has_opener and card.cost < EARLY_COST and not card.energy


def _wanted(state: State, card: Card) -> int:
    """A card that does something when it is discarded goes first, and then one that is long out of reach."""
    if "discard" in card.by_trigger:
        return -99
    soon = state.capacity(state.active) + 1 + state.most_carried(state.active)
    return min(card.cost, soon) - 2 * max(0, card.cost - soon)


def deck_strength(state: State, deck: tuple[str, ...]) -> int:
    """A cheap card counts for more, since it is played in more duels and sooner."""
    cards = [state.options.ruleset.cards[id] for id in deck]
    weights = [12 - card.cost for card in cards]
    total = sum(weight * quality(card) for weight, card in zip(weights, cards, strict=True))
    return 100 * total // sum(weights)
