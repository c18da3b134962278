"""What runs add up to: the Collection, honours and unlocks. Each game declares its own in its `progress`."""
