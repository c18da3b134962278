"""The content of Houses and the Gauntlet. `ruleset` gathers it, and is loaded only when it is played."""
