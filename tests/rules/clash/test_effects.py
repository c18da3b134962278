"""The vocabulary: any operation works at any trigger or is refused, and made cards are like any other."""

from dataclasses import replace
from itertools import product

import pytest

from game.rules import ImpossibleError, Rng, codec, decide
from game.rules.clash import RULES, Discard, EndTurn, Options, State, model
from game.rules.clash import effects as fx
from game.rules.clash import events as e
from game.rules.clash.cards import Card, DeclarationError
from game.rules.clash.content import CLASSIC
from game.rules.clash.effects import on, overpay
from game.rules.clash.interpreter import STEPS
from game.rules.clash.model import HIDDEN
from game.rules.rulesets import Rulesets
from tests.rules.clash.positions import attack, attacking, board, duel, end, find, play, playing

WHELP = Card("whelp", "creature", 1, "sun", stats=(1, 1), tribe="dragon")
SPANNER = Card("spanner", "spell", 1, "sun", (on("play", fx.Refit()),))
GEM = CLASSIC.cards["gem"]


def install(monkeypatch, *cards, **numbers):
    """Make edition 2 of Classic, with these cards in the last places of the deck."""
    ruleset = replace(CLASSIC.with_card(WHELP), **numbers)
    for place, card in enumerate(cards):
        ruleset = ruleset.with_card(card, at=(59 - place,))
    rulesets = Rulesets({"classic": {1: CLASSIC, 2: ruleset}})
    monkeypatch.setattr(model, "RULESETS", rulesets)
    monkeypatch.setitem(RULES.verify.__globals__, "RULESETS", rulesets)


def checked(state, action):
    """Make a move, and hold it to all that the rules promise."""
    preview = RULES.preview(RULES.view(state, state.active), action)
    after, events = RULES.apply(state, action)
    RULES.verify(after)
    assert codec.decode(State, codec.encode(State, after)) == after
    assert (preview.health, preview.ending) == (tuple(side.health for side in after.sides), after.ending)
    assert preview.boards == tuple(side.board for side in after.sides)
    for seat in (0, 1):
        view = RULES.view(state, seat)
        for event in events:
            view = RULES.follow(view, event)
            other = view.sides[1 - seat]
            assert {*other.hand, *other.offer, *other.deck, *view.sides[seat].deck} <= {HIDDEN}
        assert view == RULES.view(after, seat)
    return after, events


# Each with an event that shows that it worked.
OPERATIONS = [
    (fx.Damage(1, fx.OPPONENT), e.Hurt),
    (fx.Damage(1, fx.ENEMY_CREATURES), e.Wounded),
    (fx.Damage(1, fx.ANY_ENEMY), e.Hurt),
    (fx.Heal(1), e.Healed),
    (fx.Boost(1, fx.ALLIES), e.Boosted),
    (fx.Boost(1, fx.ITSELF), e.Boosted),
    (fx.Destroy(fx.ENEMY_CREATURES), e.Died),
    (fx.Block(1), e.Braced),
    (fx.Draw(1), e.Drew),
    (fx.Refund(1), e.Promised),
    (fx.Ramp(), e.Ramped),
    (fx.ForceDiscard(), e.Lost),
    (fx.Summon(WHELP), e.Summoned),
    (fx.AddToHand(WHELP), e.Gained),
    (fx.Transform(WHELP, fx.ENEMY_CREATURES), e.Transformed),
    (fx.Upgrade(WHELP, GEM), e.Gained),
    (fx.DamageForEach("creatures", fx.WEAKEST_ENEMY), e.Wounded),
    (fx.Refit(fx.ALLIES), e.Upgraded),
    (fx.GiveShield(fx.ENEMY_CREATURES), e.Shielded),
    (fx.Gain(1), e.Funded),
    (fx.Charge(1), e.Charged),
    (fx.Plunder(), e.Plundered),
    (fx.Jettison(), e.Lost),
]


def scene_for(trigger):
    """A position with the card "probe" in it, and a move that sets the trigger off."""

    def position(hand="", ours="", **more):
        return duel(
            f"gem {hand}",
            f"squire seer {ours}",
            "raider colossus",
            enemy_hand="bolt",
            us={"health": 9},
            edition=2,
            **more,
        )

    if trigger in ("play", "overpay"):
        state = position("probe")
        return state, playing(state, "probe", overpay=trigger == "overpay")
    if trigger == "discard":
        state = end(position("probe bolt bolt scout scout mend mend knight"))
        return state, Discard(find(state, "probe"))
    if trigger == "any_discard":
        state = end(position("strike bolt bolt scout scout mend mend knight", "probe"))
        return state, Discard(find(state, "strike"))
    if trigger == "upgrade":
        state = position("spanner", "probe")
        return state, playing(state, "spanner", "my probe")
    state = position("scout strike", "probe")
    if trigger == "turn_start":
        return end(state), EndTurn()
    moves = {
        "death": attacking(state, "probe", "colossus"),
        "attack": attacking(state, "probe", "colossus"),
        "wound": attacking(state, "probe", "colossus"),
        "ally_death": attacking(state, "seer", "colossus"),
        "ally_arrival": playing(state, "scout"),
        "spell": playing(state, "strike"),
        "turn_end": EndTurn(),
    }
    return state, moves[trigger]


