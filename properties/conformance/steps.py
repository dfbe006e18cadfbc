"""Steps in full: nothing is left for an engine to infer."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import NamedTuple

from pandemic_spec.model.errors import RuleFault
from pandemic_spec.model.interpreter.machine import Move
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import whole_number
from pandemic_spec.model.language.types import NONE, BagType, Collection, Scalar
from pandemic_spec.model.language.values import Bag, State, Value, contents
from pandemic_spec.model.notation import long_steps
from pandemic_spec.model.notation.arguments import Misfit
from pandemic_spec.model.notation.written import Written
from pandemic_spec.model.text.words import roles, seats
from pandemic_spec.properties.conformance.bench import Bench
from pandemic_spec.properties.conformance.protocol import Json, Step, Word

_STRAY = 0.3
"""How often a random attempt takes a value that is not among the choices."""


class Attempt(NamedTuple):
    """A move whose guards have not been checked."""

    move: Move
    by: str | None
    exceptions: tuple[str, ...]


@lru_cache(maxsize=2048)
def spelled(spec: ir.Spec, move: Move) -> Written:
    """A move as a step, with its defaults too."""
    row = spec.rows[move.row]
    assert row.form is not None
    chosen = dict(zip(row.parameters, move.arguments, strict=True))

    def text(part: str) -> list[str]:
        value = chosen[part[1:-1]] if part.startswith("{") else part
        if not isinstance(value, frozenset | Bag):
            return [str(value)]
        counts = value if isinstance(value, Bag) else Bag.counting(value)
        return [str(item) for item in spec.ordered(counts) for _ in range(counts[item])] or [NONE]

    words, keys = [], {}
    for slot in row.form.slots:
        mine = text(slot.parts[0]) if slot.many else [":".join(text(part)[0] for part in slot.parts)]
        if slot.key is None:
            words += mine
        else:
            keys[slot.key] = ",".join(mine)
    return Written(row.form.verb, tuple(words), keys)


def joined(bench: Bench, moves: Sequence[Move], candidates: Sequence[ir.LongStep]) -> Written | None:
    """The long step that all of these moves make up."""
    small = [spelled(bench.spec, move) for move in moves]
    found = (long_steps.contract(step, small, bench.referee.vocabulary.names) for step in candidates)
    return next((way[0] for way in found if way and way[1] == len(small)), None)


def attempt(
    bench: Bench, state: State, row: ir.Row, stated: Mapping[str, Value], random: Random | None = None
) -> Attempt:
    """A row with a likely value for each parameter that is not stated; with `random`, not always likely."""
    evaluator, bound = bench.machine.evaluator(state), dict[str, Value]()
    for clause in row.clauses:
        if isinstance(clause, ir.Choose):
            bound[clause.name] = (
                stated[clause.name] if clause.name in stated else _guess(bench, state, clause, bound, random)
            )
        with suppress(RuleFault, LookupError):
            if isinstance(clause, ir.Let):
                bound[clause.name] = evaluator.value(clause.value, bound)
            else:
                # Only for the exceptions that they bring into play.
                parts = (
                    [clause.test] if isinstance(clause, ir.Require) else [clause.among, *(clause.size or ())]
                )
                for part in parts:
                    evaluator.value(part, bound)
    by = None
    if row.by is not None:
        by = state.get(bench.spec.turn.current) or next(iter(seats(bench.spec, state)), None)
        with suppress(RuleFault, LookupError):
            by = bench.machine.value(row.by, state, bound)
    return Attempt(
        Move(row.id, tuple(bound[name] for name in row.parameters)), by, tuple(evaluator.exceptions)
    )


def _guess(
    bench: Bench, state: State, choice: ir.Choose, bound: Mapping[str, Value], random: Random | None
) -> Value:
    spec, machine, type_ = bench.spec, bench.machine, choice.type
    item = type_.item if isinstance(type_, Collection) else type_
    assert isinstance(item, Scalar)
    seated = seats(spec, state)
    anything = [
        member
        for member in item.members
        if bench.has(str(member))
        and member != NONE
        and (member in seated or member not in bench.fields.seats)
    ] or list(item.members)
    likely, size = [], 1
    with suppress(RuleFault, LookupError):
        among = contents(machine.value(choice.among, state, bound), choice.among.type)
        likely = [member for member in spec.ordered(among) for _ in range(among[member])]
        size = machine.value(choice.size[0], state, bound) if choice.size else 1
        if choice.default is not None and not (random and random.random() < _STRAY):
            return machine.value(choice.default, state, bound)
    if random:
        random.shuffle(likely)
        if random.random() < _STRAY:
            likely.insert(0, random.choice(anything))
        if choice.size and random.random() < _STRAY:
            size = max(size + random.choice((-1, 1)), 1)
    if choice.size is None:
        return (likely or [random.choice(anything) if random else anything[0]])[0]
    part = (likely or anything[:1])[:size]
    return Bag.counting(part) if isinstance(type_, BagType) else frozenset(part)


def completed(bench: Bench, state: State, step: Written) -> Attempt | None:
    """The attempt that a small step stands for, legal or not; None if the game has no row for it."""
    if step.verb in bench.referee.vocabulary.long_steps:
        return None

    def omitted(row: ir.Row, stated: Mapping[str, Value]) -> int:
        slots = row.form.slots if row.form else ()
        return sum(name not in stated for slot in slots for name in slot.parameters)

    layer = bench.machine.owner(state).id
    meant = min(
        bench.referee.meanings(state, step),
        key=lambda meaning: (layer not in meaning.row.layers, omitted(meaning.row, meaning.stated)),
        default=None,
    )
    return attempt(bench, state, meant.row, meant.stated) if meant else None


def long_in_full(bench: Bench, state: State, step: Written) -> Written:
    """A long step, legal or not, with its defaults too. Any other is left as it is."""
    vocabulary = bench.referee.vocabulary
    for long in vocabulary.long_steps.get(step.verb, ()):
        with suppress(Misfit):
            small = [each for _, run in long_steps.expand(long, step, vocabulary.names) for each in run]
            moves = [found.move for each in small if (found := completed(bench, state, each))]
            if len(moves) == len(small) and (whole := joined(bench, moves, [long])):
                return whole
    return step


def taker(bench: Bench, state: State, step: Written) -> str | None:
    """Whom an illegal step falls to."""
    vocabulary = bench.referee.vocabulary
    for long in vocabulary.long_steps.get(step.verb, ()):
        with suppress(Misfit, IndexError):
            step = long_steps.expand(long, step, vocabulary.names)[0][1][0]
    return found.by if (found := completed(bench, state, step)) else None


def in_parts(bench: Bench, state: State, step: Written, by: str | None = None) -> Json:
    """The protocol's form of a step."""
    vocabulary, seat_of = bench.referee.vocabulary, roles(bench.spec, state)
    forms = [
        rule.form for rule in (*vocabulary.rows.get(step.verb, ()), *vocabulary.long_steps.get(step.verb, ()))
    ]
    lists = {slot.key for form in forms if form for slot in form.slots if slot.many}

    def in_ids(text: str) -> str:
        """A scenario may call a player by their role, and a city by its printed name."""
        names = (vocabulary.names.exact(part) or part for part in text.split(":"))
        return ":".join(name if name in named else seat_of.get(name, name) for name in names)

    def word(text: str) -> Word:
        return text if (number := whole_number(text)) is None else number

    arguments = [each for form in bench.forms.get(step.verb, ()) for each in form.arguments]
    named = {role for role in seat_of if any(role in each.words for each in arguments)}
    keys = {key: ",".join(map(in_ids, text.split(","))) for key, text in step.keys.items()}
    step = Written(step.verb, tuple(map(in_ids, step.words)), keys)
    options: Json = {
        key: [word(part) for part in text.split(",") if part != NONE] if key in lists else word(text)
        for key, text in keys.items()
    }
    by = by if by in seats(bench.spec, state) else None
    words = [word(text) for text in step.words if text != NONE or None not in lists]
    return {"verb": step.verb, "args": words, "options": options, "by": by, "text": str(step)}


def is_well_formed(bench: Bench, step: Json) -> bool:
    """A scenario may try anything, such as a role that nobody has. An engine is sent only what is listed."""
    return any(form.fits(step) for form in bench.forms.get(step["verb"], ()))


def written_out(bench: Bench, step: Step) -> Written:
    """The reverse of `in_parts`. Raises `BadInput` for an unknown verb."""
    keys = {
        key: (",".join(map(str, value)) or NONE) if isinstance(value, list) else str(value)
        for key, value in step.options.items()
    }
    vocabulary = bench.referee.vocabulary
    verb = vocabulary.verbs.find(step.verb, "step")
    rows = vocabulary.rows.get(verb, [])
    is_list = bool(rows) and all(
        row.form and any(s.many and not s.key for s in row.form.slots) for row in rows
    )
    return Written(verb, tuple(map(str, step.args)) or (NONE,) * is_list, keys)
