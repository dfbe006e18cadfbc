"""Gathers a game's files into one set of tables, and lays overlays on them."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pandemic_spec.model.errors import BadInput, Faults, Place, WrongGame, known, listing, quoted, suggest
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.data import inside
from pandemic_spec.model.schema.base import validated
from pandemic_spec.model.schema.files import SECTIONS, OverlayFile, TablesFile
from pandemic_spec.model.schema.located import LocatedList, LocatedMap, place_of
from pandemic_spec.model.schema.reader import read_document


@dataclass
class Collector:
    """Faults are collected, so that one pass reports them all."""

    faults: list[BadInput] = field(default_factory=list)

    @contextmanager
    def collecting(self, place: Place | None = None, subject: str = "") -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            found = error.faults if isinstance(error, Faults) else [error]
            self.faults += [fault.within(place, subject) for fault in found]


@dataclass
class Tables(Collector):
    """Items as written, by section and id."""

    header: Any = None
    title: str | None = None
    overlays: list[str] = field(default_factory=list)
    sections: dict[str, dict[str, LocatedMap]] = field(
        default_factory=lambda: {name: {} for name in SECTIONS}
    )
    excluded: dict[str, dict[str, str]] = field(default_factory=dict)

    def include(self, path: Path) -> None:
        with self.collecting(Place(str(path))):
            document = _mapping(read_document(path), path)
            if "game" in document and self.header is not None:
                raise BadInput("the game has a header already", document.places["game"], hint="Keep one.")
            self.header = document.get("game", self.header)
            # Items are validated once overlays have had their say; here, only what is around them.
            frame = LocatedMap(document.place)
            for key, value in document.items():
                is_section = key in SECTIONS and isinstance(value, list)
                frame.put(key, [] if is_section else value, document.places[key])
            with self.collecting():
                validated(TablesFile, frame)
            for section, items in document.items():
                if section in SECTIONS and isinstance(items, list):
                    for index, item in enumerate(items):
                        with self.collecting(place_of(items, [index])):
                            self.add(section, item)

    def edition(self, path: Path, id: str, entry: Entry) -> None:
        with self.collecting(Place(str(path))):
            overlay, document = _overlay(path, entry)
            if overlay.extends and (overlay.extends,) != entry.lineage[: entry.lineage.index(id)][-1:]:
                with inside(document, "extends"):
                    known(overlay.extends, entry.editions, "edition")
                    raise BadInput(
                        f"{id} cannot extend {overlay.extends}", hint="It has one parent, and no circle."
                    )
            self.title = overlay.title or self.title
            for kind, ids in overlay.excludes:
                self.excluded.setdefault(kind, {}).update(dict.fromkeys(ids, id))
            for claim in overlay.excludes.claims:
                with self.collecting(place_of(document, ["excludes", "claims", claim])):
                    self.remove("invariants", claim)
            self._change(document)

    def house_rule(self, path: Path, entry: Entry) -> None:
        with self.collecting(Place(str(path))):
            overlay, document = _overlay(path, entry)
            for key in filter(document.__contains__, ("extends", "excludes")):
                raise BadInput(
                    f"only an edition has '{key}'", document.places[key], hint="Use 'games' or 'remove'."
                )
            if not (overlay.add or overlay.replace or overlay.extend or overlay.remove or overlay.game):
                raise BadInput("the overlay changes nothing", hint="Give it 'add', 'replace' or 'remove'.")
            self.overlays.append(overlay.title or path.stem)
            self._change(document, standing="house-rule")

    def _change(self, document: LocatedMap, standing: str | None = None) -> None:
        if document.get("game") and isinstance(self.header, LocatedMap):
            self.header = merged(self.header, document["game"])
        changes = {"remove": self.remove, "add": self.add, "replace": self.replace, "extend": self.extend}
        for verb, change in changes.items():
            for section, items in document.get(verb, {}).items():
                if (verb, section) == ("extend", "game") and isinstance(self.header, LocatedMap):
                    self.header = extended(self.header, items, document[verb].places[section])
                    continue
                for index, item in enumerate(items):
                    with self.collecting(place_of(items, [index])):
                        with self.collecting(place_of(document, [verb, section])):
                            known(section, SECTIONS, "section")
                        if standing and isinstance(item, LocatedMap):
                            item.put("standing", standing, item.place)
                        if section in SECTIONS:
                            change(section, item)

    def add(self, section: str, item: Any) -> None:
        id, items = _id(item), self.sections[section]
        if id in items:
            hint = "Give it another id, or change the first with 'replace' in an overlay."
            raise BadInput(f"this id is also at {items[id].place}", subject=id, hint=hint)
        self._put(section, item)

    def replace(self, section: str, patch: Any) -> None:
        item = merged(self.sections[section][self._known(section, _id(patch))], patch)
        self._put(section, item, move="before" in patch)

    def extend(self, section: str, patch: Any) -> None:
        items = self.sections[section]
        id = self._known(section, _id(patch))
        items[id] = extended(items[id], patch, patch.place)

    def remove(self, section: str, id: Any) -> None:
        del self.sections[section][self._known(section, id)]
        for items in self.sections.values():
            for key, item in items.items():
                for name in ("see", "except", "rows")[: 3 if section == "rows" else 1]:
                    links = item.get(name)
                    links = [links] if links == id else links
                    # A claim about no row would be one about all.
                    if isinstance(links, list) and id in links and (name != "rows" or len(links) > 1):
                        patch = LocatedMap(item.place)
                        patch.put(name, [link for link in links if link != id], item.places[name])
                        items[key] = item = merged(item, patch)

    def _put(self, section: str, item: LocatedMap, move: bool = True) -> None:
        items = self.sections[section]
        items[item["id"]] = item
        if move and item.get("before") not in (None, item["id"]):
            order = [id for id in items if id != item["id"]]
            order.insert(order.index(self._known(section, item["before"])), item["id"])
            self.sections[section] = {id: items[id] for id in order}

    def _known(self, section: str, id: Any) -> str:
        if not isinstance(id, str) or id not in self.sections[section]:
            homes = [name for name, items in self.sections.items() if str(id) in items]
            hint = f"It is in '{homes[0]}'." if homes else suggest(str(id), self.sections[section])
            raise BadInput(f"'{section}' has no {quoted(id)}", hint=hint)
        return id


def merged(base: LocatedMap, patch: LocatedMap) -> LocatedMap:
    """JSON Merge Patch (RFC 7386), keeping each part's place."""
    result = LocatedMap(base.place)
    for key in {**base, **patch}:
        if key not in patch:
            result.put(key, base[key], base.places[key])
        elif isinstance(patch[key], LocatedMap) and isinstance(base.get(key), LocatedMap):
            result.put(key, merged(base[key], patch[key]), patch.places[key])
        elif patch[key] is not None:
            result.put(key, patch[key], patch.places[key])
        elif key not in base:
            raise BadInput(f"there is no {quoted(key)} to delete", patch.places[key], hint=suggest(key, base))
    return result


