"""Acts events out, bringing what is shown up to date one beat at a time."""

from collections.abc import Sequence

from game.art.cards import card_back
from game.art.icons import emblem
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LAVENDER, LEAF, MUTED, PAPER, PINK
from game.rules.leaf_crown import RULES, events
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.preview import combo_in
from game.rules.leaf_crown.vocabulary import Pile
from game.screens.leaf_crown import spectacle
from game.screens.leaf_crown.art.royals import Temper
from game.screens.leaf_crown.cards import THROW, THROW_GAP, CardStyle
from game.screens.leaf_crown.figures import COMBO, DECK, ROYALS, SCORE, SHIELD
from game.screens.leaf_crown.heirlooms import heirloom_key
from game.screens.leaf_crown.home_tile import VELVET
from game.screens.leaf_crown.layout import Layout
from game.screens.leaf_crown.royal import ATTACK, HEALTH, RULE, royal_key
from game.screens.leaf_crown.shown import Shown
from game.screens.leaf_crown.taunts import lines_of
from game.ui.cards import DEAL_GAP, card_key
from game.ui.effects import STRIKE_SECONDS, burst, float_text, lunge, pop, throw, wiggle
from game.ui.feedback import Feedback
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.timeline import Beats

_FEATS = (200, 300, 400)  # the multipliers, in hundredths, at which a combo earns a larger show
_IN_THE_STATUS = (
    events.Played,
    events.RoyalFell,
    events.StruckBack,
    events.Defended,
    events.Discarded,
    events.Recruited,
    events.Rested,
    events.Took,
    events.Grafted,
    events.Ended,
)


