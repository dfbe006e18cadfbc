"""Plays written steps: finds the move that is meant, passes windows, and says why not."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, repeat

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, RuleFault, listing, quoted
from pandemic_spec.model.interpreter.clauses import Stopped
from pandemic_spec.model.interpreter.machine import Fired, Machine, Move, blamed
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.data import DataReader, whole_number
from pandemic_spec.model.language.forms import CONTINUE, UNTIL
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.language.types import Collection, Scalar, SymbolType
from pandemic_spec.model.language.values import State, Value, fits
from pandemic_spec.model.notation import arguments
from pandemic_spec.model.notation.long_play import LongStepPlayer, Played
from pandemic_spec.model.notation.refusals import Ambiguous, Refusal, Refused, at_clause, not_offered
from pandemic_spec.model.notation.written import Vocabulary, Written
from pandemic_spec.model.text.words import roles

__all__ = ["Ambiguous", "Played", "Referee"]


@dataclass(frozen=True)
class _Meaning:
    row: ir.Row
    stated: dict[str, Value]


def _plain_words_left_out(slots: Sequence[ir.Slot], step: Written) -> int:
    """Such as the `epidemic` of `draw epidemic`, or the `x` of `red:x`."""
    written = chain((word.count(":") + 1 for word in step.words), repeat(0))
    plain_slots = zip((slot for slot in slots if slot.key is None), written, strict=False)
    return sum(not part.startswith("{") for slot, count in plain_slots for part in slot.parts[count:])


class Referee:
    """With `prefixes`, the start of a name is enough. `stand_ins` are extra names for seats."""

    def __init__(
        self, machine: Machine, *, prefixes: bool = False, stand_ins: Mapping[str, str] | None = None
    ) -> None:
        self.machine = machine
        self.vocabulary = Vocabulary(machine.spec, prefixes=prefixes)
        self.stand_ins = dict(stand_ins or {})
        self.long_steps = LongStepPlayer(machine, self.vocabulary, self._small_step)

    def play(self, state: State, step: str | Written) -> Played:
        """The state after a step and its forced rows. Raises `Refused`, or `BadInput` if it is nonsense."""
        try:
            written = self.vocabulary.parse(step) if isinstance(step, str) else step
            if written.verb == UNTIL:
                return self._until(state, self.window_of(written))
            if written.verb in self.vocabulary.long_steps:
                self.check(state, written)
                return self.long_steps.play(state, written)
            return self._small_step(state, written, True)
        except BadInput as error:
            raise error.within(subject=f"step {quoted(step)}") from None

    def check(self, state: State, step: Written) -> None:
        """Raise `BadInput` for a step that would be nonsense anywhere."""
        if step.verb == UNTIL:
            self.window_of(step)
        elif step.verb in self.vocabulary.long_steps:
            for small in (
                small for _, runs in self.long_steps.expansions(step) for _, steps in runs for small in steps
            ):
                self.meanings(state, small)
        else:
            self.meanings(state, step)

    def spelt_out(self, step: Written) -> str:
        """A step with its prefixes and stand-ins replaced, as a scenario needs it."""
        names = self.vocabulary.windows if step.verb == UNTIL else self.vocabulary.names
        rows = self.vocabulary.rows.get(step.verb, [])
        types = [choice.type for row in rows for choice in row.parameters.values()]
        items = [type_.item if isinstance(type_, Collection) else type_ for type_ in types]
        likely = {member for item in items if isinstance(item, SymbolType) for member in item.members}

        def name(found: re.Match[str]) -> str:
            with suppress(BadInput):
                return self.stand_ins.get(plain(found[0])) or names.find(found[0], "name", likely or None)
            return found[0]

        return step.verb + re.sub(r"(?<=[ =,:])[^ =,:]+(?![^ =,:]*=)", name, str(step)[len(step.verb) :])

    def pass_windows(self, state: State) -> Played:
        """Pass every window up to the next decision or chance step."""
        *_, last = self.waits(state)
        return last

    def waits(self, state: State) -> Iterator[Played]:
        """This wait, and each one that passing a window leads to, with the way there."""
        trace: list[Fired] = []
        for _ in range(limits.FORCED_STEPS):
            yield state, trace
            layer = self.machine.owner(state)
            if layer.window is None:
                return
            rows = (row for row in self.machine.spec.rows_of[layer.id] if row.kind == "pass")
            move = next((move for row in rows for move in self.machine.enabled(state, row)), None)
            if move is None:
                raise blamed(RuleFault("no row passes this window here"), layer)
            state, fired = self.machine.advance(state, move)
            trace = [*trace, *fired]
        raise blamed(RuleFault(f"windows are over the limit of {limits.FORCED_STEPS:,} in a row"), layer)

    def window_of(self, step: Written) -> str:
        if len(step.words) != 1 or step.keys:
            raise BadInput(
                "'until' takes one window", hint=f"Expected {listing(self.vocabulary.windows.ids, 'or')}."
            )
        return self.vocabulary.windows.find(step.words[0], "window")

    def _until(self, state: State, window: str) -> Played:
        for reached in self.waits(state):
            if (layer := self.machine.owner(reached[0])).window == window:
                return reached
        if all(other.window != window for other in self.machine.spec.layers.values()):
            raise Refused(Refusal(f"{self.machine.spec.title} has no window '{window}'.", layer.id))
        raise Refused(Refusal(f"The window '{window}' does not come next. {layer.says}", layer.id))

    def meanings(self, state: State, step: Written) -> list[_Meaning]:
        """The rows that a small step can stand for; none if only another edition has its verb."""
        reader = DataReader(self.vocabulary.names, {**roles(self.machine.spec, state), **self.stand_ins})
        if step.verb not in self.vocabulary.rows:
            for word in ",".join([*step.words, *step.keys.values()]).replace(":", ",").split(","):
                if word and whole_number(word) is None and word not in reader.stand_ins:
                    reader.names.find(word, "name")
        found, errors = [], []
        for row in self.vocabulary.rows.get(step.verb, []):
            assert row.form is not None
            try:
                found.append(
                    _Meaning(row, arguments.values(row, arguments.fit(row.form, step, reader.names), reader))
                )
            except BadInput as error:
                errors.append(error)
        if errors and not found:
            raise min(reversed(errors), key=lambda error: isinstance(error, arguments.Misfit))
        return found

    def _small_step(self, state: State, step: Written, pass_windows: bool) -> Played:
        meanings = self.meanings(state, step)
        refusal = None
        for here, passed in self.waits(state):
            layer = self.machine.owner(here)
            if not meanings and step.verb != CONTINUE:
                raise Refused(Refusal(f"{self.machine.spec.title} has no step '{step.verb}'.", layer.id))
            found = self._choose(
                here, step, [meaning for meaning in meanings if layer.id in meaning.row.layers]
            )
            if isinstance(found, Move):
                after, fired = self.machine.advance(here, found)
                return after, [*passed, *fired]
            refusal = found or refusal
            may_wait = (
                m for m in meanings if m.row.kind not in ("event", "pass") and layer.id not in m.row.layers
            )
            if not (pass_windows and any(may_wait)):
                break
        raise Refused(refusal or not_offered(step.verb, layer))

    def _choose(self, state: State, step: Written, meanings: list[_Meaning]) -> Move | Refusal | None:
        """The one move that a step means here, or the refusal of the attempt that got furthest."""
        legal: dict[int, list[Move]] = {}
        stops: list[tuple[tuple[bool, int, int], Stopped]] = []
        for meaning in meanings:
            row = meaning.row
            slots = row.form.slots if row.form else ()
            omitted = sum(name not in meaning.stated for slot in slots for name in slot.parameters)
            omitted += _plain_words_left_out(slots, step)
            apt = all(
                fits(value, type_)
                for name, value in meaning.stated.items()
                if isinstance(type_ := row.parameters[name].type, Scalar)
            )
            for found in self.machine.attempts(state, row, meaning.stated, defaults=True):
                if isinstance(found, Move):
                    legal.setdefault(omitted, []).append(found)
                else:
                    guards = sum(isinstance(clause, ir.Require) for clause in row.clauses[: found.passed])
                    stops.append(((apt, guards, -omitted), found))
        if legal:
            return self._only(state, legal[min(legal)])
        if stops:
            return at_clause(self.machine, state, max(stops, key=lambda stop: (*stop[0], stop[1].passed))[1])
        return None

    def _only(self, state: State, moves: list[Move]) -> Move:
        if len(moves) > 1:
            first = self.machine.fire(state, moves[0]).after
            if any(self.machine.fire(state, move).after != first for move in moves[1:]):
                examples = [f"'{arguments.write(self.machine, state, move)}'" for move in islice(moves, 3)]
                hint = f"Write it out, as in {listing(examples, 'or')}."
                ambiguous = Ambiguous(f"it could mean {len(moves)} different steps", hint=hint)
                ambiguous.ways = [(state, move) for move in moves if self.machine.spec.rows[move.row].by]
                raise ambiguous
        return moves[0]
