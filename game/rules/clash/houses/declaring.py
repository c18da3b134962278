"""Short ways to declare the cards of Houses."""

from dataclasses import replace
from functools import cached_property

from game.rules.clash import effects as fx
from game.rules.clash.cards import IMPROVED, Card, Keyword
from game.rules.clash.houses import wording

OTHER_ALLIES = replace(fx.ALLIES, words="your other creatures")


class HouseCard(Card):
    """A card whose text is in whole phrases. Its sigil is never counted or shown."""

    @cached_property
    def terms(self) -> frozenset[str]:
        operations = [each for ability in self.abilities for each in ability.operations]
        terms = {*self.keywords, *(each.term for each in operations)}
        if "upgrade" in self.by_trigger:
            terms.add("upgrade")
        if self.energy:
            terms.add("charge")
        if any(each.to.only for each in operations):
            terms.add("weakest")
        return frozenset(terms - {"", "refund"})  # a refund is spelled out

    @cached_property
    def effect_sentences(self) -> tuple[str, ...]:
        price = [f"Costs {self.energy} charge."] if self.energy else []
        return (*price, *super().effect_sentences)

    def _clause(self, ability: fx.Ability) -> str:
        return wording.clause(self.kind, ability)


def creature(
    id: str,
    cost: int,
    stats: tuple[int, int],
    *traits: fx.Ability | fx.Aura | Keyword,
    tribe: str = "",
    name: str = "",
) -> Card:
    abilities = tuple(each for each in traits if isinstance(each, fx.Ability))
    keywords = tuple(each for each in traits if isinstance(each, str))
    auras = tuple(each for each in traits if isinstance(each, fx.Aura))
    return HouseCard(
        id, "creature", cost, "sun", abilities, stats, keywords, auras=auras, tribe=tribe, name=name
    )


def spell(id: str, cost: int, *effects: fx.Operation | fx.Ability, charge: int = 0, name: str = "") -> Card:
    """Bare operations are what it does when it is played."""
    operations = [each for each in effects if isinstance(each, fx.Operation)]
    others = [each for each in effects if isinstance(each, fx.Ability)]
    return HouseCard(
        id, "spell", cost, "sun", (fx.on("play", *operations), *others), energy=charge, name=name
    )


def power(id: str, cost: int, *operations: fx.Operation, charge: int = 0, name: str = "") -> Card:
    return HouseCard(id, "power", cost, "sun", (fx.on("play", *operations),), energy=charge, name=name)


def rule(id: str, *effects: fx.Ability | fx.Aura, name: str = "") -> Card:
    """A rule's `play` abilities run as the duel begins."""
    abilities = tuple(each for each in effects if isinstance(each, fx.Ability))
    auras = tuple(each for each in effects if isinstance(each, fx.Aura))
    return HouseCard(id, "rule", 0, "sun", abilities, auras=auras, name=name)


def of_house(house: str, *cards: Card) -> tuple[Card, ...]:
    return tuple(replace(card, house=house) for card in cards)


def improved(card: Card) -> Card:
    """A creature gains 1 attack and 1 health. A spell costs 1 less."""
    id, name = card.id + IMPROVED, card.title + IMPROVED
    if card.kind == "creature":
        attack, health = card.stats
        return replace(card, id=id, name=name, stats=(attack + 1, health + 1))
    return replace(card, id=id, name=name, cost=card.cost - 1)
