import unicodedata
from datetime import date
from urllib.parse import parse_qs

import pytest

from game.host.protocol import Address
from game.runs import Place, address_of, clean_seed, day_at, place_of
from game.runs.seeds import daily_seed, day_of, new_seed
from tests.runs.helpers import DAY, NOON


def test_new_seeds_are_short_clean_and_varied():
    seeds = {new_seed(entropy * 2_654_435_761 % 2**32) for entropy in range(2_000)}
    assert len(seeds) == 2_000
    assert all(clean_seed(seed) == seed and len(seed) <= 11 for seed in seeds)


def test_letter_case_and_outer_spaces_do_not_matter():
    assert clean_seed("\t opal é 7\xa0") == "OPAL É 7"


def test_an_accent_may_be_written_apart_from_its_letter():
    for letter in filter(str.isupper, map(chr, range(0xC0, 0x180))):
        assert clean_seed(unicodedata.normalize("NFD", letter)) == letter
    assert clean_seed("cafe\u0301") == "CAFÉ"


@pytest.mark.parametrize("seed", ["МОЙ", "がぎ", "VIỆT", "한글"])
def test_so_may_any_scripts(seed):
    assert clean_seed(unicodedata.normalize("NFD", seed.lower())) == seed


@pytest.mark.parametrize("unseen", "\u200b\u200c\u200d\u200e\u202a\u2060\xad\ufeff\ufe0f\u3164\U000e0041")
def test_what_cannot_be_seen_does_not_change_a_deal(unseen):
    for place in range(7):
        assert clean_seed("opal 7"[:place] + unseen + "opal 7"[place:]) == "OPAL 7"
    assert clean_seed(f"{unseen} opal\xa07 {unseen}") == "OPAL 7"


@pytest.mark.parametrize("seed", ["❤\ufe0f", "👩\u200d🚀", "1\ufe0f\u20e3", "🏳\ufe0f\u200d🌈", "می\u200cروم"])
def test_what_shapes_an_emoji_or_a_word_is_kept(seed):
    assert clean_seed(seed) == seed


@pytest.mark.parametrize(
    ("text", "cause"),
    [(" ", "blank"), ("x" * 65, "64 characters"), ("a\nb", "line breaks"), ("\ud800", "control")],
)
def test_bad_seeds(text, cause):
    with pytest.raises(ValueError, match=cause):
        clean_seed(text)


def test_the_daily_deal_changes_at_midnight_utc():
    midnight = NOON + DAY // 2
    assert [daily_seed(day_at(now)) for now in (midnight - 1, midnight)] == [
        "DAILY-2026-12-25",
        "DAILY-2026-12-26",
    ]


def test_a_daily_seed_names_its_day():
    for day in range(0, 60_000, 13):
        assert day_of(f"DAILY-{date.fromordinal(date(1970, 1, 1).toordinal() + day)}") == day
    assert {
        day_of(seed) for seed in ("DAILY", "DAILY-2026-02-30", "DAILY-0000-00-00", "DAILY-9999-99-99")
    } == {None}


@pytest.mark.parametrize(
    ("query", "place"),
    [
        ("", Place()),
        ("game=clash&seed=+two%20words+&debug", Place("clash", "TWO WORDS", True)),
        ("utm_source=x&game=Leaf_Crown&seed=&debug=0", Place("leaf-crown")),
        ("game=jester&seed=100%&&=", Place("jester", "100%")),
        ("seed=%3Cb%3E%C3%A9%FF", Place(seed="<B>É\ufffd")),
    ],
)
def test_addresses(query, place):
    assert place_of(Address(query)) == place


def test_a_bad_address_leads_as_near_as_it_can_and_says_why():
    assert place_of(Address("game=main.py"))[:2] == (None, None)
    assert "does not have" in place_of(Address("game=main.py")).problem
    place = place_of(Address("game=clash&seed=" + "x" * 99))
    assert place[:2] == ("clash", None)
    assert "64 characters" in place.problem


def test_only_a_replay_counts_as_a_link():
    assert place_of(Address("", "r=1.abc")).link == "#r=1.abc"
    assert place_of(Address("", "other=main.py")).link is None


@pytest.mark.parametrize("seed", ["OPAL-7K3QX", "A B&C=D#E+F%20", "É🍃"])
def test_an_address_reads_back(seed):
    address = address_of("jester", seed, debug=True)
    assert place_of(address) == Place("jester", seed, True)
    assert parse_qs(address.query)["seed"] == [seed]
    assert address_of(None) == Address()
