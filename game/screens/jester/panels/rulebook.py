"""The rules in full. Every number comes from the rules code."""

from game.art.palette import GOLD, MUTED, PAPER
from game.rules.cards import ACE, KING
from game.rules.jester.declarations import Boss
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.mult import Mult
from game.rules.jester.ruleset import Ruleset
from game.rules.phrases import listed
from game.runs import Settings
from game.screens.jester import glossary
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.deck import enhancement_badge, seal_badge
from game.screens.jester.art.jesters import finish_badge
from game.screens.jester.panels.pages import sum_row
from game.screens.jester.prose import entry
from game.screens.jester.wording import RARITIES, defined
from game.ui.flow import Flow
from game.ui.text import figure


def rules_page(ruleset: Ruleset, flow: Flow, settings: Settings) -> None:
    flow.text(
        f"Win {ruleset.acts} acts, {len(ruleset.audiences)} in each "
        f"of {len(ruleset.venues)} venues. In each you hold "
        f"{ruleset.base.hand_size} cards, and have {ruleset.base.hands} hands "
        f"and {ruleset.base.discards} discards to reach a target. "
        f"Play or discard 1 to {MAX_PLAYED} cards at a time. Miss one target and the run is over."
    )
    flow.text(
        "Cards score in the order they lie. Drag them along your hand or onto the mat, or tap the mat to "
        "park the selection there. Tap a jester, mask or decree to read, use or sell it, and tap the "
        "counters to see a hand’s arithmetic."
    )
    if ruleset.spare_hand_percent:
        flow.text(f"{defined(ruleset.twists[-1])} {glossary.spare_hands(ruleset)}", GOLD)
    if ruleset.whims:
        _revels(ruleset, flow)
    _scoring(ruleset, flow)
    _shop(ruleset, flow)
    _court(ruleset, flow)


def boss_row(flow: Flow, boss: Boss, size: int) -> None:
    entry(flow, boss_portrait(size, size, boss.id), f"The {boss.name}", boss.text)


def _revels(ruleset: Ruleset, flow: Flow) -> None:
    flow.heading("The King’s whims")
    flow.text(
        "As an act begins the King may offer a wager. You see your cards and the prize before you answer, "
        "and it costs nothing to decline. Win the act and keep the whim, and you gain the prize and his "
        f"favour. Break it, and you lose {ruleset.broken_favour} favour."
    )
    flow.text(f"{glossary.favour(ruleset)} {glossary.grudge(ruleset)}")
    flow.heading("Double acts")
    flow.text(
        "Some pairs of jesters do something more when they stand side by side, tied by a ribbon. "
        "The shop marks the partner of a jester that you own. Drag them together."
    )
    flow.heading("Seals, finishes and scandals")
    flow.text("A card may carry one seal beside its enhancement, and a jester may have one finish.")
    for seal in ruleset.seals.values():
        entry(flow, seal_badge(30, 30, seal.id), seal.name, seal.text)
    for finish in ruleset.finishes.values():
        entry(flow, finish_badge(30, 30, finish.id), finish.name, finish.text)
    flow.text("A scandal comes in a Sealed Letter: a strong boon, at a price that lasts the run.")


def _scoring(ruleset: Ruleset, flow: Flow) -> None:
    flow.heading("Scoring")
    flow.text(
        "A hand scores chips × mult, starting from the base below. The cards that make the hand add their "
        f"chips from left to right: the number, {ruleset.rank_chips[KING]} "
        f"for a face card and {ruleset.rank_chips[ACE]} "
        "for an Ace. Then the cards left in your hand may wake a jester, and last your jesters act, also "
        "from left to right. Put whatever multiplies after whatever adds."
    )
    flow.text(
        "An Ace is high or low in a Straight. A Full House also "
        "contains a Pair, Two Pair and Three of a Kind."
    )
    for hand in reversed(Hand):
        if not hand.secret:
            chips, mult = ruleset.hand_base(hand, 1)
            value = ruleset.hand_values[hand]
            note = f"{hand.needs}. Each level: +{value.more_chips} chips, +{value.more_mult} mult"
            flow.keep(sum_row, hand.title, note, chips, Mult(mult), PAPER)
    flow.heading("Masks and decrees")
    flow.text(
        f"They share {ruleset.base.mask_slots} slots. A mask raises one "
        "poker hand by a level. A decree changes the cards "
        "you select for the rest of the run, and can be used only during an act. Some enhance a card:"
    )
    for rule in ruleset.enhancements.values():
        entry(flow, enhancement_badge(30, 30, rule.id), rule.name, rule.text)


def _shop(ruleset: Ruleset, flow: Flow) -> None:
    flow.heading("Money and the shop")
    flow.text(
        f"You start with ${ruleset.starting_money}. A won act pays a fee, "
        f"${ruleset.hand_pay} for each unused hand, ${ruleset.discard_pay} for each unused discard, "
        f"and $1 of interest for each ${ruleset.interest_step} you hold, up to ${ruleset.max_interest}."
    )
    odds = listed([f"{percent}% {RARITIES[rarity]}" for rarity, percent in ruleset.rarity_percent.items()])
    flow.text(
        f"You may own {ruleset.base.jester_slots} jesters. Those on offer "
        f"are {odds}. A jester sells for {ruleset.sale_percent}% of its price, "
        f"and a mask or decree for ${ruleset.item_sell_value}. A prop lasts the "
        "whole run: one appears in each venue."
    )
    for name, price in (
        ("Mask", min(each.price for each in ruleset.masks.values())),
        ("Decree", min(each.price for each in ruleset.decrees.values())),
        ("Pack", min(each.price for each in ruleset.packs.values() if each.first_act is not None)),
        ("Prop", min(each.price for each in ruleset.props.values())),
    ):
        flow.pair(name, f"${price}", GOLD)
    flow.pair(f"Reroll, and ${ruleset.reroll_step} more each time", f"${ruleset.first_reroll}", GOLD)


def _court(ruleset: Ruleset, flow: Flow) -> None:
    flow.heading("Bosses")
    flow.text(
        "Each venue ends with a Royal Command, under a boss’s rule. A debuffed card still helps to make a "
        "hand, but gives nothing. A silenced jester does nothing while cards are played."
    )
    flow.each(boss_row, tuple(ruleset.bosses.values()), 52)
    if not ruleset.has_encore:
        return
    if ruleset.difficulties:
        flow.heading("Difficulty and the encore")
        for level, rule in enumerate(ruleset.difficulties, 1):
            flow.text(f"{level}. {defined(rule)}", size=15)
    else:
        flow.heading("Ranks and the encore")
        for rank in ruleset.ranks.values():
            targets = f"{figure(ruleset.target(rank, 0))}, ×{Mult.of(rank.growth, 2)} a venue"
            flow.pair(f"{rank.name}: ${rank.fee} fee", targets, GOLD)
    flow.text(
        "Beat the King and the win is yours. You may then play "
        "on, against targets that soon outrun any troupe."
    )
    flow.text("A run’s score is the sum of its acts’ scores.", MUTED)
