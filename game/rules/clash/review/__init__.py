"""What the review needs of this game. Nothing here is imported until a review is asked for."""
