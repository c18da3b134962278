"""Runs, written once for all the games: history and undo, saves, links, records and settings."""

from game.rules.protocol import finish
from game.runs.address import Place, address_of, place_of
from game.runs.documents import export_run
from game.runs.history import MadeMove
from game.runs.ledger import result_text
from game.runs.limits import MAX_SEED, UnreadableError
from game.runs.links import link_to
from game.runs.reader import Imported, Reading, read
from game.runs.records import Recent, Records
from game.runs.run import AnyRun, Rival, Run, Undo
from game.runs.seeds import clean_seed, date_of, day_at
from game.runs.settings import INSTANT, Settings
from game.runs.store import Aside, Notice
from game.runs.vault import Standing, Vault

__all__ = [
    "INSTANT",
    "MAX_SEED",
    "AnyRun",
    "Aside",
    "Imported",
    "MadeMove",
    "Notice",
    "Place",
    "Reading",
    "Recent",
    "Records",
    "Rival",
    "Run",
    "Settings",
    "Standing",
    "Undo",
    "UnreadableError",
    "Vault",
    "address_of",
    "clean_seed",
    "date_of",
    "day_at",
    "export_run",
    "finish",
    "link_to",
    "place_of",
    "read",
    "result_text",
]
