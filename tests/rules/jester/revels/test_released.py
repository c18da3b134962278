"""The figures of edition 1, for content that no golden happens to meet. A change needs a new edition."""

from pathlib import Path

from tests.rules.jester.revels.positions import REVELS

POOLS = "jesters double_acts whims prizes bosses masks decrees props packs scandals costumes challenges"
POOLS += " short_deals"


def lines():
    declarations = [each for pool in POOLS.split() for each in getattr(REVELS, pool).values()]
    for each in [*declarations, *REVELS.difficulties]:
        facts = [getattr(each, name, None) for name in ("rarity", "price", "counter", "favour", "goal")]
        facts += [effect.step for effect in getattr(each, "effects", ())]
        if perks := getattr(each, "perks", None):
            facts += [f"{name} {amount}" for name, amount in perks._asdict().items() if amount]
        changes = getattr(each, "changes", {})
        facts += [changes.get(name) for name in ("venue_targets", "audience_percent", "starting_money")]
        yield "; ".join([each.id, *(str(fact) for fact in facts if fact)])


def test_the_content_keeps_its_order_and_its_figures():
    pinned = Path(__file__).with_name("edition-1.txt").read_text(encoding="utf-8")
    assert list(lines()) == pinned.splitlines()
