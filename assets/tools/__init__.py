"""Makes the derived assets. It needs `npm`, `apt-get`, and the `assets` group of pyproject.toml."""
