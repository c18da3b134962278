"""How the best bot answers an offer: it tries each heirloom on random hands of the player's cards."""

from collections.abc import Generator
from dataclasses import replace

from game.rules.leaf_crown import preview
from game.rules.leaf_crown.model import Action, Attack, Graft, Take, View
from game.rules.leaf_crown.tactics import DECK_CARD, Tactician, card_worth, options_for
from game.rules.leaf_crown.vocabulary import Trigger
from game.rules.protocol import Advice, Thought
from game.rules.rng import Rng

_TRIALS = 8
_SHORTLIST = 5  # the attacks of a trial that are tried with every heirloom
ATTACKS_PER_ROYAL = 3


def choose(view: View, rng: Rng) -> Thought[Action]:
    gains = dict.fromkeys(view.offer, 0)
    for number in range(_TRIALS):
        yield from try_offer(imagined_turn(view, number, rng), gains)
    heirloom = max(gains, key=lambda id: gains[id])
    attacks_left = view.royals_left * ATTACKS_PER_ROYAL
    graft = _best_graft(view)
    if graft and graft_worth(view) > gains[heirloom] * attacks_left // _TRIALS:
        copies = view.ruleset.graft_size
        name = view.faces[graft.card].name
        return Advice(
            graft,
            f"With {view.royals_left} royals left, {copies} copies of the {name} look the better choice.",
        )
    name = view.ruleset.heirlooms[heirloom].name
    return Advice(
        Take(heirloom), f"{name}: none on offer did better in {_TRIALS} trial hands from your cards."
    )


def imagined_turn(view: View, number: int, rng: Rng) -> View:
    """An imagined turn. Between them, the trials cover the start, middle and end of a fight."""
    cards = rng.shuffled(card for card in range(len(view.faces)) if card not in view.destroyed)
    hand_size = view.ruleset.hand_size
    deck = min(max(1, view.deck - 2 * number), len(cards) - hand_size)
    rounds = number % ATTACKS_PER_ROYAL
    return replace(
        view,
        offer=(),
        hand=cards[:hand_size],
        deck=deck,
        discards=cards[hand_size + deck :],
        rounds=rounds,
        health=view.enemy.health // (1 + rounds * rounds),
        shield=(0, 0, 4, 10)[number % 4],
        meter=view.ruleset.full_meter * (number % 4 + 1) // 4,
    )


def try_offer(trial: View, gains: dict[str, int]) -> Generator[None, None, None]:
    """Add to each heirloom's gain what it adds to the best attack of this trial."""
    tactician = Tactician(trial)
    plays = list(preview.attacks(trial))
    attacks = options_for(trial, plays)
    plans = [(attack, preview.rehearse(trial, attack)) for attack in attacks]
    plans.sort(key=lambda tried: tactician.attack(tried[1]), reverse=True)
    attacks = [attack for attack, _ in plans]
    # An heirloom may favour a kind of play that is poor without it, so the best of each kind is tried too.
    kinds = {(plan.combo.shape, len(attack.cards)): attack for attack, plan in reversed(plans)}
    shortlist = list(dict.fromkeys([*attacks[:_SHORTLIST], *kinds.values()]))
    before = _best_turn(trial, tactician, attacks[:1])
    for id in gains:
        yield
        armed = replace(trial, heirlooms=(*trial.heirlooms, id))
        changes_plays = trial.ruleset.heirlooms[id].change is not None
        candidates = options_for(armed, preview.attacks(armed)) if changes_plays else shortlist
        # One trial that an heirloom turns from lost to won must not drown the rest.
        gains[id] += max(0, min(_best_turn(armed, tactician, candidates) - before, 6 * DECK_CARD))


def _best_turn(view: View, tactician: Tactician, attacks: list[Attack]) -> int:
    """The worth of the best of these attacks, with what its defence sets off."""
    plan = max((preview.rehearse(view, attack) for attack in attacks), key=tactician.attack)
    worth = tactician.attack(plan)
    if not (plan.owed and plan.held and plan.effects[Trigger.DEFEND]):
        return worth
    attacked = replace(
        view, hand=plan.held, health=plan.health, shield=plan.shield, meter=plan.meter, owed=plan.owed
    )
    defender = Tactician(attacked)
    defence = defender.defence(attacked)
    defended = preview.rehearse(attacked, defence)
    unmoved = replace(defended, health=plan.health, shield=plan.shield, meter=plan.meter)
    return worth + defender.attack(defended) - defender.attack(unmoved)


def _best_graft(view: View) -> Graft | None:
    """The best card whose copies, which are drawn together, can also be played together."""
    ruleset = view.ruleset

    def merit(card: int) -> tuple[bool, int]:
        face = view.faces[card]
        return face.rank * ruleset.graft_size <= ruleset.max_combo_value, card_worth(face) + 10 * face.rank

    cards = [card for card in view.hand if not view.recruit_of(card)]
    return Graft(max(cards, key=merit)) if cards else None


def graft_worth(view: View) -> int:
    """The copies are more life until the next rest, and being a set makes them worth half as much again."""
    return view.ruleset.graft_size * DECK_CARD * 3 // 2
