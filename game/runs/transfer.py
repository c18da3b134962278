"""Exporting and importing everything. Both yield often, so that frames can be drawn meanwhile."""

from collections.abc import Generator, Mapping
from typing import NamedTuple

from game.rules.protocol import Outcome
from game.runs.documents import document, entry_json
from game.runs.ids import make_id
from game.runs.limits import MAX_MOVES_IN_ALL, NewerError, UnreadableError
from game.runs.reader import Imported
from game.runs.record_book import RecordBook
from game.runs.run import AnyRun
from game.runs.saves import Save, proving, resume, run_json, save_of
from game.runs.settings import Settings
from game.runs.shelf import Shelf
from game.runs.slots import Slot
from game.runs.store import NEWER, Store

NOT_ALL_STORED = "Part of this import could not be stored, and will go when the game closes. Keep the file."
HISTORY_REMOVED = "Storage was nearly full, so the oldest recent runs were removed to make room."
UNPROVEN = "A run could not be checked against its moves, so it goes on as practice."
ALREADY_FINISHED = "That run has already been finished, so this copy is practice."
EARLIER_COPY = "Your run has gone further since, so this earlier copy is practice."
_MAX_PROVEN_MOVES = MAX_MOVES_IN_ALL // 2  # the rest is left for the recent runs' replays


class Taken(NamedTuple):
    """What came of an import."""

    run: AnyRun | None  # to `save` and play on from, if the file was one unfinished run
    notes: list[str]  # for the player


def export_all(
    store: Store, book: RecordBook, shelves: Mapping[str, Shelf], settings: Settings
) -> Generator[None, None, str]:
    # All is read before the first yield, so that the export is of one moment.
    saves = {
        "runs": [save for shelf in shelves.values() for slot in shelf.slots if (save := slot.peek())],
        "aside": [save for shelf in shelves.values() for save in shelf.asides.saves().values()],
    }
    profile = book.whole_profile()
    recent = [entry_json(recent) for game in shelves for recent in book.recent(game)]
    sections: dict[str, list[str]] = {name: [] for name in saves}
    moves_left = _MAX_PROVEN_MOVES
    for name, section_saves in saves.items():
        for save in section_saves:
            yield
            if run := _resumed(store, save):
                is_proven = save.moves <= moves_left and (yield from proving(run))
                if is_proven:
                    moves_left -= save.moves
                sections[name].append(run_json(run, unproven=not is_proven))
    return document(**sections, profile=[entry_json(profile)], recent=recent, settings=[entry_json(settings)])


def _resumed(store: Store, save: Save) -> AnyRun | None:
    try:
        return resume(save)
    except NewerError:
        store.notify_once(NEWER)
    except UnreadableError as error:
        store.notify(f"One run was left out of the export. {error}")
    return None


def import_all(
    store: Store, book: RecordBook, shelves: Mapping[str, Shelf], imported: Imported
) -> Generator[None, None, Taken]:
    """Each step leaves storage whole, and repeating one changes nothing."""
    failures, evictions = store.failures, store.evictions
    if imported.profile:
        book.merge(imported.profile)
    for recent in imported.recent:
        yield
        book.take(recent)
    for shelf in shelves.values():
        yield
        shelf.clear_ended()
    filled: set[Slot] = set()
    for run in imported.runs + imported.aside:
        yield
        shelf = shelves[run.rules.id]
        if run.outcome:
            _take_finished(book, shelf, run, run.outcome)
            continue
        slot = shelf.slot_for(run.seed, run.rival)
        shelf.take(save_of(run), in_play=run in imported.runs and slot not in filled)
        filled.add(slot)
    taken = Taken(None, [])
    if (alone := imported.only_run) and not alone.outcome:
        taken = _open(book, shelves[alone.rules.id], alone)
    if imported.unproven:
        taken.notes.append(UNPROVEN)
    if store.evictions > evictions:
        taken.notes.append(HISTORY_REMOVED)
    if store.failures > failures:
        taken.notes.append(NOT_ALL_STORED)
    return taken


def _take_finished(book: RecordBook, shelf: Shelf, run: AnyRun, outcome: Outcome) -> None:
    """It counts only if it is the end of a run that is under way here. Otherwise it may be anybody's."""
    copies = shelf.copies(run.id)
    if run.daily:  # everybody's first try has the same id
        save = save_of(run)
        copies = [copy for copy in copies if copy.moves and save.continues(copy)]
    if copies:
        if not any(copy.label.recorded for copy in copies):
            run.recorded = 0  # its time of record belongs to the other device
        book.record(run, outcome)
        shelf.clear_ended()
    else:
        book.list_only(run, outcome)


def _open(book: RecordBook, shelf: Shelf, run: AnyRun) -> Taken:
    """Going back to an earlier copy of a run is practice, as with undo."""
    records = book.records(shelf.game)
    if records.has_ended(run.id):
        run.branch_off(records.unused_id(run.id))
        return Taken(run, [ALREADY_FINISHED])
    save = save_of(run)
    for copy in shelf.copies(run.id):
        if copy.moves == save.moves and copy.continues(save):
            return Taken(resume(copy), [])
    run.branch_off(records.unused_id(make_id(run.id, len(run.actions))))
    return Taken(run, [EARLIER_COPY])
