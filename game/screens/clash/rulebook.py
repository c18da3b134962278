"""The Rules page, for Classic and for Houses. Every number comes from the rules."""

from game.art.palette import MUTED
from game.rules.clash.cards import SIGILS
from game.rules.clash.content import RULESETS
from game.rules.clash.lineup import hardships
from game.rules.clash.model import Options
from game.rules.phrases import listed
from game.runs.settings import Settings
from game.screens.clash.art import marks, props
from game.screens.clash.art.figures import power_mark
from game.screens.clash.art.heroes import portrait
from game.screens.clash.wording import HOUSE_TERMS, TERMS, goal
from game.ui.flow import Flow

_NEWEST = Options(edition=RULESETS.latest_edition)
_RULESET = _NEWEST.ruleset
VARIANTS = {
    "energy": f"You gain 1 energy a turn, up to {_RULESET.max_energy}. It pays for ultimate cards.",
    "locations": "A location card changes a rule for both sides, until another replaces it.",
    "draft": f"Each turn, pick one of the top {_RULESET.draft_offer} cards. The others go under your deck.",
}


def mode_rules(flow: Flow, settings: Settings, options: Options) -> None:
    if options.format == "classic":
        rules_page(flow, settings)
    else:
        _houses(flow, options)


def rules_page(flow: Flow, settings: Settings) -> None:
    flow.text(
        f"Each side has {_RULESET.health} health, its own copy of one deck, and "
        f"{_RULESET.opening_hand} cards. A player with no health left loses."
    )
    flow.heading("A turn")
    flow.text(
        "Draw a card. Play cards. Then attack with your ready creatures: your first attack ends the Play "
        f"phase. Last, discard down to {_RULESET.hand_limit} cards."
    )
    flow.text(
        f"The first player skips their first draw, and the second starts with {_RULESET.head_start} extra "
        "resources."
    )
    _marks(flow)
    sigil = marks.sigil_mark(36, 36, "sun", 2, _RULESET.match_size)
    flow.entry(sigil, "Sigil", f"One of {listed(SIGILS)}. Sigils show only in Collection.")
    flow.heading("Resources")
    flow.text(
        "Each turn you get your capacity. It grows by 1 a turn and by 1 for each resource card you play, "
        f"up to {_RULESET.max_capacity}. You keep up to {_RULESET.carry} unspent resource for your "
        "next turn, and 1 more for each resource card."
    )
    _creatures(flow, _RULESET.board_limit)
    combo = {"combo": "Playable only while its need is met. A spell counts as discarded once it resolves."}
    _keywords(flow, TERMS | combo)
    _winning(flow)
    flow.heading("Variants")
    for variant, text in VARIANTS.items():
        flow.text(f"{variant.title()}: {text}")


def _marks(flow: Flow) -> None:
    flow.heading("On a card")
    for kind, title, text in (
        (marks.COST, "Cost", "Paid from your resources, which the same mark shows by your portrait."),
        (marks.ATTACK, "Attack", "The damage a creature deals, and deals back when it is attacked."),
        (marks.HEALTH, "Defence", "A creature’s health. Wounds last, and at 0 it dies."),
    ):
        flow.entry(marks.badge(36, 36, kind, 2), title, text)


def _creatures(flow: Flow, board_limit: int) -> None:
    flow.heading("Creatures")
    flow.text(
        "A creature attacks once a turn, from the turn after you play it: the opponent, or one of their "
        f"creatures. A side holds {board_limit}. One that is ready stands in a green light, under a sword."
    )
    flow.entry(props.pavise(36, 42), "A Guard", "It stands before a tall shield.")
    flow.entry(props.ward(36, 36), "A Shield", "A bubble, which bursts at the first damage.")


def _keywords(flow: Flow, terms: dict[str, str]) -> None:
    flow.heading("Keywords")
    flow.text("Tap a card, and then its text, to have its keywords explained.", MUTED, 15)
    for word, meaning in terms.items():
        flow.text(f"{word.title()}: {meaning}")


def _winning(flow: Flow) -> None:
    flow.heading("Other ways to win")
    for mode in _RULESET.win_modes.values():
        if mode.by_matches:
            flow.text(f"{mode.name}: {goal(_NEWEST, mode)} Set-up can change the target.")
        elif mode.by_empty_deck:
            flow.text(f"{mode.name}: {goal(_NEWEST, mode)} If health is level, damage dealt decides.")
    flow.text(
        f"If both sides win at once, whoever made the move loses. {_RULESET.last_rounds} rounds after both "
        "decks are empty, health and then damage dealt decide."
    )
    flow.text(
        f"You score the damage you dealt. A win adds {_RULESET.victory_points}, and "
        f"{_RULESET.points_per_health} for each point of health left."
    )


def _houses(flow: Flow, options: Options) -> None:
    ruleset = options.ruleset
    flow.text(
        "Each side fights for a house, with its own deck and power. A player with no health left loses."
    )
    own = ruleset.houses[ruleset.twists[options.twist].house if options.twist else options.house]
    flow.entry(portrait(64, 79, own.id), f"House {own.name}", own.plan)
    if options.twist:
        twist = ruleset.twists[options.twist]
        flow.heading(twist.name)
        flow.text(twist.text)
    flow.heading("A turn")
    second = ruleset.opening_hand + ruleset.second_player_cards
    flow.text(
        f"The first player opens with {ruleset.opening_hand} cards and the second with {second}. Each may "
        "swap any of them once."
    )
    flow.text(
        f"Draw a card, and get 1 resource more than last turn, up to {ruleset.max_capacity}. Play cards and "
        f"attack in any order, and use your power once. Last, discard down to {ruleset.hand_limit} cards."
    )
    flow.text(
        f"The first player skips their first draw, and the second starts with {ruleset.head_start} more to "
        f"spend. Drawing from an empty deck costs {ruleset.exhaustion} health."
    )
    _marks(flow)
    _creatures(flow, ruleset.board_limit)
    flow.heading("The houses")
    for house in ruleset.houses.values():
        power, trait = house.power, house.trait
        price = f", for {power.cost}" if power.cost else ""
        about = f"{house.plan}\n{power.title}{price}: {power.text}\n{trait.title}: {trait.text}"
        flow.entry(power_mark(44, 44, power.id), house.name, about)
    used = {term for card in ruleset.cards.values() for term in card.terms}
    _keywords(flow, {term: meaning for term, meaning in (TERMS | HOUSE_TERMS).items() if term in used})
    if options.format == "gauntlet":
        _gauntlet(flow, options)
    scoring = ruleset.scoring
    flow.heading("Score")
    flow.text(
        f"A win scores {scoring.win}, with {scoring.per_health} for each point of health left and "
        f"{scoring.per_round} for each round short of {scoring.slow_round}. A loss scores "
        f"{scoring.per_damage} for each point of damage dealt."
    )


def _gauntlet(flow: Flow, options: Options) -> None:
    flow.heading("The Gauntlet")
    house = options.ruleset.houses[options.house]
    flow.text(
        f"Beat {len(options.ruleset.courtiers)} courtiers in a row. House {house.name} has "
        f"{house.gauntlet_health} health here, and every duel starts afresh. After each win, add a card to "
        "your deck, or improve or remove every copy of one."
    )
    for rule in hardships(options):
        flow.text(f"{rule.name}: {rule.text}")
