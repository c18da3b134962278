"""Takes the README's screenshot: the real bundle in Chromium, at positions that the bots played to."""

from io import BytesIO
from pathlib import Path

import pygame

from game.rules import decide, jester, rules_of
from game.runs import Run, Vault
from tests.browser.driver import PHONE, Game, new_context
from tests.browser.shot import fresh_bundle
from tests.screens.player import NOW, Shelf

PICTURE = Path(__file__).parent.parent / "docs/tables.jpg"
_RATIO, _GAP = 1.5, 24
_SEED = "OPAL"

# When each table is worth showing, from the view and the move that the bot would make.
MOMENTS = {
    "leaf-crown": lambda view, move: view.meter > 50 and len(move.cards) > 2 and not view.owed,
    "jester": lambda view, move: view.act > 11 and isinstance(move, jester.Play) and len(move.cards) == 5,
    "clash": lambda view, _: min(len(side.board) for side in view.sides) > 1 and view.sides[0].pool > 4,
}


def played_until(name, is_ready):
    rules = rules_of(name)
    run = Run(rules, rules.options_type(), _SEED)
    while run.opponent or not is_ready(run.view(), decide(run.think()).action):
        run.act(decide(run.think()).action)
    return run


def photograph(browser, server, name):
    storage = Shelf()
    Vault(storage, now=lambda: NOW, entropy=lambda: 0).save(played_until(name, MOMENTS[name]))
    context = new_context(browser, server.origin, PHONE, ratio=_RATIO, storage=storage)
    game = Game(context.new_page(), server.url).visit(f"?game={name}").reload()  # tips show only once
    if name != "clash":
        game.tap("Hint")
        reason = game.spoken()[-1]
        while reason in game.text():
            game.page.wait_for_timeout(500)
    game.page.wait_for_timeout(500)
    assert not game.problems, game.problems
    return pygame.image.load(BytesIO(game.page.screenshot()))


def main():
    with fresh_bundle() as (browser, server):
        phones = [photograph(browser, server, name) for name in MOMENTS]
    width, height = phones[0].size
    sheet = pygame.Surface((len(phones) * (width + _GAP) + _GAP, height + 2 * _GAP))
    sheet.fill("#1C1A24")
    sheet.blits((phone, (_GAP + index * (width + _GAP), _GAP)) for index, phone in enumerate(phones))
    pygame.image.save(sheet, PICTURE)
    print(PICTURE)


if __name__ == "__main__":
    main()
