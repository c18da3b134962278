"""Acts events out, one beat at a time. The opponent's cards linger, so that they can be read."""

from collections.abc import Callable, Hashable, Sequence

from game.art.cards import card_back
from game.art.palette import CHIPS, DAMAGE, GOLD, HEALING, LAVENDER, PAPER
from game.art.plates import spark
from game.rules.clash import RULES
from game.rules.clash import events as e
from game.rules.clash.cards import SPELL_KINDS
from game.rules.clash.model import owner
from game.screens.clash import callouts
from game.screens.clash.art.looks import look_of
from game.screens.clash.layout import Layout
from game.screens.clash.shown import OPPONENT_ID, YOU_ID, Shown
from game.screens.clash.wording import countdown, turns_left
from game.ui.cards import card_key
from game.ui.effects import STRIKE_SECONDS, burst, float_text, lunge, pop, throw, wiggle
from game.ui.feedback import Feedback
from game.ui.geometry import Box
from game.ui.stage import Stage
from game.ui.timeline import Beats

_READING_SECONDS = 1.25
_BOLT_SECONDS = 0.22


class Choreography:
    """Acts out one move."""

    def __init__(self, shown: Shown, layout: Callable[[], Layout], stage: Stage, feedback: Feedback) -> None:
        self._shown = shown
        self._layout = layout
        self._stage = stage
        self._feedback = feedback
        self._source: tuple[float, float] | None = None  # where a card's effects fly from
        self._look = look_of(shown.view.options.theme)

    @property
    def _places(self) -> Layout:
        """Asked for afresh, as the screen may turn in mid-move."""
        return self._layout()

    def open(self) -> Beats:
        """Say who starts, while the hand is dealt."""
        self._herald("Opponent Starts" if self._shown.is_far(self._shown.view.active) else "You Start")
        yield 0.9

    def _herald(self, words: str) -> None:
        callouts.herald(self._stage, self._places, words)

    def act_out(self, events: Sequence[e.Event]) -> Beats:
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

    def _at(self, key: Hashable) -> tuple[float, float]:
        pose = self._stage.where(key)
        return (pose.x, pose.y) if pose else (self._places.field.cx, self._places.field.cy)

    def _say(self, key: Hashable, text: str, colour: str) -> None:
        """Over a creature, or beside the plate of the player whose portrait or counter this is."""
        places, (x, y) = self._places, self._at(key)
        for far, plate in zip((False, True), places.plates, strict=True):
            if plate.box.holds(x, y):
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
                spark(72, 72, self._look.accent),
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
                    self._say(("pool", seat), f"+{extra} extra", self._look.accent)
                pop(stage, ("pool", seat), 0.4)
                sound("turn")
                yield 0.4
            case e.Drew(seat) | e.Offered(seat):
                plate = places.plates[shown.is_far(seat)]
                if shown.is_far(seat) and not places.backs:
                    back, deck = card_back(26, 36, self._look.frame), plate.deck
                    throw(stage, back, (deck.cx, deck.cy), self._at(OPPONENT_ID))
                sound("deal")
                yield 0.26
            case e.Played(seat, card):
                shown.cast = card
                sound("play")
                yield _READING_SECONDS if shown.is_far(seat) else 0.3
                self._source = places.cast.cx, places.cast.cy
                if shown.view.options.cards[card].kind in (*SPELL_KINDS, "resource"):
                    shown.cast = None
                    burst(stage, *self._source, self._look.accent, places.cast.w * 0.8)
                    sound("spell")
                    yield 0.12
            case e.Summoned(creature) | e.Transformed(_, creature):
                yield from self._arrival(creature.card)
            case e.Located(card):
                yield from self._arrival(card)
            case e.Attacked(seat, card, target):
                if shown.is_far(seat):
                    pop(stage, card_key(card), 0.12)
                    yield 0.4
                lunge(stage, card_key(card), *self._at(shown.target_key(target)))
                yield STRIKE_SECONDS
            case e.Hurt() | e.Wounded():
                self._blow(event)
                yield 0.36
            case e.Died(card):
                burst(stage, *self._at(card_key(card)), LAVENDER, places.token_width, 18)
                sound("shatter")
                yield 0.32
            case e.Discarded(card, True) | e.Lost(_, card):
                if shown.is_far(owner(card)):
                    shown.cast = card
                    self._say(OPPONENT_ID, "Discards", PAPER)
                    yield _READING_SECONDS / 2
                    shown.cast = None
                sound("discard")
                yield 0.2
            case e.TurnEnded():
                yield 0.22
            case e.Ended(ending) if ending.winner is not None:
                loser = shown.hero_key(1 - ending.winner)
                burst(stage, *self._at(loser), GOLD, 150, 30)
                wiggle(stage, loser, 10)
                stage.shake(6)
                yield 0.9
            case _:
                yield from self._boon(event)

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
        callouts.show_damage(stage, key, self._splat_box(blow), blow.amount)
        burst(stage, *self._at(key), DAMAGE, 40 + 5 * blow.amount)
        self._feedback.sound("hit", max(0.7, 1.15 - blow.amount / 20))
        if isinstance(blow, e.Hurt):
            wiggle(stage, key, 7)
            pop(stage, ("health", blow.seat), 0.4)
            stage.shake(1 + blow.amount * 0.7)
            self._feedback.vibrate(12 if self._shown.is_far(blow.seat) else 30)
        elif owner(blow.creature.card) != self._shown.view.active:
            wiggle(stage, key, 6)  # not an attacker, which is still in its lunge

    def _splat_box(self, blow: e.Hurt | e.Wounded) -> Box:
        if isinstance(blow, e.Hurt):
            return callouts.hero_splat_box(self._places, self._shown.is_far(blow.seat))
        return callouts.creature_splat_box(self._places, *self._at(self._struck(blow)))

    def _boon(self, event: e.Event) -> Beats:
        hero, view, accent = self._shown.hero_key, self._shown.view, self._look.accent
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
                yield from self._cheer(card_key(creature.card), f"+{amount}/+{amount}", HEALING, "mult")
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
