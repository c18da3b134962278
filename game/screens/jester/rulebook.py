"""The rules in full. Every number comes from the rules code."""

from game.art.palette import GOLD, MUTED
from game.rules.cards import ACE, KING
from game.rules.jester.cards import DECK, Enhancement
from game.rules.jester.classic import CLASSIC
from game.rules.jester.hands import MAX_PLAYED, Hand
from game.rules.jester.mult import Mult
from game.screens.jester.art.courtiers import boss_portrait
from game.screens.jester.art.deck import enhancement_badge
from game.screens.jester.pages import sum_row
from game.ui.flow import Flow
from game.ui.text import figure, listed


def rules_page(flow: Flow) -> None:
    flow.text(
        f"Win {CLASSIC.acts} acts, {len(CLASSIC.audiences)} in each "
        f"of {len(CLASSIC.venues)} venues. In each you hold "
        f"{CLASSIC.base.hand_size} cards, and have {CLASSIC.base.hands} hands "
        f"and {CLASSIC.base.discards} discards to reach a target. "
        f"Play or discard 1 to {MAX_PLAYED} cards at a time. Miss one target and the run is over."
    )
    flow.text(
        "Cards score in the order they lie. Drag them along your hand or onto the mat, or tap the mat to "
        "park the selection there. Tap a jester, mask or decree to read, use or sell it, and tap the "
        "counters to see a hand’s arithmetic."
    )
    _scoring(flow)
    _shop(flow)
    _court(flow)


def _scoring(flow: Flow) -> None:
    flow.heading("Scoring")
    flow.text(
        "A hand scores chips × mult, starting from the base below. The cards that make the hand add their "
        f"chips from left to right: the number, {DECK[KING - 1].chips} "
        f"for a face card and {DECK[ACE - 1].chips} "
        "for an Ace. Then the cards left in your hand may wake a jester, and last your jesters act, also "
        "from left to right. Put whatever multiplies after whatever adds."
    )
    flow.text(
        "An Ace is high or low in a Straight. A Full House also "
        "contains a Pair, Two Pair and Three of a Kind."
    )
    for hand in reversed(Hand):
        if not hand.secret:
            (chips, mult), (more_chips, more_mult) = hand.base(1), hand.growth
            note = f"{hand.needs}. Each level: +{more_chips} chips, +{more_mult} mult"
            sum_row(flow, hand.title, note, chips, Mult(mult))
    flow.heading("Masks and decrees")
    flow.text(
        f"They share {CLASSIC.base.mask_slots} slots. A mask raises one "
        "poker hand by a level. A decree changes the cards "
        "you select for the rest of the run, and can be used only during an act. Some enhance a card:"
    )
    for enhancement in Enhancement:
        text = CLASSIC.enhancements[enhancement].text
        flow.entry(
            enhancement_badge(30, 30, enhancement), enhancement.title(), f"{text[0].upper()}{text[1:]}."
        )


def _shop(flow: Flow) -> None:
    flow.heading("Money and the shop")
    flow.text(
        f"You start with ${CLASSIC.starting_money}. A won act pays "
        "your rank’s fee, $1 for each unused hand and "
        f"discard, and $1 of interest for each ${CLASSIC.interest_step} you "
        f"hold, up to ${CLASSIC.max_interest}."
    )
    odds = listed([f"{percent}% {rarity.title()}" for rarity, percent in CLASSIC.rarity_percent.items()])
    flow.text(
        f"You may own {CLASSIC.base.jester_slots} jesters. Those on offer "
        f"are {odds}. A jester sells for half its price, "
        f"and a mask or decree for ${CLASSIC.item_sell_value}. A prop lasts the "
        "whole run: one appears in each venue."
    )
    for name, price in (
        ("Mask", min(each.price for each in CLASSIC.masks.values())),
        ("Decree", min(each.price for each in CLASSIC.decrees.values())),
        ("Pack", min(each.price for each in CLASSIC.packs.values())),
        ("Prop", min(each.price for each in CLASSIC.props.values())),
    ):
        flow.pair(name, f"${price}", GOLD)
    flow.pair("Reroll, and $1 more each time", f"${CLASSIC.first_reroll}", GOLD)


def _court(flow: Flow) -> None:
    content = CLASSIC
    flow.heading("Bosses")
    flow.text(
        "Each venue ends with a Royal Command, under a boss’s rule. A debuffed card still helps to make a "
        "hand, but gives nothing. A silenced jester does nothing while cards are played."
    )
    for boss in content.bosses.values():
        flow.entry(boss_portrait(52, 52, boss.id), f"The {boss.name}", boss.text)
    flow.heading("Ranks and the encore")
    for rank in content.ranks.values():
        targets = f"{figure(CLASSIC.target(rank, 0))}, ×{Mult.of(rank.growth, 2)} a venue"
        flow.pair(f"{rank.name}: ${rank.fee} fee", targets, GOLD)
    flow.text(
        "Beat the King and the win is yours. You may then play "
        "on, against targets that soon outrun any troupe."
    )
    flow.text("A run’s score is the sum of its acts’ scores.", MUTED)
