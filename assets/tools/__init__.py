"""Makes the derived assets.

It needs `npm`, `apt-get`, and `pip install -r assets/tools/requirements.txt`.
"""
