from game.rules.clash import RULES, Options, decks, lineup
from tests.rules.clash.positions import redeal
from tests.rules.clash.test_conformance import cards, previewed
from tests.rules.conformance import Conformance, Entry


def dealt_or_made(step):
    after = step.after
    return [id for seat in (0, 1) for id in (*lineup.dealt_ids(after, seat), *after.sides[seat].made)]


GAME = Entry(
    RULES,
    options=(
        Options(format="gauntlet", house="forest"),
        Options(format="houses"),
        Options(format="houses", house="cosmic", rival_house="forest", opponent="human"),
        Options(format="houses", house="pirate", deck=decks.filled("pirate", ["nurse", "exile"] * 2)),
        Options(format="gauntlet", house="cosmic", difficulty=8),
        Options(format="houses", twist="light_fingers"),
    ),
    cards=cards,
    conserved=dealt_or_made,
    redeal=redeal,
    previewed=previewed,
    seats=2,
    games=2,
)


class TestConformance(Conformance):
    game = GAME
