"""What `simulate` reports of many finished runs."""

from collections.abc import Mapping, Sequence

from game.rules.leaf_crown.model import State


def figures(states: Sequence[State]) -> Mapping[str, float]:
    return {
        "mean_score": sum(state.score for state in states) / len(states),
        "best_score": max(state.score for state in states),
        "mean_royals": sum(len(state.falls) for state in states) / len(states),
        **(_balance(states) if states[0].tally else {}),
    }


def _balance(states: Sequence[State]) -> dict[str, float]:
    ruleset = states[0].options.ruleset
    tallies = [state.tally for state in states if state.tally]
    wins = [state for state in states if state.won]
    moves = sorted(tally.moves for tally in tallies)
    found = {
        "median_moves": (moves[(len(moves) - 1) // 2] + moves[len(moves) // 2]) / 2,
        "high_card_share": _share(sum(t.high_cards for t in tallies), sum(t.attacks for t in tallies)),
        "mean_blooms": sum(tally.blooms for tally in tallies) / len(states),
        "mean_recruits": sum(len(state.recruits) for state in states) / len(states),
        "mean_grafts": sum(tally.grafts for tally in tallies) / len(states),
    }
    for fallen in range(ruleset.royal_count):
        found[f"lost_to_royal_{fallen + 1}"] = sum(len(s.falls) == fallen for s in states) / len(states)
    for id in ruleset.heirlooms:
        holders = [state for state in states if id in state.heirlooms]
        winners = sum(state.won for state in holders)
        found[f"{id}_take_rate"] = _share(len(holders), sum(tally.offered.count(id) for tally in tallies))
        found[f"{id}_win_rate"] = _share(winners, len(holders))
        found[f"{id}_share_of_wins"] = _share(winners, len(wins))
    return found


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
