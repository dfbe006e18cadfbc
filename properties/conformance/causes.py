"""Tells whether two failures look like one bug."""

from __future__ import annotations

import re
from functools import cached_property
from typing import NamedTuple

from pandemic_spec.model import cache
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.names import plain
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.trials import Failure
from pandemic_spec.properties.stateful.edits import families

_MESSAGE = re.compile(r"\w*(?:Error|Exception|panic)\b.*")
_VARYING = re.compile(r"""(['"]).*?\1|\w+\.(?=\w)""")
"""Quoted values, and the class before a method's name."""
_LISTED = re.compile(r"""(?<!\w)(['"]).*?\1(?!\w)|\[.*?]|\{.*?}|<.*?>""")
"""Values that a message quotes or dumps."""
_JOINING = {"a", "an", "and", "are", "is", "or"}
_PLACE = re.compile(r"[\w.-]+\.\w+(?:\", line |:)\d+")


class Symptom(NamedTuple):
    kind: str
    """`differs`, `refused`, `accepted` with the clause that should refuse, or `error` with where and how."""
    fields: frozenset[str] = frozenset()
    """What the step itself got wrong. Empty where play goes on after it, as then anything may follow.

    For a wrong refusal, the engine's reason.
    """


class Causes:
    def __init__(self, bench: Bench) -> None:
        self.bench, spec = bench, bench.spec
        # Pieces that go astray are wrong both where they are and where they should be.
        self._family = {name: family[0] for family in families(spec) for name in family}
        rows = (row for row in spec.rows.values() if row.by is not None)
        places = (place for row in rows for effect in ir.walk(row.effects) for place in _written(effect))
        self._chosen = {
            self._family.get(name, name) for name in (ir.path_of(each)[0].name for each in places)
        }
        """What steps change. Any other field, such as whose turn it is, only follows from these."""
        inner = (run.form.verb for step in spec.steps.values() for run in step.runs if run.each)
        self._parts = {
            *spec.steps,
            *(row.id for verb in inner for row in bench.referee.vocabulary.rows[verb]),
        }

    def symptom(self, failure: Failure) -> Symptom:
        beat, rows = failure.exchange.beat, self.bench.spec.rows
        if failure.kind == "accepted" and beat and beat.refusal:
            # The clauses of a step that spans rows, such as Forecast, are all one check of its arguments.
            is_part = beat.refusal.rule in self._parts
            return Symptom(f"accepted {'arguments' if is_part else beat.refusal.guard}")
        if failure.kind == "error":
            return Symptom(f"error {self._crash(failure.detail)}".strip())
        if failure.kind == "refused":
            return Symptom(failure.kind, frozenset(filter(None, [self._reason(failure.detail)])))
        if any(rows[fired.move.row].kind in ("pass", "chance") for fired in failure.exchange.trace[1:]):
            return Symptom(failure.kind)
        before, after = failure.exchange.before, failure.exchange.after
        decks = self.bench.profile.decks.keys() & {difference.field for difference in failure.differences}
        if any(before[deck] == after[deck] for deck in decks):  # whatever it drew may spoil any field
            return Symptom(failure.kind, frozenset({"played on"}))
        wrong = {self._family.get(difference.field, difference.field) for difference in failure.differences}
        return Symptom(failure.kind, frozenset(wrong & self._chosen))

    def _reason(self, detail: str) -> str:
        """Without this case's names and numbers, or the plurals that follow from them."""
        words = (word for word in plain(_LISTED.sub("", detail)).split("-") if word.isalpha())
        return " ".join(word.removesuffix("s") for word in words if word not in self._name_words)

    @cached_property
    def _name_words(self) -> set[str]:
        names = (*self.bench.spec.symbols, *self.bench.spec.symbols.values())
        return {word for name in names for word in plain(name).split("-")} | _JOINING

    def _crash(self, detail: str) -> str:
        """The innermost place in the engine's code, and its message without this case's names and numbers."""
        places, messages = _PLACE.findall(detail), _MESSAGE.findall(detail)
        innermost = -1 if "Traceback" in detail or '", line ' in detail else 0
        if not messages:
            return places[innermost] if places else ""
        words = re.findall(r"[^\W\d][\w-]*", _VARYING.sub("", messages[innermost]))
        kept = (word for word in words if plain(word) not in self.bench.spec.symbols)
        return " ".join([*kept, *(places[innermost:][:1])])


def _written(effect: object) -> list[ir.Expression]:
    if isinstance(effect, ir.Transfer):
        return [place for place in (effect.source, effect.target) if place]
    return [effect.place] if isinstance(effect, ir.Assign) else []


def fingerprint(failure: Failure) -> str:
    """Of one wrong answer in one case."""
    wrong = sorted(
        f"{each.path} {sorted(map(str, each.got)) if isinstance(each.got, list) else each.got}"
        for each in failure.differences
    )
    # It starts with a letter, so that YAML takes no lone one for a number.
    return "x" + cache.key([failure.plan.case.id, failure.exchange.text, failure.kind, *wrong])[:6]