def probe(trigger, operation):
    ability = overpay(1, operation) if trigger == "overpay" else on(trigger, operation)
    return Card("probe", "creature", 1, "sun", (ability,), (1, 1 if trigger == "death" else 9))


def must_be_refused(trigger, operation):
    if operation.to.chosen:
        return trigger != "play"
    if isinstance(operation, fx.Jettison):
        return trigger not in ("play", "overpay")
    return isinstance(operation, fx.Ramp) or (operation.to.itself and trigger in ("death", "discard"))


def test_the_matrix_has_every_operation():
    def leaves(kind):
        return {leaf for child in kind.__subclasses__() for leaf in leaves(child)} or {kind}

    assert {type(operation) for operation, _ in OPERATIONS} == STEPS.keys() == leaves(fx.Operation)


@pytest.mark.parametrize("trigger", fx.TRIGGERS)
def test_any_operation_works_at_any_trigger_or_is_refused(trigger, monkeypatch):
    for operation, sign in OPERATIONS:
        if must_be_refused(trigger, operation):
            with pytest.raises(DeclarationError, match="probe"):
                probe(trigger, operation)
            continue
        # The same move is made with an ability that never holds, to tell its work from the move's.
        card = probe(trigger, operation)
        idle = replace(card, abilities=(card.abilities[0]._replace(condition=fx.HealthAtMost(0)),))
        counts = []
        for each in (card, idle):
            install(monkeypatch, each, SPANNER)
            _, events = checked(*scene_for(trigger))
            counts.append(sum(isinstance(event, sign) for event in events))
        assert counts[0] > counts[1], operation
        assert operation.text in card.text


@pytest.mark.parametrize(("trigger", "kind"), [*product(fx.TRIGGERS, ("spell", "location"))])
def test_a_trigger_that_a_kind_of_card_never_meets_is_refused(trigger, kind):
    ability = overpay(1, fx.Draw(1)) if trigger == "overpay" else on(trigger, fx.Draw(1))
    is_met = trigger in ("play", "overpay", "discard") or (kind == "location" and trigger.startswith("turn"))
    if is_met:
        assert "draw 1" in Card("probe", kind, 1, "sun", (ability,)).text.lower()
    else:
        with pytest.raises(DeclarationError, match="never meets"):
            Card("probe", kind, 1, "sun", (ability,))


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"abilities": (on("play", fx.Destroy(fx.EVERYONE)),)}, "cannot reach a player"),
        ({"abilities": (on("play", fx.ForceDiscard(fx.ALLIES)),)}, "cannot reach a creature"),
        ({"abilities": (on("play", fx.Damage(1, fx.ANY_ENEMY), fx.Boost(1, fx.AN_ALLY)),)}, "other than"),
        ({"abilities": (on("play", fx.Boost(1)),)}, "no creature of its own"),
        ({"abilities": (on("play", fx.Summon(GEM)),)}, "not a creature"),
        ({"abilities": (on("play", fx.Draw(0)),)}, "at least 1"),
        ({"abilities": (on("play"),)}, "does nothing"),
        ({"abilities": (on("dawn", fx.Draw(1)),)}, "no trigger"),
        ({"auras": (fx.Discount(1),)}, "stays in play"),
        ({"keywords": ("guard",)}, "only a creature"),
        ({"kind": "resource"}, "ramps once"),
    ],
)
def test_a_card_that_could_not_work_is_refused_with_its_reason(fields, reason):
    with pytest.raises(DeclarationError, match=reason):
        Card(**{"id": "probe", "kind": "spell", "cost": 1, "sigil": "sun"} | fields)


def test_a_ruleset_must_hold_every_card_that_is_named():
    with pytest.raises(DeclarationError, match="whelp"):
        CLASSIC.with_card(probe("play", fx.Summon(WHELP)))


