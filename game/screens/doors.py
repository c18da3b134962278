"""Where a game's door on Home leads, and the step under it."""

from typing import Any

from game.rules.codec import decode, encode
from game.rules.protocol import AnyRules
from game.runs import Vault
from game.screens import routes
from game.screens.catalogue import game_of, rules_of
from game.screens.game import tile_of
from game.screens.session import Draft, Session


def through_door(game: str, vault: Vault, session: Session) -> routes.Route:
    """To the run under way. Otherwise to the deep mode: its guide the first time, and then its set-up."""
    if vault.has_own_run(game):
        return routes.Play(game)
    rules = rules_of(game)
    options = vault.last_options(rules)
    if _is_classic(rules, options):
        options = _lead_options(rules)
    if game_of(game).guide_for(options).flag(game) not in session.settings.flags:
        return routes.Learn(game, routes.NewRun(game, options), options)
    session.drafts.setdefault(game, Draft(options))
    return routes.SetUp(game)


def to_classic(game: str, vault: Vault, session: Session) -> routes.Route:
    """Straight to a Classic table, unless that would set aside a run of another mode."""
    rules = rules_of(game)
    options = vault.last_options(rules)
    if not _is_classic(rules, options):
        options = rules.options_type()
    summary = vault.summary(game)
    if summary.in_progress and tile_of(game).is_classic(summary.options):
        return routes.Play(game)
    if summary.in_progress:
        session.drafts[game] = Draft(options)
        return routes.SetUp(game)
    start = routes.NewRun(game, options)
    if game_of(game).guide_for(options).flag(game) in session.settings.flags or vault.records(game).played:
        return start
    return routes.Learn(game, start, options)


def _is_classic(rules: AnyRules, options: Any) -> bool:
    return tile_of(rules.id).is_classic(encode(rules.options_type, options))


def _lead_options(rules: AnyRules) -> Any:
    plain = encode(rules.options_type, rules.options_type())
    return decode(rules.options_type, plain | {"edition": rules.latest_edition, **tile_of(rules.id).lead})
