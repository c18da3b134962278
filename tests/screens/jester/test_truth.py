"""What the table says is what happens."""

import re
from dataclasses import replace
from fractions import Fraction
from math import prod
from random import Random

import pytest

from game.rules.jester import RULES, Play, events
from game.rules.jester.classic import CLASSIC
from game.rules.jester.effects import Trigger
from game.rules.jester.mult import Mult
from game.rules.jester.tuples import replaced
from game.rules.jester.wares import SourceKind
from game.screens.jester import ids, wording
from game.ui.pieces import Piece
from tests.rules.jester.positions import changed, shop, table
from tests.screens.jester.scenes import seat, seated

NUMBER = r"([\d,]+)"
COUNTING = [id for id, each in CLASSIC.jesters.items() if any(e.per or e.each for e in each.effects)]
BOSSES = [None, None, *(id for id, boss in CLASSIC.bosses.items() if not boss.final)]


def number(text):
    return int(text.replace(",", ""))


def words_on(picture):
    """The texts that a picture is painted with."""
    for argument in picture if isinstance(picture, tuple) else ():
        if isinstance(argument, str) and argument[:1] in "+×":
            yield argument
        yield from words_on(argument)


def badge(player, id):
    piece = next(item for item in player.director.scene.items if isinstance(item, Piece) and item.key == id)
    return next((text for layer in piece.over for text in words_on(layer.picture)), None)


def position(rng):
    troupe = dict.fromkeys(rng.sample(COUNTING, 2) + rng.sample(list(CLASSIC.jesters), 3))
    names = [
        f"{id}={rng.randint(1, 9)}" if id in COUNTING else id for id in rng.sample(list(troupe), len(troupe))
    ]
    cards = [
        replace(card, enhancement=rng.choice([None] * 6 + [*CLASSIC.enhancements]))
        for card in rng.sample(CLASSIC.deck, 8)
    ]
    state = table(" ".join(map(str, cards)), " ".join(names), boss=rng.choice(BOSSES), seed=str(rng.random()))
    return changed(
        state, money=rng.randint(0, 30), hands=max(2, state.view.hands), discards=rng.randint(0, 1)
    )


def total_of(gains):
    """As a badge would write it."""
    times = prod(Fraction(gain.times, 100) for gain in gains)
    if chips := sum(gain.chips for gain in gains):
        return f"+{chips:,}"
    if mult := sum(gain.mult for gain in gains):
        return f"+{mult:,}"
    return f"×{wording.mult_text(Mult.of(int(times * 10**20), 20))}" if times != 1 else None


def grown_by_the_cards(view, slot, told):
    """The badge of a jester that only some hands grow before it scores, if this hand has."""
    owned = view.jesters[slot]
    if any(each.when and each.trigger is not Trigger.AFTER_SCORING for each in view.troupe[slot].effects):
        for event in told:
            if isinstance(event, events.Changed) and event.before == owned:
                grown = replace(view, jesters=replaced(view.jesters, slot, event.after))
                return wording.standing(grown, slot).badge[1]
    return None


def play_and_compare(player):
    """Play the selection. Returns its tally, and how many badges were put to the test."""
    before = player.run.state
    low, high = re.search(f"for {NUMBER}(?: to {NUMBER})?", player.table.forecast() + " for 0").groups()
    badges = [badge(player, ids.of_jester(owned)) for owned in before.view.jesters]
    tips = [player.find(ids.of_jester(owned)).description for owned in before.view.jesters]
    player.tap("Play Hand")
    if player.has("confirm:accept"):
        player.tap("confirm:accept")
    _, told = RULES.apply(before, player.run.actions[-1])
    tally = next(event.tally for event in told if isinstance(event, events.Played))
    assert number(low) <= tally.score <= number(high or low)
    if player.run.view().act == before.view.act:
        assert player.has(f"Score {before.view.score + tally.score:,}")
    tested = 0
    paid_meanwhile = any(step.gain.money for step in tally.steps)  # some jesters count the purse
    for slot, (shown, tip) in enumerate(zip(badges, tips, strict=True)):
        gains = [step.gain for step in tally.steps if step.slot == slot and step.by.kind is SourceKind.JESTER]
        if before.view.is_silenced(slot):
            assert (shown, gains) == (None, [])
        elif shown and "$" not in shown and not paid_meanwhile:
            assert total_of(gains) == (grown_by_the_cards(before.view, slot, told) or shown)
            assert f"Now gives {shown.rstrip('…')}" in tip
            tested += 1
    return tally, tested


