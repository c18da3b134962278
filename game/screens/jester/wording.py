"""What figures, cards and wares say of themselves."""

from collections.abc import Callable
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.rules.jester import previews
from game.rules.jester.cards import Card
from game.rules.jester.declarations import Content, DoubleAct, Jester, Mask, Scandal
from game.rules.jester.events import PayLine, PayReason
from game.rules.jester.gains import Kind
from game.rules.jester.model import Ending, View, Wager
from game.rules.jester.mult import Mult
from game.rules.jester.previews import CardChange, LiveValue
from game.rules.jester.ruleset import Goods
from game.rules.jester.tally import Preview
from game.rules.jester.wares import Rarity, Shelf, Ware
from game.ui.text import counted, figure, listed

SHELVES = {
    Shelf.JESTER: "Jesters",
    Shelf.MASK: "Masks",
    Shelf.DECREE: "Decrees",
    Shelf.PACK: "Packs",
    Shelf.PROP: "Props",
    Shelf.SCANDAL: "Scandals",
}
RARITIES = {
    Rarity.COMMON: "Common",
    Rarity.UNCOMMON: "Uncommon",
    Rarity.RARE: "Rare",
    Rarity.LEGENDARY: "Legendary",
}
_KINDS = {
    Shelf.JESTER: "Jester",
    Shelf.MASK: "Mask",
    Shelf.DECREE: "Decree",
    Shelf.PACK: "Pack",
    Shelf.PROP: "Prop",
    Shelf.SCANDAL: "Scandal",
}
_PAY_REASONS = {
    PayReason.INTEREST: "Interest",
    PayReason.FEE: "Fee",
    PayReason.HANDS: "Spare hands",
    PayReason.DISCARDS: "Spare discards",
    PayReason.FAVOUR: "The King’s tip",
}


class Feat(IntEnum):
    """How well an act was won. Each is the least multiple of the target that earns it."""

    PASS = 1
    BRAVO = 2
    OVATION = 10
    PANDEMONIUM = 100


def feat_of(score: int, target: int) -> Feat:
    return max((feat for feat in Feat if score >= feat * target), default=Feat.PASS)


class Standing(NamedTuple):
    """How an owned jester stands just now."""

    words: str
    badge: tuple[Kind, str] | None  # its live value, without the unit


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def mult_text(mult: Mult, written: Callable[[int], str] = figure, mark: str = "…") -> str:
    """To two places while it is small, and whole once it is large. The mark stands for what is left off."""
    whole = mult.of_chips(1)
    if whole >= 10_000:  # too wide for a mark, and a fraction is under a ten-thousandth of it
        return written(whole)
    shortened = mult.cut(0 if whole >= 1000 else 2)
    digits = written(whole) if whole >= 1000 else str(shortened)
    return digits if shortened == mult else digits + mark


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
    name = card.name
    if card.enhancement:
        name = f"{view.ruleset.enhancements[card.enhancement].name} {name}"
    return f"{name} with the {view.ruleset.seals[card.seal].name}" if card.seal else name


def defined(content: Content) -> str:
    return f"{content.name}: {content.text.rstrip('.')}."


def remarks(view: View, card: Card) -> str:
    """What is unusual about a card just now, if anything."""
    if view.is_debuffed(card):
        return f"Debuffed by the {view.boss.name}: it helps to make a hand, but gives nothing."
    said = []
    if card.enhancement:
        said.append(defined(view.ruleset.enhancements[card.enhancement]))
    if card.seal:
        said.append(defined(view.ruleset.seals[card.seal]))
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


def rule(goods: Goods) -> str:
    return f"{goods.text} The price: {goods.cost}" if isinstance(goods, Scandal) else goods.text


def partners(view: View, ware: Ware) -> str:
    """The shop's mark on a jester who would make a double act with one that is owned."""
    acts = view.partners_of(ware.id) if ware.shelf is Shelf.JESTER else ()
    names = [view.ruleset.jesters[id].name for act in acts for id in act.partners if id != ware.id]
    return f"Double act with your {listed(names)}!" if names else ""


def double_acts(view: View, jester: str) -> list[str]:
    """Those that a jester is not yet performing. One is told in full only while its partner is at hand."""
    performing = [pair.act for pair in view.double_acts]
    ready = view.partners_of(jester)
    said = []
    for act in view.ruleset.double_acts_of(jester):
        partner = next(view.ruleset.jesters[id].name for id in act.partners if id != jester)
        if act not in ready:
            said.append(f"Has a double act with the {partner}.")
        elif act not in performing:
            said.append(f"Side by side with your {partner}, it performs {defined(act)}")
    return said


def apart(view: View, jester: str) -> list[DoubleAct]:
    """The double acts that an owned jester would perform if it stood beside its partner."""
    performing = [pair.act for pair in view.double_acts]
    return [act for act in view.partners_of(jester) if act not in performing]


def how_to_pair(view: View, act: DoubleAct) -> str:
    one, other = (view.ruleset.jesters[id].name for id in act.partners)
    return f"Drag the {one} and the {other} side by side for their double act."


def boss_to_come(view: View) -> str:
    return f"Act {view.venue * len(view.ruleset.audiences)}: {view.venue_boss.name}"


def prize(view: View, wager: Wager) -> str:
    favour = view.ruleset.whims[wager.whim].favour
    return f"Keep it for +{favour} favour and a prize: {view.ruleset.prizes[wager.prize].text}"


def stakes(view: View) -> str:
    ruleset = view.ruleset
    bosses = f"bosses ask {ruleset.grudge_percent}% more"
    if lost := min(view.favour, ruleset.broken_favour):
        return f"Break it: −{lost} favour, and {bosses}."
    return f"Break it, and {bosses}."


@lru_cache(maxsize=16)
def standing(view: View, slot: int) -> Standing:
    status = previews.status(view, slot)
    value = previews.live_value(view, slot)
    said = [f"{status}." if status else ""]
    if finish := view.jesters[slot].finish:
        said.append(defined(view.ruleset.finishes[finish]))
    said += [defined(pair.act) for pair in view.double_acts if slot in (pair.first, pair.second)]
    return Standing(joined(*said), _badge(value) if value else None)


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
    return joined(rule(view.ruleset.goods[ware]), *prospect(view, ware))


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
