"""What figures, cards and wares say of themselves."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from game.rules.jester import previews
from game.rules.jester.cards import Card
from game.rules.jester.declarations import Decree, Jester, Mask
from game.rules.jester.events import PayLine, PayReason
from game.rules.jester.gains import Kind
from game.rules.jester.hands import Hand
from game.rules.jester.model import Ending, View
from game.rules.jester.mult import Mult
from game.rules.jester.previews import CardChange, LiveValue
from game.rules.jester.tally import Preview
from game.rules.jester.wares import Rarity, Shelf, Ware
from game.ui.text import counted, figure

SHELVES = {
    Shelf.JESTER: "Jesters",
    Shelf.MASK: "Masks",
    Shelf.DECREE: "Decrees",
    Shelf.PACK: "Packs",
    Shelf.PROP: "Props",
}
RARITIES = {Rarity.COMMON: "Common", Rarity.UNCOMMON: "Uncommon", Rarity.RARE: "Rare"}
_KINDS = {
    Shelf.JESTER: "Jester",
    Shelf.MASK: "Mask",
    Shelf.DECREE: "Decree",
    Shelf.PACK: "Pack",
    Shelf.PROP: "Prop",
}
_SHORT_HANDS = {
    Hand.THREE_OF_A_KIND: "3 of a Kind",
    Hand.FOUR_OF_A_KIND: "4 of a Kind",
    Hand.FIVE_OF_A_KIND: "5 of a Kind",
    Hand.STRAIGHT_FLUSH: "Str. Flush",
}
_PAY_REASONS = {
    PayReason.INTEREST: "Interest",
    PayReason.FEE: "Fee",
    PayReason.HANDS: "Unused hands",
    PayReason.DISCARDS: "Unused discards",
}


class Standing(NamedTuple):
    """How an owned jester stands just now."""

    words: str
    badge: tuple[Kind, str] | None  # its live value, without the unit


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def mult_text(mult: Mult, written: Callable[[int], str] = figure) -> str:
    """To two places while it is small, and whole once it is large. An ellipsis marks what is left off."""
    whole = mult.of_chips(1)
    if whole >= 10_000:  # too wide for a mark, and a fraction is under a ten-thousandth of it
        return written(whole)
    shortened = mult.cut(0 if whole >= 1000 else 2)
    digits = written(whole) if whole >= 1000 else str(shortened)
    return digits if shortened == mult else f"{digits}…"


def decimal(number: Mult, places: int = 6) -> str:
    """With separators, and with all of its fraction up to so many places."""
    if not number.places:
        return figure(number.units)
    shown = min(places, number.places)
    whole, fraction = divmod(number.of_chips(10**shown), 10**shown)
    digits = f"{whole:,}.{fraction:0{shown}}"
    return digits if number.places <= places else f"{digits}…"


def span(preview: Preview) -> str:
    low, high = preview.low.score, preview.high.score
    return figure(low) if low == high else f"{figure(low)} to {figure(high)}"


def forecast(view: View, preview: Preview, *, with_score: bool) -> str:
    hand = preview.low.hand.title
    if preview.low.void:
        return f"{hand} again: the {view.boss.name} will score it 0."
    if not with_score:
        return f"{hand}, level {preview.low.level}."
    if view.score + preview.low.score >= view.target:
        return f"{hand} for {span(preview)}: enough to win."
    return f"{hand} for {span(preview)}."


def full_name(view: View, card: Card) -> str:
    if card.enhancement:
        return f"{view.ruleset.enhancements[card.enhancement].name} {card.name}"
    return card.name


def remarks(view: View, card: Card) -> str:
    """What is unusual about a card just now, if anything."""
    if view.is_debuffed(card):
        return f"Debuffed by the {view.boss.name}: it helps to make a hand, but gives nothing."
    said = []
    if card.enhancement:
        rule = view.ruleset.enhancements[card.enhancement]
        said.append(f"{rule.name}: {rule.text}.")
    if view.is_chipless(card):
        said.append(f"The {view.boss.name} takes its chips.")
    return joined(*said)


def card_change(view: View, change: CardChange) -> str:
    before = full_name(view, change.before)
    if change.after is None:
        return f"The {before} leaves your deck."
    if change.is_idle:
        return f"The {before} stays as it is."
    return f"The {before} becomes the {full_name(view, change.after)}."


def kind_of(view: View, ware: Ware) -> str:
    goods = view.ruleset.goods[ware]
    return f"{RARITIES[goods.rarity]} jester" if isinstance(goods, Jester) else _KINDS[ware.shelf]


def captions(view: View, ware: Ware) -> tuple[str, ...]:
    """A word or two to put under a small card, from the fullest to one that fits anywhere."""
    kind = _KINDS[ware.shelf]
    match goods := view.ruleset.goods[ware]:
        case Mask(hand=hand):
            return hand.title, _SHORT_HANDS.get(hand, hand.title), kind
        case Decree(edit=edit) if edit and edit.suit:
            return goods.gist, "New Suit", kind
        case Decree():
            return goods.gist, kind
    return goods.name, kind


@lru_cache(maxsize=16)
def standing(view: View, slot: int) -> Standing:
    status = previews.status(view, slot)
    value = previews.live_value(view, slot)
    return Standing(f"{status}." if status else "", _badge(value) if value else None)


@lru_cache(maxsize=32)
def prospect(view: View, ware: Ware) -> tuple[str, ...]:
    """What a ware would do in this run: a jester's value if it joined, or what a mask would raise."""
    goods = view.ruleset.goods[ware]
    if isinstance(goods, Mask):
        level = view.levels[goods.hand]
        bases = ((each, *view.ruleset.hand_base(goods.hand, each)) for each in (level, level + 1))
        levels = (f"Level {each} is {chips} × {mult}." for each, chips, mult in bases)
        return *levels, f"Played {counted(view.plays[goods.hand], 'time')}."
    if isinstance(goods, Jester):
        bought = replace(view, jesters=(*view.jesters, view.hired(ware.id)))
        if not view.shop.pack:  # some jesters count the money, which buying them spends
            bought = replace(bought, money=view.money - view.price(ware))
        value = previews.live_value(bought, len(view.jesters))
        if value and value.parts():
            return (f"Would give {value} now.",)
    return ()


def about(view: View, ware: Ware) -> str:
    """Of anything but an owned jester."""
    return joined(view.ruleset.goods[ware].text, *prospect(view, ware))


def pay_line(view: View, line: PayLine) -> str:
    return view.ruleset.name_of(line.source) if line.source else _PAY_REASONS[line.reason]


def ending(view: View, reason: str) -> str:
    """The rules' reason for how a run ended, with how its encore did, which that leaves out."""
    if view.ending is not Ending.ENCORE_LOST:
        return reason
    act = view.ruleset.act_name(view.act)
    short = figure(view.target - view.score)
    if view.hands:
        return f"You ran out of cards in {act}, {short} short, and the encore is over. {reason}"
    return f"You ran out of hands in {act}, {short} short, and the encore is over. {reason}"


def _badge(value: LiveValue) -> tuple[Kind, str] | None:
    if not value.parts():
        return None
    kind, _ = value.parts()[0]
    total = value.gain.scaled(value.repeats)
    factor = Mult.of(value.gain.times**value.repeats, 2 * value.repeats)
    amounts = {
        Kind.CHIPS: f"+{total.chips:,}",
        Kind.MULT: f"+{total.mult:,}",
        Kind.TIMES: f"×{mult_text(factor)}",
        Kind.MONEY: f"+${total.money:,}",
        Kind.TRICK: f"+{total.passes or total.levels}",
    }
    return kind, amounts[kind]
