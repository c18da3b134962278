"""The whole table: which parts it has just now, and the values that each is given."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.jester import whims
from game.rules.jester.actions import Play
from game.rules.jester.model import Phase, Stage, View
from game.rules.jester.tally import Preview
from game.screens.jester import ids
from game.screens.jester.arrangement import Arrangement, Cards
from game.screens.jester.layout import Layout
from game.screens.jester.parts import (
    bills,
    buttons,
    chorus,
    hand,
    mat,
    payout,
    readout,
    royal_box,
    shop,
    trays,
    whim,
)
from game.screens.jester.parts.spectacle import spectacle
from game.screens.jester.selection import known_preview, play_of
from game.screens.jester.shown import Shown
from game.ui.geometry import Box, clamp
from game.ui.scene import Scene
from game.ui.widgets import icon_button


class Calls(NamedTuple):
    """All that the table's controls can ask for."""

    hand: hand.HandCalls
    trays: trays.TrayCalls
    bar: buttons.BarCalls
    consider: Callable[[int], object]  # an offer, by its place
    show_programme: Callable[[], object]
    show_props: Callable[[], object]
    show_arithmetic: Callable[[], object]
    show_rules: Callable[[], object]


class Choice(NamedTuple):
    """The hand as the player has laid it out, and what playing the selection would do."""

    cards: Arrangement
    order: Cards
    play: Play
    preview: Preview | None
    breaks_whim: bool


class Manner(NamedTuple):
    """How the table is being looked at."""

    four_colour: bool
    with_score: bool  # the score preview is on
    watching: bool
    has_guide: bool  # its words are up, and need their place
    is_quiet: bool  # no show is playing, and no notice lies on the mat
    unfolded: bool
    abandoning: bool
    advises_discard: bool  # a hint has just chosen the selection
    no_arithmetic: str | None


def choice_of(_scene: Scene, view: View, cards: Arrangement, order: Cards) -> Choice:
    """A part of its own, since it takes scoring."""
    play = play_of(view, cards)
    preview = known_preview(view, play) if play.cards else None
    return Choice(cards, order, play, preview, bool(preview) and whims.would_break(view, play, preview))


def compose(scene: Scene, places: Layout, shown: Shown, choice: Choice, manner: Manner, calls: Calls) -> None:
    view = shown.view
    at_counter = bool(shown.receipt) or view.phase in (Phase.SHOP, Phase.TRIUMPH)
    on_boss = None if manner.has_guide and scene.portrait else calls.show_programme
    scene.keep(royal_box.royal_box, places, view, shown.heckle, on_boss)
    has_chorus = False
    if at_counter:
        _counter(scene, places, shown, manner, calls)
    else:
        has_chorus = _cards(scene, places, shown, choice, manner, calls)
    situation = buttons.Situation(
        view,
        choice.play,
        choice.order,
        bool(shown.receipt),
        manner.watching,
        manner.unfolded,
        manner.abandoning,
        manner.advises_discard,
    )
    buttons.bar(scene, places, situation, calls.bar)
    lit = shown.hinted + shown.acting
    scene.keep(trays.jesters, places.jesters, shown.troupe_view, lit, calls.trays, cropped=manner.has_guide)
    if not manner.has_guide:
        scene.keep(trays.items, places.items, view, shown.hinted, calls.trays, manner.four_colour)
    # The mat tells the score, unless cards are parked on it.
    subject = readout.subject_of(
        shown, choice.preview, with_score=manner.with_score and bool(choice.cards.parked)
    )
    if not (at_counter or _is_offering(view)):
        refusal = "Wait for the score." if shown.played else manner.no_arithmetic
        scene.keep(readout.readout, places.readout, subject, calls.show_arithmetic, refusal)
    if not at_counter:
        scene.keep(_piles, places, view, calls)
        if places.fool and not has_chorus:
            scene.keep(royal_box.player, places.fool, view.options.costume, _pose(shown))
    if places.rankings:
        scene.keep(readout.rankings, places.rankings, view, subject.reading.hand if subject.reading else None)
    rules = places.rules
    if manner.watching and scene.portrait:  # a replay has no tools to stand beside
        rules = places.tools.cut_right(rules.w)[0]
    scene.keep(_rules, rules, calls.show_rules)
    _place_notices(scene, places, at_counter)
    if shown.spectacle:
        scene.keep(spectacle, shown.spectacle)


