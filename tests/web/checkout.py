import shutil

from web.bundle import PROJECT


def copy_checkout(folder):
    """The working tree, as a fresh clone would have it."""
    made = shutil.ignore_patterns(".git", ".venv", "build", "dist", "__pycache__", ".*_cache", ".hypothesis")
    return shutil.copytree(PROJECT, folder, symlinks=True, ignore=made)
