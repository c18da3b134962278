"""What the screen says is what happens."""

import re
from dataclasses import replace

import pytest

from game.host.signals import Pointer
from game.rules import Rng, decide
from game.rules.clash import RULES, Attack, EndTurn, Play, UsePower
from game.rules.clash import effects as fx
from game.rules.clash.cards import Card
from game.rules.clash.events import Hurt
from game.rules.clash.model import owner
from game.rules.clash.themes import name_of
from game.screens.clash.art import marks, props
from game.ui.pieces import Piece
from tests.rules.clash.positions import board, duel, play
from tests.rules.clash.test_effects import WHELP, install
from tests.screens.clash.scenes import dealt, seated, tap_card, taps
from tests.screens.player import SMALL

LOSES = "This Move Loses"


def random_options(seed):
    rng = Rng(seed)
    return {
        "mode": ("health", "collection", "sudden_death")[seed % 3],
        "opponent": ("easy", "human", "normal", "human")[seed % 4],
        "theme": rng.choice(["dragon", "pirate", "forest", "cosmic", "Tea"]),
        "deck_size": rng.choice([20, 30, 60]),
        "starting_resources": rng.choice([0, 3, 10]),
        "collection_target": 3 + rng.below(4),
        "cards_per_turn": "one" if seed % 5 == 4 else "many",
        "energy": seed % 2 == 0,
        "locations": seed % 4 != 3,
        "draft": seed % 3 == 1,
    }


def pieces(player):
    return {item.key: item for item in player.table.stage.scene.items if isinstance(item, Piece)}


def shows(picture, painter, *arguments):
    """Whether a picture is this painter's, from arguments that begin so."""
    sample = painter(picture.width, picture.height, *arguments)
    return picture.painter == sample.painter and picture.arguments[: len(arguments)] == arguments


def has_badge(piece, kind, number):
    return any(shows(layer.picture, marks.badge, kind, number) for layer in piece.over)


def damage_dealt_by(state, creature):
    """Measured by letting it attack an opponent who has nothing in the way."""
    seat = owner(creature.card)
    sides = [replace(side, block=0) for side in state.sides]
    sides[seat] = replace(sides[seat], board=tuple(replace(one, status="ready") for one in sides[seat].board))
    sides[1 - seat] = replace(sides[1 - seat], board=())
    bare = replace(state, sides=tuple(sides), active=seat, phase="play", ending=None)
    _, *after = RULES.apply(bare, Attack(creature.card))[1]
    return after[0].amount if after and isinstance(after[0], Hurt) else 0


def check_figures(player):
    state, shown = player.run.state, pieces(player)
    for seat, side in enumerate(state.sides):
        assert shows(shown["health", seat].picture, marks.badge, marks.HEALTH, max(0, side.health))
        assert shows(shown["pool", seat].picture, marks.badge, marks.COST, side.pool)
        assert (("block", seat) in shown) == bool(side.block)
        if side.energy:
            assert shows(shown["energy", seat].picture, marks.badge, marks.ENERGY, side.energy)
        assert f"Hand {len(side.hand)}, deck {len(side.deck + side.offer)}, " in player.text
        for creature in side.board:
            piece = shown[f"card:{creature.card}"]
            assert has_badge(piece, marks.ATTACK, damage_dealt_by(state, creature))
            assert has_badge(piece, marks.HEALTH, creature.health)
    countdown = re.search(r"phase\. (Last turn|(\d+) turns left)", player.text)
    if countdown and state.phase in ("play", "attack"):
        assert turns_if_all_pass(state) == int(countdown[2] or 1)


def turns_if_all_pass(state):
    first = state.turn
    while not state.ending:
        state, _ = RULES.apply(state, [*RULES.actions(RULES.view(state, state.active))][-1])
    return state.turn - first + 1


def card_of(state, move):
    return state.sides[state.active].power if isinstance(move, UsePower) else getattr(move, "card", None)


def check_marks(piece, before, after, attacker_dies=False):
    """A target wears a skull if it would die, and else the health that it would lose."""
    pictures = [layer.picture for layer in piece.over]
    tag = props.tag("", "").painter
    assert shows(pictures[-1], marks.stamp, "skull") == (after <= 0)
    if 0 < after < before:
        assert (pictures[-1].painter, pictures[-1].arguments[0]) == (tag, f"−{before - after}")
    assert any(each.arguments[:1] == ("Yours dies",) for each in pictures) == attacker_dies


