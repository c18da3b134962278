"""The deals that this device has found. Any can be found again, so they are no part of an export."""

from game.runs.par import Deal
from game.runs.seeds import day_of, is_short_daily
from game.runs.store import ROOT, Store

MAX_KNOWN = 40  # of each game


class KnownDeals:
    """Each game has one value, with a seed and its par on each line."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def get(self, game: str, day: int) -> Deal | None:
        return next((deal for deal in self._read(game) if deal.day == day), None)

    def add(self, deal: Deal) -> None:
        deals = [*(old for old in self._read(deal.game) if old.day != deal.day), deal]
        lines = (f"{each.seed} {each.par}" for each in deals[-MAX_KNOWN:])
        self._store.write(_key(deal.game), "\n".join(lines))

    def _read(self, game: str) -> list[Deal]:
        """A damaged line is passed over."""
        deals = []
        for line in (self._store.read(_key(game)) or "").splitlines():
            seed, _, par = line.partition(" ")
            day = day_of(seed)
            if day is not None and is_short_daily(seed) and par.isdecimal() and len(par) < 40:
                deals.append(Deal(game, day, seed, int(par)))
        return deals


def _key(game: str) -> str:
    return f"{ROOT}deals/{game}"
