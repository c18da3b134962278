import base64
import quopri
import re
import textwrap
import zlib
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import Rng, rules_of
from game.runs import Run, link_to, read
from game.runs.link_text import find_payload, fragment_of
from game.runs.text import decoded
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import advance, every_game, full_jester_run, imported, new_run, refusal, same, wander

SITE = "https://example.org/games/velvet-court/"
RUN = advance(new_run(), 40)
LINK = link_to(RUN, SITE)
HEAD = (
    '[{"game":"leaf-crown","seed":"TEST","moves":1},{"mode":"classic","edition":1},'
    '[{"type":"play","cards":[]}]]'
)
SEEDS = st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=20)


def packed(head, body=b""):
    return "#r=1." + base64.urlsafe_b64encode(zlib.compress(head.encode() + b"\0" + body)).decode()


@every_game
@settings(max_examples=15, derandomize=True, deadline=None, database=None)
@given(seed=SEEDS, moves=st.integers(0, 80))
def test_a_link_reaches_the_same_state(rules, seed, moves):
    run = wander(new_run(rules, seed), moves, Rng(moves))
    replay = imported(link_to(run, SITE)).replay
    assert same(replay, run)
    assert replay.practice


def test_a_link_carries_the_options():
    rules = rules_of("clash")
    run = advance(Run(rules, rules.options_type(theme="<b>É</b>", draft=True, deck_size=44), "X"), 20)
    assert same(imported(link_to(run)).replay, run)


@pytest.mark.parametrize("game", ["leaf-crown", "jester", "clash"])
def test_a_usual_run_fits_in_2000_characters(game):
    run = full_jester_run() if game == "jester" else advance(new_run(rules_of(game)), bot="best")
    assert len(link_to(run, SITE)) < 2_000
    assert same(imported(link_to(run, SITE)).replay, run)


@pytest.mark.parametrize(
    "sent",
    [
        *(
            f"{LINK}{end}"
            for end in (".", "!)", "\r\n", " can you beat it", "&utm_source=chat", "?fbclid=x", "_")
        ),
        f"Beat my #1 run: <{LINK}>",
        f'[the "link": here]({LINK})',
        LINK.replace("#", "?utm_source=a&r=1.b#"),
        LINK.replace("#", "#utm_source=a&"),
        "\r\n".join(textwrap.wrap(LINK, 38)),
        "\n".join(f"> {line}" for line in textwrap.wrap(LINK, 72)),
        "\u200b".join(textwrap.wrap(LINK, 30)),
        f"{LINK[:90]}%0A%20{LINK[90:]}",
        f"https://redirect.example/?url={quote(LINK, safe='')}&data=1",
        LINK.encode("utf-16"),
    ],
    ids=lambda _: "",
)
def test_a_link_survives_the_post(sent):
    assert same(imported(sent).replay, RUN)


OLD_LINKS = [path.read_text(encoding="utf-8").strip() for path in sorted(FROZEN.glob("1/link-*"))]
DRESSINGS = {
    "markdown": lambda link: link.replace("_", "\\_"),
    "every sign escaped": lambda link: re.sub(r"([_#=.-])", r"\\\1", link),
    "escaped in the address": lambda link: link.replace("_", "%5C_"),
    "entities": lambda link: link.replace("_", "&#95;").replace("-", "&#x2D;").replace("=", "&#61;"),
    "emphasis": lambda link: link.replace("_", "*"),
    "word breaks": lambda link: "<wbr>".join(textwrap.wrap(link, 50)),
    "joiners": lambda link: "\u2060".join(textwrap.wrap(link, 50)),
    "unbreakable hyphens": lambda link: link.replace("-", "\u2011"),
    "dashes": lambda link: link.replace("--", "\u2014").replace("-", "\u2013"),
    "quoted-printable": lambda link: quopri.encodestring(link.encode()),
    "encoded twice": lambda link: quote(quote(link, safe=""), safe=""),
    "shortened label": lambda link: f"[{link[:70]}…]({link})",
    "bold": lambda link: f"**{link}**",
}


@pytest.mark.parametrize("dress", DRESSINGS.values(), ids=DRESSINGS)
def test_old_and_new_links_open_however_a_chat_has_dressed_them(dress):
    assert "_" in "".join(OLD_LINKS)
    for link in (*OLD_LINKS, LINK):
        assert find_payload(decoded(dress(link))) == find_payload(link)


@given(st.binary(max_size=600))
@settings(max_examples=50, derandomize=True, deadline=None, database=None)
def test_a_new_link_gives_a_chat_nothing_to_mangle(content):
    fragment = fragment_of(content)
    assert re.fullmatch(r"#r=\d+\.([A-Za-z0-9]{64}-)*[A-Za-z0-9]{1,64}", fragment)
    assert find_payload(f"{fragment} Z1 can you beat it").content == content


def test_a_link_that_is_cut_anywhere_says_so():
    for end in range(len(SITE) + 3, len(LINK) - 6):
        assert "cut short" in refusal(LINK[:end])


def test_a_changed_character_is_noticed():
    for place in range(len(SITE) + 5, len(LINK) - 5, 3):
        assert "link" in refusal(LINK[:place] + ("B" if LINK[place] > "Z" else "b") + LINK[place + 1 :])


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (LINK.replace("#r=2", "#r=3"), "newer version"),
        (LINK.replace("#r=2", "#r=0"), "versions begin at 1"),
        (packed(HEAD.replace('"edition":1', '"edition":99')), "newer version"),
        (packed(HEAD.replace("leaf-crown", "os")), "no game called 'os'"),
        (packed(HEAD.replace("TEST", "T" * 65)), "64 characters"),
        (packed(HEAD.replace("classic", "easy")), "options.mode has the unknown value 'easy'"),
        (packed(HEAD.replace('"moves":1', '"moves":20001')), "too many moves"),
        (packed(HEAD, b"\0\1\x63"), "Move 1 of this link is illegal (Those cards are not all in your hand)."),
        (
            packed(HEAD.replace('"edition":1', f'"edition":"-{"9" * 400}"')),
            f"no rules edition -{'9' * 47}…9.",
        ),
        (packed(HEAD), "moves are missing"),
        (packed(HEAD.replace('"moves":1', '"moves":0'), b"\0\0"), "more moves than it says"),
        (packed(HEAD, b"\0\x7f"), "incomplete"),
        (packed(HEAD, b"\x80"), "incomplete"),
        (packed(HEAD, b"\1"), "no shape"),
        (packed(HEAD, b"\xff" * 99), "too large"),
        (packed("{}"), "does not describe a run"),
        (packed("[,"), "JSON is broken"),
        (packed("[" * 99_999), "nested"),
        (packed(HEAD, bytes(10**7)), "holds too much"),
        ("#r=1." + "A" * 200_001, "too long"),
        (SITE + "?game=clash", "not a Velvet Court save or replay link"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals_name_the_cause(link, cause):
    assert cause in refusal(link)


def test_a_link_is_replayed_a_move_at_a_time():
    assert list(read(LINK)) == list(range(len(RUN.actions) + 1))
