"""One way that the deck and the royals to come could lie."""

from game.rules.leaf_crown.model import State, Tally, View
from game.rules.rng import Rng


def redeal(view: View, rng: Rng) -> State:
    seen = {*view.hand, *view.discards, *view.destroyed}
    deck = rng.shuffled([card for card in range(len(view.faces)) if card not in seen])
    royals = view.fallen
    if view.royals_left:
        royals += (view.royal,)
    wanted = 0
    for wave in view.ruleset.waves:
        wanted += wave.size
        if len(royals) < wanted:
            royals += rng.shuffled([each for each in wave.royals if each not in royals])[
                : wanted - len(royals)
            ]
    has_heirlooms = bool(view.ruleset.heirlooms)
    return State(
        options=view.options,
        rng=rng.next(),
        deck=deck,
        hand=view.hand,
        discards=view.discards,
        royals=royals,
        health=view.health,
        falls=(view.score,) * len(view.fallen),  # a view keeps only how many fell
        shield=view.shield,
        meter=view.meter,
        score=view.score,
        owed=view.owed,
        edits=view.edits,
        destroyed=view.destroyed,
        rounds=view.rounds,
        recruits=view.recruits,
        heirlooms=view.heirlooms,
        offer=view.offer,
        offer_rng=rng.next() if has_heirlooms else 0,
        tally=Tally(view.rounds, view.rounds, offered=view.heirlooms + view.offer) if has_heirlooms else None,
    )
