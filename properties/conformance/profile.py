"""What the kit must know of a game besides its rules: spec/GAME/conformance/profile.yaml.

An edition may replace some of its keys in profiles/EDITION.yaml beside it.
A game without that file is still served: every state variable is then a field of its positions.
"""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatchcase

from pandemic_spec.model.errors import BadInput, known
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.folder import documents
from pandemic_spec.model.language.forms import PHASE
from pandemic_spec.model.positions.fields import Fields
from pandemic_spec.model.schema.profile import Need, Profile


def load_profile(entry: Entry, spec: ir.Spec) -> Profile:
    fields, hidden = Fields(spec), spec.seating and spec.seating.count
    profile = None
    for file in documents(entry, Profile):
        if file.path.parent.name == "profiles" and file.path.stem not in entry.lineage:
            continue
        stated = {key: getattr(file.content, key) for key in file.content.model_fields_set}
        profile = (profile or file.content).model_copy(update=stated)
        for name in (
            *profile.fields,
            *profile.ordered,
            *profile.only_in,
            *profile.ignored,
            *profile.out_of_game,
            *profile.counted,
        ):
            try:
                known(name, [*fields.types, *profile.decks, PHASE], "field")
            except BadInput as error:
                raise error.within(file.place()) from None
    return profile or Profile(required=[name for name in fields.types if name != hidden])


def needs_of(profile: Profile, spec: ir.Spec) -> list[Need]:
    """The profile's own, and a cautious one for each point that it does not speak of."""
    needs = list(profile.needs)
    settled = {need.name for need in needs} | {*profile.settled}
    rules: list[ir.Rule] = [*spec.rows.values(), *spec.exceptions.values()]
    for id, ruling in spec.rulings.items():
        if id not in settled and not ruling.readings:
            rows = [rule.id for rule in rules if id in rule.see or rule.id in ruling.see]
            needs.append(Need(name=id, rows=rows, refusals=[f"{row}/*" for row in rows]))
    return needs


def matches(id: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(id, pattern) for pattern in patterns)
