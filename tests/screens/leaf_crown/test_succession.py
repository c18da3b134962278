"""The Succession at the table."""

from dataclasses import replace

import pygame
import pytest

from game.host.protocol import Viewport
from game.rules.cards import Suit
from game.rules.leaf_crown import RULES, Mode, Options
from game.rules.leaf_crown.events import Boosted, RoyalArrived
from game.rules.leaf_crown.model import Bloom, Graft, Take
from game.screens import routes
from game.screens.leaf_crown.art.badges import HEIRLOOMS, heirloom_medal, intent_seal
from game.screens.leaf_crown.art.cast import CAST
from game.screens.leaf_crown.art.royals import Temper, royal_portrait
from game.screens.leaf_crown.figures import shield_tag
from game.screens.leaf_crown.guide import SUCCESSION_GUIDE
from game.screens.leaf_crown.layout import Use, has_long_rules, layout
from game.screens.leaf_crown.narration import cost, narrate, status
from game.screens.leaf_crown.royal import gift_plate, next_blow, rule_plate
from game.screens.leaf_crown.scenery import status_line
from game.screens.leaf_crown.shown import Shown
from game.screens.leaf_crown.taunts import lines_of
from game.ui.geometry import Box
from game.ui.scene import Scene
from tests.advice import bot_move
from tests.screens.guide_audit import audit_guide
from tests.screens.leaf_crown.scenes import (
    blooming,
    can_attack,
    holds_recruit,
    make,
    offered,
    seated,
    succession,
)
from tests.screens.player import SMALL, VIEWPORTS, Player

SUCCESSION = Options(Mode.SUCCESSION)
RULESET = SUCCESSION.ruleset


def distinct(pictures):
    return len({pygame.image.tobytes(each.paint(1), "RGBA") for each in pictures})


def test_every_royal_heirloom_and_intent_has_a_picture_of_its_own():
    assert set(CAST) == {royal.id for royal in RULESET.royals}
    assert set(HEIRLOOMS) == set(RULESET.heirlooms)
    rank, suit = RULESET.royals[0][1:3]
    faces = [royal_portrait(100, 140, id, rank, suit, temper, False) for id in CAST for temper in Temper]
    assert distinct(faces) == len(faces)
    assert distinct(heirloom_medal(30, 30, id) for id in HEIRLOOMS) == len(HEIRLOOMS)
    intents = {intent.id for royal in RULESET.royals for intent in royal.intents}
    assert distinct(intent_seal(50, 50, id) for id in intents) == len(intents)


@pytest.mark.parametrize("mode", Mode)
def test_no_two_royals_share_a_line(mode):
    lines = [line for royal in Options(mode).ruleset.royals for line in lines_of(royal)]
    assert all(lines)
    assert len(set(lines)) == len(lines)


def test_its_guide_comes_before_the_first_run_only():
    player = Player(speed=0)
    player.set_up("leaf-crown").tap("Succession", "difficulty:3", "Start")
    assert player.run.seed == SUCCESSION_GUIDE.seed
    player.tap("Skip Guide")
    assert (player.table.coach, player.run.options) == (None, Options(Mode.SUCCESSION, difficulty=3))
    player.tap("Menu", "New Game", "Start")
    assert not player.table.coach
    player.tap("Menu", "New Game", "Classic", "Start")
    assert player.run.options == Options()


def test_the_guided_deal_ends_in_a_recruit():
    state, _ = RULES.start(SUCCESSION_GUIDE.options, SUCCESSION_GUIDE.seed)
    for move in [lesson.move for lesson in SUCCESSION_GUIDE.lessons if lesson.move]:
        health = state.health
        state, _ = RULES.apply(state, move)
    assert (health, len(state.recruits)) == (20, 1)


@pytest.mark.parametrize("text_size", [100, 150])
def test_its_guide_fits_at_every_size(text_size):
    audit_guide("leaf-crown", text_size, SUCCESSION)


def test_the_rule_and_the_intent_are_in_plain_sight():
    player = succession(lambda view: can_attack(view) and view.intent.effects)
    view = player.run.view()
    assert player.has(f"{view.enemy.name}: {view.enemy.rule}")
    assert f"{view.intent.name}: {view.intent.text}" in player.text
    player.tap(f"Attack {view.blow}")
    assert player.director.scene.find(player.director.inspected).tip.title == view.intent.name


