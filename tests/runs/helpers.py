from functools import cache
from itertools import count

import pytest

from game.host.protocol import StorageError
from game.rules import Rng, decide, rules_of
from game.rules.registry import GAMES
from game.runs import Run, UnreadableError, Vault, finish, read
from game.runs.saves import resume, save_of
from tests.rules.conformance import any_action

NOON = 1_798_200_000  # on 2026-12-25, UTC
DAY = 86_400
LEAF_CROWN = rules_of("leaf-crown")

every_game = pytest.mark.parametrize("rules", [rules_of(game) for game in GAMES], ids=list(GAMES))


class FakeStorage:
    """A browser's storage, which can be blocked, made read-only, or given a quota of characters."""

    def __init__(self, first_entropy=1):
        self.texts, self.now, self.entropy = {}, NOON, count(first_entropy)
        self.blocked, self.read_only, self.quota = False, False, None

    def vault(self):
        """Another start of the game, or another tab."""
        return Vault(self, lambda: self.now, lambda: next(self.entropy))

    def used(self):
        return sum(len(key) + len(text) for key, text in self.texts.items())

    def under(self, prefix):
        return [text for key, text in sorted(self.texts.items()) if key.startswith(prefix)]

    def read(self, key):
        return self._texts().get(key)

    def write(self, key, text):
        growth = len(text) - len(self.texts[key]) if key in self._texts() else len(key) + len(text)
        if self.read_only or (self.quota is not None and growth > 0 and self.used() + growth > self.quota):
            raise StorageError("quota exceeded", full=True)
        self.texts[key] = text

    def remove(self, key):
        self._texts().pop(key, None)

    def keys(self):
        return list(self._texts())

    def _texts(self):
        if self.blocked:
            raise StorageError("access denied")
        return self.texts


def advance(run, moves=10**6, vault=None, bot="random"):
    """Let a bot make some moves, or finish the run."""
    for _ in range(moves):
        if run.outcome:
            break
        run.act(decide(run.think(bot)).action)
        if vault:
            vault.save(run)
    return run


def wander(run, moves, rng=None):
    """Make any legal moves."""
    rng = rng or Rng(0)
    for _ in range(moves):
        if not run.outcome:
            run.act(any_action(run.rules, run.view(), rng))
    return run


def new_run(rules=LEAF_CROWN, seed="TEST"):
    return Run(rules, rules.options_type(), seed)


@cache
def full_jester_run():
    """All 24 acts, won, with the encore on offer. Take it over or copy its moves; do not change it."""
    rules = rules_of("jester")
    run = new_run(rules, "FULL")
    while not run.result:
        advance(run, 1, bot="best")
    assert len(rules.stages(run.state)) == 24
    return run


def reloaded(run):
    """The run as a later visit would resume it."""
    return resume(save_of(run))


def same(one, other):
    return all(getattr(one, name) == getattr(other, name) for name in ("seed", "options", "actions", "state"))


def imported(content):
    return finish(read(content))


def refusal(content):
    """The reason for refusing it, which must be one short sentence."""
    with pytest.raises(UnreadableError) as caught:
        imported(content)
    return assert_plain(str(caught.value))


def assert_plain(sentence):
    assert sentence[0].isupper()
    assert sentence.endswith(".")
    assert sentence.isprintable()
    assert len(sentence) < 300
    return sentence
