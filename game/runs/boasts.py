"""A result in a few lines that give nothing of the deal away."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from game.runs.medals import standing_of
from game.runs.rivals import Rival
from game.runs.run import AnyRun
from game.runs.schedule import day_name
from game.runs.seeds import day_of, is_short_daily

_RESULTS = {"won": "Won with", "lost": "Lost with", "drawn": "Drawn with", "": "So far,"}
_MAX_PIPS = 36
_ROW = 12  # emoji on a line, which a phone's chat shows unbroken
_LONGEST_PLAIN = 10**15


class Pip(Enum):
    """One stage in a row of them, or how the run ended."""

    PASSED = "🟩"
    HINTED = "🟨"
    MORE = "\N{HEAVY PLUS SIGN}"  # for an encore that is too long to show
    WON = "👑"
    LOST = "🟥"
    DRAWN = "🤝"
    UNFINISHED = "⏳"


_ENDINGS = {"won": Pip.WON, "lost": Pip.LOST, "drawn": Pip.DRAWN, "": Pip.UNFINISHED}


class Boast(NamedTuple):
    """What is shared, as text or as a picture. It holds no player's name, which a chat might act on."""

    game: str
    deal: str  # "Daily No. 12", or the mode
    pips: tuple[Pip, ...]
    score: str
    notes: tuple[str, ...]  # par, hints, and the rival

    @property
    def heading(self) -> str:
        return f"Velvet Court: {self.game}, {self.deal}"

    def text(self) -> str:
        rows = ["".join(pip.value for pip in row) for row in rows_of(self.pips)]
        return "\n".join([self.heading, *rows, " · ".join((self.score, *self.notes))])


def boast_of(run: AnyRun) -> Boast:
    ours = run.as_rival()
    notes = []
    if standing := standing_of(run):
        medal = f", {standing.mark.label.lower()}" if standing.mark.is_medal and not ours.practice else ""
        notes.append(f"Par {_figure(standing.par)}{medal}")
    if hints := hints_text(ours.hints):
        notes.append(hints)
    if ours.practice:
        notes.append("Practice")
    if run.rival and run.rival.finished and ours.finished:
        notes.append(_reply(run.rival, ours.score))
    score = f"{_RESULTS[ours.result]} {_figure(ours.score)}"
    return Boast(run.rules.title, deal_name(run), pips_of(ours, run.hints or ()), score, tuple(notes))


def deal_name(run: AnyRun) -> str:
    day = day_of(run.seed)
    if day is None:
        return run.rules.category(run.options)
    return f"Daily {day_name(day) if is_short_daily(run.seed) else run.daily}"


def pips_of(player: Rival, hints: Sequence[int] = ()) -> tuple[Pip, ...]:
    hinted = {stage for stage, count in enumerate(hints) if count}
    shown = player.passed if player.passed <= _MAX_PIPS else _MAX_PIPS - 1
    pips = [Pip.HINTED if stage in hinted else Pip.PASSED for stage in range(shown)]
    if shown < player.passed:
        pips.append(Pip.MORE)
    if player.result or not player.finished:  # a rival from version 1 does not say how it ended
        pips.append(_ENDINGS[player.result])
    return tuple(pips)


def rows_of(pips: tuple[Pip, ...], across: int = _ROW) -> list[tuple[Pip, ...]]:
    """The last pip is never left alone on its line."""
    rows = [pips[start : start + across] for start in range(0, len(pips), across)]
    if len(rows) > 1 and len(rows[-1]) == 1:
        rows[-2:] = [rows[-2] + rows[-1]]
    return rows


def hints_text(count: int | None) -> str:
    """Nothing, for a run from before hints were counted."""
    if count is None:
        return ""
    return {0: "No hints", 1: "1 hint"}.get(count, f"{count:,} hints")


def _reply(rival: Rival, score: int) -> str:
    lead = rival.lead_over(score)
    if not lead:
        return "Level with the challenger"
    return f"{_figure(abs(lead))} {'ahead of' if lead > 0 else 'behind'} the challenger"


def _figure(number: int) -> str:
    if number < _LONGEST_PLAIN:
        return f"{number:,}"
    digits = str(number)
    return f"{digits[0]}.{digits[1:3]}e{len(digits) - 1}"