def check_forecasts(player, card):
    """Select a card, and try each move that the screen then describes."""
    state = player.run.state
    legal = [move for move in RULES.actions(player.run.view()) if card_of(state, move) == card]
    moves = {
        move.target: move
        for move in legal
        if isinstance(move, Play | Attack | UsePower) and not getattr(move, "overpay", 0)
    }
    player.tap(f"card:{card}")
    for target in (None, *(creature.card for side in state.sides for creature in side.board)):
        words = player.find("opponent" if target is None else f"card:{target}").description
        if not words.startswith("Target."):
            assert target is None or target not in moves
            continue
        after, _ = RULES.apply(state, moves[target])
        if target is None:
            assert f"This leaves {max(0, after.sides[1 - state.active].health)} health." in words
            check_marks(
                pieces(player)["opponent"], *(each.sides[1 - state.active].health for each in (state, after))
            )
            continue
        left = after.creature(target)
        assert (
            f"This leaves it {damage_dealt_by(after, left)} attack, {left.health} health."
            if left
            else "This destroys it."
        ) in words
        dies = isinstance(moves[target], Attack) and not after.creature(card)
        check_marks(
            pieces(player)[f"card:{target}"], state.creature(target).health, left.health if left else 0, dies
        )
        if isinstance(moves[target], Attack):
            assert ("Yours survives." if after.creature(card) else "Yours dies.") in words
    player.press("Escape")


def check_hint(player, rng):
    state, seat = player.run.state, player.run.state.active
    advice = decide(RULES.bots()["normal"](player.run.view(), rng))
    action, reason = advice.action, advice.reason
    after, _ = RULES.apply(state, action)
    assert ("it wins the duel" in reason) == bool(after.ending and after.ending.winner == seat)
    if dealt := re.search(r"deals (\d+) damage", reason):
        assert int(dealt[1]) == state.sides[1 - seat].health - after.sides[1 - seat].health
    if healed := re.search(r"heals (\d+)", reason):
        assert int(healed[1]) == after.sides[seat].health - state.sides[seat].health
    if "destroys" in reason:
        dead = [one.card for one in state.sides[1 - seat].board if not after.creature(one.card)]
        assert any(f"destroys {name_of(state.options, card)}" in reason for card in dead)


def make(player, action):
    """Make a move by touch. It is questioned if, and only if, it loses at once."""
    state, moves = player.run.state, len(player.run.actions)
    after, events = RULES.apply(state, action)
    if (
        isinstance(action, Play)
        and not action.overpay
        and state.options.cards[action.card].kind != "ultimate"
    ):
        paid = state.sides[state.active].pool - events[0].pool
        assert re.search(f"cost {paid}[,.]", player.find(f"card:{action.card}").description)
    player.tap(*taps(player.run.view(), action))
    loses = bool(after.ending and after.ending.winner == 1 - state.active)
    assert (player.dialog == LOSES) == loses
    if loses:
        assert len(player.run.actions) == moves
        player.tap("Do It Anyway")
    assert player.run.actions[moves] == action


@pytest.mark.parametrize("seed", range(8))
def test_every_forecast_badge_counter_and_hint_comes_true(seed):
    rng, player = Rng(seed), dealt(f"TRUE{seed}", **random_options(seed))
    for _ in range(45):
        if player.run.outcome:
            break
        if player.has("Show My Hand"):
            player.tap("Show My Hand")
        legal = [*RULES.actions(player.run.view())]
        action = rng.choice(legal[:-1] or legal)
        check_figures(player)
        check_hint(player, rng)
        if isinstance(action, Play | Attack):
            check_forecasts(player, action.card)
        make(player, action)


@pytest.mark.parametrize(
    "options",
    [
        {"format": "houses", "house": "dragon", "rival_house": "pirate", "opponent": "human"},
        {"format": "houses", "house": "forest", "rival_house": "cosmic", "opponent": "human"},
        {"format": "gauntlet", "house": "pirate", "difficulty": 8},
        {"format": "houses", "twist": "hot_tempers"},
    ],
)
def test_every_forecast_and_figure_of_houses_comes_true(options):
    rng, player = Rng(len(str(options))), dealt("TRUE", **options)
    for _ in range(45):
        if player.run.outcome:
            break
        if player.has("Show My Hand"):
            player.tap("Show My Hand")
        state, legal = player.run.state, [*RULES.actions(player.run.view())]
        action = rng.choice(legal[:-1] or legal)
        if state.phase == "play":
            check_figures(player)
        if isinstance(action, Play | Attack | UsePower):
            check_forecasts(player, card_of(state, action))
        make(player, action)