class Performance:
    """One move, acted out on a table that is laid out like this."""

    def __init__(
        self, shown: Shown, places: Layout, stage: Stage, feedback: Feedback, four_colour: bool
    ) -> None:
        self._shown = shown
        self._places = places
        self._stage = stage
        self._feedback = feedback
        self._sound = feedback.sound
        self._four_colour = four_colour
        self._feat = 0  # from 0 for a plain play to 3
        self._boosts = 0
        self._thrown = 0  # cards that have been sent to a pile

    def beats(self, happened: Sequence[Event]) -> Beats:
        shown = self._shown
        shown.line = ""
        ends_in_offer = any(isinstance(event, events.Offered) for event in happened)
        if shown.view.offer:
            shown.is_interval = True
        for event in happened:
            yield from self._wind_up(event)
            shown.view = RULES.follow(shown.view, event)
            if isinstance(event, _IN_THE_STATUS):
                shown.last = event
            if ends_in_offer and isinstance(event, events.RoyalArrived):
                shown.is_interval = True
                shown.line = ""
            else:
                yield from self._land(event)
        if shown.is_interval and not ends_in_offer:
            shown.is_interval = False
            yield from self._entrance()

    def _float(self, text: str, at: Box, colour: str, size: float = 24, seconds: float = 1) -> None:
        float_text(self._stage, text, at.cx, at.cy, colour, size, seconds)

    def _over_royal(self, text: str, depth: float, colour: str, size: float, seconds: float = 1) -> None:
        royal = self._places.royal
        size = round(size * (1.3 if royal.w > 200 else 1))
        float_text(self._stage, text, royal.cx, royal.y + royal.h * depth, colour, size, seconds)

    def _banner(self, words: str, seconds: float) -> None:
        royal = self._places.royal
        spectacle.banner(self._stage, words, royal.y + royal.h * 0.88, seconds)

    def _wind_up(self, event: Event) -> Beats:
        """A blow is on its way before its figures change."""
        shown = self._shown
        royal = self._places.royal
        match event:
            case events.Struck(cards):
                shown.are_thrown = True
                self._sound("deal", 1.3)
                yield THROW.seconds + THROW_GAP * (len(cards) - 1)
            case events.StruckBack(attack) if attack:
                shield = self._places.shield
                target = shield.x + shield.h / 2, shield.cy
                shown.temper = Temper.GLOATING
                lunge(
                    self._stage,
                    royal_key(shown.view.royal),
                    (royal.cx + target[0]) / 2,
                    royal.cy + royal.h * 0.3,
                )
                seal = self._places.seal
                throw(
                    self._stage,
                    emblem(48, 48, "broadsword", PAPER),
                    (seal.cx, seal.cy),
                    target,
                    STRIKE_SECONDS + 0.04,
                )
                yield STRIKE_SECONDS

    def _land(self, event: Event) -> Beats:
        shown = self._shown
        match event:
            case events.RoyalArrived():
                yield from self._entrance()
            case events.Played(cards):
                shown.played = cards
                multiplier = combo_in(shown.view, cards).multiplier
                self._feat = sum(multiplier >= least for least in _FEATS)
                self._sound("play")
                yield 0.3
            case events.Bloomed():
                yield from self._bloom()
            case events.Struck(_, damage, health):
                yield from self._impact(damage, health)
            case events.Scored(combo, _, points, _, meter):
                pop(self._stage, SCORE)
                pop(self._stage, COMBO, 0.06)
                colour = PINK if self._feat else GOLD_LIGHT
                self._over_royal(f"{combo} +{points:,}", 0.78, colour, 22 + 3 * self._feat, 1.2)
                self._sound("total", 0.9 + meter / 250)
                yield 0.4 + 0.12 * self._feat
                shown.glory = ""
            case events.RoyalFell(_, bounty):
                yield from self._fall(bounty)
            case events.StruckBack():
                yield from self._blow(event)
            case events.Invoked():
                yield from self._invoke(event)
            case events.Ended(outcome):
                yield from self._victory() if outcome.result == "won" else self._defeat()
            case _:
                yield from self._change_figures(event)
                yield from self._move_cards(event)

    def _change_figures(self, event: Event) -> Beats:
        places = self._places
        match event:
            case events.Cancelled(suit):
                self._over_royal(f"No {suit}", 0.2, MUTED, 22)
                self._sound("refuse")
                yield 0.24
            case events.Boosted(before, damage):
                self._boosts += 1
                text = (
                    "Double damage"
                    if damage == 2 * before and not self._shown.view.intent
                    else f"{damage} damage"
                )
                self._over_royal(text, 0.5, GOLD_LIGHT if damage > before else MUTED, 22 + self._boosts, 0.5)
                for card in self._shown.played:
                    pop(self._stage, card_key(card), 0.1)
                self._sound("mult", 0.9 + 0.1 * self._boosts)
                yield 0.22
            case events.Shielded(gain):
                pop(self._stage, SHIELD, 0.3)
                if gain > 0:
                    self._float(f"+{gain}", places.shield.cut_left(places.shield.h)[0], CHIPS)
                    self._sound("shield")
                    yield 0.2
            case events.MeterChanged(gain):
                pop(self._stage, COMBO, 0.08)
                self._float(
                    f"+{gain}" if gain > 0 else f"−{-gain}", places.combo, LEAF if gain > 0 else DAMAGE
                )
                yield 0.16
            case events.Rewarded(points):
                pop(self._stage, SCORE)
                self._float(f"+{points:,}", places.pills.score, GOLD_LIGHT)
            case events.Healed(gain):
                pop(self._stage, HEALTH)
                self._over_royal(f"+{gain}", 0.4, LEAF, 32)
                self._sound("heal")
                yield 0.3
            case events.Wounded(damage):
                spectacle.flinch(self._stage, royal_key(self._shown.view.royal), 0)
                self._over_royal(f"−{damage}", 0.3, DAMAGE, 32)
                self._sound("hit", 1.2)
                yield 0.3
            case events.Intended():
                pop(self._stage, ATTACK, 0.25)

    def _move_cards(self, event: Event) -> Beats:
        shown = self._shown
        places = self._places
        match event:
            case events.Drew(cards):
                shown.dealt = cards
                self._sound("deal")
                yield 0.2 + DEAL_GAP * len(cards)
            case events.CardMade(edit, pile) if pile is not Pile.HAND:
                target = places.deck if pile is Pile.DECK else places.discards
                face = CardStyle.of(places, shown.view, self._four_colour).picture(edit.card)
                self._thrown += 1
                start = places.royal.cx + self._thrown * 6, places.royal.cy
                throw(self._stage, face, start, (target.cx, target.cy), 0.6)
                pop(self._stage, DECK)
                self._sound("deal")
                yield 0.2
            case events.CardMade():
                self._sound("deal")
                yield 0.3
            case events.CardsChanged(edits):
                for edit in edits:
                    pop(self._stage, card_key(edit.card), 0.25, 0.4)
                self._sound("spell")
                yield 0.4
            case events.CardsDestroyed(cards):
                shown.played = tuple(card for card in shown.played if card not in cards)
                burst(self._stage, places.discards.cx, places.discards.cy, DAMAGE)
                self._float("Lost for good", places.discards, DAMAGE, 18)
                self._sound("shatter")
                yield 0.3
            case events.Recovered(cards):
                yield from self._win_back(len(cards))
            case events.Rested(cards):
                self._banner(f"You rest: {len(cards)} back to your deck", 1.1)
                yield from self._win_back(len(cards))
                yield 0.6
            case events.Recruited(royal):
                self._banner(f"{shown.view.ruleset.royals[royal].name} joins you!", 1.3)
                spectacle.leaves(self._stage, places.royal.cx, places.royal.cy, places.royal.h * 0.8)
                self._sound("spell")
                yield 0.9
            case events.Offered():
                self._sound("spell")
                yield 0.4
            case events.Took():
                self._sound("coin")
                yield 0.45
            case events.Defended() | events.Discarded() | events.Forfeited():
                shown.temper = Temper.CALM
                self._sound("discard")
                yield 0.26

    def _win_back(self, count: int) -> Beats:
        pile = self._places.discards
        deck = self._places.deck
        back = card_back(deck.w, deck.h, VELVET)
        self._float(f"+{count}", deck, LEAF)
        self._sound("heal")
        for index in range(min(count, 4)):
            throw(self._stage, back, (pile.cx + index, pile.cy), (deck.cx, deck.cy), 0.3)
            yield 0.06
        yield 0.15

    def _invoke(self, event: events.Invoked) -> Beats:
        """Whatever owns the rule flashes, and is named."""
        keys = {"heirloom": heirloom_key(event.id), "royal": RULE, "intent": ATTACK}
        key = keys.get(event.kind, "")
        if source := self._stage.where(key):
            pop(self._stage, key, 0.06 if key == RULE else 0.6, 0.35)
            spectacle.shockwave(self._stage, source.x, source.y, GOLD_LIGHT, 44)
        is_ours = event.kind in ("heirloom", "recruit")
        self._over_royal(event.name, 0.16, LAVENDER if is_ours else PINK, 18, 0.7)
        self._sound("tick", 1.2 if is_ours else 0.7)
        yield 0.24

    def _entrance(self) -> Beats:
        shown = self._shown
        enemy = shown.view.enemy
        shown.temper = Temper.CALM
        shown.line = ""
        self._sound("turn")
        self._banner(enemy.name, 1 if enemy.id else 0.8)
        yield 0.5
        shown.say(lines_of(enemy).arrive)
        yield 0.3 if enemy.id else 0.1

    def _bloom(self) -> Beats:
        royal = self._places.royal
        self._feat = len(_FEATS)
        self._shown.glory = LEAF
        self._banner("Bloom!", 0.7)
        spectacle.leaves(self._stage, royal.cx, royal.bottom, royal.h * 1.3)
        self._sound("spell")
        yield 0.6

    def _impact(self, damage: int, health: int) -> Beats:
        shown = self._shown
        royal = self._places.royal
        enemy = shown.view.enemy
        force = min(1, damage / enemy.health)
        face = royal.y + royal.h * 0.45
        if damage:
            shown.temper = Temper.HURT if health else Temper.BEATEN
        if not health:
            shown.say(lines_of(enemy).fall)
        elif health <= enemy.health / 2 < health + damage:
            shown.say(lines_of(enemy).hurt)
        spectacle.flinch(self._stage, royal_key(shown.view.royal), force)
        self._stage.shake(1 + 4 * force + self._feat)
        burst(self._stage, royal.cx, face, DAMAGE, royal.w * (0.4 + 0.5 * force), 10 + 4 * self._feat)
        if self._feat:
            spectacle.shockwave(self._stage, royal.cx, face, GOLD_LIGHT, royal.w * (0.6 + 0.4 * self._feat))
            spectacle.jackpot(self._stage, royal, 3 * self._feat**2 + 3)
        if self._feat > 1:
            shown.glory = shown.glory or GOLD
        self._over_royal(f"−{damage}", 0.24, DAMAGE, 38 + 7 * self._feat)
        self._sound("hit", 1.1 - 0.3 * force)
        self._feedback.vibrate(15 + 10 * self._feat)
        shown.played = ()
        shown.are_thrown = False
        yield 0.24 + 0.06 * self._feat

    def _fall(self, bounty: int) -> Beats:
        royal = self._places.royal
        burst(self._stage, royal.cx, royal.cy, GOLD, royal.w, 28)
        pop(self._stage, ROYALS)
        self._over_royal(f"Defeated! +{bounty:,}", 0.5, GOLD, 28, 1)
        self._sound("fanfare")
        yield 0.75

    def _blow(self, blow: events.StruckBack) -> Beats:
        shown = self._shown
        places = self._places
        if not blow.attack:
            shown.temper = Temper.CALM
            self._float("No blow", places.seal, MUTED, 20)
            yield 0.3
            return
        enemy = shown.view.enemy
        if shown.view.health > enemy.health / 2:
            shown.say(lines_of(enemy).strike)
        emblem_box = places.shield.cut_left(places.shield.h)[0]
        if blow.absorbed:
            spectacle.flinch(self._stage, SHIELD, 1)
            spectacle.shockwave(self._stage, emblem_box.cx, emblem_box.cy, CHIPS, 56)
            burst(self._stage, emblem_box.cx, emblem_box.cy, CHIPS, 60)
            self._float(f"Blocked {blow.absorbed}", places.shield.moved(0, -14), CHIPS, 22)
            self._sound("shield", 0.8)
            yield 0.2
        else:
            wiggle(self._stage, SHIELD)
        if blow.owed:
            self._stage.shake(2 + blow.owed / 4)
            spectacle.wound(self._stage)
            self._float(f"Defend {blow.owed}", places.hand.cut_top(40)[0], DAMAGE, 30)
            self._feedback.vibrate(30)
            self._sound("hit", 0.8)
        yield 0.3

    def _victory(self) -> Beats:
        royal = self._places.royal
        self._shown.line = ""
        self._shown.glory = GOLD
        self._banner("The Leaf Crown is yours", 1.6)
        spectacle.jackpot(self._stage, royal, 42)
        yield 0.5
        spectacle.leaves(self._stage, royal.cx, royal.cy, royal.h * 1.4)
        self._sound("chips")
        yield 1

    def _defeat(self) -> Beats:
        self._shown.temper = Temper.GLOATING
        self._banner("Out of cards", 1.4)
        spectacle.static(self._stage, 1.4)
        self._sound("shatter", 0.7)
        yield 1.3
