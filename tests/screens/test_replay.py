"""A replayed table can be read like a live one, and offers no move."""

import pytest

from game.runs import link_to
from tests.screens.audit import audit
from tests.screens.player import PHONE, SMALL, Player
from tests.screens.test_court import each_game, seated


def watching(game, moves, size=PHONE):
    link = link_to(seated(game, moves, speed=0).run)
    player = Player(fragment=link.removeprefix("#"), size=size, speed=0)
    player.tap("Next Move", "Previous Move")  # from the greeting to the deal
    return player


def each_position(player):
    yield
    while not player.find("Next Move").disabled:
        player.tap("Next Move")
        yield


@each_game
def test_every_control_and_figure_of_the_table_has_a_node(game):
    player = watching(game, 6)
    for _ in each_position(player):
        on_table = {(control.id, control.name) for control in player.table.stage.scene.controls}
        assert len(on_table) > 5
        assert on_table <= {(node.id, node.name) for node in player.host.nodes}
    audit(player)


@each_game
@pytest.mark.parametrize("size", [SMALL, PHONE])
def test_a_tap_on_a_card_shows_its_text_and_changes_nothing(game, size):
    player = watching(game, 2, size)
    card = [control for control in player.table.stage.scene.controls if control.card][-1]
    before = player.run.state
    player.tap(card.id)
    assert player.director.inspected == card.id
    assert player.director.scene.find(card.id).tip.title
    assert player.run.state == before
    assert not any(node.pressed for node in player.host.nodes)


@each_game
def test_no_button_is_drawn_that_does_nothing(game):
    player = watching(game, 14)
    table = player.table
    for _ in each_position(player):
        dead = [
            control.name
            for control in table.stage.scene.controls
            if control.takes_input
            and control.id not in table.replay_controls
            and not (control.card or (control.tip and control.tip.text))
        ]
        assert not dead
