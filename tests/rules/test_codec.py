import json
import re
from dataclasses import dataclass
from typing import Literal

import pytest

from game.rules import Suit
from game.rules.codec import CodecError, added, decode, encode


@dataclass(frozen=True)
class EndTurn:
    pass


@dataclass(frozen=True)
class Lead:
    cards: tuple[int, ...]


@dataclass(frozen=True)
class Trick:
    move: Lead | EndTurn | None
    suit: Suit
    bid: tuple[str, bool]
    speed: Literal[1, 2]


TRICK = Trick(Lead((1, -2)), Suit.CLUBS, ("é", True), 1)
DATA = {"move": {"type": "lead", "cards": [1, -2]}, "suit": "clubs", "bid": ["é", True], "speed": 1}


def test_the_data_is_plain_and_reads_back():
    assert encode(Trick, TRICK) == DATA
    assert decode(Trick, json.loads(json.dumps(DATA))) == TRICK
    assert decode(Trick, DATA | {"move": {"type": "end_turn"}}).move == EndTurn()
    assert decode(Trick, DATA | {"move": None}).move is None


@pytest.mark.parametrize("number", [2**53, -(2**53), 10**399])
def test_numbers_that_javascript_would_round_are_written_as_text(number):
    assert encode(int, number) == str(number)
    assert decode(int, str(number)) == number


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"move": {"type": "lead", "cards": ["1"]}}, "trick.move.cards.0 should be a whole number, not '1'"),
        ({"move": {"type": "lead", "cards": [True]}}, "should be a whole number, not True"),
        ({"move": {"type": "lead", "cards": [1.0]}}, "should be a whole number, not 1.0"),
        ({"move": {"type": "lead", "cards": [2**53]}}, "is too large a number"),
        ({"move": {"type": "lead", "cards": ["9" * 401]}}, "has more than 400 digits"),
        ({"move": {"type": "lead", "cards": {}}}, "should be a list, not an object"),
        ({"move": {"type": "lead"}}, "trick.move lacks 'cards'"),
        ({"move": {"type": "pass"}}, "trick.move.type has the unknown value 'pass'"),
        ({"move": []}, "should be an object, not a list"),
        ({"suit": "x" * 99}, "has the unknown value 'xxx"),
        ({"suit": []}, "has the unknown value a list"),
        ({"bid": ["a"]}, "should have 2 entries, not 1"),
        ({"bid": [None, True]}, "should be text, not null"),
        ({"bid": ["a", 1]}, "should be true or false, not 1"),
        ({"speed": True}, "has the unknown value True"),
        ({"extra": 1}, "has the unknown key 'extra'"),
    ],
)
def test_nothing_is_coerced(change, message):
    with pytest.raises(CodecError, match=re.escape(message)) as caught:
        decode(Trick, DATA | change, "trick")
    assert len(str(caught.value)) < 100


def test_a_type_with_no_codec_is_a_fault_of_the_program():
    with pytest.raises(TypeError):
        encode(float, 1.5)


@dataclass(frozen=True)
class Grown:
    rank: int
    seal: str | None = added(2, None)


def test_an_added_field_is_written_only_where_it_differs_from_its_default():
    for value, data in ((Grown(3), {"rank": 3}), (Grown(3, "red"), {"rank": 3, "seal": "red"})):
        assert encode(Grown, value) == data
        assert decode(Grown, data) == value
    with pytest.raises(CodecError, match="seal should be text"):
        decode(Grown, {"rank": 3, "seal": 7})
    with pytest.raises(CodecError, match="lacks 'rank'"):
        decode(Grown, {"seal": "red"})
