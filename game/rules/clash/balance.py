"""The figures by which the balance of Houses and the Gauntlet is judged, over many finished games."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from game.rules.clash import engine, lineup
from game.rules.clash.model import (
    Action,
    AddCard,
    ImproveCard,
    KeepDeck,
    Options,
    Play,
    RemoveCard,
    State,
    UsePower,
)
from game.rules.clash.turn import after

_REWARDS = {AddCard: "added", ImproveCard: "improved", RemoveCard: "removed", KeepDeck: "kept"}


def counts(options: Options, seed: str, actions: Iterable[Action]) -> Mapping[str, int]:
    """What each seat opened with and played, which a game's last state does not keep."""
    counted: Counter[str] = Counter()
    if not options.ruleset.houses:
        return counted
    state, _ = engine.start(options, seed)
    openings: list[set[str]] = []
    for action in actions:
        before, state = state, after(state, action)
        seat = before.active
        counted[f"moves {seat}"] += 1
        if isinstance(action, Play):
            counted[f"played {seat} {options.cards[action.card].id}"] += 1
        elif isinstance(action, UsePower):
            counted[f"powers {seat}"] += 1
        elif type(action) in _REWARDS:
            counted[_REWARDS[type(action)]] += 1
        if before.phase == "mulligan" != state.phase:
            openings = [{options.cards[id].id for id in side.hand} for side in state.sides]
        if state.ending:
            counted.update(duels=1, rounds=state.round)
            for holder, hand in enumerate(openings):
                counted.update(f"opened {holder} {card}" for card in hand)
                if state.ending.winner == holder:
                    counted.update(f"won {holder} {card}" for card in hand)
    return counted


def study(states: Sequence[State], counted: Mapping[str, int]) -> Mapping[str, object]:
    """`counted` is the sum of the games' `counts`. Classic has nothing to add to its figures."""
    if not states[0].options.ruleset.houses:
        return {}
    totals = Counter(counted)
    return _of_gauntlets(states, totals) if states[0].gauntlet else _of_duels(states, totals)


def _of_gauntlets(states: Sequence[State], counted: Counter[str]) -> Mapping[str, object]:
    won = [state.gauntlet.won for state in states if state.gauntlet]
    return {
        "mean_rounds_per_duel": counted["rounds"] / counted["duels"],
        "mean_own_moves": counted["moves 0"] / len(states),
        "losses_by_duel": [won.count(number) for number in range(len(states[0].options.ruleset.courtiers))],
        "rewards": {kind: counted[kind] for kind in _REWARDS.values()},
    }


def _of_duels(states: Sequence[State], counted: Counter[str]) -> Mapping[str, object]:
    ours, theirs = (_cards(states, counted, seat) for seat in (0, 1))
    swings = [abs(card["swing"]) for card in (*ours.values(), *theirs.values())]
    return {
        "mean_power_uses": counted["powers 0"] / len(states),
        "mean_rival_power_uses": counted["powers 1"] / len(states),
        "largest_opening_swing": max(swings),
        "cards": ours,
        "rival_cards": theirs,
    }


def _cards(states: Sequence[State], counted: Counter[str], seat: int) -> dict[str, dict[str, float]]:
    """A card's swing is its owner's win rate with it in the opening hand, less the rate without."""
    wins = sum(bool(state.ending and state.ending.winner == seat) for state in states)
    table: dict[str, dict[str, float]] = {}
    for card in sorted(set(lineup.deck_list(states[0], seat))):
        opened, won, played = (counted[f"{what} {seat} {card}"] for what in ("opened", "won", "played"))
        swing = won / opened - (wins - won) / (len(states) - opened) if 0 < opened < len(states) else 0.0
        table[card] = {"opened": opened, "won": won, "swing": swing, "played": played}
    return table
