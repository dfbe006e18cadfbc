"""Sets one field of a position, and leaves the rest as it was said."""

from __future__ import annotations

from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from typing import Any

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language import types
from pandemic_spec.model.language.data import written
from pandemic_spec.model.language.forms import PHASE, RESULT, SETUP
from pandemic_spec.model.positions.fields import PLAYERS, Fields
from pandemic_spec.model.positions.helper import helper_for
from pandemic_spec.model.queries.ask.question import Question, read_position, read_question
from pandemic_spec.model.queries.ask.shorthand import PRONOUNS
from pandemic_spec.model.queries.saved.game import SavedGame, filled, set_by_phases
from pandemic_spec.model.queries.table.short_line import short_line

read = lru_cache(maxsize=4)(read_question)
"""A position that a tap writes is checked, shown, and then changed by the next tap."""


def edited(question: Question, field: str, value: Any) -> str:
    """The position of a question that has no steps, with a control's value in it. None unsays it."""
    line = _edited(question, field, value, says_blank=False)
    # An empty field usually goes without saying, but a game's helper may then fill it in.
    if value == [] and read(question.machine, line).draft.state.get(field):
        with suppress(BadInput):
            said = _edited(question, field, value, says_blank=True)
            return line if read(question.machine, said).draft.state[field] else said
    return line


def _edited(question: Question, field: str, value: Any, *, says_blank: bool) -> str:
    spec, saved = question.machine.spec, _as_said(question)
    position, helper = saved.position, helper_for(spec)
    for path in [*helper.displaced(field.split(".")[0]), *(_within_a_phase(question) * (field == PHASE))]:
        _put(position, path.split("."), None)
    # Whether the game is still over is for the rules to say.
    if position.pop(RESULT, None):
        position.pop(PHASE, None)
    _set(question, saved, field.split("."), value)
    if says_blank:
        position[field] = value
    try:
        return _checked(question, saved)
    except BadInput as error:
        # An eighth card, say, changes the phase too.
        phases = sorted(spec.phases.keys() - {SETUP}, key=lambda id: (len(spec.phases[id].given), id))
        for phase in [None, *phases] if error.subject == PHASE != field else ():
            with suppress(BadInput):
                _put(position, [PHASE], phase)
                return _checked(question, saved)
        raise


def _checked(question: Question, saved: SavedGame) -> str:
    line = short_line(question.machine.spec, saved)
    read(question.machine, line)
    return line


def _as_said(question: Question) -> SavedGame:
    """In long forms, and without what was only implied."""
    spec, draft = question.machine.spec, question.draft
    shorthand, _, _ = read_position(spec, question.position_text)
    position = {name: deepcopy(value) for name, value in draft.given.items()}
    if spec.turn.current not in shorthand.values:
        position.pop(spec.turn.current, None)
    position |= {name: count for name, count in shorthand.figures().items() if name != PLAYERS}
    seats = {who: seat for who, seat in shorthand.seats().items() if who in PRONOUNS}
    return SavedGame(position, question.components, PLAYERS not in shorthand.values, seats)


def _within_a_phase(question: Question) -> list[str]:
    """The counters and flags that say how far a phase has got."""
    spec = question.machine.spec
    hidden = (spec.state[id] for id in spec.answers.backstage if id in spec.state)
    counters = [v.id for v in hidden if isinstance(v.type, types.BoolType | types.Scalar) and not v.otherwise]
    return [*set_by_phases(spec), *spec.turn.fleeting, *counters]


def _set(question: Question, saved: SavedGame, path: list[str], value: Any) -> None:
    spec, draft, position = question.machine.spec, question.draft, saved.position
    seats = Fields(spec).seats
    if path[0] in (PLAYERS, *seats):
        players = [dict(each) for each in position.get(PLAYERS, [{}] * len(draft.seats))]
        position[PLAYERS] = players
    if path == [PLAYERS]:
        position[PLAYERS], saved.more_players = (players + [{}] * len(seats))[:value], False
        return
    if path[0] in seats:
        if path[0] not in draft.seats:
            raise BadInput(f"there is no player {path[0]} in this game")
        fields, name, keys, owner = players[seats.index(path[0])], path[1], path[2:], path[:1]
    else:
        fields, name, keys, owner = position, path[0], path[1:], []
    if name not in spec.state:
        _put(fields, [name], value)
        return
    variable = spec.state[name]
    now, at_first = (
        written(state[name], variable.type, spec.ordered, variable.listed)
        for state in (draft.state, draft.initial)
    )
    whole = {name: now[owner[0]] if owner else now}
    _put(whole, [name, *keys], value)
    # A table is stated key by key, but a bag as a whole.
    is_table = isinstance(variable.type, types.TableType) and not owner
    stated = [name, *keys[:is_table]]
    part = filled(whole[name].get(keys[0]) if is_table else whole.get(name))
    usual = at_first[owner[0]] if owner else at_first[keys[0]] if is_table else at_first
    is_blank = not isinstance(part, int) and not filled({"part": part, "usual": usual})
    goes_without = variable.otherwise is None and not isinstance(variable.type, types.PilesType)
    if is_table and not isinstance(fields.get(name), dict):
        fields.pop(name, None)
    _put(fields, stated, None if is_blank and goes_without else part)


def _put(tree: dict[str, Any], path: list[str], value: Any) -> None:
    """None removes it, along with any table that this leaves empty."""
    key, *rest = path
    if rest and isinstance(inner := tree.setdefault(key, {}), dict):
        _put(inner, rest, value)
        value = inner or None
    elif rest:
        return
    if value is None:
        tree.pop(key, None)
    else:
        tree[key] = value
