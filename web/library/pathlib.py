"""As much of `pathlib` as the game uses. The real one is a tenth of the library's download."""

# ruff: noqa: PTH110, PTH112, PTH113, PTH118, PTH120, PTH123, PTH208
import os
from fnmatch import fnmatchcase
from typing import IO, Any


class Path:
    def __init__(self, *parts: "str | Path") -> None:
        self._text = os.path.join(*map(str, parts))

    def __fspath__(self) -> str:
        return self._text

    __str__ = __fspath__

    def __lt__(self, other: "Path") -> bool:
        return self._text < other._text

    def __truediv__(self, name: str) -> "Path":
        return Path(self._text, name)

    @property
    def parent(self) -> "Path":
        return Path(os.path.dirname(self._text))

    def glob(self, pattern: str) -> list["Path"]:
        """Only the pattern's last part may have wildcards."""
        folder, wanted = os.path.split(self / pattern)
        return [Path(folder, name) for name in os.listdir(folder) if fnmatchcase(name, wanted)]

    def exists(self) -> bool:
        return os.path.exists(self._text)

    def is_dir(self) -> bool:
        return os.path.isdir(self._text)

    def is_file(self) -> bool:
        return os.path.isfile(self._text)

    def open(self, mode: str = "r", encoding: str | None = None) -> IO[Any]:
        return open(self._text, mode, encoding=encoding)

    def read_text(self, encoding: str | None = None) -> str:
        with self.open("r", encoding) as file:
            return str(file.read())

    def write_text(self, text: str) -> None:
        self.write_bytes(text.encode())

    def write_bytes(self, content: bytes) -> None:
        with self.open("wb") as file:
            file.write(content)
