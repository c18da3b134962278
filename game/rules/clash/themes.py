"""What each theme calls the cards and its resource. A theme never changes a rule."""

from collections.abc import Mapping
from typing import NamedTuple

from game.rules.clash.cards import Card
from game.rules.clash.model import Options

LONGEST_NAME = 16
_PLAIN = {"gem": "Resource Gem"}


class Theme(NamedTuple):
    """A card that `names` leaves out is called after the theme: "Dragon Scout"."""

    title: str
    resource: str
    names: Mapping[str, str]

    def name(self, card: Card) -> str:
        return self._own_name(card) or f"{self.title} {card.title}"

    def short_name(self, card: Card) -> str:
        """Without the theme's title in front."""
        return self._own_name(card) or card.title

    def _own_name(self, card: Card) -> str | None:
        return self.names.get(card.id) or _PLAIN.get(card.id)


def _named(table: str) -> dict[str, str]:
    pairs = (entry.split("=") for entry in table.split(","))
    return {id.strip(): name.strip() for id, name in pairs}


THEMES = {
    "dragon": Theme(
        "Dragon",
        "Embers",
        _named("""
            squire=Hatchling, raider=Wyvern, seer=Ash Oracle, healer=Flame Tender, archer=Fire Archer,
            assassin=Cinder Asp, knight=Scale Knight, leech=Blood Bat, captain=Warlord, charger=Sky Lancer,
            warden=Old Gargoyle, colossus=Magma Golem, tyrant=Elder Wyrm, barrier=Scale Wall, bolt=Fire Bolt,
            mend=Warm Hearth, blessing=Forged Blade, insight=Old Runes, quake=Eruption, banish=Turn to Ash,
            storm=Fire Breath, meteor=Meteor, mine=Gold Hoard, echo=Back Draft, rally=War Horn,
            wrath=Inferno, rebirth=Phoenix, triumph=Flame Crown, arena=Fire Pit, library=Rune Tower,
            market=Great Forge, shrine=Ember Shrine"""),
    ),
    "pirate": Theme(
        "Pirate",
        "Doubloons",
        _named("""
            squire=Hermit Crab, raider=Cutlass Jack, seer=Parrot, healer=Ship’s Cook, archer=Gunner,
            assassin=Sea Wasp, knight=Old Turtle, leech=Siren, captain=Captain, charger=Reef Shark,
            warden=Galleon, colossus=White Whale, tyrant=Kraken, barrier=Drop Anchor, bolt=Pistol Shot,
            mend=Grog, blessing=Iron Hook, insight=Secret Map, quake=Powder Keg, banish=Black Spot,
            storm=Rogue Wave, meteor=Cannon Fire, mine=Buried Chest, echo=Parting Shot, rally=Jolly Roger,
            wrath=Whirlpool, rebirth=Fair Winds, triumph=Pirate King, arena=Wreck Reef, library=Beacon Rock,
            market=Free Port, shrine=Palm Cove"""),
    ),
    "forest": Theme(
        "Forest",
        "Acorns",
        _named("""
            squire=Beetle, raider=Grey Wolf, seer=Wise Owl, healer=Fairy, archer=Elf Ranger,
            assassin=Widow Spider, knight=Wild Boar, leech=Fly Trap, captain=Stag Lord, charger=Griffin,
            warden=Great Bear, colossus=Elder Oak, tyrant=Wild Hunter, barrier=Thorn Hedge, bolt=Wasp Sting,
            mend=Herbs, blessing=Wild Growth, insight=Fireflies, quake=Spore Cloud, banish=Snare,
            storm=Leaf Storm, meteor=Sky Fire, mine=Deep Roots, echo=Second Bite, rally=Moon Howl,
            wrath=Tempest, rebirth=Full Bloom, triumph=Laurel Crown, arena=Wolf Den, library=Stone Circle,
            market=Fairy Ring, shrine=Clear Spring"""),
    ),
    "cosmic": Theme(
        "Cosmic",
        "Cells",
        _named("""
            squire=Probe, raider=Star Fighter, seer=Satellite, healer=Medic Bot, archer=Laser Turret,
            assassin=Alien Bug, knight=Space Marine, leech=Void Leech, captain=Admiral, charger=Rocket Ace,
            warden=War Mech, colossus=Titan, tyrant=Mother Ship, barrier=Force Field, bolt=Ray Gun,
            mend=Repair Kit, blessing=Upgrade, insight=Deep Scan, quake=Super Nova, banish=Black Hole,
            storm=Ion Storm, meteor=Asteroid, mine=Solar Array, echo=Ricochet, rally=Fleet Signal,
            wrath=Orbital Beam, rebirth=Clone Vat, triumph=Warp Drive, arena=Red Planet, library=Data Core,
            market=Star Port, shrine=Bio Dome"""),
    ),
}


def theme_of(theme: str) -> Theme:
    """A name that is no theme's id makes a plain theme of its own."""
    return THEMES.get(theme) or Theme(theme.strip(), "Resources", {})


def name_of(options: Options, card: int) -> str:
    face = options.cards[card]
    return face.title if options.ruleset.houses else theme_of(options.theme).name(face)
