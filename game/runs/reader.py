"""The one reader of all that comes from outside: files, pasted text and links. It trusts only a replay."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from game.rules.protocol import RefusedError
from game.runs import documents, links
from game.runs.documents import refusing
from game.runs.limits import MAX_MOVES, MAX_MOVES_IN_ALL, UnreadableError
from game.runs.records import Recent, Records
from game.runs.run import AnyRun
from game.runs.settings import Settings
from game.runs.text import decoded, has_document

_INNER_LINK = re.compile(r'"link"\s*:\s*"')

# It yields after every move, so that frames can be drawn, with how many it has replayed in all.
Reading: TypeAlias = Generator[int, None, "Imported"]


@dataclass
class Imported:
    """What a file or a link holds."""

    runs: list[AnyRun] = field(default_factory=list)
    aside: list[AnyRun] = field(default_factory=list)
    records: list[Records] = field(default_factory=list)
    recent: list[Recent] = field(default_factory=list)
    settings: Settings | None = None
    is_link: bool = False

    @property
    def replay(self) -> AnyRun | None:
        """The run to watch, if this is a link or one finished run. Anything else is for `Vault.take`."""
        alone = len(self.runs) == 1 and not (self.aside or self.records or self.recent or self.settings)
        return self.runs[0] if alone and (self.is_link or self.runs[0].outcome) else None

    def contents(self) -> list[str]:
        """A line for each thing in it."""
        return [
            *map(_describe, self.runs),
            *(f"Set aside: {_describe(run)}" for run in self.aside),
            *(f"Records for {r.game}: {r.played:,} played, {r.wins:,} won" for r in self.records),
            *([f"Recent runs: {len(self.recent)}"] if self.recent else []),
            *(["Settings"] if self.settings else []),
        ]


def read(content: bytes | str) -> Reading:
    """Read an export or a link, a move at a time. `UnreadableError` says why it is refused."""
    for moves, imported in enumerate(_read(content)):
        if imported:
            return imported
        if moves >= MAX_MOVES_IN_ALL:
            break
        yield moves
    raise UnreadableError(f"This holds too many moves: the limit is {MAX_MOVES_IN_ALL:,} in all.")


def _read(content: bytes | str) -> Iterator[Imported | None]:
    text = decoded(content)
    if not text.strip("\ufeff \t\r\n"):
        raise UnreadableError("There is nothing to read: this is empty.")
    # An export cut short may have lost its mark, and must not pass for one of the links inside it.
    if not has_document(text) and not _INNER_LINK.search(text) and (link := links.find_link(text)):
        yield Imported([(yield from _follow(link))], is_link=True)
        return
    sections = documents.sections_of(text)
    settings = [documents.read_entry(Settings, data) for data in sections.get("settings", ())]
    if len(settings) > 1:
        raise UnreadableError("This save is damaged: it holds more than one set of settings.")
    imported = Imported(settings=settings[0] if settings else None)
    imported.records = [documents.read_entry(Records, data) for data in sections.get("records", ())]
    if len({records.game for records in imported.records}) < len(imported.records):
        raise UnreadableError("This save is damaged: it gives one game's records twice.")
    imported.recent = [documents.read_entry(Recent, data) for data in sections.get("recent", ())]
    for name, runs in (("runs", imported.runs), ("aside", imported.aside)):
        for data in sections.get(name, ()):
            runs.append((yield from _restore(data)))
    for recent in imported.recent:
        if recent.link:
            yield from _check_recent(recent)
    if not imported.contents():
        raise UnreadableError("This save holds no runs, records or settings.")
    yield imported


def _follow(link: tuple[int, str]) -> Generator[None, None, AnyRun]:
    run, count, actions = links.unpack(*link)
    yield from _replay(run, count, actions, "link")
    return run


def _check_recent(recent: Recent) -> Iterator[None]:
    link = links.find_link(recent.link)
    run = (yield from _follow(link)) if link else None
    if not run or not run.result or (run.rules.id, run.result.score) != (recent.game, recent.score):
        raise UnreadableError("This save is damaged: a recent run does not match its replay.")


def _restore(data: Any) -> Generator[None, None, AnyRun]:
    run, snapshot = documents.read_start(data)
    revealed = run.revealed
    yield from _replay(run, len(data["actions"]), documents.read_actions(run.rules, data), "save")
    if run.state != snapshot:
        raise UnreadableError(
            "This save is damaged: its seed and moves do not lead to the position it gives."
        )
    run.revealed = max(run.revealed, revealed)
    return run


def _replay(run: AnyRun, count: int, actions: Iterator[Any], what: str) -> Iterator[None]:
    if count > MAX_MOVES:
        raise UnreadableError(f"This {what} has too many moves: the limit is {MAX_MOVES:,} in a run.")
    yield
    with refusing(what):
        for number, action in enumerate(actions, 1):
            if number > count:
                raise ValueError("it has more moves than it says")
            try:
                run.act(action)
            except RefusedError as error:
                reason = str(error).rstrip(".")
                raise UnreadableError(f"Move {number:,} of this {what} is illegal ({reason}).") from None
            yield
        if len(run.actions) != count:
            raise ValueError("some of its moves are missing")


def _describe(run: AnyRun) -> str:
    result = run.outcome.result if run.outcome else "in progress"
    moves = f"{len(run.actions):,} move{'' if len(run.actions) == 1 else 's'}"
    title = f"{run.rules.title} ({run.rules.category(run.options)})"
    return f"{title}, seed {run.seed}, {moves}, {result}: {run.rules.summary(run.state)}"
