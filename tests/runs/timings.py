"""Prints the table of saving and loading in docs/performance.md: python -m tests.runs.timings"""

from statistics import median
from time import process_time

from game.rules.jester import Move
from game.rules.registry import GAMES
from game.runs import export_run
from game.runs.documents import entry_document
from game.runs.ids import join_ids, make_id
from game.runs.profile import Profile
from game.runs.records import Records, Tally
from tests.runs.helpers import FakeStorage, advance, full_jester_run, imported, new_run


def milliseconds(work, prepare=lambda: None):
    def once():
        prepared = prepare()
        began = process_time()
        work(prepared)
        return process_time() - began

    return f"{1000 * median(once() for _ in range(5)):.1f} ms"


def padded(run, moves):
    """The first half of the run, and then moves that reorder its jesters."""
    long = new_run(run.rules, run.seed)
    for action in run.actions[: len(run.actions) // 2]:
        long.act(action)
    while len(long.actions) < moves:
        long.act(Move(0, 1))
    return long


def time_a_run(run):
    storage = FakeStorage()
    vault, export = storage.vault(), export_run(run)
    vault.save(run)
    figures = [
        f"{len(storage.under('data/run/')[0]) / 1000:.0f} kB",
        milliseconds(lambda _: vault.save(run), lambda: run.act(Move(0, 1))),
        milliseconds(lambda later: later.load(run.rules), storage.vault),
        milliseconds(lambda _: imported(export)),
    ]
    print(f"| {len(run.actions) - 5:,} moves | {' | '.join(figures)} |")


def time_ten_years():
    days = tuple(range(20_000, 23_653))

    def records(game, runs_a_day):
        ids = join_ids(make_id(game, number) for number in range(runs_a_day * len(days)))
        return Records(game, (Tally("a", "A", 10**9, ids),), days=days)

    text = entry_document(Profile(tuple(map(records, GAMES, (3, 4, 3)))))

    def vault():
        storage = FakeStorage()
        storage.texts["data/profile"] = text
        return storage.vault()

    def at_the_end():
        opened = vault()
        return opened, advance(opened.start(new_run().rules, None))

    recording = milliseconds(lambda ended: ended[0].save(ended[1]), at_the_end)
    print(f"Ten years: {len(text) / 1000:.0f} kB, and a run is recorded in {recording}.")


if __name__ == "__main__":
    usual = full_jester_run()
    for length in len(usual.actions), 10 * len(usual.actions):
        time_a_run(padded(usual, length))
    time_ten_years()
