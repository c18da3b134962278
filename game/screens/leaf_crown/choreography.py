"""Acts a move out beat by beat, with its scenes: an entrance, an attack, a blow, a fall and the end."""

from collections.abc import Sequence

from game.art.icons import emblem
from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, LEAF, MUTED, PAPER, PINK
from game.rules.leaf_crown import RULES, events
from game.rules.leaf_crown.events import Event
from game.rules.leaf_crown.preview import combo_in
from game.screens.leaf_crown import spectacle
from game.screens.leaf_crown.art.royals import Temper
from game.screens.leaf_crown.bookkeeping import Bookkeeping
from game.screens.leaf_crown.cards import THROW, THROW_GAP
from game.screens.leaf_crown.figures import COMBO, ROYALS, SCORE, SHIELD
from game.screens.leaf_crown.royal import royal_key
from game.screens.leaf_crown.taunts import lines_of
from game.ui.effects import RISE, STRIKE_SECONDS, burst, lunge, pop, throw, wiggle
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


class Performance(Bookkeeping):
    """One move, acted out on a table that is laid out like this."""

    _feat = 0  # how large a show the play has earned, from 0 to 3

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
                self._over_royal(f"{combo} +{points:,}", 0.86, colour, 22 + 3 * self._feat, 1.2)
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

    def _entrance(self) -> Beats:
        shown = self._shown
        enemy = shown.view.enemy
        shown.temper = Temper.CALM
        shown.line = ""
        self._sound("entrance" if enemy.id else "turn")
        self._banner(enemy.name, 1 if enemy.id else 0.8)
        yield 0.5
        shown.say(lines_of(enemy).arrive)
        yield 0.3 if enemy.id else 0.1

    def _bloom(self) -> Beats:
        royal = self._places.royal
        self._feat = min(self._feat + 1, len(_FEATS))
        self._shown.glory = LEAF
        self._banner("Bloom!", 0.7)
        spectacle.leaves(self._stage, royal.cx, royal.bottom, royal.h * 1.3)
        self._sound("bloom")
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
        self._over_royal(f"−{damage}", 0.36, DAMAGE, 38 + 7 * self._feat)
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
            below_ranks = places.hand.moved(0, RISE)
            self._float(f"Defend {blow.owed}", below_ranks, DAMAGE, 30)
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
