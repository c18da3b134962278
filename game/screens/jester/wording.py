"""What figures, cards and wares say of themselves."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.rules.jester import previews
from game.rules.jester.cards import Card
from game.rules.jester.declarations import Active, Content, DoubleAct, Jester, Mask, Scandal
from game.rules.jester.effects import Trigger
from game.rules.jester.events import DoubleActFormed, Event, Hired, PayLine, PayReason
from game.rules.jester.gains import Kind
from game.rules.jester.hands import most_played
from game.rules.jester.model import Ending, View, Wager
from game.rules.jester.mult import ONCE, Mult
from game.rules.jester.previews import CardChange, LiveValue
from game.rules.jester.ruleset import Goods
from game.rules.jester.tally import Preview
from game.rules.jester.wares import Rarity, Shelf, Ware
from game.ui.text import counted, figure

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
_FAVOURITE = "most played poker hand"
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
    badge: tuple[Kind, str] | None  # its live value to two places, without the unit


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
    return joined(*(f"Double act with your {_partner(view, act, ware.id)}: {act.text}" for act in acts))


def _partner(view: View, act: DoubleAct, jester: str) -> str:
    return next(view.ruleset.jesters[id].name for id in act.partners if id != jester)


def timing(content: Active) -> str:
    """When a jester or a double act multiplies, where that is sooner than a player would think."""
    triggers = {effect.trigger for effect in content.effects if effect.step and effect.step.times > ONCE}
    if triggers & {Trigger.CARD_SCORED, Trigger.CARD_HELD}:
        return "It multiplies early, with the cards, before the jesters take their turns."
    if triggers and isinstance(content, DoubleAct):
        return "It multiplies just after the pair’s turns, so put whoever adds mult to their left."
    return ""


def double_act(act: DoubleAct) -> str:
    return joined(defined(act), timing(act))


def in_this_run(view: View, text: str) -> str:
    """A rule, with the name of the poker hand that it would be about just now."""
    return text.replace(_FAVOURITE, f"most played hand ({most_played(view.plays).title})")


def twist(view: View) -> str:
    """Of a short deal."""
    return f"{defined(view.ruleset.twists[-1])} Spare hands add to your score."


def whim_rule(view: View, wager: Wager) -> str:
    return in_this_run(view, view.ruleset.whims[wager.whim].text)


def double_acts(view: View, jester: str) -> list[str]:
    """Those that a jester is not yet performing. One is told in full only while its partner is at hand."""
    performing = [pair.act for pair in view.double_acts]
    ready = view.partners_of(jester)
    said = []
    for act in view.ruleset.double_acts_of(jester):
        partner = _partner(view, act, jester)
        if act not in ready:
            said.append(f"Has a double act with the {partner}.")
        elif act not in performing:
            said.append(f"Side by side with your {partner}, it performs {double_act(act)}")
    return said


def apart(view: View, jester: str) -> list[DoubleAct]:
    """The double acts that an owned jester would perform if it stood beside its partner."""
    performing = [pair.act for pair in view.double_acts]
    return [act for act in view.partners_of(jester) if act not in performing]


def of_partners(view: View, told: Sequence[Event], *, has_scenes: bool) -> str:
    """A notice after a move: how to join partners who stand apart, or a double act that had no scene."""
    for event in told:
        if isinstance(event, Hired) and (acts := apart(view, event.jester.id)):
            one, other = (view.ruleset.jesters[id].name for id in acts[0].partners)
            return f"Drag the {one} and the {other} side by side for their double act."
        if isinstance(event, DoubleActFormed) and not has_scenes:
            return f"A double act! {double_act(view.ruleset.double_acts[event.act])}"
    return ""


def boss_to_come(view: View) -> str:
    return f"Act {view.venue * len(view.ruleset.audiences)} boss: {view.venue_boss.name}"


def prize(view: View, wager: Wager) -> str:
    favour = view.ruleset.whims[wager.whim].favour
    gift = in_this_run(view, view.ruleset.prizes[wager.prize].text)
    return f"Keep it for +{favour} favour and a prize: {gift}"


def stakes(view: View) -> str:
    ruleset = view.ruleset
    bosses = f"boss targets rise {ruleset.grudge_percent}%"
    if lost := min(view.favour, ruleset.broken_favour):
        return f"Break it: −{lost} favour, and {bosses}."
    return f"Break it, and {bosses}."


@lru_cache(maxsize=16)
def standing(view: View, slot: int) -> Standing:
    status, value = previews.status_and_value(view, slot)
    said = [f"{status}." if status else ""]
    if finish := view.jesters[slot].finish:
        said.append(defined(view.ruleset.finishes[finish]))
    said += [double_act(pair.act) for pair in view.double_acts if slot in (pair.first, pair.second)]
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
            return (f"If hired now: {value}.",)
    if _FAVOURITE in goods.text:
        return (f"Most played so far: {most_played(view.plays).title}.",)
    return ()


def gist(view: View, ware: Ware) -> str:
    """For a bill with no room for the rule."""
    goods = view.ruleset.goods[ware]
    return f"Raises {goods.hand.title}" if isinstance(goods, Mask) else f"{kind_of(view, ware)}: tap to read"


def about(view: View, ware: Ware) -> str:
    """Of anything but an owned jester."""
    return joined(rule(view.ruleset.goods[ware]), *prospect(view, ware))


def pay_line(view: View, line: PayLine) -> str:
    return view.ruleset.name_of(line.source) if line.source else _PAY_REASONS[line.reason]


def shortfall(view: View) -> str:
    return f"You fell {figure(view.target - view.score)} short of {figure(view.target)}."


def ending(view: View, reason: str) -> str:
    """The rules' reason for how a run ended, with how short it fell, which that leaves out."""
    if view.ending is Ending.LOST:
        return f"{reason} {shortfall(view)}"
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
        Kind.TIMES: f"×{mult_text(factor, mark='')}",
        Kind.MONEY: f"+${total.money:,}",
        Kind.TRICK: f"+{total.passes or total.levels}",
    }
    return kind, amounts[kind]
