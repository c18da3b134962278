"""The navigator's part in a challenge: its poster, and which slot it is played in."""

from dataclasses import replace
from functools import partial

from game.runs import AnyRun, Imported, Recent, Rival, UnreadableError, Vault, links
from game.runs.link_text import find_payload
from game.runs.par import short_deal
from game.runs.seeds import day_of, is_short_daily
from game.screens import routes
from game.screens.catalogue import game_of
from game.screens.context import Context
from game.screens.court.importing import read_or_explain
from game.screens.question import Question
from game.screens.sharing.poster import Poster, bill_of

_SPEND_DAILY = Question(
    "Today’s Deal",
    "This link is today’s daily deal, and only your first try counts. Play it now, against this rival?",
    "Use My Try",
    "Not Now",
    is_risky=False,
)


def poster_for(run: AnyRun, rival: Rival, context: Context, vault: Vault) -> Poster:
    is_begun = vault.rival_on(run) == _apart(rival)
    notes = []
    if is_begun:
        notes.append("You have begun this one.")
    elif _is_the_days_try(run, vault):
        notes.append("This is a daily deal: your first try counts.")
    elif run.daily:
        notes.append("This is practice, and leaves your dailies alone.")
    if _is_new(run, vault):
        notes.append("New here? A short guided deal comes first.")
    bill = bill_of(run, rival, "challenges you", " ".join(notes) or "You get the very same deal.")
    play = partial(_play, run, rival, context, vault)
    poster = Poster(context, bill, "Continue" if is_begun else "Play", play)

    def compare(imported: Imported | str) -> None:
        if isinstance(imported, Imported) and (ours := imported.replay):
            claim(ours, vault, earlier)
            ours.rival = rival
            poster.compare(ours)

    if not is_begun and (earlier := _earlier_try(run, vault)):
        poster.work(read_or_explain(earlier.link), compare)
    return poster


def play_replays_deal(run: AnyRun, context: Context, vault: Vault) -> None:
    """Whoever has seen the table needs no guide first, and is only offered one."""
    rival = run.as_rival(vault.settings.name)

    def start() -> None:
        is_new = _is_new(run, vault)
        route = _way_in(run, rival, vault)
        context.go(route)
        if is_new and isinstance(route, routes.Resume):
            learn = context.going(routes.Learn(run.rules.id, route, run.options))
            context.feedback.notify(f"New to {run.rules.title}?", "Show Me How", learn)

    is_untried = day_of(run.seed) == vault.today() and not vault.records(run.rules.id).has_spent(run.seed)
    if is_untried and _is_the_days_try(run, vault):
        context.go(routes.Confirm(_SPEND_DAILY, start))
    else:
        start()


def own_entry(link: bytes | str, run: AnyRun, vault: Vault) -> Recent | None:
    """The recent run whose link this is, as it was kept or as it is written today."""
    spellings = link, links.link_to(run)
    return next((each for each in vault.recent(run.rules.id) if each.link in spellings), None)


def claim(run: AnyRun, vault: Vault, entry: Recent | None) -> None:
    """Make a replayed run the player's own again, if it is, so that it is shared under their name."""
    run.par = vault.par_of(run)
    if entry:
        run.sender = None
        run.made_practice = entry.practice


def _play(run: AnyRun, rival: Rival, context: Context, vault: Vault) -> None:
    route = _way_in(run, rival, vault)
    if _is_new(run, vault) and not isinstance(route, routes.PlayDaily):  # that teaches by itself
        route = routes.Learn(run.rules.id, route, run.options)
    context.go(route)


def _way_in(run: AnyRun, rival: Rival, vault: Vault) -> routes.Route:
    """The run is saved before any guide, so that closing the page then does not lose the challenge."""
    game = run.rules.id
    if vault.rival_on(run) != _apart(rival):
        if not _is_the_days_try(run, vault):
            vault.restart(run, _apart(rival))
        elif is_short_daily(run.seed):
            return routes.PlayDaily(game, day_of(run.seed), rival, run.seed)
        else:
            return routes.Sit(vault.daily(run.rules, rival=rival))
    return routes.Resume(game, run.seed)


def _apart(rival: Rival) -> Rival:
    return replace(rival, own_slot=True)


def _is_the_days_try(run: AnyRun, vault: Vault) -> bool:
    """Whether this is a day's deal that would count, and can be played without moving another."""
    if (day := day_of(run.seed)) is None:
        return False
    is_todays = day == vault.today()
    if is_short_daily(run.seed):
        is_true_deal = (
            day <= vault.clock.latest_day() and run.options == short_deal(run.rules.id, day).options
        )
    else:
        is_true_deal = is_todays and run.options == run.rules.options_type()
    saved = vault.saved_daily(run.rules.id)
    if saved and saved.is_deal_of(run) and not saved.label.practice:
        return True
    is_free = not (saved and saved.moves) or (is_todays and day_of(saved.label.seed) != day)
    return is_true_deal and is_free and not vault.records(run.rules.id).has_spent(run.seed)


def _is_new(run: AnyRun, vault: Vault) -> bool:
    game = run.rules.id
    guide = game_of(game).guide_for(run.options)
    has_played = not guide.id and vault.records(game).played
    return not has_played and guide.flag(game) not in vault.settings.flags


def _earlier_try(run: AnyRun, vault: Vault) -> Recent | None:
    """The player's own result on this deal: one that counted, if there is one."""
    tries = [each for each in vault.recent(run.rules.id) if each.seed == run.seed and _deals(each.link, run)]
    return min(tries, key=lambda each: (each.practice, -each.when), default=None)


def _deals(link: str, run: AnyRun) -> bool:
    try:
        payload = find_payload(link)
        return payload is not None and links.unpack(payload)[0].is_same_deal(run)
    except UnreadableError:
        return False
