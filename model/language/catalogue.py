"""Finds the games in a spec folder, their editions and their files."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass
from functools import cache as once
from functools import lru_cache
from pathlib import Path
from typing import Any

from pandemic_spec.model import cache, limits
from pandemic_spec.model.errors import BadInput, Place, listing
from pandemic_spec.model.language.names import Names

SUFFIXES = (".yaml", ".yml", ".json")

PLACES = {
    "tables": ("*", "tables/*"),
    "book": ("book/*",),
    "questions": ("questions/*",),
    "guide": ("records/guide",),
    "records": ("records/records",),
    "witnesses": ("records/witnesses/*",),
    "profile": ("conformance/profile", "conformance/profiles/*"),
    "reasons": ("mutation/*",),
}
"""Where each kind of file lies in a game's folder. Files are read in this order, and then by name."""


@dataclass(frozen=True)
class Entry:
    """A folder with `game.yaml` is one game, or one for each file or folder in its `editions`."""

    id: str
    folder: Path
    lineage: tuple[str, ...]
    """This edition, last, after those that it extends."""
    editions: tuple[str, ...]
    defaults: tuple[str, ...]

    def files(self, kind: str) -> list[Path]:
        return [
            path
            for place in map(Path, PLACES[kind])
            for path in data_files(self.folder / place.parent)
            if place.name in ("*", path.stem)
        ]

    def edition_files(self, id: str | None = None) -> list[Path]:
        """Of one edition, or of all."""
        editions = _editions(self.folder)
        return [path for each in ([id] if id else self.editions) for path in editions.get(each, [])]

    def sibling(self, id: str) -> Entry:
        return _family(self.folder)[id]

    @property
    def scenarios(self) -> Path:
        return self.folder / "scenarios"

    @property
    def kit_scenarios(self) -> Path:
        return self.folder / "conformance" / "scenarios"


def data_files(folder: Path) -> list[Path]:
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    found = [path for path in paths if path.suffix.lower() in SUFFIXES and not path.name.startswith(".")]
    is_linked = folder.is_symlink()  # resolving is slow, and only a link can lead elsewhere
    for path in found:
        is_outside = (is_linked or path.is_symlink()) and not path.resolve().is_relative_to(
            folder.parent.resolve()
        )
        if is_outside or not path.is_file():
            raise BadInput("is not a plain file inside the spec folder", Place(str(path)))
    return found


@once
def packaged() -> Path:
    """The spec folder that comes with the package."""
    # Not by import: a folder that an earlier install left in the environment would shadow it.
    return Path(__file__).parents[2] / "spec"


def catalogue(root: Path | None = None) -> dict[str, Entry]:
    """The default game comes first, and in each game the default editions."""
    root = root or packaged()
    if not root.is_dir():
        raise BadInput("there is no such folder", Place(str(root)))
    folders = [root.resolve()] if is_game(root) else list(filter(is_game, sorted(root.iterdir())))
    entries: dict[str, Entry] = {}
    for folder in sorted(folders, key=lambda folder: _header(folder).get("default") is not True):
        for id, entry in _family(folder).items():
            if entries.setdefault(id, entry) is not entry:
                raise BadInput(
                    f"{entries[id].folder} has a game '{id}' too", Place(str(folder)), hint="Rename one."
                )
    if not entries:
        raise BadInput("there is no game here", Place(str(root)), hint="A game is a folder with a game.yaml.")
    return entries


def is_game(folder: Path) -> bool:
    return any((folder / f"game{suffix}").is_file() for suffix in SUFFIXES)


def find_games(name: str | None, root: Path | None = None) -> list[Entry]:
    """The game with this id, or the default editions of the folder with this name or of the default game."""
    entries = catalogue(root)
    families = {entry.folder.name: entry.defaults for entry in entries.values()}
    endings = {id.rpartition("-")[2]: id for id in reversed(entries)}
    found = next(iter(families)) if name is None else Names([*entries, *families], endings).find(name, "game")
    return [entries[id] for id in families.get(found, [found])]


def find_game(name: str, root: Path | None = None) -> Entry:
    first, *others = entries = find_games(name, root)
    if others:
        raise BadInput(
            f"'{name}' has several editions", hint=f"Choose {listing([e.id for e in entries], 'or')}."
        )
    return first


def _editions(folder: Path) -> dict[str, list[Path]]:
    home = folder / "editions"
    inside = sorted(home.iterdir()) if home.is_dir() else []
    found = {path.name: data_files(path) for path in inside if path.is_dir() and not path.is_symlink()}
    found |= {path.stem: [path, *found.get(path.stem, ())] for path in data_files(home)}
    return {id: found[id] for id in sorted(found) if found[id] and not id.startswith(".")}


def _family(folder: Path) -> dict[str, Entry]:
    """A declaration that makes no sense is passed over here. The checker reports it, with its line."""
    editions = _editions(folder) or {folder.name: []}
    lineages = {}
    for id in editions:
        lineage = [id]
        for each in lineage:
            parents = (_declared(path).get("extends") for path in editions[each])
            parent = str(next(filter(None, parents), ""))
            lineage += [parent] * (parent in editions and parent not in lineage)
        lineages[id] = tuple(reversed(lineage))
    declared = _header(folder).get("default_editions")
    named = [id for id in (declared if isinstance(declared, list) else [declared]) if str(id) in editions]
    defaults = (
        tuple(map(str, named)) or tuple(id for id in editions if len(lineages[id]) == 1) or (*editions,)
    )
    ids = tuple(dict.fromkeys([*defaults, *sorted(editions, key=lambda id: len(lineages[id]))]))
    return {id: Entry(id, folder, lineages[id], ids, defaults) for id in ids}


def _header(folder: Path) -> dict[str, Any]:
    paths = (path for suffix in SUFFIXES if (path := folder / f"game{suffix}").is_file())
    return next(map(_declared, paths), {})


def _declared(path: Path) -> dict[str, Any]:
    with suppress(OSError, BadInput):
        return _declared_in(path, content_key(path))
    return {}


@lru_cache(maxsize=256)
def _declared_in(path: Path, key: str) -> dict[str, Any]:
    def read() -> dict[str, Any]:
        # Imported here, as a warm start does without YAML.
        from pandemic_spec.model.schema.reader import read_document

        document = read_document(path)
        parts = [document, document.get("game")] if isinstance(document, dict) else []
        names = ("extends", "default", "default_editions")
        return {
            name: part[name] for part in parts if isinstance(part, dict) for name in names if name in part
        }

    declared: dict[str, Any] = cache.remembered("editions", key, read)
    return declared


def content_key(*paths: Path) -> str:
    """Changes with the files, and with the code that reads them."""
    parts: list[bytes | str] = [cache.code_version()]
    for path in paths:
        if not path.is_file():
            raise OSError  # a pipe can be read only once
        with path.open("rb") as file:
            parts += [path.name, file.read(limits.FILE_BYTES + 1)]
    return cache.key(parts)