def test_every_forecast_badge_and_hint_is_the_result_of_the_move():
    rng, player, badges, hints = Random(12), seated(table(), speed=0), 0, 0
    for _ in range(40):
        state = position(rng)
        seat(player, state)
        player.tap(*(f"card:{card}" for card in rng.sample(state.view.hand, rng.randint(1, 5))))
        assert player.has(player.table.forecast())
        badges += play_and_compare(player)[1]

        seat(player, changed(state, discards=0))
        player.tap("Hint")
        promised = number(re.search(f"scores about {NUMBER}", player.text).group(1))
        preview = player.table.selection.preview
        tally, _ = play_and_compare(player)
        assert preview.low.score <= promised <= preview.high.score
        if preview.low.score == preview.high.score:
            assert tally.score == promised
            hints += 1
    assert badges > 30
    assert hints > 20


def test_a_hint_lays_out_the_held_cards_for_its_play_and_then_gives_the_order_back():
    player = seated(table("8S 8H JC KD AS", "whipping_boy pretender", discards=0), "Hint")
    assert "Pair scores about 858." in player.text
    assert player.table.forecast() == "Pair for 858."
    assert not player.find("Sort by Rank").pressed
    player.tap("Play Hand")
    assert player.has("Score 858")
    assert player.find("Sort by Rank").pressed


def test_a_growing_jester_shows_what_its_next_hand_gets_even_while_that_scores():
    player = seated(table(jesters="apprentice_tumbler=3"), "card:0")
    assert "Now gives +4 mult." in player.find("Apprentice Tumbler").description
    player.tap("Play Hand", wait=False)
    while player.table.shown.acting == ():
        player.wait(0.05)
    assert badge(player, "jester:apprentice_tumbler") == "+4"
    player.rest()
    assert player.table.shown.last.mult == Mult(5)
    assert badge(player, "jester:apprentice_tumbler") == "+5"


def test_a_silenced_jester_loses_its_badge():
    player = seated(table(jesters="apprentice_tumbler=3 toady", boss="spymaster"))
    assert badge(player, "jester:apprentice_tumbler") is None
    player.drag("Apprentice Tumbler", "Toady")
    assert badge(player, "jester:apprentice_tumbler") == "+4"


@pytest.mark.parametrize("id", COUNTING)
def test_an_offer_foretells_what_it_gives_once_bought(id):
    view = shop("toady", offer=id).view
    owned = RULES.apply(shop("toady", offer=id), next(a for a in RULES.actions(view) if hasattr(a, "offer")))[
        0
    ]
    foretold = re.search(r"If hired now: (.*)\.", wording.about(view, view.offers[0]))
    given = re.search(r"Now gives (?!nothing)(.*)\.", wording.standing(owned.view, 1).words)
    assert (foretold and foretold.group(1)) == (given and given.group(1))


def test_the_arithmetic_shows_its_rounding():
    player = seated(table("10S 2H", "belle_of_the_ball=1181"), "card:0", "Arithmetic")
    assert player.has("15 × 119.1: 1,786.5")
    assert player.has("Rounded down: 1,786")
    player.tap("Close", "Play Hand")
    assert player.run.actions[-1] == Play((0,))
    assert any("15 chips times 119.1 mult is 1,786, rounded down." in said for said in player.host.spoken)


@pytest.mark.parametrize(
    ("mult", "short", "full"),
    [
        (Mult(4), "4", "4"),
        (Mult(11907, 2), "119.07", "119.07"),
        (Mult(50625, 4), "5.06…", "5.0625"),
        (Mult(12345, 1), "1,234…", "1,234.5"),
        (Mult(1708593750001, 11), "17.08…", "17.085937…"),
    ],
)
def test_a_mult_that_is_cut_short_says_so(mult, short, full):
    assert (wording.mult_text(mult), wording.decimal(mult)) == (short, full)
