"""Loads a game's IR, from the cache if its files and the checker are unchanged."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from pandemic_spec.model import cache
from pandemic_spec.model.language import codec, ir
from pandemic_spec.model.language.catalogue import Entry, content_key
from pandemic_spec.model.language.names import plain

if TYPE_CHECKING:
    from pandemic_spec.model.language.tables import Tables

_RECENT = 16
_loaded: dict[str, ir.Spec] = {}


def load_spec(entry: Entry, overlays: Sequence[Path] = (), *, lean: bool = False) -> ir.Spec:
    """`lean` leaves out the claims that are no limits, which are half the tables and change no answer."""
    try:
        key = fingerprint(entry, overlays) + "-lean" * lean
    except OSError:
        return build(entry, overlays)  # which says what cannot be read
    if key not in _loaded:
        if len(_loaded) >= _RECENT:
            del _loaded[next(iter(_loaded))]
        _loaded[key] = _cached(key) or _stored(
            key, _lean(entry, overlays) if lean else build(entry, overlays)
        )
    return _loaded[key]


def _lean(entry: Entry, overlays: Sequence[Path]) -> ir.Spec:
    spec = load_spec(entry, overlays)
    return replace(spec, invariants={id: claim for id, claim in spec.invariants.items() if claim.limit})


def key_of(spec: ir.Spec) -> str | None:
    """The fingerprint of tables that are as they were loaded."""
    return next((key for key, loaded in _loaded.items() if loaded is spec), None)


def fingerprint(entry: Entry, overlays: Sequence[Path] = ()) -> str:
    """Changes whenever the IR can."""
    editions = entry.edition_files()
    files = content_key(*entry.files("tables"), *editions, *overlays)
    return cache.key([files, entry.id, entry.folder.name, *entry.editions])


def _cached(key: str) -> ir.Spec | None:
    with suppress(ValueError, TypeError, LookupError):
        return codec.decode(cache.get("specs", key) or "")
    return None


def _stored(key: str, spec: ir.Spec) -> ir.Spec:
    cache.put("specs", key, codec.encode(spec))
    return spec


def gather(entry: Entry, overlays: Sequence[Path] = ()) -> Tables:
    """A game's items as written, with its edition and house rules applied."""
    # Imported here and below: YAML and pydantic are most of a cold start, and a warm one needs neither.
    from pandemic_spec.model.language.tables import Tables

    tables = Tables()
    for path in entry.files("tables"):
        tables.include(path)
    for id in entry.lineage:
        tables.title = id if id != entry.lineage[0] else None
        for path in entry.edition_files(id):
            if not tables.faults:
                tables.edition(path, id, entry)
    for path in overlays:
        if not tables.faults:
            tables.house_rule(path, entry)
    return tables


def build(entry: Entry, overlays: Sequence[Path] = ()) -> ir.Spec:
    from pandemic_spec.model.language.checker import check

    editions = {id: gather(entry.sibling(id)) for id in entry.editions}
    added = [id for id in editions if len(entry.sibling(id).lineage) > 1 and id not in entry.lineage]
    # With a house rule, its own edition too, so that a step which the rule removes is refused.
    others = [tables for id, tables in editions.items() if id not in added and (id != entry.id or overlays)]
    known = {word for id, tables in editions.items() if id not in added for word in _all_words(tables)}
    expansions = tuple((id, tuple(sorted(_all_words(editions[id]) - known))) for id in added)
    tables = gather(entry, overlays) if overlays else editions[entry.id]
    return check(tables, entry, replace(_words_of(others), expansions=expansions))


def _all_words(tables: Tables) -> set[str]:
    """Those of its steps and positions that a player would write."""
    words = _words_of([tables])
    answers = tables.header.get("answers") if isinstance(tables.header, dict) else None
    backstage = answers.get("backstage") if isinstance(answers, dict) else None
    fields = [id for id in tables.sections["state"] if not isinstance(backstage, list) or id not in backstage]
    return set(map(plain, [*words.verbs, *words.names, *words.windows, *fields]))


def _words_of(editions: list[Tables]) -> ir.Elsewhere:
    def written(section: str, field: str) -> list[object]:
        return [
            item[field]
            for tables in editions
            for item in tables.sections[section].values()
            if item.get(field)
        ]

    members = [group for group in written("types", "members") if isinstance(group, dict | list)]
    rows = [
        row for group in members if isinstance(group, dict) for row in group.values() if isinstance(row, dict)
    ]
    members += [row["aliases"] for row in rows if isinstance(row.get("aliases"), list)]
    forms = written("rows", "step") + written("steps", "form")
    return ir.Elsewhere(
        tuple({verb: 0 for form in forms for verb in str(form).split()[:1]}),
        tuple({str(member): 0 for group in members for member in group}),
        tuple(dict.fromkeys(map(str, written("layers", "window")))),
        tuple(dict.fromkeys(map(str, written("rulings", "id")))),
    )
