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
        "courtier": -0.147,
        "difficulty": 0.212,
        "duel": -1.494,
        "early": 2.994,
        "easy": 2.239,
        "first": 0.233,
        "hard": -2.077,
        "health": 0.568,
        "lead": 0.521,
        "master": -2.581,
        "normal": -0.649,
        "twist": -1.357,
    },
}
