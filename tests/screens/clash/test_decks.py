from game.rules.clash import Options, decks
from game.rules.clash.deck_codes import write_deck
from game.runs.deck_links import link_to_deck
from game.runs.decks import Deck
from game.screens import routes
from game.screens.clash.decks.faces import HOUSES, in_order
from game.screens.clash.decks.shelf import MAX_DECKS
from tests.screens.clash.deck_scenes import FRIENDS_DECK, FRIENDS_LINK, at_set_up, building, kept, session_of


def test_set_up_starts_a_gauntlet_with_the_chosen_house_and_difficulty():
    player = at_set_up("Gauntlet", "Forest", "difficulty:3", "Start")
    options = player.run.options
    assert (options.format, options.house, options.difficulty) == ("gauntlet", "forest", 3)


def test_every_contest_can_follow_every_other():
    player, contests = at_set_up(), ("gauntlet", "duel", "friend", "classic")
    for first in contests:
        for second in contests:
            player.tap(f"contest:{first}", f"contest:{second}")
            assert player.find(f"contest:{second}").pressed
            assert not player.find("Start").disabled


def test_classic_keeps_the_chosen_picture_and_hides_its_variants():
    player = at_set_up("Gauntlet", "Cosmic", "Classic")
    assert not player.has("Sudden Death")
    player.tap("More", "Sudden Death", "Start")
    assert player.run.options == Options(theme="cosmic", mode="sudden_death")


def test_a_deck_is_built_by_taps_filled_and_played():
    player = building()
    player.tap("Add Wyvern", "Add Wyvern", "Add Page", "Remove Page")
    assert "at most 2" in player.find("Add Wyvern").description
    assert kept(player)[0].cards == ("wyvern", "wyvern")
    player.tap("Fill the Rest", "Use Deck", "Start")
    assert player.run.options.deck == kept(player)[0].cards
    assert player.run.options.deck.count("wyvern") == 2


def test_a_deck_is_built_by_keys():
    player = building()
    for _ in range(20):
        player.press("Tab")
        if player.host.focus.startswith("add:"):
            break
    player.press(" ")
    assert len(kept(player)[0].cards) == 1
    player.press("f", "u")
    assert player.has("Start")
    assert not decks.problems("dragon", kept(player)[0].cards)


def test_an_unfinished_deck_outlasts_the_visit_and_its_name_stays_text():
    player = building()
    player.type("Name", '<b>"Mine"</b>')
    player.tap("Add Page")
    player.reload()
    assert [(deck.name, deck.cards) for deck in kept(player)] == [('<b>"Mine"</b>', ("page",))]


def test_decks_travel_in_an_export_and_an_old_export_does_not_undo_a_deletion():
    player = building()
    player.tap("Fill the Rest")
    export = player.vault.export()
    other = at_set_up()
    other.go(routes.Read(export))
    other.rest()
    assert kept(other) == kept(player) != []
    player.tap("Delete", "Delete")
    player.go(routes.Read(export))
    player.rest()
    assert kept(player) == []


def test_two_people_each_bring_a_deck():
    player = at_set_up("2 Players", "Dragon", "Their Cosmic")
    player.tap("Your Decks", "New Deck", "Add Champion", "Add Champion", "Fill the Rest", "Use Deck")
    player.tap("Their Decks", "New Deck", "Add Exile", "Add Exile", "Fill the Rest", "Use Deck", "Start")
    options = player.run.options
    assert (options.opponent, options.deck.count("champion"), options.rival_deck.count("exile")) == (
        "human",
        2,
        2,
    )


def test_a_shared_deck_is_kept_once_and_fought():
    sender = building()
    sender.tap("Fill the Rest", "Share", "Copy Link")
    friend = at_set_up("Close")
    friend.go(routes.Read(f"try this: {sender.host.sent[-1]}!"))
    friend.rest()
    friend.tap("Keep a Copy")
    assert "You have this deck" in friend.find("Kept").description
    friend.tap("Forest", "Fight It")
    options = friend.run.options
    assert (options.house, options.rival_house, options.opponent) == ("forest", "dragon", "hard")
    assert options.rival_deck == kept(sender)[0].cards == kept(friend)[0].cards


def test_an_illegal_link_is_explained_where_it_was_pasted():
    player = at_set_up("Close")
    player.go(routes.Import())
    player.rest()
    player.type("Paste a link or an export", link_to_deck("", write_deck("forest", FRIENDS_DECK[:5])))
    player.tap("Open")
    assert "A deck needs 20 cards, and this has 5." in player.text


def test_a_deck_of_cards_that_are_unknown_here_can_be_mended():
    player = at_set_up("Duel")
    session_of(player).keep_deck(Deck(name="Odd", house="dragon", cards=("page", "no_such_card", "parrot")))
    player.tap("Your Decks", "Odd", "Fill the Rest", "Use Deck", "Start")
    assert player.run.options.deck == in_order(decks.filled("dragon", ["page"]))


def test_a_full_shelf_says_so():
    player = at_set_up("Close")
    for number in range(MAX_DECKS):
        session_of(player).keep_deck(Deck(name=str(number), house="forest"))
    player.go(routes.Read(FRIENDS_LINK))
    player.rest()
    assert "Delete one first" in player.find("Keep a Copy").description


def test_the_gallery_shows_every_card_of_the_houses():
    player = at_set_up("Close")
    player.go(routes.Gallery("clash"))
    player.rest()
    player.tap("Houses")
    shown = {node.name.partition(".")[0] for node in player.host.nodes if node.role == "img"}
    cards = [card for card in HOUSES.cards.values() if card.kind in ("creature", "spell")]
    assert {card.title for card in cards if not card.is_improved} <= shown
