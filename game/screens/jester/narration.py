"""Jester in words: events as they are spoken, and what cards and wares say of themselves."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from game.rules.jester import events, previews
from game.rules.jester.cards import Card
from game.rules.jester.classic import CLASSIC
from game.rules.jester.declarations import Decree, Jester, Mask
from game.rules.jester.events import Event
from game.rules.jester.model import View
from game.rules.jester.mult import Mult
from game.rules.jester.tally import Preview
from game.rules.jester.wares import Shelf, Ware
from game.rules.jester.words import dollars
from game.ui.text import counted, figure, listed


def mult_text(mult: Mult, written: Callable[[int], str] = figure) -> str:
    """To two places while it is small, and whole once it is large."""
    whole = mult.of_chips(1)
    return written(whole) if whole >= 1000 else str(mult.cut(1 if whole >= 100 else 2))


def full_name(card: Card) -> str:
    return f"{card.enhancement.title()} {card.name}" if card.enhancement else card.name


def remarks(card: Card, view: View) -> str:
    """What is unusual about a card just now, if anything."""
    boss, enhancement = view.boss, card.enhancement
    if view.is_debuffed(card):
        return f"Debuffed by the {boss.name}: it helps to make a hand, but gives nothing."
    said = [f"{enhancement.title()}: {view.ruleset.enhancements[enhancement].text}."] if enhancement else []
    if is_chipless(card, view):
        said.append(f"The {boss.name} takes its chips.")
    return " ".join(said)


def is_chipless(card: Card, view: View) -> bool:
    return view.is_chipless(card)


def span(preview: Preview) -> str:
    low, high = preview.low.score, preview.high.score
    return figure(low) if low == high else f"{figure(low)} to {figure(high)}"


def forecast(view: View, preview: Preview, *, with_score: bool) -> str:
    hand, short = preview.low.hand.title, view.target - view.score - preview.low.score
    if preview.low.void:
        return f"{hand} again: the {view.boss.name} will score it 0."
    if not with_score:
        return f"{hand}, level {preview.low.level}."
    if short <= 0:
        return f"{hand} for {span(preview)}: enough to win."
    return f"{hand} for {span(preview)}."


def sort_of(view: View, ware: Ware) -> str:
    goods = view.ruleset.goods[ware]
    return f"{goods.rarity.title()} jester" if isinstance(goods, Jester) else ware.shelf.title()


def gist(view: View, ware: Ware) -> str:
    """A word or two to put under a small card."""
    match goods := view.ruleset.goods[ware]:
        case Mask(hand=hand):
            return hand.title
        case Decree(gist=words):
            return words
    return goods.name


@lru_cache(maxsize=64)
def live(view: View, ware: Ware) -> str:
    """How a ware stands in this run: a jester's value now, or what a mask's hand would rise to."""
    goods = view.ruleset.goods[ware]
    if isinstance(goods, Mask):
        level = view.levels[goods.hand]
        now, then = (" × ".join(map(str, goods.hand.base(each))) for each in (level, level + 1))
        played = counted(view.plays[goods.hand], "time")
        return f"Level {level} is {now}.\nLevel {level + 1} is {then}.\nPlayed {played}."
    if not isinstance(goods, Jester):
        return ""
    ids = [owned.id for owned in view.jesters]
    if ware.id in ids:
        status = previews.status(view, ids.index(ware.id))
        return status and f"{status}."
    gain = previews.live_value(replace(view, jesters=(*view.jesters, view.hired(ware.id))), len(ids))
    return f"Would give {gain} now." if gain and gain.parts() else ""


def about(view: View, ware: Ware) -> str:
    return " ".join(f"{view.ruleset.goods[ware].text} {live(view, ware)}".split())


def opening(view: View) -> str:
    boss = f" The {view.boss.name}: {view.boss.text}" if view.boss.id else ""
    means = f"{counted(view.hands, 'hand')} and {counted(view.discards, 'discard')}"
    return f"{CLASSIC.act_name(view.act)}. Score {figure(view.target)} with {means}.{boss}"


def narrate(event: Event, view: View) -> str:
    """`view` is the run after the move."""

    def name(ware: Ware) -> str:
        return view.ruleset.goods[ware].name

    def cards(ids: tuple[int, ...]) -> str:
        return listed([full_name(view.cards[card]) for card in ids])

    match event:
        case events.ActBegan():
            return opening(view)
        case events.Drew(drawn):
            return f"Drew {cards(drawn)}."
        case events.Played(tally, _) if tally.void:
            return f"{tally.hand.title} is void, and scores nothing."
        case events.Played(tally, score):
            sum_ = f"{figure(tally.chips)} chips times {mult_text(tally.mult)} mult"
            return f"{tally.hand.title}: {sum_} is {figure(tally.score)}. Score {figure(score)}."
        case events.Discarded(thrown):
            return f"Discarded {counted(len(thrown), 'card')}."
        case events.Shattered(card):
            return f"The {view.cards[card].name} shatters."
        case events.Earned(source, amount):
            return f"{view.ruleset.name_of(source)} pays ${amount}."
        case events.Changed(before, after):
            return f"{name(Ware(Shelf.JESTER, after.id))}: {change(before.counter, after.counter).lower()}."
        case events.Destroyed(jester):
            return f"{name(Ware(Shelf.JESTER, jester.id))} is gone."
        case events.Taxed(amount):
            return f"Taxed ${amount}."
        case events.ActWon(act):
            return "The King is beaten. Take an encore, or retire." if act == CLASSIC.acts - 1 else "Act won."
        case events.PaidOut(lines, money):
            return f"Paid ${sum(line.amount for line in lines)}. You have {dollars(money)}."
        case events.Stocked(offers):
            return f"The shop offers {listed([name(ware) for ware in offers if ware])}."
        case events.Bought(ware, price, money):
            return f"Bought {name(ware)} for ${price}. You have {dollars(money)}."
        case events.Sold(ware, price, money):
            return f"Sold {name(ware)} for ${price}. You have {dollars(money)}."
        case events.Moved(jester, to):
            return f"{name(Ware(Shelf.JESTER, jester.id))} moves to slot {to + 1}."
        case events.PackOpened(choices):
            return f"The pack holds {listed([name(ware) for ware in choices])}."
        case events.PackClosed(pick):
            return f"Took {name(pick)}." if pick else "Pack skipped."
        case events.LevelledUp(hand, level):
            return f"{hand.title} is now level {level}."
        case events.Edited(edited):
            return f"Now {listed([full_name(card) for card in edited])}."
        case events.Banished(banished):
            return f"Banished {cards(banished)}."
        case events.Ended(outcome):
            return outcome.reason
    return ""


def change(before: int, after: int) -> str:
    """Of a jester whose counter went from one to the other; if it stood still, its price has risen."""
    if before == after:
        return "Worth more"
    return "Grows" if after > before else "Dwindles" if after else "Resets"
