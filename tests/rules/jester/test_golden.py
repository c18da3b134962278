"""Jester's goldens still play the same, and between them they reach all of edition 1."""

import pytest

from game.rules.jester import RULES, Buy, NextAct, Play, Reroll, SellJester, Use, worth
from tests.rules.golden import paths_of, read_script, replay, runs_of, steps_of, words
from tests.rules.jester.notation import acting_jesters

GAME = "jester"

JESTERS = words("""
    cap_and_bells kettledrummer fire_eater dice_caster crown_jeweller serenader sexton halberdier
    matchmaker dancing_master three_graces pageant_leader wardrobe_mistress chaperone sedan_bearers
    viol_consort lamplighter silk_dyer miniaturist pantler penitent archivist goldsmith wigmaker toady
    clockmaker hobgoblin fencing_master maze_gardener limner cutpurse claqueur whipping_boy pretender
    plague_doctor changeling_twins prima_donna apprentice_tumbler candle_snuffer chronicler
    belle_of_the_ball court_astrologer understudy ventriloquist impresario pawnbroker troupe_leader
    soliloquist genealogist conjurer chambermaid moneylender mountebank almoner venetian_banker
    rising_favourite antiquary appraiser scandalmonger abridger mask_maker
""")
MASKS = words("""
    pedrolino innamorati colombina tartaglia arlecchino la_signora il_dottore coviello scapino mezzetino
    la_ruffiana il_magnifico
""")
DECREES = words("""
    largesse favour disguise glass livery_spades livery_hearts livery_clubs livery_diamonds preferment
    banishment
""")
PROPS = words("encore_bell trapdoor deep_sleeves clipped_coin stilts costume_trunk")
PACKS = words("mask_pack decree_pack")
BOSSES = words("""
    seneschal executioner censor gaoler marshal queen_of_hearts tax_collector poet_laureate bishop
    spymaster king
""")
RANKS = words("fool courtier favourite")
HANDS = words("""
    high_card pair two_pair three_of_a_kind straight flush full_house four_of_a_kind straight_flush
    five_of_a_kind flush_house flush_five
""")
ENHANCEMENTS = words("bonus mult wild glass")
ACTIONS = words("""
    Play Discard Use Move SellJester SellItem Buy Reroll Pick Skip NextAct Encore Retire Win Take
""")


@pytest.fixture(scope="module")
def steps():
    return [step for step in steps_of(GAME, edition=1) if step.before.options.mode == "classic"]


@pytest.mark.parametrize("path", paths_of(GAME), ids=lambda path: path.stem)
def test_it_still_plays_the_same(path):
    replay(GAME, path)


def views(step):
    return RULES.view(step.before, 0), RULES.view(step.after, 0)


def owned(view):
    return {jester.id: jester for jester in view.jesters}


def plays(steps):
    """The view before each play, with the play's luckiest tally."""
    return [(views(step)[0], step.preview.high) for step in steps if isinstance(step.action, Play)]


def quiet_effects(step):
    """The jesters at work in a step, of those that neither score nor pay."""
    before, after = views(step)
    is_dealt = isinstance(step.action, NextAct) and not before.props
    tally = step.preview.high if isinstance(step.action, Play) else None
    gained = {
        jester.id
        for jester in after.jesters
        if jester.id in owned(before) and jester.sell_bonus > owned(before)[jester.id].sell_bonus
    }
    signs = {
        "conjurer": is_dealt and len(after.hand) > 8,
        "chambermaid": is_dealt and after.discards > 3,
        "moneylender": after.money < 0,
        "mountebank": isinstance(step.action, Reroll) and after.money == before.money,
        "antiquary": "antiquary" in gained,
        "appraiser": "appraiser" in gained,
        "abridger": tally and tally.hand.name in ("STRAIGHT", "FLUSH") and len(tally.scoring) == 4,
        "mask_maker": tally
        and all(card.rank <= 10 for card in tally.cards)
        and "wigmaker" in acting_jesters(before, tally),
    }
    return {jester for jester, shown in signs.items() if shown and jester in owned(before)}


def test_every_jester_takes_effect(steps):
    seen = {jester for view, tally in plays(steps) for jester in acting_jesters(view, tally)}
    for step in steps:
        seen |= quiet_effects(step)
    for path in paths_of(GAME):
        if path.stem.startswith("edition-1-jesters"):
            run = replay(GAME, path)
            seed = read_script(path.read_text(encoding="utf-8")).seed
            ledger = worth(run[0].before.options, seed, [step.action for step in run])
            seen |= {entry.jester for entry in ledger if entry.money}
    assert seen == JESTERS


def test_jesters_grow_and_destroy_themselves(steps):
    grown, destroyed = set(), set()
    for step in steps:
        before, after = map(owned, views(step))
        grown |= {name for name in before.keys() & after.keys() if after[name].counter > before[name].counter}
        if not isinstance(step.action, SellJester):
            destroyed |= before.keys() - after.keys()
    assert grown == words("apprentice_tumbler belle_of_the_ball impresario rising_favourite")
    assert destroyed == words("fire_eater candle_snuffer")


def test_every_ware_is_used(steps):
    used = {views(step)[0].items[step.action.slot].id for step in steps if isinstance(step.action, Use)}
    bought = {views(step)[0].offers[step.action.offer].id for step in steps if isinstance(step.action, Buy)}
    dealt = [views(step)[0] for step in steps if isinstance(step.action, NextAct)]
    assert used == MASKS | DECREES
    assert bought >= PACKS
    assert {prop for view in dealt for prop in view.props} == PROPS


def test_every_price_is_shown(steps):
    offered = {ware.id for step in steps for ware in views(step)[1].offers if ware}
    assert offered == JESTERS | MASKS | DECREES | PROPS | PACKS


def test_every_hand_is_played_after_its_mask(steps):
    assert {tally.hand.name.lower() for _, tally in plays(steps) if tally.level > 1} == HANDS


def test_every_boss_is_played_against(steps):
    assert {view.bosses[-1] for view, _ in plays(steps) if view.act % 3 == 2} == BOSSES


def test_every_enhancement_scores_and_glass_shatters(steps):
    scored = [card for _, tally in plays(steps) for card in tally.cards if card.id in tally.scoring]
    assert {card.enhancement for card in scored if card.enhancement} == ENHANCEMENTS
    played = [views(step) for step in steps if isinstance(step.action, Play)]
    assert any(len(after.gone) > len(before.gone) for before, after in played)


def test_every_action_is_taken(steps):
    assert {type(step.action).__name__ for step in steps} == ACTIONS


def test_every_rank_has_a_whole_ordinary_run_and_runs_end_both_ways():
    ends = [run[-1].after for run in runs_of(GAME, edition=1) if run[0].before.options.mode == "classic"]
    ordinary = [state for state in ends if RULES.outcome(state) and not state.options.debug]
    assert {state.options.rank for state in ordinary} == RANKS
    assert {RULES.outcome(state).result for state in ordinary} == {"won", "lost"}