def extended(base: Any, more: Any, place: Place) -> Any:
    """Lists get longer, and mappings are gone into. A single word counts as a list of one."""
    if isinstance(base, LocatedMap) and isinstance(more, LocatedMap):
        patch = LocatedMap(base.place)
        for key, value in more.items():
            is_new = key in ("id", "standing") or key not in base
            patch.put(
                key, value if is_new else extended(base[key], value, more.places[key]), more.places[key]
            )
        return merged(base, patch)
    if not isinstance(more, list) or not isinstance(base, list | str):
        raise BadInput("only a list can be extended, and by a list", place, hint="Use 'replace'.")
    joined = LocatedList(place)
    for part in (base if isinstance(base, list) else [base], more):
        for index, item in enumerate(part):
            joined.put(item, place_of(part, [index]) or place)
    return joined


def _overlay(path: Path, entry: Entry) -> tuple[OverlayFile, LocatedMap]:
    document = _mapping(read_document(path), path)
    overlay = validated(OverlayFile, document)
    if overlay.games and set(entry.lineage).isdisjoint(overlay.games):
        cause = f"this overlay is for {listing(overlay.games)}, not {entry.id}"
        raise WrongGame(cause, document.places["games"], hint="Choose the game with --game.")
    return overlay, document


def _mapping(document: Any, path: Path) -> LocatedMap:
    if document is None:
        return LocatedMap(Place(str(path)))
    if not isinstance(document, LocatedMap):
        raise BadInput("the file must be a mapping of sections", Place(str(path), 1))
    return document


def _id(item: Any) -> str:
    if not isinstance(item, LocatedMap) or not isinstance(item.get("id"), str):
        raise BadInput("an item needs an id", hint="Start it with '- id: ...'.")
    return str(item["id"])
