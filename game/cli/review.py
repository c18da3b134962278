"""`review`: the game's own review, of the run in an export or a link."""

import json
from argparse import Namespace
from collections.abc import Iterator

from game.cli.check import read_file
from game.cli.common import BadInputError, progress_line
from game.rules.review import wording
from game.rules.review.reviewer import NAMED, Moment, Reviewer
from game.runs import AnyRun, Imported, finish, read


def review(arguments: Namespace) -> None:
    run = _run_of(read_file(arguments.file))
    reviewer = Reviewer(run.rules, run.options, run.seed, run.actions)
    with progress_line() as show:
        while not reviewer.is_done:
            show(f"Reviewing: {reviewer.progress:.0%}")
            reviewer.advance()
    print(json.dumps(_figures(reviewer)) if arguments.json else "\n".join(_lines(reviewer, run)))


def _run_of(imported: Imported) -> AnyRun:
    """Of a whole export, the run that was finished last, or else one that is under way."""
    run = imported.only_run
    if run is None and (links := [each for each in imported.recent if each.link]):
        run = finish(read(max(links, key=lambda each: each.when).link)).only_run
    run = run or next(iter(imported.runs), None)
    if run is None:
        raise BadInputError("this holds no moves to review: give a replay link, or an export of a run")
    if not run.replays:
        raise BadInputError("this run’s moves do not replay, so it cannot be reviewed")
    return run


def _figures(reviewer: Reviewer) -> dict[str, object]:
    def mistake(moment: Moment) -> dict[str, object]:
        contrast = moment.contrast
        return {
            "move": moment.move,
            "place": moment.place,
            "played": contrast.worse_words,
            "better": contrast.better_words,
            "cost": contrast.gap,
            "reason": contrast.reason,
        }

    best = reviewer.best_move
    return {
        "measure": reviewer.measure.name,
        "decisions": reviewer.decisions,
        "accuracy": reviewer.accuracy,
        "luck": reviewer.luck.deviations,
        "mistakes": [mistake(fault) for fault in reviewer.faults[:NAMED]],
        "best_move": best
        and {"move": best.move, "played": best.contrast.better_words, "gain": best.contrast.gap},
        "prospects": [[point.move, point.value] for point in reviewer.points],
    }


def _lines(reviewer: Reviewer, run: AnyRun) -> Iterator[str]:
    yield wording.answer(reviewer, is_won=run.result is not None and run.result.result == "won")
    yield f"Accuracy: {reviewer.accuracy:.0%} over {reviewer.decisions:,} decisions"
    yield f"The deal: {wording.luck_name(reviewer.luck).lower()}"
    yield f"Costs are to your {reviewer.measure.name}."
    for fault in reviewer.faults[:NAMED]:
        yield f"\nAfter move {fault.move} ({fault.place}), it cost {wording.stake(reviewer.measure, fault)}"
        yield f"  Played: {fault.contrast.worse_words}"
        yield f"  Better: {fault.contrast.better_words}. {fault.contrast.reason}"
    if best := reviewer.best_move:
        yield f"\nBest move, after move {best.move} ({best.place}): {best.contrast.better_words}"
