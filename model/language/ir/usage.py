"""What expressions read and effects write, with definitions followed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from pandemic_spec.model.language import ir
from pandemic_spec.model.language.types import TableType

_WORDS = ("form", "by", "tells", "refusal", "default", "only_if_named")
"""The fields that serve only to read and tell a step."""


class Uses(NamedTuple):
    variables: frozenset[str] = frozenset()
    locals: frozenset[str] = frozenset()
    """Those bound outside the node."""
    facts: frozenset[str] = frozenset()
    """Constants and rulings."""
    old: bool = False


class Usage:
    def __init__(self, spec: ir.Spec) -> None:
        self.spec = spec
        self._found: dict[int, tuple[Any, Uses]] = {}  # holds each node, so that its id stays its own

    def of(self, node: Any) -> Uses:
        """For an expression, an effect, a clause, or a row's logic without its words."""
        if id(node) not in self._found:
            self._found[id(node)] = node, self._work_out(node)
        return self._found[id(node)][1]

    def of_all(self, nodes: Iterable[Any]) -> Uses:
        found = [self.of(node) for node in nodes if node is not None]
        if len(found) <= 1:
            return found[0] if found else Uses()
        variables, names, facts, old = zip(*found, strict=True)
        none: frozenset[str] = frozenset()
        return Uses(none.union(*variables), none.union(*names), none.union(*facts), any(old))

    def _work_out(self, node: Any) -> Uses:
        match node:
            case ir.Variable():
                return Uses(variables=frozenset([node.name]))
            case ir.Local():
                return Uses(locals=frozenset([node.name]))
            case ir.Constant():
                return Uses(facts=frozenset([node.name]))
            case ir.Reading():
                return Uses(facts=frozenset([node.ruling]))
            case ir.Old():
                return self.of(node.operand)._replace(old=True)
            case ir.Call():
                whole = self.of_all([*node.arguments, self.spec.definitions[node.definition].body])
                return whole._replace(locals=self.of_all(node.arguments).locals)
        inner = self.of_all(parts(node))
        bound = {loop.name for loop in ir.loops_of(node)}
        return inner._replace(locals=inner.locals - bound) if bound else inner


def parts(node: Any) -> list[Any]:
    """The nodes directly inside one that play evaluates."""
    return ir.children(node, _WORDS)


def places(effects: Iterable[ir.Effect]) -> Iterator[ir.Expression]:
    """Every place that the effects may change."""
    for effect in effects:
        if isinstance(effect, ir.ForEach):
            yield from places(effect.effects)
        elif isinstance(effect, ir.Assign):
            yield effect.place
        else:
            yield from filter(None, (effect.source, effect.target))


def is_cell(node: ir.Expression) -> bool:
    """Whether this is a variable, or what a variable's table holds."""
    if isinstance(node, ir.Index):
        return isinstance(node.base.type, TableType) and is_cell(node.base)
    return isinstance(node, ir.Variable)


def written(effects: Iterable[ir.Effect]) -> frozenset[str]:
    return frozenset(ir.path_of(place)[0].name for place in places(effects))


def descendants(node: Any) -> Iterator[Any]:
    """A node and its `parts` at every depth. Calls are not followed."""
    return ir.walk(node, _WORDS)


def reached(spec: ir.Spec, node: Any) -> Iterator[Any]:
    """Every IR node in `node`, and in the definitions that it can call."""
    seen: set[str] = set()
    waiting = [node]
    while waiting:
        for part in ir.walk(waiting.pop()):
            yield part
            if isinstance(part, ir.Call) and part.definition not in seen:
                seen.add(part.definition)
                waiting.append(spec.definitions[part.definition].body)


def exceptions_reached(spec: ir.Spec, node: Any) -> list[str]:
    return list(dict.fromkeys(part.id for part in reached(spec, node) if isinstance(part, ir.Override)))
