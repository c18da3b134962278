"""The pages that open over the table: rankings, arithmetic, the programme, props and the debug shop."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.art.palette import CHIPS, GOLD, GOLD_LIGHT, LEAF, MULT, MUTED, PAPER
from game.art.plates import pill
from game.art.type import text_width
from game.rules.jester.actions import Take
from game.rules.jester.classic import CLASSIC
from game.rules.jester.contribution import Worth
from game.rules.jester.declarations import NOBODY
from game.rules.jester.hands import Hand
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Shelf, Ware
from game.screens.jester import deck_view
from game.screens.jester.art.common import SOOT
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.wares import ware_card
from game.screens.jester.narration import mult_text
from game.ui.flow import Button, Flow
from game.ui.panel import Page
from game.ui.text import LEFT, RIGHT, counted, figure, height_of, label

if TYPE_CHECKING:
    from game.screens.jester.screen import JesterTable


def sum_row(flow: Flow, title: str, note: str, chips: int, mult: Mult, colour: str = PAPER) -> None:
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


def rankings(table: "JesterTable") -> Page:
    view = table.run.view()

    def content(flow: Flow) -> None:
        for hand in reversed(view.known_hands):
            level, plays = view.levels[hand], view.plays[hand]
            chips, mult = hand.base(level)
            note = f"Level {level} · {hand.needs}" + f" · played {plays}" * bool(plays)
            sum_row(flow, hand.title, note, chips, Mult(mult), GOLD if level > 1 else PAPER)
        if len(view.known_hands) < len(Hand):
            flow.y += 6
            flow.text("An edited deck can make hands that are not listed yet.", MUTED, 14)

    return Page("Hand Rankings", content, fill=table.fill)


def arithmetic(table: "JesterTable", title: str, tally: Tally, note: str = "") -> Page:
    def content(flow: Flow) -> None:
        for source, gain, chips, mult in tally.rows():
            sum_row(flow, source, gain, chips, mult)
        flow.y += 8
        flow.pair(f"{figure(tally.chips)} × {mult_text(tally.mult)}", figure(tally.score), GOLD_LIGHT)
        if note:
            flow.text(note, MUTED, 14)

    return Page(title, content, fill=table.fill)


def deck(table: "JesterTable") -> Page:
    four_colour = table.settings.four_colour
    page = Page("Deck", partial(deck_view.content, table.run.view(), four_colour), fill=table.fill)
    page.width = 680
    return page


def programme(table: "JesterTable") -> Page:
    view = table.run.view()
    boss, first = view.venue_boss, view.act - CLASSIC.audience_of(view.act)

    def content(flow: Flow) -> None:
        flow.entry(boss_portrait(84, 84, boss.id), f"The {boss.name}", f"At the Royal Command: {boss.text}")
        for act, audience in enumerate(CLASSIC.audiences, first):
            target = CLASSIC.target(view.rank, act, boss if CLASSIC.is_royal(act) else NOBODY)
            won = act < len(view.scores)
            flow.pair(
                audience,
                "Won" if won else figure(target),
                LEAF if won else GOLD if act == view.act else PAPER,
            )
        flow.heading("This run")
        summary(flow, view)
        flow.pair("Total score", figure(view.total))
        if (best := table.score_to_beat) is not None:
            flow.pair("Score to beat", figure(best))
        if view.props:
            flow.heading("Props")
            _props(view, flow)

    return Page(CLASSIC.venue_name(view.venue), content, fill=table.fill)


def props(table: "JesterTable") -> Page:
    return Page("Your Props", partial(_props, table.run.view()), fill=table.fill)


def summary(flow: Flow, view: View) -> None:
    won = len(view.scores)
    flow.pair("Rank", view.rank.name)
    flow.pair("Acts won", f"{won} of {CLASSIC.acts}" if won <= CLASSIC.acts else str(won))
    flow.pair("Best hand", figure(view.best_hand))
    if any(view.plays):
        favourite = max(Hand, key=view.plays.__getitem__)
        flow.pair("Most played", f"{favourite.title} ({view.plays[favourite]})")


def worth(flow: Flow, view: View, ledger: Sequence[Worth]) -> None:
    if ledger:
        flow.heading("What each jester was worth")
        flow.text("The score you would have lost, playing the same hands without it.", MUTED, 14)
    for entry in ledger:
        ware = Ware(Shelf.JESTER, entry.jester)
        score = f"{'−' if entry.score < 0 else '+'}{figure(abs(entry.score))}"
        gains = [score] * bool(entry.score) + [f"${entry.money}"] * bool(entry.money)
        text = f"{' and '.join(gains) or 'No score'} over {counted(entry.hands, 'hand')}"
        flow.entry(ware_card(40, 56, ware), view.ruleset.goods[ware].name, text)


def debug_shop(table: "JesterTable") -> Page:
    """It stays open, and shows one shelf at a time."""
    content, chosen = table.run.view().ruleset, [Shelf.JESTER]
    shelves = {ware.shelf: f"{ware.shelf.title()}s" for ware in content.catalogue}

    def fill(flow: Flow) -> None:
        flow.choice("Everything here is free", shelves, chosen[-1], chosen.append)
        for place, ware in enumerate(content.catalogue):
            if ware.shelf is chosen[-1]:
                goods, take = content.goods[ware], Take(place)
                button = Button(
                    "Take", partial(table.act, take), refusal=table.refusal(take), name=f"Take {goods.name}"
                )
                flow.item(goods.name, goods.text, button)

    return Page("Debug Shop", fill, fill=table.fill)


def _props(view: View, flow: Flow) -> None:
    for prop in map(view.ruleset.props.__getitem__, view.props):
        flow.entry(ware_card(55, 77, Ware(Shelf.PROP, prop.id)), prop.name, prop.text)