def test_a_summoned_token_fights_dies_and_is_saved(monkeypatch):
    install(monkeypatch, Card("brood", "spell", 1, "sun", (on("play", fx.Summon(WHELP), fx.Summon(WHELP)),)))
    state = duel("brood", "scout seer healer leech", "archer", edition=2)
    state, _ = checked(state, playing(state, "brood"))
    assert board(state, 0).endswith("leech 3/5, whelp 1/1")  # the second found no room
    state = end(state, 2)
    state, _ = checked(state, attacking(state, "whelp", "archer"))
    assert (board(state, 1), state.sides[0].discards[-1]) == ("archer 2/2", state.sides[0].made[0])
    for made in ((), (state.sides[0].made[0] + 120,), (-5,)):
        with pytest.raises(ImpossibleError):
            RULES.verify(replace(state, sides=(replace(state.sides[0], made=made), state.sides[1])))


def test_an_endless_chain_is_cut_short(monkeypatch):
    hydra = Card(
        "hydra", "creature", 1, "sun", (on("wound", fx.Heal(9, fx.ITSELF), fx.Damage(1, fx.ITSELF)),), (1, 9)
    )
    install(monkeypatch, hydra)
    state = duel(board="hydra", enemy="seer", edition=2)
    after, events = checked(state, attacking(state, "hydra", "seer"))
    assert sum(isinstance(event, e.Mended) for event in events) == CLASSIC.max_chain
    assert board(after, 0) == "hydra 1/8"


def test_auras_tribes_and_conditions(monkeypatch):
    dragons = fx.ALLIES.of_tribe("dragon", "your dragons")
    hatch = on("turn_end", fx.Summon(WHELP), when=fx.Controls(2, "two allies"))
    queen = Card(
        "queen",
        "creature",
        3,
        "sun",
        (hatch,),
        (2, 4),
        auras=(fx.AttackBonus(2, dragons), fx.Discount(1, for_both=False)),
    )
    assert queen.text == (
        "Your dragons have +2 attack. Your cards cost 1 less. "
        "As your turn ends: with two allies, summon Whelp."
    )
    install(monkeypatch, queen)
    state = end(duel("seer", "queen scout", enemy_hand="seer", edition=2))
    assert (board(state, 0), state.price(find(state, "seer"))) == ("queen 2/4, scout 2/2", 2)
    state = play(end(state), "seer")
    state = end(state, 2)
    assert [state.attack_of(creature) for creature in state.sides[0].board] == [2, 2, 2, 3]
    assert (attack(state, "whelp").sides[1].health, state.price(find(state, "queen"))) == (17, 2)


def test_the_numbers_come_from_the_ruleset(monkeypatch):
    install(monkeypatch, health=30, opening_hand=3, board_limit=1, attack_ends_play=False)
    state, _ = RULES.start(Options(edition=2), "a")
    assert [(side.health, len(side.hand)) for side in state.sides] == [(30, 3)] * 2
    state = attack(duel("mend seer", "scout", edition=2), "scout")
    assert play(state, "mend").sides[0].health == 25
    assert "holds 1" in RULES.check(RULES.view(state, 0), playing(state, "seer"))


def random_card(rng, id):
    while True:
        operations = [rng.choice(OPERATIONS)[0] for _ in range(2)]
        abilities = tuple(on(rng.choice([*fx.TRIGGERS]), operation) for operation in operations)
        try:
            return Card(id, "creature", 1, "sun", abilities, (rng.below(3), 1 + rng.below(4)))
        except DeclarationError:
            continue


@pytest.mark.parametrize(
    ("seed", "bot"), [*product(range(5), ("random", "normal")), (5, "hard"), (6, "master")]
)
def test_bots_play_out_duels_of_random_cards(seed, bot, monkeypatch):
    rng = Rng(seed)
    install(monkeypatch, *(random_card(rng, f"card_{number}") for number in range(30)))
    options = Options(edition=2, deck_size=60, starting_resources=3, locations=True, draft=seed % 2 == 1)
    state, _ = RULES.start(options, str(seed))
    for _ in range(30 if bot == "master" else 200):
        if not state.ending:
            advice = decide(RULES.bots()[bot](RULES.view(state, state.active), rng))
            state, _ = checked(state, advice.action)


def test_no_event_but_a_draw_names_a_hidden_card():
    state = duel("strike mend", enemy_hand="bolt")
    _, events = RULES.apply(state, playing(state, "strike"))
    hands = [fields["hand"] for event in events for _, fields in event.changes if "hand" in fields]
    assert hands == [((find(state, "strike"),), (), 1)]
    _, events = RULES.apply(state, EndTurn())
    decks = [fields["deck"] for event in events for _, fields in event.changes if "deck" in fields]
    assert [{*deck} for deck in decks] == [{HIDDEN}]
