import re
import textwrap
from dataclasses import replace
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules import rules_of
from game.rules.clash.houses.ruleset import HOUSES
from game.rules.jester.revels.twists import CHALLENGES, COSTUMES
from game.rules.protocol import StageScore
from game.rules.registry import GAMES
from game.runs import Rival, Run, export_run, link_to, place_of
from game.runs.address import address_of_link
from game.runs.challenges import MAX_FRAGMENT, challenge_to
from game.runs.link_text import short_fragment
from game.runs.rivals import EXACT, clean_name, rounded
from tests.runs.fuzzing import FROZEN
from tests.runs.helpers import (
    LEAF_CROWN,
    FakeStorage,
    advance,
    full_jester_run,
    imported,
    new_run,
    refusal,
    reloaded,
)
from tests.runs.test_links import DRESSINGS, SITE

RUN = advance(new_run(seed="OPAL-7K3QX"), bot="best")
LINK = challenge_to(RUN, RUN.as_rival("Ann"), SITE)
LONG_RUN = new_run(seed="宮廷の種" * 16)
LONG_LINK = challenge_to(LONG_RUN, RUN.as_rival("Ann"), SITE)


def every_mode():
    """A game's id and options: each mode, with its longest choices."""
    jester, leaf_crown, clash = (rules_of(game).options_type for game in ("jester", "leaf-crown", "clash"))
    revels = jester(mode="revels", difficulty=8)
    mode = type(leaf_crown().mode)
    custom = clash(
        theme="𠀀é" * 8, deck_size=44, starting_resources=3, mode="collection", collection_target=6
    )
    houses = clash(format="houses", house="forest", rival_house="cosmic", opponent="master")
    decks = {"deck": HOUSES.houses["forest"].starter, "rival_deck": HOUSES.houses["cosmic"].starter}
    return [
        ("clash", houses),
        ("clash", replace(houses, **decks)),
        ("clash", clash(format="gauntlet", house="cosmic", difficulty=8)),
        *((game, rules_of(game).options_type()) for game in GAMES),
        *((game, deal.options) for game in GAMES for deal in rules_of(game).short_deals().values()),
        ("jester", jester(rank="favourite", debug=True)),
        *(("jester", replace(revels, costume=costume)) for costume in COSTUMES),
        *(("jester", jester(mode="revels", challenge=challenge)) for challenge in CHALLENGES),
        ("leaf-crown", leaf_crown(mode.USURPER)),
        ("leaf-crown", leaf_crown(mode.SUCCESSION, difficulty=8)),
        ("clash", replace(custom, opponent="master", cards_per_turn="one", energy=True, draft=True)),
    ]


LETTERS = st.characters(categories=["L", "N", "P", "S"])
SCORES = st.integers(0, 10**7) | st.integers(-(10**30), 10**400 - 1)
GAINS = st.lists(st.integers(0, 10**6), max_size=40) | st.lists(st.integers(-9, 10**300), max_size=12)
RIVALS = st.builds(
    lambda gains, encores, result, **rest: Rival(
        tuple(StageScore("Queen of Hearts", score) for score in accumulate(gains * encores)),
        finished=bool(result),
        result=result,
        **rest,
    ),
    gains=GAINS,
    encores=st.sampled_from([1, 1, 1, 30]),
    result=st.sampled_from(["", "won", "lost", "drawn"]),
    score=SCORES,
    name=(st.text(max_size=40) | st.just("A𰀀" * 10)).map(clean_name),
    hints=st.none() | st.integers(0, 20_000),
    practice=st.booleans(),
)
SEEDS = st.text(LETTERS, min_size=1, max_size=21) | st.sampled_from(["OPAL-7K3QX", "A𰀀" * 32])


def assert_fits_and_is_true(run, rival):
    link = challenge_to(run, rival, SITE)
    assert len(link[link.index("#") :]) <= MAX_FRAGMENT
    assert re.fullmatch(r"(\?deal=\d\.[A-Za-z0-9-]+)?#c=\d\.[A-Za-z0-9-]+", link.removeprefix(SITE))
    dealt = imported(link).challenge
    assert dealt.is_same_deal(run)
    got = dealt.rival
    assert got == replace(
        rival,
        score=rounded(rival.score, EXACT),
        stages=tuple(StageScore("", rounded(s.score, got.digits)) for s in rival.stages[: len(got.stages)]),
        digits=got.digits,
        unlisted=len(rival.stages) - len(got.stages),
    )
    assert got.lead_over(rival.score) == 0
    assert not any(got.lead_at(place, stage.score) for place, stage in enumerate(rival.stages))
    return link


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(mode=st.sampled_from(every_mode()), seed=SEEDS, rival=RIVALS)
def test_any_challenge_fits_and_deals_the_same_game(mode, seed, rival):
    assert_fits_and_is_true(Run(rules_of(mode[0]), mode[1], seed, exact_seed=True), rival)


def test_the_worst_of_everything_fits_in_every_mode():
    stages = tuple(StageScore("Act", 7**n % 10**399) for n in range(330))
    rival = Rival(stages, 10**400 - 1, name="A𰀀" * 10, result="won", hints=20_000, practice=True)
    for game, options in every_mode():
        assert_fits_and_is_true(Run(rules_of(game), options, "A𰀀" * 32), rival)


def test_a_usual_challenge_gives_up_nothing_and_names_no_royal():
    assert "?" not in assert_fits_and_is_true(RUN, RUN.as_rival("Ann"))
    rival = imported(LINK).challenge.rival
    assert rival.stages == tuple(replace(stage, name="") for stage in RUN.as_rival().stages)
    assert not imported(LINK).challenge.actions