def test_a_recruit_shows_its_gift_when_it_is_selected():
    player = succession(holds_recruit)
    view = player.run.view()
    recruit = next(filter(None, map(view.recruit_of, view.hand)))
    player.tap(recruit.name)
    assert player.has(f"Your recruit {recruit.name.split()[0]}: {recruit.gift}")
    assert player.has(f"{view.enemy.name}: {view.enemy.rule}")


def test_the_seal_shows_the_debt_while_one_is_owed():
    player = succession(lambda view: view.owed)
    view = player.run.view()
    assert player.find("attack").name == f"You owe {view.owed}"
    assert player.find("shield").description.startswith(f"Next turn: {view.intent.name} {view.blow}.")


def test_a_near_miss_says_how_far_over_it_is_and_names_what_added_damage():
    state, _ = RULES.start(SUCCESSION, SUCCESSION_GUIDE.seed)
    player = seated(replace(state, health=59))
    player.tap("10 of clubs", "10 of spades")
    assert player.has("60 damage (with Pip the Page, clubs), +6 shield. The royal falls! 1 over: no recruit.")
    working = "Your cards are worth 20. With Pair: 30. With Pip the Page: 40. With clubs: 60."
    assert player.find("Damage 60").description == working


@pytest.mark.parametrize("text_scale", [1, 1.5])
@pytest.mark.parametrize("size", VIEWPORTS)
def test_no_rule_gift_or_intent_is_cut(size, text_scale):
    scene = Scene(Viewport(*size, 1), text_scale)
    for difficulty in range(1, len(RULESET.difficulties) + 1):
        state, _ = RULES.start(Options(Mode.SUCCESSION, difficulty=difficulty), "X")
        ruleset = state.options.ruleset
        places = layout(
            scene.safe, text_scale, ruleset.hand_size, Use.PLAY, True, False, has_long_rules(ruleset)
        )
        for index, enemy in enumerate(ruleset.royals):
            rule_plate(scene, places.rule, enemy.name, enemy.rule)
            gift_plate(scene, places.gift, enemy)
            for rounds, intent in enumerate(enemy.intents):
                view = replace(RULES.view(state, 0), royal=index, rounds=rounds)
                next_blow(scene, places.seal, view.blow, intent)
                status_line(scene, places.status, status(Shown(view), resting=True), False)
                heading, words, colour = cost(Shown(replace(view, owed=9)), None, resting=True)
                shield_tag(scene, places.shield, 0, heading, words, colour, True)
    for owed in (66, 400):  # more than the hand, and more than every card
        status_line(scene, places.status, status(Shown(replace(view, owed=owed)), resting=True), True)
    assert not set(scene.overflows)


@pytest.mark.parametrize("mode", Mode)
def test_the_rules_hold_no_unfilled_place(mode):
    player = seated(RULES.start(Options(mode), "X")[0])
    player.tap("Rules")
    assert "you draw a new hand, and go on paying" in player.text
    assert not set("{}").intersection(player.text)
    assert "+0 more" not in player.text


def test_a_bloom_is_switched_on_and_off_by_key():
    player = blooming()
    cards = player.table.selected
    player.press("b")
    assert not player.find("Bloom").pressed
    player.press("b", "Enter")
    assert player.run.actions[-1] == Bloom(cards)


def test_an_heirloom_is_taken_by_keys_inspected_and_given_back_by_undo():
    player = offered()
    heirloom = RULESET.heirlooms[player.run.view().offer[0]]
    player.press("q", "Enter")
    assert player.run.actions[-1] == Take(heirloom.id)
    assert player.find(heirloom.name).description == heirloom.text
    assert player.has(player.run.view().enemy.name)
    player.tap("Undo")
    assert player.has("Choose an Heirloom")


def test_a_card_is_grafted_in_place_of_an_heirloom():
    player = offered()
    view = player.run.view()
    first, second, *_ = (card for card in view.hand if not view.recruit_of(card))
    player.tap(f"card:{first}", f"card:{second}")
    assert player.find("Take Heirloom").disabled
    player.press("g")
    assert player.run.actions[-1] == Graft(second)


