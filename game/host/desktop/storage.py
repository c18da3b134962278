"""Storage as files, one for each key."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

import pygame

from game.host.protocol import StorageError

SUFFIX = ".json"


@contextmanager
def _as_storage_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, pygame.error) as error:
        full = isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)
        raise StorageError(str(error), full=full) from error


class FileStorage:
    """In the folder that VELVET_COURT_DATA names, or else where the system keeps a user's data."""

    def __init__(self) -> None:
        self._seen: dict[str, int] = {}  # when each key was written, as far as this window knows
        self.written_elsewhere()

    def _folder(self) -> Path:
        return Path(os.environ.get("VELVET_COURT_DATA") or pygame.system.get_pref_path("", "velvet-court"))

    def _path(self, key: str) -> Path:
        return self._folder() / (quote(key, safe="") + SUFFIX)

    def read(self, key: str) -> str | None:
        with _as_storage_errors(), suppress(FileNotFoundError):
            return self._path(key).read_bytes().decode(errors="replace")
        return None

    def write(self, key: str, text: str) -> None:
        """The old text stays until the new is whole, whenever the power fails."""
        with _as_storage_errors():
            path = self._path(key)
            path.parent.mkdir(parents=True, exist_ok=True)
            draft = path.with_name(f"{os.getpid()}.draft")
            try:
                with draft.open("wb") as file:
                    file.write(text.encode(errors="replace"))
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)
            self._seen[key] = path.stat().st_mtime_ns

    def remove(self, key: str) -> None:
        with _as_storage_errors():
            self._path(key).unlink(missing_ok=True)
        self._seen.pop(key, None)

    def keys(self) -> list[str]:
        with _as_storage_errors():
            return sorted(unquote(path.stem) for path in self._folder().glob(f"*{SUFFIX}"))

    def written_elsewhere(self) -> list[str]:
        """The keys that another window has changed since this was last asked."""
        before = self._seen
        with suppress(StorageError, OSError):
            self._seen = {key: self._path(key).stat().st_mtime_ns for key in self.keys()}
        return sorted({key for key, _ in before.items() ^ self._seen.items()})


def hand_over(name: str, content: str | bytes) -> Path:
    """Write a new file among the user's downloads. It never replaces one that is there."""
    folder = Path.home() / "Downloads" if (Path.home() / "Downloads").is_dir() else Path.home()
    wanted = folder / Path(name).name
    numbered = (wanted.with_stem(f"{wanted.stem} ({n})") if n > 1 else wanted for n in count(1))
    with _as_storage_errors():
        path = next(path for path in numbered if not path.exists())
        path.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    return path