def test_a_forecast_and_the_log_count_what_the_location_adds():
    state = play(duel("arena captain", "squire", "leech", locations=True), "arena")
    player = tap_card(seated(state), "squire")
    assert player.find("Enemy Blood Bat").description.startswith(
        "Target. This leaves it 4 attack, 3 health. Yours survives."
    )
    player.press("Escape")
    player.tap("Warlord", "Play Card")
    assert "Your Hatchling grew to 3 attack, 3 health." in player.table.log[-1].detail


@pytest.mark.parametrize(
    ("their_health", "reason"),
    [(20, "This would take your last 3 health."), (3, "Both sides would win at once")],
)
@pytest.mark.parametrize("dragged", [False, True])
def test_a_card_that_loses_at_once_is_questioned(their_health, reason, dragged):
    player = seated(duel("quake", us={"health": 3}, them={"health": their_health}))
    if dragged:
        player.drag("Eruption", (195, 400))
    else:
        player.tap("Eruption", "Play Card")
    assert (player.dialog, reason in player.text) == (LOSES, True)
    player.tap("Think Again")
    assert player.run.actions == []


def test_ending_the_last_turn_behind_is_questioned():
    player = seated(replace(duel(us={"health": 3}, decks=(0, 0)), last_turn=5))
    assert "Last turn" in player.text
    make(player, EndTurn())
    assert player.run.outcome.result == "lost"


def test_a_change_of_rules_that_loses_is_questioned():
    player = seated(duel(them={"sigils": (3, 3, 3, 0)}, decks=(9, 9), collection_target=3))
    player.tap("Menu", "Change Rules", "Collection", "Apply")
    assert (player.dialog, player.run.actions) == (LOSES, [])


@pytest.mark.parametrize(
    ("mode", "health", "words"),
    [
        ("health", 19, "11 turns left"),
        ("sudden_death", 19, "Last turn"),
        ("sudden_death", 20, "Sudden Death"),
    ],
)
def test_turns_are_counted_only_where_the_count_is_true(mode, health, words):
    player = seated(duel(them={"health": health}, decks=(0, 0), mode=mode))
    assert f"Play phase. {words}." in player.text


def test_overpaying_for_a_card_that_is_not_there_says_so():
    player = tap_card(seated(duel("insight", decks=(2, None))), "insight")
    player.tap("Play Card")
    assert "Paying 4 instead of 2 would gain nothing now." in player.text


@pytest.mark.parametrize("grip", [(0.1, 0.1), (0.9, 0.9), (0.1, 0.9)])
def test_a_dragged_spell_hits_what_is_under_the_finger_wherever_it_was_gripped(grip):
    player = seated(duel("meteor", enemy="guardian seer leech knight"), size=(390, 664))
    x, y, width, height = player.find("Meteor").box
    start, (to_x, to_y) = (x + width * grip[0], y + height * grip[1]), player.reach("Enemy Ash Oracle")
    player.send(
        Pointer("down", *start, True),
        Pointer("move", to_x, start[1] - 60, True),
        Pointer("move", to_x, to_y, True),
    )
    assert player.has("This destroys it.")
    player.send(Pointer("up", to_x, to_y, True))
    assert board(player.run.state, 1) == "guardian 1/4, leech 3/5, knight 3/5"


def test_made_cards_are_shown_and_played_like_any_other(monkeypatch):
    brood = fx.on(
        "play",
        fx.Summon(WHELP),
        fx.AddToHand(WHELP),
        fx.Transform(WHELP, fx.ENEMY_CREATURES),
        fx.ForceDiscard(),
    )
    install(monkeypatch, Card("brood", "spell", 1, "sun", (brood,)))
    player = seated(duel("brood", enemy="tyrant", enemy_hand="bolt", edition=2), size=SMALL)
    player.tap("Dragon Brood", "Play Card", "Dragon Whelp", "Play Card")
    assert (board(player.run.state, 0), player.has("Enemy Dragon Whelp")) == ("whelp 1/1, whelp 1/1", True)
    assert player.table.log[0].detail == (
        "Your Whelp was summoned. You gained Whelp. "
        "Opponent’s Elder Wyrm turned into Whelp. Opponent lost Fire Bolt from the hand."
    )
    check_figures(player)