def test_this_run_lists_what_the_deck_holds():
    player = succession(holds_recruit)
    faces = [player.run.view().faces[card] for card in player.run.state.deck]
    player.tap("Menu", "This Run")
    for suit in {face.suit for face in faces}:
        values = sorted(face.rank for face in faces if face.suit is suit)
        assert player.has(f"{suit.title()}: {', '.join(str(value or 'Joker') for value in values)}")


def test_the_gallery_has_every_royal_and_heirloom():
    player = Player()
    player.go(routes.Gallery("leaf-crown"))
    player.rest()
    player.tap("Succession")
    assert all(each.name in player.text for each in (*RULESET.royals, *RULESET.heirlooms.values()))


def test_the_rules_page_is_that_of_the_mode_in_play():
    player = succession()
    player.tap("Rules")
    assert RULESET.bloom_text in player.text
    assert "Doubles the damage." not in player.text


@pytest.mark.parametrize("calm", [False, True])
def test_every_frame_up_to_the_first_heirloom_can_be_drawn(calm):
    player = succession(size=SMALL, drawing=True, reduced_motion=calm, speed=2)
    while not player.run.view().heirlooms:
        make(player, bot_move(player.run))
    assert player.has(player.run.view().enemy.name)


def test_a_crushing_blow_is_not_called_a_miss():
    state, _ = RULES.start(SUCCESSION, SUCCESSION_GUIDE.seed)
    player = seated(replace(state, health=50))
    player.tap("10 of clubs", "10 of spades")
    assert player.has("60 damage (with Pip the Page, clubs), +6 shield. The royal falls!")
    assert "no recruit" not in player.text


@pytest.mark.parametrize(
    ("left", "advice"),
    [
        (12, "Save cards: no rest after this royal."),
        (11, "You rest when this royal falls."),
        (1, "Choose your attack."),
    ],
)
def test_the_status_line_says_whether_a_rest_follows(left, advice):
    view = RULES.view(RULES.start(SUCCESSION, SUCCESSION_GUIDE.seed)[0], 0)
    assert status(Shown(replace(view, royals_left=left, score=1)), resting=True) == advice


def test_the_opening_accounts_for_the_cards_that_begin_in_the_discard_pile():
    player = seated(RULES.start(SUCCESSION, SUCCESSION_GUIDE.seed)[0])
    assert player.has("Discard 24")
    assert "The 24 undealt cards wait in Discard" in player.text


def test_a_taunt_is_not_said_again_after_an_undo():
    player = Player(speed=0)
    player.new_run("leaf-crown", SUCCESSION, SUCCESSION_GUIDE.seed)
    player.rest()
    player.tap("2 of spades", "Play Hand")
    assert player.table.shown.line == player.run.view().enemy.lines.strike
    player.tap("Undo", "2 of spades", "Play Hand")
    assert (len(player.run.actions), player.table.shown.line) == (1, "")


def test_a_rule_of_several_effects_is_given_once():
    player = seated(RULES.start(Options(Mode.SUCCESSION, difficulty=2), "X")[0])
    player.tap("Rules")
    assert player.text.split("\n").count(RULESET.difficulties[1].text) == 1


def test_speech_names_the_suit_that_adds_damage_and_a_royal_that_holds_back():
    view = RULES.view(RULES.start(SUCCESSION, "any")[0], 0)
    osric = next(number for number, royal in enumerate(RULESET.royals) if royal.id == "osric")
    assert narrate(RoyalArrived(osric, 140, 11), view).startswith(
        "Osric the Late steps up, with 140 health and no blow this turn."
    )
    assert narrate(Boosted(35, 53, Suit.CLUBS), view) == "Clubs raise the damage to 53."


def test_the_difficulties_show_without_scrolling_on_a_phone_held_sideways():
    player = Player(size=(844, 340)).set_up(RULES.id)
    player.tap("mode:succession")
    assert Box(*player.find("difficulty:4").box).cy < Box(*player.find("Start").box).y - 10
