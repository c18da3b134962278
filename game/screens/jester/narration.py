"""Events as they are spoken."""

from game.rules.jester import events, whims
from game.rules.jester.events import Event
from game.rules.jester.model import Phase, Stage, View
from game.rules.jester.tally import Tally
from game.rules.jester.wares import Owned, Ware
from game.rules.jester.words import dollars
from game.rules.phrases import listed
from game.screens.jester import wording
from game.screens.jester.wording import full_name
from game.ui.text import counted, figure


def narrate(event: Event, view: View) -> str:
    """`view` is the run after the move. Events that others sum up say nothing."""
    return (
        _of_an_act(event, view)
        or _of_an_effect(event, view)
        or _of_the_shop(event, view)
        or _of_the_revels(event, view)
    )


def change(before: Owned, after: Owned) -> tuple[str, str]:
    """A word to show on a jester that has changed, and a sentence with a place for its name."""
    if after.finish and after.finish != before.finish:
        return after.finish.title(), "{name}: gains a finish."
    if after.counter > before.counter:
        return "Grows", "{name}: grows."
    if after.counter == before.counter:
        return "Worth more", "{name}: worth more."
    if after.counter:
        return "Dwindles", "{name}: dwindles."
    return "Resets", "{name}: resets."


def _of_an_act(event: Event, view: View) -> str:
    match event:
        case events.ActBegan(act, _, hands, discards):
            means = f"{counted(hands, 'hand')} and {counted(discards, 'discard')}"
            opening = f"{view.ruleset.act_name(act)}. Score {figure(view.target)} with {means}."
            boss = f"The {view.boss.name}: {view.boss.text}" if view.boss.id else ""
            return wording.joined(opening, boss, _whim_on_offer(view))
        case events.Drew(drawn):
            return f"Drew {_cards(view, drawn)}."
        case events.Played(tally) if tally.void:
            return f"{tally.hand.title} is void, and scores nothing."
        case events.Played(tally, score):
            return f"{_sum(tally)} Score {figure(score)}."
        case events.Discarded(thrown):
            return f"Discarded {counted(len(thrown), 'card')}."
        case events.ActWon(bonus=bonus) if bonus:
            return f"Act won. Spare hands add {figure(bonus)} to its score."
        case events.ActWon(phase=Phase.TRIUMPH) if view.ruleset.has_encore:
            return "The King is beaten. Take an encore, or retire."
        case events.ActWon():
            return "Act won."
        case events.PaidOut(lines, money):
            return f"Paid {dollars(sum(line.amount for line in lines))}. You have {dollars(money)}."
        case events.Ended(outcome):
            return wording.ending(view, outcome.reason)
    return ""


def _of_an_effect(event: Event, view: View) -> str:
    name_of = view.ruleset.name_of
    match event:
        case events.CardMade(card, True, source):
            return f"{name_of(source)} puts the {full_name(view, card)} in your hand."
        case events.CardMade(card, False, source):
            return f"{name_of(source)} adds the {full_name(view, card)} to your deck."
        case events.Edited(edited):
            return f"Now {listed([full_name(view, card) for card in edited])}."
        case events.Banished(banished):
            return f"Banished {_cards(view, banished)}."
        case events.Shattered(shattered):
            return f"The {view.cards[shattered].name} shatters."
        case events.Earned(source, amount):
            return f"{name_of(source)} pays {dollars(amount)}."
        case events.Taxed(amount):
            return f"Taxed {dollars(amount)}."
        case events.LevelledUp(hand, level):
            return f"{hand.title} is now level {level}."
        case events.Hired(jester, source) if source:
            return f"{name_of(source)} brings {name_of(jester.source)} into your troupe."
        case events.Changed(before, after):
            _, sentence = change(before, after)
            return sentence.format(name=name_of(after.source))
        case events.Moved(jester, to):
            return f"{name_of(jester.source)} moves to slot {to + 1}."
        case events.Destroyed(jester):
            return f"{name_of(jester.source)} is gone."
        case events.ItemGained(ware, source) if source:
            return f"{name_of(source)} gives you {_name(view, ware)}."
        case events.ItemChanged(_, before, after):
            return f"{_name(view, before)} becomes {_name(view, after)}."
        case events.ItemDestroyed(_, ware):
            return f"{_name(view, ware)} is gone."
    return ""


def _of_the_shop(event: Event, view: View) -> str:
    match event:
        case events.Stocked(offers):
            return f"The shop offers {listed([_name(view, ware) for ware in offers if ware])}."
        case events.Bought(ware, price, money):
            return f"Bought {_name(view, ware)} for ${price}. You have {dollars(money)}."
        case events.Sold(ware, price, money):
            return f"Sold {_name(view, ware)} for ${price}. You have {dollars(money)}."
        case events.PackOpened(choices):
            return f"The pack holds {listed([_name(view, ware) for ware in choices])}."
        case events.PackClosed(pick):
            return f"Took {_name(view, pick)}." if pick else "Pack skipped."
    return ""


def _of_the_revels(event: Event, view: View) -> str:
    ruleset = view.ruleset
    match event:
        case events.WhimOffered(wager):
            return f"The King’s next whim: {wording.whim_rule(view, wager)}"
        case events.WhimAccepted(wager):
            return f"Whim accepted: {wording.whim_rule(view, wager)}"
        case events.WhimDeclined():
            return "Whim declined."
        case events.WhimAdvanced(wager):
            return f"Whim: {wager.progress} of {ruleset.whims[wager.whim].goal}."
        case events.WhimBroken(_, favour):
            return f"The whim is broken, and the King bears a grudge. Favour {favour}."
        case events.WhimKept(_, favour):
            return f"The whim is kept. Favour {favour}."
        case events.PrizeGiven(prize):
            return f"Your prize is {wording.defined(ruleset.prizes[prize])}"
        case events.FavourChanged(favour):
            return f"Favour {favour}."
        case events.DoubleActFormed(act):
            return f"A double act! {wording.double_act(ruleset.double_acts[act])}"
        case events.ScandalBroke(scandal):
            return f"Scandal: {wording.rule(ruleset.scandals[scandal])}"
        case events.Thrown(cards, source):
            return f"{ruleset.name_of(source)} throws out {_cards(view, cards)}."
        case events.Returned(cards):
            return f"Back in your hand: {_cards(view, cards)}."
        case events.Granted(hands, discards, source):
            means = f"{counted(hands, 'hand')} and {counted(discards, 'discard')}"
            return f"{ruleset.name_of(source)} leaves you {means}."
        case events.HeadStart(score, source):
            return f"{ruleset.name_of(source)} starts your score at {figure(score)}."
    return ""


def _whim_on_offer(view: View) -> str:
    if view.wager is None or view.wager.stage is not Stage.OFFERED:
        return ""
    terms = f"{wording.prize(view, view.wager)} {whims.stakes_text(view)}"
    return f"The King’s whim: {wording.whim_rule(view, view.wager)} {terms} Accept or decline."


def _sum(tally: Tally) -> str:
    hand, chips, mult, score = tally.hand.title, figure(tally.chips), wording.decimal(tally.mult), tally.score
    if tally.is_rounded:
        return f"{hand}: {chips} chips times {mult} mult is {figure(score)}, rounded down."
    return f"{hand}: {chips} chips times {mult} mult is {figure(score)}."


def _name(view: View, ware: Ware) -> str:
    return view.ruleset.goods[ware].name


def _cards(view: View, cards: tuple[int, ...]) -> str:
    return listed([full_name(view, view.cards[card]) for card in cards])
