"""Card Clash's pictures. They know nothing of its rules, so Home can show the poster without loading them."""
