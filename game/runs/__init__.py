"""Runs, written once for all the games: history and undo, saves, links, records and settings."""

from game.rules.protocol import finish
from game.runs.address import Place, address_of, pasted_place, place_of
from game.runs.history import MadeMove
from game.runs.limits import MAX_BYTES, MAX_SEED, UnreadableError
from game.runs.links import link_to
from game.runs.reader import Imported, Reading, read
from game.runs.records import Best, Recent, Records
from game.runs.rivals import Rival
from game.runs.run import AnyRun, Crossing, Run, Undo
from game.runs.saves import export_run
from game.runs.seeds import clean_seed, date_of, day_at
from game.runs.settings import INSTANT, Settings
from game.runs.sharing import result_text
from game.runs.store import Aside, StorageNotice
from game.runs.summary import GameSummary
from game.runs.transfer import Taken
from game.runs.vault import Vault

__all__ = [
    "INSTANT",
    "MAX_BYTES",
    "MAX_SEED",
    "AnyRun",
    "Aside",
    "Best",
    "Crossing",
    "GameSummary",
    "Imported",
    "MadeMove",
    "Place",
    "Reading",
    "Recent",
    "Records",
    "Rival",
    "Run",
    "Settings",
    "StorageNotice",
    "Taken",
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
    "pasted_place",
    "place_of",
    "read",
    "result_text",
]
