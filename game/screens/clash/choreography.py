"""Acts events out, one beat at a time. The opponent's cards linger, so that they can be read."""

from collections.abc import Callable, Hashable, Sequence

from game.art.palette import CHIPS, DAMAGE, GOLD, GOLD_LIGHT, HEALING, LAVENDER, PAPER
from game.art.plates import spark
from game.rules.clash import RULES
from game.rules.clash import events as e
from game.rules.clash.cards import SPELL_KINDS
from game.rules.clash.model import owner
from game.screens.clash import callouts, spectacle
from game.screens.clash.cast import look_at
from game.screens.clash.layout import Layout
from game.screens.clash.music import power_sound
from game.screens.clash.shown import OPPONENT_ID, YOU_ID, Shown
from game.screens.clash.wording import countdown, turns_left
from game.ui.cards import card_key
from game.ui.effects import STRIKE_SECONDS, burst, float_text, lunge, pop, throw
from game.ui.feedback import Feedback
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.timeline import Beats

_GLANCE_SECONDS = 0.6  # at a card's name and picture
_WORD_SECONDS = 0.05
_READING_SECONDS = 1.25  # at most: the recap and the log keep the rest
_BOLT_SECONDS = 0.22
_ENTRANCE_SECONDS = 3.6  # it has three things to read
_FINALE_SECONDS = 2.4


