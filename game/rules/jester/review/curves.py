"""Fitted to the best bot's games by `python -m tests.review fit`. Do not edit."""

CURVES: dict[str, dict[str, float]] = {
    "classic_act": {
        "always": -0.736,
        "boss": -0.647,
        "in_hand": 0.342,
        "last_hand": 0.425,
        "log_tries": 0.748,
        "no_tries": -0.576,
        "reach": 2.214,
    },
    "classic_run": {
        "acts_left": 1.788,
        "always": -6.976,
        "base": -0.494,
        "before_shop": 0.655,
        "lead": 5.507,
        "next_lead": 0.9,
        "steepness": -0.078,
    },
    "revels_act": {
        "always": -1.232,
        "boss": -0.788,
        "in_hand": 0.557,
        "last_hand": 0.573,
        "log_tries": 1.576,
        "no_tries": -1.123,
        "reach": 1.092,
    },
    "revels_run": {
        "acts_left": 1.443,
        "always": -3.776,
        "base": 1.891,
        "before_shop": 0.635,
        "difficulty": -0.548,
        "lead": 1.727,
        "next_lead": 0.304,
        "twist": 1.645,
    },
}
