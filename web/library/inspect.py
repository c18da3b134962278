"""What `dataclasses` asks of `inspect`. The real one brings `ast`, `dis` and `tokenize` with it."""

from typing import NoReturn


def get_annotations(owner: type) -> dict[str, object]:
    return dict(vars(owner).get("__annotations__", {}))


def signature(owner: type) -> NoReturn:
    """It is wanted only for a docstring, and `dataclasses` does without."""
    raise ValueError(f"no signature is kept for {owner.__name__}")
