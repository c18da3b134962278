from game.rules.clash import RULES, Options
from tests.rules.clash.positions import redeal
from tests.rules.conformance import Conformance, Entry


def cards(state):
    ids = [] if state.location is None else [state.location]
    for side in state.sides:
        ids += [*side.deck, *side.hand, *side.offer, *side.ramp, *side.discards]
        ids += [creature.card for creature in side.board]
    return ids


def previewed(preview, step):
    assert preview.health == tuple(side.health for side in step.after.sides)
    assert preview.boards == tuple(side.board for side in step.after.sides)
    assert preview.ending == step.after.ending


class TestConformance(Conformance):
    game = Entry(
        RULES,
        options=(
            Options(),
            Options(mode="collection", collection_target=3, theme="pirate", cards_per_turn="one", draft=True),
            Options(mode="sudden_death", starting_resources=0, theme="Tea & <cake>", locations=True),
            Options(
                deck_size=60, starting_resources=10, opponent="human", energy=True, locations=True, draft=True
            ),
        ),
        cards=cards,
        redeal=redeal,
        previewed=previewed,
        seats=2,
    )
