"""A duel in words and figures: its result, its summary, and what many duels come to."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Literal, get_args

from game.rules.clash import gauntlet, lineup
from game.rules.clash.model import Cause, Ending, Options, State, altered
from game.rules.protocol import Outcome, StageScore

_RESULTS: dict[int | None, Literal["won", "lost", "drawn"]] = {0: "won", 1: "lost", None: "drawn"}
_QUARTERS = "A quarter of the way", "Halfway", "Three quarters of the way"  # by damage dealt


def is_computer(options: Options, seat: int) -> bool:
    return seat == 1 and options.opponent != "human"


def player_name(options: Options, seat: int) -> str:
    if options.opponent == "human":
        return f"Player {seat + 1}"
    return "Opponent" if seat else "You"


def outcome(state: State) -> Outcome | None:
    if not state.ending or not state.is_over:
        return None
    side, reason = state.sides[0], why_it_ended(state, state.ending)
    if state.gauntlet:
        return _gauntlet_outcome(state, state.gauntlet.won)
    if state.options.ruleset.houses:
        return Outcome(_RESULTS[state.ending.winner], reason, score(state))
    if state.ending.winner == 0:
        ruleset = state.options.ruleset
        bonus = ruleset.victory_points + ruleset.points_per_health * max(0, side.health)
        return Outcome("won", reason, side.dealt + bonus)
    return Outcome("drawn" if state.ending.winner is None else "lost", reason, side.dealt)


def _gauntlet_outcome(state: State, won: int) -> Outcome:
    courtiers = state.options.ruleset.courtiers
    if won == len(courtiers):
        return Outcome("won", f"You beat all {won} courtiers.", score(state))
    reason = f"The {courtiers[won].name} stopped you in duel {won + 1} of {len(courtiers)}."
    return Outcome("lost", reason, score(state))


def score(state: State) -> int:
    """The score so far."""
    if not state.options.ruleset.houses:
        return state.sides[0].dealt
    if not state.gauntlet:
        return gauntlet.duel_score(state)
    is_counted = state.ending and state.ending.winner == 0
    return sum(state.gauntlet.scores) + (0 if is_counted else gauntlet.duel_score(state))


def stages(state: State) -> tuple[StageScore, ...]:
    """One for each courtier beaten in a Gauntlet. A twist's one duel has four, to show how close it came."""
    if state.gauntlet:
        names = [courtier.name for courtier in state.options.ruleset.courtiers]
        return tuple(map(StageScore, names, accumulate(state.gauntlet.scores)))
    courtier = lineup.courtier_of(state) if state.options.twist else None
    if not courtier:
        return ()
    ours, theirs = state.sides
    is_won = state.ending is not None and state.ending.winner == 0
    marks = ((name, theirs.max_health * quarters // 4) for quarters, name in enumerate(_QUARTERS, 1))
    points = state.options.ruleset.scoring.per_damage
    passed = tuple(StageScore(name, points * mark) for name, mark in marks if is_won or ours.dealt >= mark)
    return (*passed, StageScore(courtier.name, score(state))) if is_won else passed


def why_it_ended(state: State, ending: Ending) -> str:
    if ending.winner is None:
        return "Time ran out with health and damage level."
    winner, loser = (_subject(state.options, seat) for seat in (ending.winner, 1 - ending.winner))
    measure = "damage dealt" if state.sides[0].health == state.sides[1].health else "health"
    if ending.tied:
        return f"Both sides won at once. {loser} made the last move, and so lost."
    return {
        "health": f"{loser} ran out of health in round {state.round}.",
        "collection": f"{winner} collected {state.options.collection_target} matches first.",
        "sudden_death": f"{winner} ended a turn with no deck left, ahead on {measure}.",
        "time": f"Time ran out. {winner} led on {measure}.",
    }[ending.cause]


def _subject(options: Options, seat: int) -> str:
    return "Your opponent" if is_computer(options, seat) else player_name(options, seat)


def summary(state: State) -> str:
    ours, theirs = (max(0, side.health) for side in state.sides)
    duel = f"round {state.round}, health {ours} to {theirs}" if state.round else "opening hands"
    if not state.gauntlet:
        return duel.capitalize()
    won, count = state.gauntlet.won, len(state.options.ruleset.courtiers)
    return f"{won} of {count} courtiers beaten" if state.ending else f"Duel {won + 1} of {count}, {duel}"


def category(options: Options) -> str:
    against = "two players" if options.opponent == "human" else options.opponent.title()
    if options.twist:
        return "Daily"
    if options.ruleset.houses:
        house, own = (
            options.ruleset.houses[options.house].name,
            ", own decks" if _has_own_deck(options) else "",
        )
        if options.format == "gauntlet":
            return f"Gauntlet, {house}, difficulty {options.difficulty}{own}"
        return f"Houses, {house}, {against}{own}"
    name = f"{options.ruleset.win_modes[options.mode].name}, {against}"
    return f"{name}, custom" if _is_custom(options) else name


def category_id(options: Options) -> str:
    if options.twist:
        return "daily"
    if options.ruleset.houses:
        level = options.difficulty if options.format == "gauntlet" else options.opponent
        return f"{options.format}/{options.house}/{level}" + ("/custom" if _has_own_deck(options) else "")
    return f"{options.mode}/{options.opponent}" + ("/custom" if _is_custom(options) else "")


def _has_own_deck(options: Options) -> bool:
    return bool(options.deck or options.rival_deck)


def _is_custom(options: Options) -> bool:
    usual = Options(
        edition=options.edition, theme=options.theme, mode=options.mode, opponent=options.opponent
    )
    return altered(options, deck_size=None) != usual or options.size != usual.size


def is_practice(state: State) -> bool:
    return state.adjusted or state.options.opponent == "human"


def figures(states: Sequence[State]) -> Mapping[str, float]:
    ended = [(state, state.ending) for state in states if state.ending]
    if not ended:
        return {}
    if runs := [state.gauntlet for state, _ in ended if state.gauntlet]:
        return {
            "mean_duels_won": sum(run.won for run in runs) / len(runs),
            "mean_score": sum(score(state) for state, _ in ended) / len(runs),
        }
    games, rounds = len(ended), sorted(state.round for state, _ in ended)
    causes: list[str] = [ending.cause for _, ending in ended]
    return {
        "first_player_win_rate": sum(ending.winner == state.first for state, ending in ended) / games,
        "median_rounds": (rounds[(games - 1) // 2] + rounds[games // 2]) / 2,
        "ended_before_round_5": sum(round < 5 for round in rounds) / games,
        **{f"ended_by_{cause}": causes.count(cause) / games for cause in get_args(Cause)},
    }
