"""Wording that the rules and the table share."""


def dollars(money: int) -> str:
    return f"−${-money:,}" if money < 0 else f"${money:,}"