def test_all_24_acts_fit_beside_a_name():
    run = full_jester_run()
    link = assert_fits_and_is_true(run, run.as_rival("Александра"))
    assert "?" not in link
    assert len(imported(link).challenge.rival.stages) == 24


@pytest.mark.parametrize("link", [LINK, LONG_LINK], ids=["short", "long"])
def test_it_survives_chats_and_the_address_bar(link):
    sent = [
        *(dress(link) for dress in DRESSINGS.values()),
        *(link + end for end in (".", "!)", " can you beat it", "&utm_source=chat", "_")),
        f"Velvet Court #1 🟩🟩👑\n{link}",
        link.replace("#", "&fbclid=x#" if "?" in link else "?fbclid=x#"),
        "\n".join(f"> {line}" for line in textwrap.wrap(link, 38)),
        place_of(address_of_link(link.removeprefix(SITE))).link,
    ]
    wanted = imported(link).challenge
    for text in sent:
        got = imported(text).challenge
        assert got.is_same_deal(wanted)
        assert got.rival == wanted.rival


def test_damage_gets_a_plain_reason_and_never_another_deal():
    for end in range(len(SITE) + 3, len(LINK)):
        assert "cut short" in refusal(LINK[:end])
    for link in (LINK, LONG_LINK):
        for place in range(len(SITE) + 6, len(link)):
            if link[place].isalnum() and link[place - 1] != "#" and link[place + 1 :][:1] != ".":
                assert "link" in refusal(
                    link[:place] + ("B" if link[place] > "Z" else "b") + link[place + 1 :]
                )
    fragment = LONG_LINK[LONG_LINK.index("#") :]
    other = challenge_to(new_run(seed="別の種です" * 12), RUN.as_rival())
    assert "holds the deal" in refusal(fragment)
    assert "holds the deal" in refusal(other[: other.index("#")] + fragment)
    assert "newer version" in refusal(LINK.replace("#c=2", "#c=3"))
    assert "ends too soon" in refusal(short_fragment("c", b""))


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("  Ann \n Lee ", "Ann Lee"),
        ("\u202eAnn\x1b[2J\0", "Ann[2J"),
        ("<b>{0}</b>%s", "<b>{0}</b>%s"),
        ("👩\u200d🎨 \ud800", "👩\u200d🎨"),
        ("x" * 19 + " long", "x" * 19),
    ],
)
def test_a_name_is_one_short_line_of_text(typed, sent):
    assert clean_name(typed) == sent
    assert imported(challenge_to(RUN, RUN.as_rival(sent))).challenge.rival.name == sent
    assert imported(link_to(RUN, name=sent)).replay.as_rival("Someone else").name == sent


def test_a_file_cannot_bring_a_name_that_could_not_be_typed():
    run = new_run()
    run.rival = RUN.as_rival("Ann")
    assert "one plain line" in refusal(export_run(run).replace('"Ann"', '"\\u202eAnn"'))


def test_a_run_a_daily_and_a_challenge_keep_their_places_and_travel_together():
    storage = FakeStorage()
    vault = storage.vault()
    own = advance(vault.start(LEAF_CROWN, seed=RUN.seed), 2, vault)
    daily = advance(vault.daily(LEAF_CROWN), 3, vault)
    rival = replace(RUN.as_rival("Ann"), own_slot=True)
    challenge = advance(vault.restart(RUN, rival), 4, vault)
    against_daily = advance(storage.vault().restart(daily, rival), 1, vault)
    [first] = vault.asides("leaf-crown")  # only another challenge moves a challenge
    assert against_daily.is_challenge
    assert vault.bring_back(first).id == challenge.id

    elsewhere = FakeStorage(100).vault()
    elsewhere.take(imported(vault.export()))
    for each in (storage.vault(), elsewhere):
        assert each.find(LEAF_CROWN, RUN.seed).state == own.state
        assert each.daily(LEAF_CROWN).state == daily.state
        found = each.find(LEAF_CROWN, RUN.seed, only_challenge=True)
        assert (found.state, found.rival) == (challenge.state, rival)


def test_a_released_run_against_a_rival_stays_the_players_own():
    run = imported((FROZEN / "1" / "save-leaf-crown.json").read_text()).only_run
    assert run.rival
    assert not run.is_challenge
    assert run.hints_used is None


def test_hints_are_counted_once_a_move_and_outlast_undo_reload_export_and_links():
    run = new_run()
    run.count_hint()
    run.count_hint()
    while not run.rules.stages(run.state):
        advance(run, 1, bot="best")
    run.count_hint()
    run.undo()
    copies = reloaded(run), imported(export_run(run)).only_run, imported(link_to(run)).replay
    assert [copy.hints for copy in copies] == [(1, 1)] * 3
    assert "hints" in refusal(export_run(run).replace('"hints":[1,1]', '"hints":[1,-1]'))


def test_merging_copies_at_one_move_keeps_the_hint():
    vault = FakeStorage().vault()
    run = advance(vault.start(LEAF_CROWN), 2, vault)
    before = vault.export()
    run.count_hint()
    vault.save(run)
    for exports in ((before, vault.export()), (vault.export(), before)):
        other = FakeStorage(100).vault()
        for text in exports:
            other.take(imported(text))
        assert other.load(LEAF_CROWN).hints_used == 1
        assert not other.asides("leaf-crown")
