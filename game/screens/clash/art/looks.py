"""Each theme's palette, resource symbol and emblems. Emblems are files in assets/emblems."""

from collections.abc import Mapping
from typing import NamedTuple

SLATE, PANEL, AMBER = "#0F172A", "#1E2937", "#F59E0B"
STEEL = "#B4BDCB"
READY = "#8CF0A8"


class Look(NamedTuple):
    table: str  # under the lamp
    frame: str  # of a card
    accent: str
    grounds: tuple[str, str, str, str]  # behind an emblem, by sigil: sun, moon, star, tide
    resource: str
    crest: str
    emblems: str  # pairs of a card's id and its emblem


def _pairs(emblems: str) -> Mapping[str, str]:
    return {id: name for id, _, name in (pair.partition("=") for pair in emblems.split())}


PLAIN = Look(
    "#2B3B58",
    "#26334B",
    AMBER,
    ("#C8721C", "#6650B0", "#2E6CB8", "#1F8A82"),
    "cut-diamond",
    "crossed-swords",
    """scout=spyglass squire=barbute guardian=checked-shield raider=barbarian seer=crystal-ball
    healer=caduceus archer=bowman assassin=hooded-assassin knight=visored-helm leech=evil-bat
    captain=knight-banner charger=mounted-knight warden=guarded-tower colossus=rock-golem
    tyrant=overlord-helm strike=broadsword barrier=bell-shield bolt=focused-lightning mend=heart-bottle
    blessing=sword-smithing insight=spell-book quake=earth-crack banish=dread-skull storm=tornado
    meteor=burning-meteor gem=cut-diamond mine=gold-stack combo=crossed-swords echo=ricochet
    rally=hunting-horn wrath=lightning-storm rebirth=angel-wings triumph=laurel-crown arena=ancient-columns
    library=evil-tower market=anvil-impact shrine=fountain""",
)

LOOKS = {
    "dragon": Look(
        "#3A3148",
        "#3A1F2B",
        "#FF9A4A",
        ("#D2601A", "#7A3A9A", "#B82E3E", "#2A7288"),
        "small-fire",
        "dragon-spiral",
        """scout=dragon-head squire=dinosaur-egg guardian=dragon-shield raider=wyvern seer=warlock-hood
        healer=fire-bowl archer=bowman assassin=rattlesnake knight=black-knight-helm captain=warlord-helmet
        charger=pegasus warden=gargoyle tyrant=spiked-dragon-head strike=flaming-claw barrier=fire-shield
        bolt=fireball mend=campfire insight=rune-stone quake=volcano banish=burning-skull storm=dragon-breath
        gem=fire-gem combo=double-dragon echo=fire-dash wrath=fire-ring rebirth=condor-emblem
        triumph=crown arena=brasero shrine=fire-shrine""",
    ),
    "pirate": Look(
        "#17485E",
        "#3B2A20",
        "#FFD35C",
        ("#B8742A", "#3D4A9A", "#A83838", "#148A96"),
        "two-coins",
        "ship-wheel",
        """squire=crab guardian=diving-helmet raider=bandana seer=parrot-head healer=cook archer=blunderbuss
        assassin=jellyfish knight=sea-turtle leech=mermaid captain=pirate-captain charger=shark-jaws
        warden=galleon colossus=sperm-whale tyrant=giant-squid strike=saber-slash barrier=anchor
        bolt=crossed-pistols mend=beer-stein blessing=pirate-hook insight=treasure-map quake=barrel
        banish=pirate-skull storm=big-wave meteor=pirate-cannon gem=emerald mine=open-treasure-chest
        combo=crossed-sabres rally=pirate-flag wrath=vortex rebirth=sailboat triumph=pirate-hat
        arena=ship-wreck library=lighthouse market=harbor-dock shrine=island""",
    ),
    "forest": Look(
        "#23473F",
        "#22331F",
        "#C4E066",
        ("#B87A1E", "#6A4A94", "#3F8A34", "#1E7C78"),
        "acorn",
        "oak-leaf",
        """scout=fox-head squire=scarab-beetle guardian=hedgehog raider=wolf-head seer=owl healer=fairy
        archer=woman-elf-face assassin=hanging-spider knight=boar leech=carnivorous-plant captain=stag-head
        charger=griffin-symbol warden=bear-head colossus=tree-face tyrant=centaur strike=thorned-arrow
        barrier=thorny-vine bolt=wasp-sting mend=herbs-bundle blessing=sprout insight=butterfly
        quake=spotted-mushroom banish=wolf-trap storm=leaf-swirl meteor=lightning-tree gem=emerald
        mine=tree-roots combo=triple-scratches echo=fangs rally=wolf-howl rebirth=lotus arena=cave-entrance
        library=dolmen market=mushroom-house shrine=waterfall""",
    ),
    "cosmic": Look(
        "#2A2C66",
        "#1E2148",
        "#6FE3F2",
        ("#C2457E", "#6238C0", "#2562D0", "#128A9C"),
        "battery-100",
        "ringed-planet",
        """scout=scout-ship squire=spoutnik guardian=vintage-robot raider=starfighter seer=satellite
        healer=tracked-robot archer=laser-turret assassin=alien-bug knight=astronaut-helmet leech=alien-skull
        captain=mecha-head charger=rocket warden=battle-mech colossus=robot-golem tyrant=ufo
        strike=laser-blast barrier=energy-shield bolt=ray-gun mend=auto-repair blessing=upgrade
        insight=radar-sweep quake=exploding-planet banish=vortex storm=lightning-storm meteor=asteroid
        gem=crystal-growth mine=solar-power combo=double-ringed-orb rally=radar-dish wrath=beam-satellite
        rebirth=dna2 triumph=galaxy arena=ringed-planet library=processor market=star-gate
        shrine=habitat-dome""",
    ),
}


def look_of(theme: str) -> Look:
    return LOOKS.get(theme, PLAIN)


def emblem_of(look: Look, card: str) -> str:
    """The theme's own, or else the plain one, or else the emblem named after the card."""
    return _pairs(look.emblems).get(card) or _pairs(PLAIN.emblems).get(card, card)
