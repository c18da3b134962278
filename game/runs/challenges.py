"""Challenge links: a deal, and how its sender fared, in a fragment of at most 120 characters.

Stages' scores are rounded until they fit. If that is not enough, the deal rides in the address's
query instead, and then the last stages' scores are left out. The deal itself is never shortened.
"""

import zlib
from dataclasses import fields
from itertools import accumulate, pairwise
from typing import Any

from game.rules.codec import MAX_DIGITS, encode
from game.rules.protocol import AnyRules, StageScore
from game.rules.registry import GAMES, rules_of
from game.runs import bits
from game.runs.address import CHALLENGE
from game.runs.bits import BitReader
from game.runs.documents import refusing
from game.runs.limits import MAX_MOVES, UnreadableError
from game.runs.link_text import Payload, rider_query, short_fragment
from game.runs.rivals import EXACT, Rival
from game.runs.run import AnyRun
from game.runs.saves import deal
from game.runs.upgrades import upgrade_options

MAX_FRAGMENT = 120  # characters, with the "#"
_ROOM = 640  # the bits that those hold
_PRECISIONS = (EXACT, 4, 3, 2)
_RESULTS: tuple[Any, ...] = ("", "won", "lost", "drawn")
_CHECK_WIDTH = 32
_LOST_DEAL = "This link is incomplete: the part before its “#”, which holds the deal, was changed or lost."


def challenge_to(run: AnyRun, rival: Rival, site_url: str = "") -> str:
    """A link to this run's deal, with that result to beat."""
    site = site_url.partition("#")[0]
    dealt = _deal_bits(run)
    rider = bits.to_bytes(dealt)
    inside = "0" + dealt
    beside = "1" + bits.fixed(zlib.crc32(rider), _CHECK_WIDTH)
    precisions = [digits for digits in _PRECISIONS if digits <= rival.digits]
    tries = [(head, digits) for head in (inside, beside) for digits in precisions]
    for head, digits in tries:
        written, is_whole = _with_rival(head, rival, digits)
        if is_whole:
            break
    if head == beside:
        query = rider_query(rider)
        site += query.replace("?", "&") if "?" in site else query
    return site + short_fragment(CHALLENGE, bits.to_bytes(written))


def read_challenge(payload: Payload) -> AnyRun:
    """The run as it is dealt, with the sender as its rival."""
    with refusing("link"):
        reader = deal_reader = BitReader(payload.content)
        if reader.fixed(1):
            if reader.fixed(_CHECK_WIDTH) != zlib.crc32(payload.rider):
                raise UnreadableError(_LOST_DEAL)
            deal_reader = BitReader(payload.rider)
        run = _read_deal(deal_reader, payload.version)
        run.rival = _read_rival(reader)
    return run


def _option_names(rules: AnyRules) -> list[str]:
    """New options are declared last, so an option's place among these never changes."""
    return [each.name for each in fields(rules.options_type) if each.init]


def _deal_bits(run: AnyRun) -> str:
    rules = run.rules
    usual = rules.options_type()
    data = encode(rules.options_type, run.options)
    chosen = [
        bits.small(place) + bits.data(data[name])
        for place, name in enumerate(_option_names(rules))
        if getattr(run.options, name) != getattr(usual, name)
    ]
    game = bits.small(list(GAMES).index(rules.id))
    return game + bits.text(run.seed) + bits.small(len(chosen)) + "".join(chosen)


def _read_deal(reader: BitReader, version: int) -> AnyRun:
    game = _item(list(GAMES), reader.small(), "a game")
    seed = reader.text()
    rules = rules_of(game)
    options = encode(rules.options_type, rules.options_type())
    for _ in range(reader.small()):
        name = _item(_option_names(rules), reader.small(), "an option")
        options[name] = reader.data()
    return deal(game, upgrade_options(game, options, version), seed, "link")


def _item(names: list[str], place: int, what: str) -> str:
    if place >= len(names):
        raise ValueError(f"it names {what} that this court does not have")
    return names[place]


def _with_rival(head: str, rival: Rival, digits: int) -> tuple[str, bool]:
    """All the bits, with as many stages as there is room for, and whether that is every one."""
    written = (
        head
        + bits.fixed(_RESULTS.index(rival.result), 2)
        + bits.fixed(rival.practice, 1)
        + bits.small(0 if rival.hints is None else rival.hints + 1)
        + bits.series([_rank(rival.score, EXACT)])[0]
        + bits.text(rival.name)
        + bits.fixed(_PRECISIONS.index(digits), 2)
        + bits.small(min(rival.passed, MAX_MOVES))
    )
    ranks = [0, *(_rank(stage.score, digits) for stage in rival.stages[:_ROOM])]
    steps = bits.series([after - before for before, after in pairwise(ranks)])
    lengths = enumerate(accumulate(map(len, steps), initial=len(written)))
    fitting = [count for count, length in lengths if length + len(bits.small(count)) <= _ROOM]
    listed = max(fitting, default=0)
    is_whole = bool(fitting) and listed == len(rival.stages)
    return written + bits.small(listed) + "".join(steps[:listed]), is_whole


def _read_rival(reader: BitReader) -> Rival:
    result = _RESULTS[reader.fixed(2)]
    practice = bool(reader.fixed(1))
    hints = reader.small()
    score = _score(reader.series(1)[0], EXACT)
    name = reader.text()
    digits = _PRECISIONS[reader.fixed(2)]
    passed = reader.small()
    ranks = accumulate(reader.series(reader.small()))
    stages = tuple(StageScore("", _score(rank, digits)) for rank in ranks)
    return Rival(
        stages,
        score,
        finished=bool(result),
        name=name,
        result=result,
        hints=hints - 1 if hints else None,
        practice=practice,
        digits=digits,
        unlisted=passed - len(stages),
    )


def _rank(score: int, digits: int) -> int:
    """A score's place among all the numbers that have only so many leading digits."""
    if score < 0:
        return -_rank(-score, digits)
    zeros = max(0, len(str(score)) - digits)
    rank: int = zeros * 9 * 10 ** (digits - 1) + score // 10**zeros
    return rank


def _score(rank: int, digits: int) -> int:
    if rank < 0:
        return -_score(-rank, digits)
    least: int = 10 ** (digits - 1)
    zeros = max(0, (rank - least) // (9 * least))
    if zeros + digits > MAX_DIGITS:
        raise ValueError(f"a score has more than {MAX_DIGITS} digits")
    score: int = (rank - zeros * 9 * least) * 10**zeros
    return score
