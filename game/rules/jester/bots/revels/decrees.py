"""Using masks and decrees, and the cards to use them on."""

from collections.abc import Sequence

from game.rules.jester.actions import Action, Use
from game.rules.jester.bots.shapes import Cards, without
from game.rules.jester.cards import Card
from game.rules.jester.declarations import Decree
from game.rules.jester.legal import check
from game.rules.jester.model import View
from game.rules.jester.wares import Shelf
from game.rules.protocol import Advice


def use_at_once(view: View) -> Advice[Action] | None:
    """A mask, or a decree that needs no cards."""
    for slot, item in enumerate(view.items):
        if item.shelf is Shelf.MASK or not view.ruleset.decrees[item.id].most:
            goods = view.ruleset.goods[item]
            return Advice(Use(slot), f"Use {goods.name}. {goods.text}")
    return None


def use_on_hand(view: View, hand: Cards, core: Cards) -> Advice[Action] | None:
    """`core` is the play in view. What helps a card to score goes on those, and the rest on the others."""
    for slot, item in enumerate(view.items):
        decree = view.ruleset.decrees[item.id]
        spare = [each.card for each in reversed(without(hand, core))]
        chosen = _targets(view, decree, [each.card for each in core], spare)
        if chosen and not check(view, Use(slot, chosen)):
            return Advice(Use(slot, chosen), f"Use {decree.name} on these. {decree.text}")
    return None


def likely_targets(view: View, decree: Decree) -> tuple[int, ...]:
    """Cards of the deck like those that it would be used on."""
    deck = sorted(view.deck, key=lambda card: card.height)
    return _targets(view, decree, deck[::-1], deck)


def _targets(view: View, decree: Decree, good: Sequence[Card], poor: Sequence[Card]) -> tuple[int, ...]:
    edit = decree.edit
    if decree.destroys:
        chosen = [card for card in poor if not (card.enhancement or card.seal) and card.height < 9]
    elif edit is None:
        chosen = sorted(good, key=lambda card: not card.enhancement)
    elif edit.enhancement:
        is_for_holding = edit.enhancement in view.ruleset.held_enhancements
        chosen = [card for card in ([*poor] if is_for_holding else [*good, *poor]) if not card.enhancement]
    elif edit.seal:
        chosen = sorted((card for card in good if not card.seal), key=lambda card: not card.enhancement)
    else:
        chosen = [card for card in poor if edit(card) != card and not edit.wraps(card)]
    return tuple(card.id for card in chosen[: decree.most])
