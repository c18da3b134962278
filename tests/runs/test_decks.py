from dataclasses import replace
from random import Random

import pytest

from game.rules.clash import decks
from game.rules.clash.deck_codes import write_deck
from game.runs import UnreadableError
from game.runs.address import DECK
from game.runs.deck_links import link_to_deck
from game.runs.decks import MAX_DECK_NAME, Deck, clean_deck_name
from game.runs.link_text import short_fragment
from game.runs.profile import Profile
from game.runs.reader import read

HOUSES = ("dragon", "pirate", "forest", "cosmic")
SITE = "https://example.org/court/"
STARTER = decks.starter("pirate")
LINK = link_to_deck("Sea Dogs", write_deck("pirate", STARTER), SITE)


def opened(text):
    reading = read(text)
    while True:
        try:
            next(reading)
        except StopIteration as end:
            return end.value


def some_profile(random):
    def some_deck(id):
        deck = Deck(id, random.randrange(3), random.choice("AB"), "dragon", ("page",) * random.randrange(3))
        return deck.deleted() if random.random() < 0.3 else deck

    return Profile().merged(Profile(decks=tuple(map(some_deck, random.sample("abcd", random.randrange(4))))))


def test_merging_decks_is_commutative_associative_and_idempotent():
    random = Random(1)
    for _ in range(200):
        a, b, c = (some_profile(random) for _ in range(3))
        assert a.merged(b) == b.merged(a)
        assert a.merged(b).merged(c) == a.merged(b.merged(c))
        assert a.merged(a) == a


def test_an_older_copy_does_not_bring_a_deleted_deck_back():
    deck = Deck("a", 5, "Old", "dragon")
    gone = replace(deck.deleted(), stamp=6)
    assert Profile(decks=(deck,)).merged(Profile(decks=(gone,))).decks == (gone,)


@pytest.mark.parametrize("house", HOUSES)
def test_any_legal_deck_comes_back_from_its_link(house):
    random, pool = Random(house), [card.id for card in decks.choices(house)] * decks.MAX_COPIES
    for name in ("", "Crème <b>&amp; “brûlée”", "🐉" * MAX_DECK_NAME):
        cards = tuple(random.sample(pool, decks.DECK_SIZE))
        assert opened(link_to_deck(name, write_deck(house, cards), SITE)).deck == Deck(
            "", 0, name, house, cards
        )


def test_a_link_is_short_and_keeps_its_meaning():
    assert len(LINK) - len(SITE) <= 56
    kept = opened("#d=2.0kM87H4JVs9s6hukeaTG5MUPpU8gqZkpv7JPulbqpeQxmjoO").deck
    assert (kept.name, kept.house) == ("Sea Dogs", "pirate")
    assert kept.cards[::2] == (
        "cabin_boy",
        "secret_map",
        "parrot",
        "watchman",
        "gunner",
        "broadside",
        "nurse",
        "boarding_party",
        "standard_bearer",
        "pirate_captain",
    )


@pytest.mark.parametrize(
    "dressed",
    [
        f"Can you beat my deck? {LINK} Good luck",
        f"({LINK}).",
        f"[deck]({LINK})",
        f"> {LINK[:50]}\n> {LINK[50:]}",
        LINK.replace("#", "%23").replace("=", "%3D"),
        LINK.replace("#", "?utm_source=chat#") + "&fbclid=abc",
        LINK[:45] + "\u200b" + LINK[45:],
    ],
)
def test_a_link_opens_however_a_chat_has_dressed_it(dressed):
    assert opened(dressed).deck.cards == STARTER


def carrying(code):
    return short_fragment(DECK, b"Name\0" + code)


@pytest.mark.parametrize(
    ("link", "reason"),
    [
        (LINK[:-5], "cut short"),
        (LINK[:-5] + LINK[-5:].swapcase()[::-1], "changed or lost"),
        (carrying(write_deck("pirate", STARTER[1:])), "needs 20 cards, and this has 19"),
        (carrying(write_deck("pirate", ())), "needs 20 cards, and this has 0"),
        (carrying(write_deck("pirate", ["parrot"] * 20)), "20 copies of Parrot"),
        (carrying(write_deck("pirate", ["wyvern", *STARTER[1:]])), "Wyvern is a Dragon card"),
        (carrying(b"\1\0\xff"), "a card that this court does not have"),
        (carrying(b"\1\7"), "a house that this court does not have"),
        (carrying(b"\x63\0"), "newer version"),
        (carrying(b""), "does not say"),
    ],
)
def test_a_bad_link_gets_a_plain_reason(link, reason):
    with pytest.raises(UnreadableError, match=reason):
        opened(link)


def test_a_name_loses_whatever_cannot_be_seen():
    assert clean_deck_name("  a\0\u202eb\n c\ud800 ") == "ab c"
    hostile = short_fragment(DECK, b"\x1b[2J" + b"x" * 200 + b"\0" + write_deck("pirate", STARTER))
    assert opened(hostile).deck.name == ("[2J" + "x" * 200)[:MAX_DECK_NAME]
