"""The pages that open over the table: rankings, arithmetic, the programme, props and the debug shop."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVarTuple

from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, LEAF, MULT, MUTED, PAPER
from game.art.plates import pill
from game.art.type import text_width
from game.rules.jester.actions import Action, Take
from game.rules.jester.contribution import Worth
from game.rules.jester.declarations import NOBODY
from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Preview, Tally
from game.rules.jester.wares import Shelf
from game.screens.jester import glossary
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.wares import ware_card
from game.screens.jester.home_tile import PANEL
from game.screens.jester.panels import deck_view
from game.screens.jester.prose import entry
from game.screens.jester.wording import SHELVES, decimal, defined, mult_text, rule, span
from game.ui.flow import Button, Flow
from game.ui.panel import Page
from game.ui.text import LEFT, RIGHT, counted, figure, height_of, label

Values = TypeVarTuple("Values")


def sum_row(flow: Flow, title: str, note: str, chips: int, mult: Mult, colour: str) -> None:
    """A title with a note under it, and chips × mult beside them."""
    scene = flow.scene
    written = partial(figure, plain=10**5)
    numbers = written(chips), mult_text(mult, written)
    cell = max(text_width(each, "display", 19) for each in (*numbers, "000")) * scene.text_scale + 2
    wide, inner = min(flow.width * 0.45, 2.4 * cell), flow.width - 20
    head = max(19 * scene.text_scale, height_of(scene, title, inner - wide, 16, "bold"))
    box = flow.take(head + height_of(scene, note, inner, 13) + 18, 4)
    scene.draw(pill(box.w, box.h, SOOT), box, alpha=0.7)
    top, bottom = box.inset(10, 6).cut_top(head, 5)
    figures, words = top.cut_right(wide)
    label(scene, title, words, 16, colour, "bold", LEFT, role=None)
    label(scene, note, bottom, 13, MUTED, align=LEFT, role=None)
    left, cross, right = figures.columns((1, 0.4, 1))
    label(scene, numbers[0], left, 19, CHIPS, "display", RIGHT, role=None)
    label(scene, "×", cross, 15, MUTED, role=None)
    label(scene, numbers[1], right, 19, MULT, "display", LEFT, role=None)
    scene.say(f"{title}. {note}. {figure(chips)} chips, {mult_text(mult)} mult", box)


def rankings(view: View) -> Page:
    return _page("Hand Rankings", _rankings, view)


def foreseen_arithmetic(preview: Preview) -> Page:
    note = ""
    if preview.low.score != preview.high.score:
        note = f"That is with the worst luck. In all it may score {span(preview)}."
    return _page("This Hand", _arithmetic, preview.low, note)


def last_arithmetic(tally: Tally) -> Page:
    return _page("Last Hand", _arithmetic, tally, "")


def deck(view: View, four_colour: bool) -> Page:
    page = _page("Deck", deck_view.content, view, four_colour)
    page.width = 680
    return page


def programme(view: View, score_to_beat: int | None) -> Page:
    return _page(view.ruleset.venue_name(view.venue), _programme, view, score_to_beat)


def props(view: View) -> Page:
    return _page("Your Props", _props, view)


def debug_shop(view: View, act: Callable[[Action], object], refusal: Callable[[Action], str | None]) -> Page:
    """It stays open, and shows one shelf at a time."""
    ruleset = view.ruleset
    shelves = {ware.shelf: SHELVES[ware.shelf] for ware in ruleset.catalogue}
    chosen = Shelf.JESTER

    def choose(shelf: Shelf) -> None:
        nonlocal chosen
        chosen = shelf

    def content(flow: Flow) -> None:
        flow.choice("Everything here is free", shelves, chosen, choose, id="shelf")
        for place, ware in enumerate(ruleset.catalogue):
            if ware.shelf is chosen:
                goods, take = ruleset.goods[ware], Take(place)
                name = f"Take {goods.name}"
                button = Button(
                    "Take", partial(act, take), refusal=refusal(take), name=name, id=f"take:{place}"
                )
                flow.item(goods.name, goods.text, button)

    return Page("Debug Shop", content, fill=PANEL)


def summary(flow: Flow, view: View) -> None:
    won, acts = len(view.scores), view.ruleset.acts
    options, ruleset = view.options, view.ruleset
    if options.twist:
        flow.pair("Twist", ruleset.twists[-1].name)
    elif ruleset.costumes:
        flow.pair("Challenge" if options.challenge else "Costume", ruleset.twists[-1].name)
        flow.pair("Difficulty", str(options.difficulty))
    else:
        flow.pair("Rank", view.rank.name)
    flow.pair("Acts won", f"{won} of {acts}" if won <= acts else str(won))
    flow.pair("Best hand", figure(view.best_hand))
    if any(view.plays):
        favourite = max(Hand, key=lambda hand: view.plays[hand])
        flow.pair("Most played", f"{favourite.title} ({view.plays[favourite]})")


def worth(flow: Flow, view: View, entries: Sequence[Worth]) -> None:
    if entries:
        flow.heading("What each jester was worth")
        flow.text("The score you would have lost, playing the same hands without it.", MUTED, 14)
    flow.each(_worth, entries, view)


def _worth(flow: Flow, entry: Worth, view: View) -> None:
    jester = view.ruleset.jesters[entry.jester]
    gains = []
    if entry.score:
        gains.append(f"+{figure(entry.score)}" if entry.score > 0 else f"−{figure(-entry.score)}")
    if entry.money:
        gains.append(f"${entry.money}")
    text = f"{' and '.join(gains) or 'No score'} over {counted(entry.hands, 'hand')}"
    flow.entry(ware_card(40, 56, jester), jester.name, text)


def _page(title: str, section: Callable[[Flow, *Values], object], *values: *Values) -> Page:
    return Page(title, lambda flow: section(flow, *values), fill=PANEL)


def _rankings(flow: Flow, view: View) -> None:
    for hand in reversed(view.known_hands):
        level, plays = view.levels[hand], view.plays[hand]
        chips, mult = view.ruleset.hand_base(hand, level)
        note = f"Level {level} · {hand.needs} · played {plays}" if plays else f"Level {level} · {hand.needs}"
        flow.keep(sum_row, hand.title, note, chips, Mult(mult), GOLD if level > 1 else PAPER)
    if len(view.known_hands) < len(Hand):
        flow.y += 6
        flow.text("An edited deck can make hands that are not listed yet.", MUTED, 14)


def _arithmetic(flow: Flow, tally: Tally, note: str) -> None:
    for source, gain, chips, mult in tally.rows():
        flow.keep(sum_row, source, gain, chips, mult, PAPER)
    flow.y += 8
    product = f"{figure(tally.chips)} × {decimal(tally.mult)}"
    if tally.is_rounded:
        flow.pair(product, decimal(tally.product))
        flow.pair("Rounded down", figure(tally.score), GOLD_LIGHT)
    else:
        flow.pair(product, figure(tally.score), GOLD_LIGHT)
    if note:
        flow.text(note, MUTED, 14)


def _programme(flow: Flow, view: View, score_to_beat: int | None) -> None:
    ruleset, boss = view.ruleset, view.venue_boss
    entry(flow, boss_portrait(84, 84, boss.id), f"The {boss.name}", f"At the Royal Command: {boss.text}")
    for act, audience in enumerate(ruleset.audiences, view.act - ruleset.audience_of(view.act)):
        if act < len(view.scores):
            flow.pair(audience, "Won", LEAF)
        else:
            target = view.target_of(act, boss if ruleset.is_royal(act) else NOBODY)
            flow.pair(audience, figure(target), GOLD if act == view.act else PAPER)
    for sentence in glossary.explanations(ruleset, boss.text):
        flow.text(sentence, MUTED, 14)
    if ruleset.whims:
        flow.keep(_standing, view)
    flow.heading("This run")
    summary(flow, view)
    flow.pair("Total score", figure(view.total))
    if score_to_beat is not None:
        flow.pair("Score to beat", figure(score_to_beat))
    if view.props:
        flow.heading("Props")
        _props(flow, view)


def _standing(flow: Flow, view: View) -> None:
    ruleset = view.ruleset
    flow.heading("The King")
    flow.pair("Favour", f"{view.favour} of {ruleset.max_favour}")
    flow.text(glossary.favour(ruleset), MUTED, 14)
    if view.grudges:
        flow.pair("Grudges", str(len(view.grudges)))
        flow.text(glossary.grudge(ruleset), MUTED, 14)
    flow.heading("Rules in force")
    for twist in ruleset.twists:
        flow.text(defined(twist), size=15)
    if ruleset.spare_hand_percent:
        flow.text(glossary.spare_hands(ruleset), size=15)
    for id in view.scandals:
        scandal = ruleset.scandals[id]
        entry(flow, ware_card(55, 77, scandal), scandal.name, rule(scandal))


def _props(flow: Flow, view: View) -> None:
    for id in view.props:
        prop = view.ruleset.props[id]
        entry(flow, ware_card(55, 77, prop), prop.name, prop.text)