class Choreography:
    """Acts out one move."""

    def __init__(self, shown: Shown, layout: Callable[[], Layout], stage: Stage, feedback: Feedback) -> None:
        self._shown = shown
        self._layout = layout
        self._stage = stage
        self._feedback = feedback
        self._source: tuple[float, float] | None = None  # where a card's effects fly from

    @property
    def _places(self) -> Layout:
        """Asked for afresh, as the screen may turn in mid-move."""
        return self._layout()

    def open(self) -> Beats:
        """The courtier's entrance."""
        self._shown.spectacle = "entrance"
        self._feedback.sound("entrance")
        yield _ENTRANCE_SECONDS
        self._shown.spectacle = None

    @property
    def _accent(self) -> str:
        """Of the side that is moving."""
        return look_at(self._shown.view, self._shown.view.active).accent

    def _herald(self, words: str) -> None:
        callouts.herald(self._stage, self._places, words)

    def act_out(self, events: Sequence[e.Event]) -> Beats:
        if any(isinstance(event, e.DuelBegan) for event in events):
            yield from self._next_duel(events)
            return
        for event, following in zip(events, (*events[1:], None), strict=True):
            # Blows that land together, and the deaths that follow them, are shown together.
            blows = e.Hurt | e.Wounded
            if isinstance(event, blows) and self._source:
                yield from self._bolts(self._source, [each for each in events if isinstance(each, blows)])
            self._shown.view = RULES.follow(self._shown.view, event)
            together = any(
                isinstance(event, kind) and isinstance(following, kind) for kind in (blows, e.Died, e.Boosted)
            )
            for pause in self._beats(event):
                if not together:
                    yield pause

    def _next_duel(self, events: Sequence[e.Event]) -> Beats:
        """The table is set behind the new courtier's entrance."""
        for event in events:
            self._shown.view = RULES.follow(self._shown.view, event)
        yield from self.open()

    def _at(self, key: Hashable) -> tuple[float, float]:
        pose = self._stage.where(key)
        return (pose.x, pose.y) if pose else (self._places.field.cx, self._places.field.cy)

    def _say(self, key: Hashable, text: str, colour: str) -> None:
        """Over a creature, or beside the plate of the player whose portrait or counter this is."""
        places, (x, y) = self._places, self._at(key)
        for far, plate in zip((False, True), places.plates, strict=True):
            if any(box.holds(x, y) for box in (plate.box, plate.resources, plate.tallies) if box):
                of_hero = key in (YOU_ID, OPPONENT_ID)
                callouts.say_of_player(self._stage, places, far, text, colour, of_hero=of_hero)
                return
        float_text(self._stage, text, x, y, colour, round(24 * callouts.scale_of(places)))

    def _struck(self, blow: e.Hurt | e.Wounded) -> str:
        return self._shown.hero_key(blow.seat) if isinstance(blow, e.Hurt) else card_key(blow.creature.card)

    def _bolts(self, source: tuple[float, float], blows: Sequence[e.Hurt | e.Wounded]) -> Beats:
        self._source = None
        for blow in blows:
            throw(
                self._stage,
                spark(72, 72, self._accent),
                source,
                self._at(self._struck(blow)),
                _BOLT_SECONDS,
            )
        yield _BOLT_SECONDS

    def _beats(self, event: e.Event) -> Beats:
        shown, places, stage, sound = self._shown, self._places, self._stage, self._feedback.sound
        match event:
            case e.TurnBegan(seat, _, pool) if not shown.is_far(seat):
                turns = turns_left(shown.view)
                self._herald(countdown(turns)[0].title() if turns else "Your Turn")
                if extra := pool - shown.view.capacity(seat):
                    self._say(("pool", seat), f"+{extra} extra", self._accent)
                pop(stage, ("pool", seat), 0.4)
                sound("turn")
                yield 0.4
            case e.Drew() | e.Offered():
                sound("deal")
                yield 0.26
            case e.Mulliganed(seat, count) if count and not shown.is_far(seat):
                sound("shuffle")
                yield 0.3
            case e.PowerUsed(seat, card) | e.Triggered(card, seat):
                yield from self._flash(seat, card, is_power=isinstance(event, e.PowerUsed))
            case e.Plundered(seat, card):
                yield from self._reveal(seat, card, "Plunders")
            case e.Played(seat, card):
                shown.cast = card
                sound("play")
                yield self._reading_time(card) if shown.is_far(seat) else 0.3
                self._source = places.cast.cx, places.cast.cy
                if shown.view.options.cards[card].kind in (*SPELL_KINDS, "resource"):
                    shown.cast = None
                    burst(stage, *self._source, self._accent, places.cast.w * 0.8)
                    sound("spell")
                    yield 0.12
            case e.Summoned(creature) | e.Transformed(_, creature):
                yield from self._arrival(creature.card)
            case e.Located(card):
                yield from self._arrival(card)
            case e.Attacked(seat, card, target):
                if shown.is_far(seat):
                    pop(stage, card_key(card), 0.12)
                    yield 0.22
                self._source = None
                lunge(stage, card_key(card), *self._at(shown.target_key(target)))
                yield STRIKE_SECONDS
            case e.Hurt() | e.Wounded():
                self._blow(event)
                yield 0.36
            case e.Died(card):
                self._source = self._at(card_key(card))  # for whatever its death sets off
                callouts.tear_up(
                    stage, *self._source, places.token_width, look_at(shown.view, owner(card)).accent
                )
                shown.moods[1 - owner(card)] = "gloating"
                sound("shatter")
                yield 0.36
            case e.Discarded(card, True) if not shown.is_far(owner(card)):
                sound("discard")
                yield 0.2
            case e.Discarded(card, True) | e.Lost(_, card):
                sound("discard")
                yield from self._reveal(owner(card), card, "Discards")
            case e.TurnEnded():
                yield 0.22
            case e.Ended(ending):
                yield from self._finale(ending.winner)
            case _:
                yield from self._boon(event)

    def _reading_time(self, card: int) -> float:
        words = len(self._shown.view.options.cards[card].text.split())
        return min(_READING_SECONDS, _GLANCE_SECONDS + words * _WORD_SECONDS)

    def _finale(self, winner: int | None) -> Beats:
        shown, stage = self._shown, self._stage
        if winner is not None:
            loser = shown.hero_key(1 - winner)
            burst(stage, *self._at(loser), GOLD, 150, 30)
            callouts.reel(stage, loser, 1)
            stage.shake(6)
            yield 0.7
        shown.spectacle = "finale"
        if winner == shown.view.seat:
            spectacle.throw_confetti(stage, shown.view)
            self._feedback.sound("fanfare")
        yield _FINALE_SECONDS
        shown.spectacle = None

    def _flash(self, seat: int, card: int, *, is_power: bool) -> Beats:
        """Show whose work follows. What is not on the table to be seen is named."""
        view, key = self._shown.view, card_key(card)
        is_far = self._shown.is_far(seat)
        if (is_power and is_far) or view.options.cards[card].kind == "rule":
            self._say(self._shown.hero_key(seat), view.options.cards[card].title, GOLD_LIGHT)
        if self._stage.where(key):
            self._source = self._at(key)
            pop(self._stage, key, 0.3)
            burst(self._stage, *self._source, self._accent, 50, 10)
        else:
            self._source = self._source or self._at(self._shown.hero_key(seat))
        if is_power:
            self._feedback.sound(power_sound(view, seat))
        else:
            self._feedback.sound("spell", 1.3)
        yield 0.7 if is_power and is_far else 0.24

    def _reveal(self, seat: int, card: int, verb: str) -> Beats:
        """A card that both sides see on its way into a hand, or out of one."""
        shown = self._shown
        if shown.is_far(seat) or card not in shown.view.sides[seat].hand:
            shown.cast = card
        self._say(shown.hero_key(seat), verb, PAPER)
        yield _GLANCE_SECONDS
        shown.cast = None
        yield 0.15

    def _arrival(self, card: int) -> Beats:
        key = card_key(card)
        self._shown.cast = None
        yield 0.24
        self._source = self._at(key)
        burst(self._stage, *self._source, GOLD, self._places.token_width * 0.8)
        pop(self._stage, key)
        self._feedback.sound("chips", 0.8)
        yield 0.14

    def _blow(self, blow: e.Hurt | e.Wounded) -> None:
        key, stage = self._struck(blow), self._stage
        if not blow.amount:
            self._say(key, "Blocked", CHIPS)
            burst(stage, *self._at(key), CHIPS, 50)
            self._feedback.sound("shield")
            return
        callouts.slash(stage, key, *self._at(key), self._places.token_width)
        callouts.show_damage(stage, key, self._splat_box(blow), blow.amount)
        burst(stage, *self._at(key), DAMAGE, 40 + 5 * blow.amount)
        self._feedback.sound("hit", max(0.7, 1.15 - blow.amount / 20))
        if isinstance(blow, e.Hurt):
            self._shown.moods[blow.seat] = "hurt"
            callouts.reel(stage, key, min(1, blow.amount / 8))
            pop(stage, ("health", blow.seat), 0.4)
            stage.shake(1 + blow.amount * 0.7)
            self._feedback.vibrate(12 if self._shown.is_far(blow.seat) else 30)
        elif owner(blow.creature.card) != self._shown.view.active:
            callouts.reel(stage, key, min(1, blow.amount / 6))  # not an attacker, which is still in its lunge

    def _splat_box(self, blow: e.Hurt | e.Wounded) -> Box:
        if isinstance(blow, e.Hurt):
            return callouts.hero_splat_box(self._places, self._shown.is_far(blow.seat))
        return callouts.creature_splat_box(self._places, *self._at(self._struck(blow)))

    def _boon(self, event: e.Event) -> Beats:
        hero, view, accent = self._shown.hero_key, self._shown.view, self._accent
        match event:
            case e.Healed(seat, amount):
                yield from self._cheer(hero(seat), f"+{amount}", HEALING, "heal")
            case e.Mended(creature, amount):
                yield from self._cheer(card_key(creature.card), f"+{amount}", HEALING, "heal")
            case e.Braced(seat, amount):
                yield from self._cheer(hero(seat), f"Block {amount}", CHIPS, "shield")
            case e.Ramped(seat):
                yield from self._cheer(("pool", seat), "+1 capacity", accent, "coin")
            case e.Promised(seat, refund):
                yield from self._cheer(("pool", seat), f"+{refund} next turn", accent, "coin")
            case e.Boosted(creature, amount):
                yield from self._cheer(card_key(creature.card), f"Grows {amount}", HEALING, "mult")
            case e.Funded(seat, amount):
                yield from self._cheer(("pool", seat), f"+{amount} to spend", accent, "coin")
            case e.Charged(seat, amount):
                yield from self._cheer(("energy", seat), f"+{amount} charge", LAVENDER, "chips")
            case e.Shielded(creature):
                yield from self._cheer(card_key(creature.card), "Shield", GOLD_LIGHT, "shield")
            case e.Exhausted(seat):
                yield from self._cheer(hero(seat), "No cards left", DAMAGE, "refuse")
            case e.Gained(card):
                yield from self._cheer(hero(owner(card)), "+1 card", PAPER, "deal")
            case e.Collected(seat, sigil, count):
                if view.win_mode.by_matches and count % view.options.ruleset.match_size == 0:
                    yield from self._cheer((sigil, seat), "Match!", GOLD, "total")
                else:
                    pop(self._stage, (sigil, seat), 0.5)

    def _cheer(self, key: Hashable, text: str, colour: str, sound: str) -> Beats:
        self._say(key, text, colour)
        burst(self._stage, *self._at(key), colour, 46, 10)
        pop(self._stage, key, 0.25)
        self._feedback.sound(sound)
        yield 0.3
