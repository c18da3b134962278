"""The one reader of all that comes from outside: files, pasted text and links. It trusts only a replay."""

import re
from collections.abc import Generator, Iterator
from dataclasses import dataclass, field, replace
from typing import Any, TypeAlias

from game.rules.protocol import RefusedError
from game.runs import documents, links, saves
from game.runs.address import CHALLENGE, DECK, REPLAY
from game.runs.decks import Deck
from game.runs.documents import Entry, refusing
from game.runs.limits import MAX_MOVES, MAX_MOVES_IN_ALL, UnreadableError
from game.runs.link_text import Payload, find_payload
from game.runs.profile import Profile
from game.runs.records import Recent, Records
from game.runs.run import AnyRun
from game.runs.saves import Save
from game.runs.seeds import clean_seed
from game.runs.settings import Settings
from game.runs.text import decoded, has_document
from game.runs.upgrades import Sections

_INNER_LINK = re.compile(r'"link"\s*:\s*"')

# It yields after every move, so that frames can be drawn, with how many it has replayed in all.
Reading: TypeAlias = Generator[int, None, "Imported"]


@dataclass
class Imported:
    """What a file or a link holds."""

    runs: list[AnyRun] = field(default_factory=list)
    aside: list[AnyRun] = field(default_factory=list)
    profile: Profile | None = None
    recent: list[Recent] = field(default_factory=list)
    settings: Settings | None = None
    is_link: bool = False
    unproven: int = 0  # how many runs no replay could confirm: they are practice
    challenge: AnyRun | None = None  # as it is dealt, with its rival
    deck: Deck | None = None  # from a deck's link

    @property
    def records(self) -> tuple[Records, ...]:
        return self.profile.records if self.profile else ()

    @property
    def decks(self) -> list[Deck]:
        kept = self.profile.decks if self.profile else ()
        return [deck for deck in (self.deck, *kept) if deck and not deck.is_deleted]

    @property
    def only_run(self) -> AnyRun | None:
        """The run, if there is one and nothing else."""
        has_more = self.aside or self.profile or self.recent or self.settings
        return self.runs[0] if len(self.runs) == 1 and not has_more else None

    @property
    def replay(self) -> AnyRun | None:
        """The run to watch, if this is a link or one finished run. Anything else is for `Vault.take`."""
        run = self.only_run
        return run if run and (self.is_link or run.outcome) and not self.unproven else None

    def contents(self) -> list[str]:
        """A line for each thing in it."""
        progress = self.profile.progress if self.profile else ()
        return [
            *map(_describe, self.runs),
            *_describe_challenge(self.challenge),
            *(f"Set aside: {_describe(run)}" for run in self.aside),
            *(f"Records for {r.game}: {r.played:,} played, {r.wins:,} won" for r in self.records),
            *map(_describe_deck, self.decks),
            *(f"Collection for {p.game}: {len(p.met):,} met" for p in progress),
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
    if not has_document(text) and not _INNER_LINK.search(text) and (link := find_payload(text)):
        yield (yield from _open_link(link))
        return
    sections = documents.sections_of(text)
    imported = Imported(
        settings=_at_most_one(Settings, sections, "more than one set of settings"),
        profile=_at_most_one(Profile, sections, "more than one profile"),
    )
    recent = [documents.read_entry(Recent, data) for data in sections.get("recent", ())]
    is_whole_export = sum(map(len, sections.values())) > 1
    for name, runs in (("runs", imported.runs), ("aside", imported.aside)):
        for save in map(saves.read_save, sections.get(name, ())):
            if save.label.unproven or (is_whole_export and save.moves > MAX_MOVES):
                yield None
                runs.append(saves.resume(save.changed(practice=True)))
                imported.unproven += 1
            else:
                runs.append((yield from _restore(save)))
    for each in recent:
        imported.recent.append((yield from _checked(each)))
    if not imported.contents():
        raise UnreadableError("This save holds no runs, records or settings.")
    yield imported


def _at_most_one(kind: type[Entry], sections: Sections, excess: str) -> Entry | None:
    entries = sections.get(documents.SECTIONS[kind], [])
    if len(entries) > 1:
        raise UnreadableError(f"This save is damaged: it holds {excess}.")
    return documents.read_entry(kind, entries[0]) if entries else None


def _open_link(link: Payload) -> Generator[None, None, Imported]:
    if link.kind == REPLAY:
        return Imported([(yield from _follow(link))], is_link=True)
    if link.kind == CHALLENGE:
        from game.runs.challenges import read_challenge  # most visits have no need of it

        return Imported(challenge=read_challenge(link), is_link=True)
    if link.kind == DECK:
        from game.runs.deck_links import read_deck

        return Imported(deck=read_deck(link), is_link=True)
    raise UnreadableError("This link is of a kind that this version of Velvet Court cannot open.")


def _follow(link: Payload) -> Generator[None, None, AnyRun]:
    run, count, actions = links.unpack(link)
    yield from _replay(run, count, actions, "link")
    return run


def _checked(recent: Recent) -> Generator[None, None, Recent]:
    """A run that is too long to replay keeps its result, and loses only its link."""
    if not recent.link:
        return recent
    if (link := find_payload(recent.link)) and link.kind == REPLAY:
        run, count, actions = links.unpack(link)
        if count > MAX_MOVES:
            return replace(recent, link="")
        yield from _replay(run, count, actions, "link")
        if run.result and (run.rules.id, run.result.score) == (recent.game, recent.score):
            return recent
    raise UnreadableError("This save is damaged: a recent run does not match its replay.")


def _restore(save: Save) -> Generator[None, None, AnyRun]:
    try:
        return (yield from _confirm(save))
    except UnreadableError:
        # An editor may have taken the accents of the seed apart from their letters.
        with refusing():
            seed = clean_seed(save.label.seed)
        if seed == save.label.seed:
            raise
    return (yield from _confirm(save.changed(seed=seed)))


def _confirm(save: Save) -> Generator[None, None, AnyRun]:
    run, snapshot = saves.read_start(save)
    yield from _replay(run, save.moves, saves.read_actions(run.rules, save), "save")
    if run.state != snapshot:
        raise UnreadableError(
            "This save is damaged: its seed and moves do not lead to the position it gives."
        )
    run.revealed = max(run.revealed, save.label.revealed)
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


def _describe_challenge(run: AnyRun | None) -> Iterator[str]:
    if run and (rival := run.rival):
        sender = f" from “{rival.name}”" if rival.name else ""
        title = f"{run.rules.title} ({run.rules.category(run.options)})"
        standing = f"{rival.result or 'in progress'} with {rival.score:,}, stages passed: {rival.passed:,}"
        yield f"Challenge{sender}: {title}, seed {run.seed}, {standing}"


def _describe_deck(deck: Deck) -> str:
    return f"Deck “{deck.name}”: {deck.house}, {len(deck.cards)} cards"


def _describe(run: AnyRun) -> str:
    result = run.outcome.result if run.outcome else "in progress"
    moves = f"{len(run.actions):,} move{'' if len(run.actions) == 1 else 's'}"
    title = f"{run.rules.title} ({run.rules.category(run.options)})"
    return f"{title}, seed {run.seed}, {moves}, {result}: {run.rules.summary(run.state)}"
