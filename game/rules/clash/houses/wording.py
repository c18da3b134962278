"""The text of a Houses card: whole phrases, made from its effects."""

from itertools import groupby

from game.rules.clash import effects as fx

GLOSSARY = {
    "plunder": "Take the top card of the opponent’s deck into your hand. You both see it.",
    "upgrade": "The creature gets +1 attack and health, and does whatever it says after “When upgraded”.",
    "charge": "Charge pays for some cards and powers. It lasts from turn to turn, and you hold up to 6.",
    "weakest": "Weakest and strongest go by attack, and then by health.",
}

_MOMENTS: dict[fx.Trigger, str] = {
    "discard": "when discarded",
    "death": "when it dies",
    "attack": "after it attacks",
    "wound": "when it survives damage",
    "ally_arrival": "when a creature joins you",
    "ally_death": "when an ally dies",
    "spell": "when you play a spell",
    "turn_start": "as your turn starts",
    "turn_end": "as your turn ends",
    "any_discard": "when you discard a card",
    "upgrade": "when upgraded",
}
_OPENINGS: dict[fx.Kind, str] = {"creature": "when played", "rule": "as the duel begins"}
_NUMBERS = ("no", "a", "two", "three", "four", "five")


def clause(kind: fx.Kind, ability: fx.Ability) -> str:
    runs = groupby(ability.operations)
    phrases = [_phrase(operation, len([*repeats])) for operation, repeats in runs]
    deeds = ", then ".join(phrases)
    if ability.trigger == "overpay":
        return f"if you pay {ability.extra} more, {deeds}"
    moment = _OPENINGS.get(kind, "") if ability.trigger == "play" else _MOMENTS[ability.trigger]
    condition = f"if you have {ability.condition.words}" if ability.condition else ""
    return ", ".join(part for part in (moment, condition, deeds) if part)


def _counted(count: int, noun: str) -> str:
    plural = noun.removesuffix("man") + "men" if noun.endswith("man") else noun + "s"
    return f"{_NUMBERS[count]} {plural if count > 1 else noun}"


def _resources(count: int) -> str:
    return f"{count} resource{'s' if count > 1 else ''}"


def _phrase(operation: fx.Operation, times: int) -> str:
    match operation:
        case fx.Summon(card):
            return f"summon {_counted(times, card.title)}"
        case fx.AddToHand(card):
            return f"add {_counted(times, card.title)} to your hand"
        case fx.Plunder():
            return f"plunder {_counted(times, 'card')}"
        case fx.Jettison() if times > 1:
            return f"discard your {_NUMBERS[times]} cheapest cards"
    return _single_phrase(operation) + (f" {_NUMBERS[times]} times" if times > 1 else "")


def _single_phrase(operation: fx.Operation) -> str:
    to = operation.to.words
    match operation:
        case fx.Damage(amount) if operation.to == fx.YOU:
            return f"take {amount} damage"
        case fx.Damage() | fx.DamageForEach():
            return f"deal {operation.text}"
        case fx.Heal(amount) if operation.to == fx.YOU:
            return f"regain {amount} health"
        case fx.Boost(amount, fx.ITSELF):
            return f"this gains +{amount} attack and health"
        case fx.GiveShield(fx.ITSELF):
            return "this gains a Shield"
        case fx.Transform(card, fx.ITSELF):
            return f"this becomes {_counted(1, card.title)}"
        case fx.Boost(amount):
            return f"give {to} +{amount} attack and health"
        case fx.GiveShield():
            return f"give {to} a Shield"
        case fx.Draw(amount):
            return f"draw {_counted(amount, 'card')}"
        case fx.Gain(amount):
            return f"gain {_resources(amount)}"
        case fx.Refund(amount):
            return f"gain {_resources(amount)} next turn"
        case fx.ForceDiscard():
            return "destroy the card that the opponent has held longest"
        case fx.Transform(card):
            return f"turn {to} into {_counted(1, card.title)}"
    return operation.text
