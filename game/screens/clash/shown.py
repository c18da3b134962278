"""The table as the player sees it, which trails the run while a move is acted out."""

from dataclasses import dataclass
from typing import Any

from game.rules.clash import events as e
from game.rules.clash.cards import SIGILS
from game.rules.clash.model import HIDDEN, Creature, View, altered, owner
from game.ui.cards import card_key


@dataclass
class Shown:
    view: View
    cast: int | None = None  # the card being played, in the middle of the field
    dealing: bool = False  # whether the hand is the opening deal, and so arrives card by card

    def is_far(self, seat: int) -> bool:
        return seat != self.view.seat

    def hero_key(self, seat: int) -> str:
        return "opponent" if self.is_far(seat) else "you"

    def target_key(self, target: int | None) -> str:
        """Of a target of the active seat's."""
        return self.hero_key(1 - self.view.active) if target is None else card_key(target)

    def note(self, event: e.Event) -> None:
        """Take in one event. A card that the viewer may not see is kept as `HIDDEN`."""
        view = self.view
        match event:
            case e.TurnBegan(seat, turn, pool, energy):
                self.view = altered(view, active=seat, turn=turn, phase="draw")
                board = tuple(altered(one, status="ready") for one in view.sides[seat].board)
                self._set(seat, pool=pool, energy=energy, block=0, refund=0, board=board)
            case e.Offered(seat, cards):
                offer = (HIDDEN,) * len(cards) if self.is_far(seat) else cards
                self._set(seat, offer=offer, deck=view.sides[seat].deck[len(cards) :])
            case e.Drew(seat, card):
                side = view.sides[seat]
                hand = (*side.hand, HIDDEN if self.is_far(seat) else card)
                self._set(seat, hand=hand, offer=(), deck=(HIDDEN,) * (len(side.deck) + len(side.offer) - 1))
            case e.Played(seat, card, _, _, pool, energy):
                self._give_up(card)
                self._set(seat, pool=pool, energy=energy)
                self.cast = card
            case e.Collected(seat, sigil, count):
                counts = zip(SIGILS, view.sides[seat].sigils, strict=True)
                self._set(seat, sigils=tuple(count if each == sigil else old for each, old in counts))
            case e.Summoned(creature):
                self._set(view.active, board=(*view.sides[view.active].board, creature))
            case e.Located(card):
                self.view = altered(view, location=card)
            case e.Ramped(seat, card, pool):
                self._set(seat, ramp=(*view.sides[seat].ramp, card), pool=pool)
            case e.Promised(seat, refund):
                self._set(seat, refund=refund)
            case e.Attacked(_, card) if attacker := view.creature(card):
                self.view = altered(view, phase="attack")
                self._put(card, altered(attacker, status="spent"))
            case e.Hurt(seat, _, blocked, health, dealt):
                self._set(seat, health=health, block=view.sides[seat].block - blocked)
                self._set(1 - seat, dealt=dealt)
            case e.Healed(seat, _, health):
                self._set(seat, health=health)
            case e.Braced(seat, _, block):
                self._set(seat, block=block)
            case e.Wounded(creature) | e.Boosted(creature):
                self._put(creature.card, creature)
            case e.Died(card):
                self._put(card, None)
                self._set(owner(card), discards=(*view.sides[owner(card)].discards, card))
            case e.Discarded(card, chosen):
                if chosen:
                    self._give_up(card)
                self._set(owner(card), discards=(*view.sides[owner(card)].discards, card))
            case e.TurnEnded(seat, carried):
                self.view = altered(view, phase="end")
                self._set(seat, pool=carried)
            case e.Adjusted(mode, starting_resources, pool):
                self.view = altered(view, mode=mode, starting_resources=starting_resources)
                self._set(view.active, pool=pool)

    def _set(self, seat: int, **figures: Any) -> None:
        sides = [*self.view.sides]
        sides[seat] = altered(sides[seat], **figures)
        self.view = altered(self.view, sides=(sides[0], sides[1]))

    def _give_up(self, card: int) -> None:
        hand = self.view.sides[owner(card)].hand
        self._set(owner(card), hand=tuple(id for id in hand if id != card) if card in hand else hand[1:])

    def _put(self, card: int, creature: Creature | None) -> None:
        board = (creature if one.card == card else one for one in self.view.sides[owner(card)].board)
        self._set(owner(card), board=tuple(filter(None, board)))