def guide_post(scene: Scene, places: Layout, view: View) -> Box:
    """The places of the empty slots and, upright, of the boss. All are left out while the guide speaks."""
    spared = places.jesters.joined(places.items)
    if scene.portrait and places.boss:
        spared = spared.joined(places.boss)
    if view.jesters:
        tray = trays.filled_part(places.jesters, len(view.jesters), view.perks.jester_slots)
        spared = spared.cut_left(tray.w, 4)[1]
    return spared.at_most(560, 132 if scene.portrait else 96)


def _counter(scene: Scene, places: Layout, shown: Shown, manner: Manner, calls: Calls) -> None:
    view, area = shown.view, places.counter
    if shown.receipt:
        scene.keep(payout.receipt, area, view, shown.receipt)
    elif view.phase is Phase.TRIUMPH:
        scene.keep(payout.triumph, area, view.options.costume, view.ruleset.acts, view.total)
    else:
        browsing = bills.Browsing(shown.hinted, shown.laid_out, manner.four_colour, calls.consider)
        if view.shop.pack:
            scene.keep(shop.pack, area, view, browsing)
        else:
            scene.keep(shop.shelves, area, view, shown.payout, browsing, with_boss=not places.boss)


def _is_offering(view: View) -> bool:
    return view.phase is Phase.ACT and view.wager is not None and view.wager.stage is Stage.OFFERED


def _pose(shown: Shown) -> str:
    view = shown.view
    if view.score >= view.target:
        return "cheer"
    if view.phase is Phase.OVER:
        return "headless"
    return "bow" if shown.played else "stand"


def _whim(scene: Scene, places: Layout, view: View, is_bare: bool, breaks: bool) -> Box | None:
    """Returns what it leaves of the mat. Where it would crowd cards on the mat, it gives way to them."""
    wager = view.wager
    if wager is None or view.phase is not Phase.ACT:
        return places.mat
    if wager.stage is Stage.OFFERED:
        if is_bare and view.hand:
            scene.keep(whim.offer, places.stage, view, wager)
        return None
    box, rest = places.mat.cut_top(clamp(places.mat.h * 0.3, 38, 52))
    if is_bare:
        scene.keep(whim.ribbon, box.at_most(560), view, wager, breaks)
    return rest


def _cards(scene: Scene, places: Layout, shown: Shown, choice: Choice, manner: Manner, calls: Calls) -> bool:
    """Returns whether the troupe has taken the stage."""
    view = shown.view
    scene.keep(mat.light, places)
    is_bare = not (shown.played or choice.cards.parked or scene.held)
    room = _whim(scene, places, view, is_bare and not shown.hand_is_cleared, choice.breaks_whim)
    has_chorus = False
    if room and is_bare and places.fool and view.phase is Phase.ACT and not shown.hand_is_cleared:
        room, _ = room.cut_top(chorus.headroom(places, room))
        scene.keep(chorus.chorus, places, chorus.cast_of(view))
        has_chorus = True
    if room and is_bare and manner.is_quiet and view.phase is Phase.ACT:
        scene.keep(
            mat.prompt,
            room,
            places.hand.y,
            view,
            choice.preview,
            with_score=manner.with_score,
            watching=manner.watching,
        )
    setting = hand.Setting(places, view, manner.four_colour, shown.breaking)
    cards = Arrangement() if shown.hand_is_cleared else choice.cards
    acting = shown.acting_card
    scene.keep(hand.hand, setting, cards, shown.dealt, acting if acting in cards.row else None, calls.hand)
    scene.keep(hand.played, setting, shown.played, shown.scoring, acting)
    return has_chorus


def _piles(scene: Scene, places: Layout, view: View, calls: Calls) -> None:
    if places.deck:
        scene.keep(mat.draw_pile, places.deck, view.pile_size, len(view.deck), calls.bar.show_deck)
    if places.props and view.props:
        props = [view.ruleset.props[id] for id in view.props]
        scene.keep(mat.prop_pile, places.props, props, calls.show_props)


def _rules(scene: Scene, box: Box, on_tap: Callable[[], object]) -> None:
    icon_button(scene, "question", "Rules", box, on_tap, shortcut="?", id=ids.RULES)


def _place_notices(scene: Scene, places: Layout, at_counter: bool) -> None:
    if not at_counter:
        scene.notice_y = places.mat.y + 4
        scene.notice_floor = places.hand.y
    else:
        scene.notice_y = (places.boss if scene.portrait and places.boss else places.jesters).y
