"""The bots of Houses, where turns have powers and no set order. They use whole numbers only."""
