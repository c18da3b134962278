"""Leaf Crown's part of the panels: the set-up, the gallery, the results and the page about this run."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.palette import GOLD, GOLD_LIGHT, MUTED, PAPER, PINK
from game.art.plates import halo, outline
from game.rules.cards import Suit
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.model import Options, View
from game.rules.leaf_crown.ruleset import Amendment, Enemy, Ruleset
from game.rules.phrases import listed
from game.runs.settings import Settings
from game.screens.leaf_crown.art.badges import heirloom_medal, leaf_crown
from game.screens.leaf_crown.art.cards import hand_card
from game.screens.leaf_crown.art.casino import sunburst
from game.screens.leaf_crown.art.modes import PLATE, mode_card
from game.screens.leaf_crown.art.royals import Temper
from game.screens.leaf_crown.heirlooms import owned_in
from game.screens.leaf_crown.royal import royal_face
from game.screens.locks import Locks, difficulty_row
from game.ui.cards import SELECTED
from game.ui.controls import Control
from game.ui.flow import Flow
from game.ui.geometry import CARD, Box
from game.ui.motion import SNAP
from game.ui.pieces import Pose
from game.ui.text import LEFT, counted, label

_MODES = (Mode.CLASSIC, Mode.SUCCESSION, Mode.USURPER)  # as they are set out, with the richest in the middle
_PORTRAIT = Box(0, 0, 110, 154)
_MINIATURE = Box(0, 0, 80, 112)
_THUMBNAIL = Box(0, 0, 45, 63)
_LOW_SCREEN = 480
_WORDS_WIDTH = 220


def set_up(flow: Flow, options: Options, on_change: Callable[[Options], None], locks: Locks) -> None:
    scene = flow.scene
    options = replace(options, twist="")
    width = min((flow.width - 16) / len(_MODES), 140, max(88, scene.safe.h * 0.135))
    flow.y += 4
    strip = flow.take(width / CARD, 4 if scene.safe.h <= _LOW_SCREEN else 14)
    row_width = len(_MODES) * (width + 8) - 8
    row = strip.at_most(row_width)
    # On a low screen the words go beside the cards, or they would push the difficulties out of sight.
    is_beside = scene.safe.h <= _LOW_SCREEN and strip.w - row_width >= _WORDS_WIDTH
    if is_beside:
        row = Box(strip.x + 4, strip.y, row_width, strip.h)
    for mode, box in zip(_MODES, row.columns(len(_MODES), 8), strict=True):
        is_chosen = mode is options.mode
        title = Options(mode).ruleset.title
        id = f"mode:{mode}"
        if is_chosen:
            scene.draw(halo(box.w, box.h, SELECTED, 8), box, alpha=0.8)
        scene.piece(id, mode_card(box.w, box.h, mode.value), Pose.of(box), motion=SNAP)
        if is_chosen:
            scene.draw(outline(box.w + 4, box.h + 4, SELECTED, 10), box)
        plate = box.cut_bottom(box.h * PLATE)[0].inset(4, 3)
        label(scene, title, plate, 17, GOLD_LIGHT if is_chosen else PAPER, "display", role=None)
        choose = partial(on_change, options if is_chosen else replace(options, mode=mode, difficulty=1))
        scene.add(Control(id, title, box, choose, pressed=is_chosen))
    if is_beside:
        words = Box(row.right + 16, strip.y, strip.right - row.right - 16, strip.h)
        label(scene, options.ruleset.description, words, 15, align=LEFT)
    else:
        flow.text(options.ruleset.description, PAPER, 15)
    if difficulties := options.ruleset.difficulties:
        difficulty_row(
            flow,
            "Difficulty",
            len(difficulties),
            options.difficulty,
            locks,
            lambda level: on_change(replace(options, difficulty=level)),
        )
        *earlier, latest = difficulties[: options.difficulty]
        flow.text(f"{latest.name}: {latest.text}", GOLD, 15)
        for each in reversed(earlier):
            flow.text(f"{each.name}: {each.text}", MUTED, 14)


def gallery(flow: Flow, settings: Settings) -> None:
    ruleset = Options().ruleset
    flow.keep(_royals, ruleset, settings.four_colour)
    for suit in Suit:
        flow.keep(_suit, ruleset, suit, settings.four_colour)


def succession_gallery(flow: Flow, settings: Settings) -> None:
    ruleset = Options(Mode.SUCCESSION).ruleset
    flow.heading("The royals")
    flow.each(_named_royal, ruleset.royals, settings.four_colour)
    flow.heading("Heirlooms")
    flow.each(_heirloom, tuple(ruleset.heirlooms.values()))


def _royals(flow: Flow, ruleset: Ruleset, four_colour: bool) -> None:
    flow.heading("The royals")
    flow.exhibit([(royal_face(_PORTRAIT, each, four_colour), each.name) for each in ruleset.royals])


def _named_royal(flow: Flow, enemy: Enemy, four_colour: bool) -> None:
    turns = ", ".join(intent.name for intent in enemy.intents)
    text = f"{enemy.rule}\n{enemy.health} health. Turns: {turns}.\nAs a recruit: {enemy.gift}"
    flow.entry(royal_face(_MINIATURE, enemy, four_colour), enemy.name, text)


def _heirloom(flow: Flow, heirloom: Amendment) -> None:
    flow.entry(heirloom_medal(56, 56, heirloom.id), heirloom.name, heirloom.text)


def _suit(flow: Flow, ruleset: Ruleset, suit: Suit, four_colour: bool) -> None:
    flow.heading(suit.title())
    cards = dict.fromkeys(card for card in ruleset.cards if card.suit is suit)
    flow.exhibit([(hand_card(70, 98, *card, four_colour), card.name) for card in cards])


def _recruits(view: View) -> list[Enemy]:
    return [view.ruleset.royals[ally.royal] for ally in view.recruits]


def this_run(flow: Flow, view: View, four_colour: bool) -> None:
    """Every rule that is in force, for reading at leisure."""
    _named_royal(flow, view.enemy, four_colour)
    flow.heading("Heirlooms")
    flow.each(_heirloom, owned_in(view))
    if not view.heirlooms:
        flow.text(f"None yet. You choose one at each rest. {view.ruleset.rest_text}", MUTED)
    flow.heading("Recruits")
    for enemy in _recruits(view):
        flow.entry(royal_face(_THUMBNAIL, enemy, four_colour), enemy.name, enemy.gift)
    if not view.recruits:
        flow.text(f"None yet. {view.ruleset.recruit_text}", MUTED)
    flow.heading(f"Your deck: {counted(view.deck, 'card')}")
    elsewhere = {*view.hand, *view.discards, *view.destroyed}
    deck = sorted(face for id, face in enumerate(view.faces) if id not in elsewhere)
    for suit in Suit:
        values = [str(face.rank or "Joker") for face in deck if face.suit is suit]
        flow.pair(suit.title(), ", ".join(values) or "None")
    if twist := view.options.twist_rule:
        flow.heading(twist.name)
        flow.text(view.ruleset.description)
    flow.heading(f"Difficulty {view.options.difficulty}")
    for each in view.ruleset.difficulties[: view.options.difficulty]:
        flow.text(f"{each.name}: {each.text}")


def headline(flow: Flow, view: View, four_colour: bool) -> None:
    """The crown that was won, or the royal that kept it."""
    if flow.scene.safe.h <= _LOW_SCREEN:
        return
    box = flow.take(_MINIATURE.h)
    flow.scene.draw(sunburst(box.h * 1.1, box.h * 1.1, PINK if view.royals_left else GOLD), box)
    if view.royals_left:
        flow.scene.draw(royal_face(_MINIATURE, view.enemy, four_colour, Temper.GLOATING), box, angle=-4)
    else:
        flow.scene.draw(leaf_crown(box.h, box.h), box)


def results(flow: Flow, view: View, four_colour: bool) -> None:
    ruleset = view.ruleset
    flow.heading("This run")
    flow.pair("Mode", ruleset.title)
    if twist := view.options.twist_rule:
        flow.pair("Twist", twist.name)
    elif ruleset.difficulties:
        level = view.options.difficulty
        flow.pair("Difficulty", f"{level}, {ruleset.difficulties[level - 1].name}")
    flow.pair("Royals felled", f"{len(view.fallen)} of {ruleset.royal_count}")
    if view.fallen:
        fallen = (ruleset.royals[royal] for royal in view.fallen)
        flow.exhibit(
            [(royal_face(_THUMBNAIL, each, four_colour, Temper.BEATEN), each.name) for each in fallen]
        )
    if view.royals_left and view.royal not in view.fallen:
        flow.pair("Stopped by", view.enemy.name)
    if view.recruits:
        flow.text(f"You recruited {listed([enemy.name for enemy in _recruits(view)])}.")
    flow.each(_heirloom, owned_in(view))
    if not ruleset.heirlooms:
        flow.text(
            "For named royals, recruits and heirlooms, choose the Succession under New Game.", MUTED, 15
        )
