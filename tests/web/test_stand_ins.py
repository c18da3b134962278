"""What the bundle does to the library and to our code must not change what they do."""

import ast
import subprocess
import sys

import pytest

from web.bundle import PROJECT
from web.trimming import drop_signatures, hollow_unused

# Prints all that can be seen of the game's dataclasses and named tuples, then the start of a game of each.
DESCRIBE = """
import inspect, pkgutil, random, sys, typing, pygame
from importlib import import_module
from itertools import islice

sys.modules["dataclasses"] = module = import_module(sys.argv[1])
typing.NamedTuple = import_module(sys.argv[2]).NamedTuple
import game
from game.rules.registry import GAMES, rules_of

def plain(value):
    return "missing" if value is module.MISSING or repr(value) == "<factory>" else type(value).__name__

for found in pkgutil.walk_packages(game.__path__, "game."):
    if found.name.split(".")[1] in ("__main__", "cli"):
        continue
    for kind in vars(import_module(found.name)).values():
        if isinstance(kind, type) and module.is_dataclass(kind) and kind.__module__ == found.name:
            print(kind, kind.__match_args__, bool(kind.__hash__), kind.__eq__ is object.__eq__)
            for each in module.fields(kind):
                print(each.name, each.init, plain(each.default), dict(each.metadata))
            _, *parameters = inspect.signature(kind.__init__).parameters.values()
            print([(each.name, each.kind, plain(each.default)) for each in parameters])
        if isinstance(kind, type) and hasattr(kind, "_fields") and kind.__module__ == found.name:
            numbered = kind(*range(len(kind._fields)))
            changed = numbered._replace(**{kind._fields[-1]: "new"})
            print(kind, kind.__match_args__, repr(changed), changed._asdict(), hasattr(changed, "__dict__"))
            print([getattr(changed, name) for name in kind._fields], kind(**numbered._asdict()) == numbered)
            print([plain(each) for each in kind.__new__.__defaults__ or ()])

for rules in map(rules_of, GAMES):
    chance = random.Random(1)
    state, _ = rules.start(rules.options_type(), "a")
    for _ in range(12):
        if not rules.outcome(state):
            before, actions = state, list(islice(rules.actions(rules.view(state, rules.seat(state))), 30))
            state, events = rules.apply(state, chance.choice(actions))
            copy = module.replace(state)
            print(events, len({*actions, *actions}), state == before, {state} == {copy})
"""


def test_the_stand_ins_make_the_same_classes_and_play_the_same_games():
    real, ours = (
        subprocess.check_output([sys.executable, "-c", DESCRIBE, *names], cwd=PROJECT, text=True).splitlines()
        for names in (("dataclasses", "typing"), ("web.library.dataclasses", "web.library._named_tuples"))
    )
    assert len(real) > 600
    assert ours == real


def run(tree):
    scope = {}
    exec(compile(tree, "library", "exec"), scope)
    return scope


def test_only_functions_that_nothing_in_use_names_are_emptied():
    library = ast.parse("""
__all__ = ["unused"]
def called(): return helper() + len(Used())
def helper(): return 1
def by_text(): return 2
def from_c(): return 3
def unused(): return only_for_unused()
def only_for_unused(): return 4
class Used:
    def __len__(self): return 5
class Unused:
    def __len__(self): return 6
""")
    hollow_unused([library], [ast.parse("called(); getattr(library, 'by_text')")], b"\0not_from_c\0")
    scope = run(library)
    assert [scope[name]() for name in ("called", "by_text", "from_c")] == [6, 2, 3]
    for call in scope["unused"], scope["only_for_unused"], scope["Unused"]().__len__:
        with pytest.raises(NotImplementedError, match="build it again"):
            call()


def test_functions_lose_their_annotations_and_classes_keep_theirs():
    tree = ast.parse("class Card:\n rank: int\n def beats(self, other: Unknown) -> Unknown: ...")
    drop_signatures(tree)
    card = run(tree)["Card"]
    assert (card.__annotations__, card.beats.__annotations__) == ({"rank": int}, {})
