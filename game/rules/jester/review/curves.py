"""Fitted to the best bot's games by `python -m tests.review fit`. Do not edit."""

CURVES: dict[str, dict[str, float]] = {
    "classic_act": {
        "always": -0.683,
        "boss": -0.943,
        "in_hand": 0.3,
        "last_hand": 0.76,
        "log_tries": 0.571,
        "no_tries": -0.638,
        "reach": 2.689,
    },
    "classic_run": {
        "acts_left": 1.509,
        "always": -5.605,
        "base": -1.766,
        "before_shop": 0.629,
        "lead": 4.842,
        "next_lead": 1.098,
        "steepness": -0.024,
    },
    "revels_act": {
        "always": -0.997,
        "boss": -0.92,
        "in_hand": 0.574,
        "last_hand": 0.496,
        "log_tries": 1.449,
        "no_tries": -1.376,
        "reach": 1.058,
    },
    "revels_run": {
        "acts_left": 1.151,
        "always": -2.796,
        "base": 0.357,
        "before_shop": 0.682,
        "difficulty": -0.586,
        "lead": 1.443,
        "next_lead": 0.373,
        "twist": 1.784,
    },
}
