"""Fitted to the best bot's games by `python -m tests.review fit`. Do not edit."""

CURVES: dict[str, dict[str, float]] = {
    "classic": {
        "early": 1.163,
        "easy": 1.485,
        "first": 0.428,
        "hard": -0.502,
        "health": 0.52,
        "lead": 1.232,
        "master": -1.84,
        "normal": -0.318,
    },
    "houses": {
        "courtier": -0.169,
        "difficulty": 0.148,
        "duel": -1.292,
        "early": 3.027,
        "easy": 2.726,
        "first": 0.147,
        "hard": -1.976,
        "health": 0.412,
        "lead": 0.516,
        "master": -2.325,
        "normal": -0.629,
        "twist": -1.349,
    },
}
