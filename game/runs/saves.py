"""A run as an entry of a document."""

from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from game.rules.codec import added, decode, encode
from game.rules.protocol import AnyRules, finish
from game.rules.registry import rules_of
from game.runs.documents import check_game, check_names, document, is_newer, only, refusing, to_json
from game.runs.ids import check_id
from game.runs.limits import MAX_MOVES, MAX_ORDER, MAX_TIME, NewerError, UnreadableError
from game.runs.rivals import Rival, check_hints
from game.runs.run import AnyRun, Run
from game.runs.upgrades import Data

_BODY = ("options", "actions", "state")  # the keys that only the game's rules can read


@dataclass(frozen=True)
class Label:
    """All of a saved run that can be read without its game's rules. `Run` explains the fields."""

    id: str
    game: str
    seed: str
    summary: str
    practice: bool
    revealed: int
    recorded: int
    rival: Rival | None
    order: tuple[int, ...]
    unproven: bool = added(2, False)  # in an export: no replay will confirm the snapshot
    par: int = added(2, 0)
    hints: tuple[int, ...] | None = added(2, None)


class Save(NamedTuple):
    """A saved run, which can be listed, compared and moved while its game's rules stay unloaded."""

    label: Label
    data: Data

    @property
    def moves(self) -> int:
        return len(self.data["actions"])

    @property
    def is_newer(self) -> bool:
        return is_newer_edition(self.label.game, self.data["options"])

    def text(self) -> str:
        return document(runs=[to_json(self.data)])

    def changed(self, **fields: object) -> "Save":
        return read_save(self.data | fields)

    def is_deal_of(self, run: AnyRun) -> bool:
        options = encode(run.rules.options_type, run.options)
        return (self.label.game, self.label.seed, self.data["options"]) == (run.rules.id, run.seed, options)

    def leads_to(self, actions: list[Any]) -> bool:
        """Whether these moves, as data, begin with all of this run's."""
        begins_alike: bool = actions[: self.moves] == self.data["actions"]
        return begins_alike

    def continues(self, other: "Save") -> bool:
        """Whether keeping only this copy loses nothing of the other."""
        return (
            all(self.data[key] == other.data[key] for key in ("id", "seed", "options"))
            and other.leads_to(self.data["actions"])
            and (other.label.practice or not self.label.practice)
            and (self.moves > other.moves or sum(self.label.hints or ()) >= sum(other.label.hints or ()))
        )


def action_type(rules: AnyRules) -> Any:
    return reduce(or_, rules.action_types)


def moves_json(run: AnyRun) -> str:
    kind = action_type(run.rules)
    run.written += [to_json(encode(kind, action)) for action in run.actions[len(run.written) :]]
    return f"[{','.join(run.written)}]"


def run_json(run: AnyRun, *, unproven: bool = False) -> str:
    rules = run.rules
    label = Label(
        id=run.id,
        game=rules.id,
        seed=run.seed,
        summary=rules.summary(run.state),
        practice=run.made_practice,
        revealed=run.revealed,
        recorded=run.recorded,
        rival=run.rival,
        order=run.order,
        unproven=unproven,
        par=run.par,
        hints=run.hints,
    )
    body = {"options": encode(rules.options_type, run.options), "state": encode(rules.state_type, run.state)}
    unclosed = to_json(encode(Label, label) | body).removesuffix("}")
    return f'{unclosed},"actions":{moves_json(run)}}}'


def stored_text(run: AnyRun) -> str:
    return document(runs=[run_json(run)])


def save_of(run: AnyRun) -> Save:
    return read_stored_save(stored_text(run))


def proving(run: AnyRun) -> Generator[None, None, bool]:
    """Find out, in slices, whether a reader will be able to confirm the run by replaying it."""
    if len(run.actions) > MAX_MOVES:
        return False
    while not run.catch_up(1):
        yield
    return run.replays


def export_run(run: AnyRun) -> str:
    return document(runs=[run_json(run, unproven=not finish(proving(run)))])


def read_save(data: Any) -> Save:
    with refusing():
        if type(data) is not dict:
            raise ValueError("a run should be an object")
        head = {key: value for key, value in data.items() if key not in _BODY}
        label: Label = decode(Label, head, "run")
        check_game(label.game)
        check_id(label.id)
        check_hints(*label.hints or ())
        check_names([label.summary, head["rival"]])
        if missing := [key for key in _BODY if key not in data]:
            raise ValueError(f"run lacks {missing[0]!r}")
        if type(data["actions"]) is not list:
            raise ValueError("actions should be a list")
        if not 0 <= label.revealed <= len(data["actions"]):
            raise ValueError("some of its moves are missing")
        if not 0 <= label.recorded < MAX_TIME:
            raise ValueError("the time of its record is out of range")
        if label.par < 0:
            raise ValueError("its par should not be negative")
        if len(label.order) > MAX_ORDER:
            raise ValueError(f"the order of the hand has more than {MAX_ORDER:,} entries")
    return Save(label, data)


def read_stored_save(text: str) -> Save:
    return read_save(only("runs", text))


def is_newer_edition(game: str, options: Any) -> bool:
    edition = options.get("edition") if type(options) is dict else None
    if type(edition) is not int or edition <= 1:
        return False
    try:
        return edition > rules_of(game).latest_edition
    except ModuleNotFoundError:  # the game's code has yet to be downloaded, so its run is best left alone
        return True


def is_newer_save(text: str | None) -> bool:
    """Whether a stored value is of a later version, or is a run of a later edition."""
    with suppress(UnreadableError):
        return read_stored_save(text or "").is_newer
    return is_newer(text)


def deal(game: str, options: Any, seed: str, what: str) -> AnyRun:
    """A run with no moves yet, from untrusted data. Call it while `refusing`."""
    check_game(game)
    if is_newer_edition(game, options):
        raise NewerError(what)
    rules = rules_of(game)
    return Run(rules, decode(rules.options_type, options, "options"), seed, exact_seed=True)


def read_start(save: Save) -> tuple[AnyRun, Any]:
    """A saved run as it was dealt, and its snapshot."""
    label = save.label
    with refusing():
        run = deal(label.game, save.data["options"], label.seed, "save")
        state = decode(run.rules.state_type, save.data["state"], "state")
        run.rules.verify(state)
        if state.options != run.options:
            raise ValueError("its options and its state disagree")
    run.id = label.id
    run.made_practice = label.practice
    run.revealed = label.revealed
    run.recorded = label.recorded
    run.rival = label.rival
    run.order = label.order
    run.par = label.par
    run.hints = label.hints
    return run, state


def read_actions(rules: AnyRules, save: Save) -> Iterator[Any]:
    kind = action_type(rules)
    return (decode(kind, action, f"actions.{place}") for place, action in enumerate(save.data["actions"]))


def resume(save: Save) -> AnyRun:
    """A saved run, from its snapshot."""
    run, state = read_start(save)
    with refusing():
        run.resume(read_actions(run.rules, save), state)
    run.written = [to_json(action) for action in save.data["actions"]]  # to spare the first move
    return run
