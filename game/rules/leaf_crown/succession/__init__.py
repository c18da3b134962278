"""The Succession: its cast, heirlooms, difficulties and ruleset. All of it is declarations."""
