"""The Gauntlet between its duels: the score, the reward, and the next deal."""

from collections.abc import Iterator

from game.rules.clash import decks, lineup
from game.rules.clash import events as e
from game.rules.clash.cards import IMPROVED
from game.rules.clash.interpreter import Duel
from game.rules.clash.model import (
    Action,
    AddCard,
    Gauntlet,
    ImproveCard,
    KeepDeck,
    Options,
    RemoveCard,
    Reward,
    State,
    altered,
)


def begin(options: Options) -> Gauntlet | None:
    """None where the options ask for a single duel."""
    if options.format != "gauntlet":
        return None
    return Gauntlet(options.deck or decks.starter(options.house, options.ruleset))


def duel_score(state: State) -> int:
    scoring = state.options.ruleset.scoring
    ours, theirs = state.sides
    if not state.ending or state.ending.winner != 0:
        return scoring.per_damage * min(ours.dealt, theirs.max_health)
    rounds_saved = max(0, scoring.slow_round - state.round)
    return scoring.win + scoring.per_health * max(0, ours.health) + scoring.per_round * rounds_saved


def offer(state: State, won: int) -> tuple[str, ...]:
    """The beaten courtier's own card, and then improved cards that the house may hold."""
    options = state.options
    ruleset = options.ruleset
    count = ruleset.offers + sum(each.offers for each in lineup.hardships(options))
    drawn = lineup.chance(state.luck, f"offer {won}").shuffled(decks.choices(options.house, ruleset))
    return (ruleset.courtiers[won - 1].prize, *(card.id + IMPROVED for card in drawn[: count - 1]))


def win_duel(duel: Duel, run: Gauntlet) -> None:
    state = duel.state
    run = altered(run, scores=(*run.scores, duel_score(state)))
    duel.change(gauntlet=run)
    if run.won < len(duel.ruleset.courtiers):
        duel.finish()  # the score belongs to the duel's last event, and the offer to the next
        cards = offer(state, run.won)
        duel.change(gauntlet=altered(run, offer=cards), phase="reward", active=0)
        duel.tell(e.RewardOffered, cards)


def rewards(state: State) -> Iterator[Reward]:
    assert state.gauntlet
    held = dict.fromkeys(state.gauntlet.deck)
    listed: list[Reward] = [
        *map(AddCard, state.gauntlet.offer),
        *map(ImproveCard, held),
        *map(RemoveCard, held),
        KeepDeck(),
    ]
    return (reward for reward in listed if not refusal(state, reward))


def refusal(state: State, action: Action) -> str | None:
    run, ruleset = state.gauntlet, state.options.ruleset
    if not run or state.phase != "reward":
        return "A deck changes only after a win in the Gauntlet."
    match action:
        case AddCard(card):
            return None if card in run.offer else "That card is not on offer."
        case RemoveCard(card) | ImproveCard(card) if card not in run.deck:
            return "That card is not in your deck."
        case ImproveCard(card):
            return "That card is already improved." if ruleset.cards[card].is_improved else None
        case RemoveCard(card):
            is_too_thin = len(run.deck) - run.deck.count(card) < ruleset.min_deck
            return f"Your deck must keep at least {ruleset.min_deck} cards." if is_too_thin else None
        case KeepDeck():
            return None
    return "Choose your reward first."


def changed_deck(deck: tuple[str, ...], reward: Reward) -> tuple[str, ...]:
    match reward:
        case AddCard(card):
            return (*deck, card)
        case RemoveCard(card):
            return tuple(id for id in deck if id != card)
        case ImproveCard(card):
            return tuple(id + IMPROVED if id == card else id for id in deck)
    return deck


def go_on(duel: Duel, reward: Reward) -> None:
    """Take the reward, and deal the next duel."""
    run = duel.state.gauntlet
    assert run
    duel.change(gauntlet=altered(run, deck=changed_deck(run.deck, reward), offer=()))
    match reward:
        case AddCard(card):
            duel.tell(e.DeckChanged, "added", card)
        case RemoveCard(card):
            duel.tell(e.DeckChanged, "removed", card)
        case ImproveCard(card):
            duel.tell(e.DeckChanged, "improved", card)
        case KeepDeck():
            duel.tell(e.DeckChanged, "kept", "")
    lineup.seat_players(duel, duel.state.luck)
    duel.tell(e.DuelBegan, run.won + 1, duel.state.active)
    lineup.open_duel(duel)
