"""A Houses position in one line, moves in words, and what they changed. Seat 0 is to move."""

from dataclasses import replace
from functools import reduce

from game.rules import Rng, decide
from game.rules.clash import RULES, Discard, EndTurn, Mulligan, Options, UsePower
from game.rules.clash.model import Creature
from tests.rules.clash.positions import attacking, do, find, playing

RULESET = Options(format="houses").ruleset
CARDS = RULESET.cards
HOUSES = list(RULESET.houses)


def _side(state, seat, hand, board, counters):
    """The named cards count as plundered ones, so that any card can be on any table."""
    side, cards = state.sides[seat], state.options.cards
    names = [*hand.split(), *board.split()]
    made = [cards.made_id(name, seat, len(side.made) + serial) for serial, name in enumerate(names)]

    def creature(id):
        attack, health = cards[id].stats
        return Creature(id, attack, health, health, "shield" in cards[id].keywords, "ready")

    held = len(hand.split())
    return replace(
        side,
        hand=tuple(made[:held]),
        board=tuple(map(creature, made[held:])),
        made=(*side.made, *made),
        discards=(*side.hand, *(one.card for one in side.board)),
        **{"pool": 0} | counters,
    )


def set_out(state, hand="", board="", enemy="", *, enemy_hand="", us=None, them=None):
    """Round 3 of a duel that has just been dealt, with 10 to spend. `us` and `them` set a side's counters."""
    sides = (
        _side(state, 0, hand, board, {"pool": 10} | (us or {})),
        _side(state, 1, enemy_hand, enemy, them or {}),
    )
    state = replace(state, sides=sides, active=0, turn=5, phase="play")
    RULES.verify(state)
    return state


def dealt(seed="table", **options):
    return RULES.start(Options(**{"format": "houses"} | options), seed)[0]


def table(hand="", board="", enemy="", *, enemy_hand="", us=None, them=None, **options):
    """Dragon against Dragon unless the options say otherwise, since that trait sets nothing off."""
    state = dealt(**({} if "twist" in options else {"rival_house": "dragon"}) | options)
    return set_out(state, hand, board, enemy, enemy_hand=enemy_hand, us=us, them=them)


def kept(state):
    """After both sides have kept their opening hands."""
    return do(do(state, Mulligan()), Mulligan())


def move(state, words):
    """Such as "play exile at nurse", "overpay wyvern", "attack page", "power at my probe" or "end"."""
    start, _, at = words.partition(" at ")
    verb, _, name = start.partition(" ")
    match verb:
        case "play" | "overpay":
            return playing(state, name, at or None, overpay=verb == "overpay")
        case "attack":
            return attacking(state, name, at or None)
        case "power":
            seat = state.active if at.startswith("my ") else 1 - state.active
            return UsePower(find(state, at.removeprefix("my "), seat) if at else None)
        case "discard":
            return Discard(find(state, name))
    assert words == "end"
    return EndTurn()


def run(state, script):
    """Make the moves, each of which must do as its preview says and be told in full by its events."""
    for words in script.split(", "):
        action = move(state, words)
        view = RULES.view(state, state.active)
        preview = RULES.preview(view, action)
        state, events = RULES.apply(state, action)
        RULES.verify(state)
        assert preview.boards == tuple(side.board for side in state.sides)
        assert preview.health == tuple(side.health for side in state.sides)
        assert reduce(RULES.follow, events, view) == RULES.view(state, view.seat)
    return state


def board(state, seat):
    """Each creature and how it differs from its card: "page +1 -1 shielded" has grown and is hurt."""

    def text(one):
        card = state.options.cards[one.card]
        lent, grown, hurt = (
            state.attack_of(one) - one.attack,
            one.attack - card.stats[0],
            one.defence - one.health,
        )
        marks = [grown and f"+{grown}", lent and f"+{lent} attack", hurt and f"-{hurt}"]
        return " ".join([card.id, *filter(None, marks), *["shielded"] * one.shielded])

    return ", ".join(map(text, state.sides[seat].board))


def hand(state, seat=0):
    return [state.options.cards[id].id for id in state.sides[seat].hand]


def _standing(state, start):
    us, them = state.sides
    cards = state.options.cards
    stolen = [id for id in them.discards if id in start.sides[1].deck]
    gained = [cards[id].id for id in us.hand if id in us.made and id not in start.sides[0].made]
    lost = [cards[id].id for id in us.discards if id in start.sides[0].hand]
    return {
        "us": us.health - start.sides[0].health,
        "them": them.health - start.sides[1].health,
        "ours": board(state, 0),
        "theirs": board(state, 1),
        "gained": " ".join(name for name in gained if name not in [cards[id].id for id in stolen]),
        "gone": " ".join(lost),
        "plundered": len(stolen),
        "drew": len(start.sides[0].deck) - len(us.deck),
        "charge": us.energy,
        "refund": us.refund,
    }


def changes(state, script):
    """What the moves changed. `us` and `them` are health gained, and `gone` is held cards now discarded."""
    before, after = _standing(state, state), _standing(run(state, script), state)
    return "; ".join(f"{name} {fact or 'none'}" for name, fact in after.items() if fact != before[name])


def advice(bot, state, seed=0):
    return decide(RULES.bots()[bot](RULES.view(state, state.active), Rng(seed)))


def whole_turn(bot, state):
    """The state just before the bot ends its turn, or once the duel is over."""
    while not state.ending and (action := advice(bot, state).action) != EndTurn():
        state = do(state, action)
    return state
