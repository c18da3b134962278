"""The Rules page, of the default mode or of the one in play. Its numbers are the ruleset's."""

from game.art.palette import GOLD
from game.art.suits import suit_mark
from game.rules.cards import rank_name
from game.rules.leaf_crown.combos import Bonus, Combos, Shape, multiplier_text
from game.rules.leaf_crown.content import Mode
from game.rules.leaf_crown.model import Options
from game.rules.leaf_crown.ruleset import Ruleset
from game.runs import Settings
from game.screens.leaf_crown.art.badges import intent_medal
from game.screens.leaf_crown.narration import powers
from game.screens.leaf_crown.scenery import suit_on_velvet
from game.ui.flow import Flow


def rules_page(flow: Flow, settings: Settings) -> None:
    mode_rules(flow, settings, Options())


def mode_rules(flow: Flow, settings: Settings, options: Options) -> None:
    ruleset = options.ruleset
    if twist := options.twist_rule:
        flow.heading(twist.name)
        flow.text(twist.text, GOLD)
    flow.keep(_succession if ruleset.heirlooms else _attack, ruleset)
    flow.keep(_turn, ruleset, settings.four_colour)
    if ruleset.heirlooms:
        flow.keep(_keywords, ruleset)
    flow.keep(_combos, ruleset.combos)
    flow.keep(_score, ruleset)
    for mode in Mode:
        ruleset = Options(mode).ruleset
        flow.heading(ruleset.title)
        flow.text(ruleset.description)


def _attack(flow: Flow, ruleset: Ruleset) -> None:
    flow.text(
        f"Fell all {ruleset.royal_count} royals. Attack with any cards that are together worth "
        f"{ruleset.max_value} or less: an Ace is 1 and a joker 0. Their value is the damage."
    )
    for rank, royal in {royal.rank: royal for royal in ruleset.royals}.items():
        flow.pair(rank_name(rank), f"{royal.health} health, {royal.attack} attack")


def _succession(flow: Flow, ruleset: Ruleset) -> None:
    flow.text(
        f"Fell all {ruleset.royal_count} royals, each of whom has a rule. Attack with any cards worth "
        f"{ruleset.max_value} or less, or up to {ruleset.max_combo_value} if all are part of one combo. "
        "An Ace is 1 and a joker 0."
    )
    for text in dict.fromkeys(map(ruleset.describe, ruleset.effects)):  # one rule may take several effects
        flow.text(text)


def _keywords(flow: Flow, ruleset: Ruleset) -> None:
    flow.heading("Intents")
    flow.text("The seal beside a royal shows what it will do after your attack, and how hard it will strike.")
    for intent in {intent.id: intent for royal in ruleset.royals for intent in royal.intents}.values():
        flow.entry(intent_medal(44, 44, intent.id), intent.name, intent.text)
    flow.heading("Bloom")
    flow.text(f"{ruleset.bloom_text} Tap the full meter, then play as usual.")
    flow.heading("Recruits")
    flow.text("A recruit is a card worth 11, 12 or 13. Playing it brings its suit’s power, and a gift.")
    flow.heading("Rests and heirlooms")
    flow.text(
        f"{ruleset.rest_text} Then you take one of {ruleset.offer_size} heirlooms, for the rest of the run."
    )
    flow.text("Heirlooms act in the order that you took them, so one that multiplies is best taken late.")
    flow.text(f"You may graft instead. {ruleset.graft_text}")
    flow.heading("Difficulties")
    flow.text("Each adds its rule to all of those before it.")
    for level, each in enumerate(ruleset.difficulties, 1):
        flow.text(f"{level}. {each.name}: {each.text}")


def _turn(flow: Flow, ruleset: Ruleset, four_colour: bool) -> None:
    flow.heading("Suit powers")
    for suit, power in powers(ruleset).items():
        flow.entry(suit_mark(30, 30, suit, suit_on_velvet(suit, four_colour)), suit.title(), power)
    flow.heading("Defence")
    flow.text(
        "A royal that survives strikes back. Whatever your shield does not stop, you pay by discarding "
        f"cards of that value or more. Then you draw back up to {ruleset.hand_size}."
    )
    flow.text(
        "If your hand is worth too little, discard all of it: you draw a new hand, and go on paying. You "
        "lose only when your hand and your deck are both empty."
    )


def _combos(flow: Flow, combos: Combos) -> None:
    flow.heading("Combos")
    flow.text(
        f"The first that fits counts. A run is {combos.shortest_run} or more ranks in a row, and jokers "
        f"fill its gaps. A flush is {combos.shortest_flush} or more of a suit, and leaves go with any. A "
        "Royal Run is both."
    )
    for shape in combos.shapes:
        flow.pair(shape.name, _worth(shape, "×"), GOLD)
    flow.heading("Bonuses")
    flow.pair("One leaf", _worth(combos.lone_leaf))
    flow.pair("Each of several leaves", _worth(combos.each_leaf))
    if combos.many_leaves_meter:
        flow.pair("Several leaves together", f"meter +{combos.many_leaves_meter} more")
    flow.pair("Each joker, which is also a leaf", _worth(combos.each_joker))
    flow.pair("All five suits", _worth(combos.bloom))


def _worth(bonus: Bonus | Shape, sign: str = "+") -> str:
    return f"{sign}{multiplier_text(bonus.multiplier)}, meter +{bonus.meter}"


def _score(flow: Flow, ruleset: Ruleset) -> None:
    flow.heading("Score")
    flow.text(
        f"A play scores its value × {ruleset.chips_per_value} × its combo × the meter’s multiplier, and "
        f"{ruleset.points_per_damage} for each point of damage. A fallen royal adds "
        f"{ruleset.bounty_per_health} for each point of its full health."
    )
    flow.text(
        f"Every {ruleset.meter_step} on the meter adds {multiplier_text(ruleset.step_multiplier)} to its "
        f"multiplier, which raises your score and never your damage. It holds {ruleset.full_meter}."
    )
    if ruleset.defeat_cooling:
        flow.text(f"The meter cools by {ruleset.defeat_cooling} when a royal falls.")
    flow.text(
        ruleset.discard_refusal or f"You may discard freely, which cools it by {ruleset.discard_cooling}."
    )
