"""Finished runs are played through again, off the frame, to see what they met and earned."""

from collections.abc import Callable, Generator
from dataclasses import replace

from game.host.jobs import Job, Priority
from game.rules.protocol import RefusedError
from game.runs import Recent, UnreadableError
from game.runs.link_text import find_payload
from game.runs.links import unpack
from game.runs.progress import Played, Progress, Wins
from game.screens.progress.declarations import Notes, progress_of
from game.screens.progress.standing import Standing
from game.screens.session import Session
from game.ui.screen import Screen


def study(link: str, is_won: bool) -> Generator[None, None, Notes]:
    """A job. It yields after every move. A run that cannot be replayed gives empty notes."""
    notes = Notes([], {})
    try:
        if not (payload := find_payload(link)):
            return notes
        run, _, actions = unpack(payload)
        rules, state = run.rules, run.state
        game = progress_of(rules.id)
        for event in run.opening:
            game.note_event(notes, event, state, state)
        for action in actions:
            yield
            before = state
            state, events = rules.apply(before, action)
            for event in events:
                game.note_event(notes, event, before, state)
    except (UnreadableError, RefusedError):
        return Notes([], {})
    game.note_end(notes, state, is_won)
    notes.close()
    return notes


def standing_in(session: Session, game: str) -> Standing:
    return Standing(session.records(game), session.progress(game))


def unstudied(session: Session, game: str) -> list[Recent]:
    """The oldest first. Practice is left out, and so is an imported run that was never counted here."""
    records, progress = session.records(game), session.progress(game)
    return [
        run
        for run in reversed(session.recent(game))
        if not run.practice and progress.lacks(run.id, run.when, run.score) and records.has_counted(run.id)
    ]


def catch_up(screen: Screen, session: Session, game: str, then: Callable[[], object]) -> bool:
    """Study whichever runs have not been, and call `then` after the last. Returns whether there are any."""

    def study_first(runs: list[Recent]) -> None:
        def finish(notes: Notes) -> None:
            enter(session, runs[0], notes)
            if runs[1:]:
                study_first(runs[1:])
            else:
                then()

        screen.start_job(
            "study", Job.of(study, runs[0].link, runs[0].result == "won"), finish, Priority.ANSWER
        )

    if runs := unstudied(session, game):
        study_first(runs)
    else:
        screen.cancel_jobs("study")
    return bool(runs)


def enter(session: Session, run: Recent, notes: Notes) -> None:
    """Add a run's notes to the profile, with whatever they earn."""
    before = session.progress(run.game)
    change = Progress(run.game, met=tuple(notes.met), figures=tuple(notes.figures.items()))
    if run.result == "won":
        choice = (notes.choice,) if notes.choice else ()
        wins = tuple(Wins(each, run.id) for each in choice)
        change = replace(change, stamped=(*notes.company, *notes.stamps, *choice), wins=wins)
    standing = Standing(session.records(run.game), before.merged(change))
    earned = [
        key for key, prize in standing.prizes.items() if standing.has(prize) and key not in before.earned
    ]
    banked = before.entry(run.id)  # an encore adds to the news of its win
    known = set(before.met)
    news = *(banked.news if banked else ()), *earned, *(id for id in notes.met if id not in known)
    played = Played(run.when, run.id, max(0, run.score), run.result, notes.company, news)
    session.add_progress(replace(change, earned=tuple(earned), history=(played,)))
