"""Random expressions, effects and states of the workbench, for trying a back end against the interpreter."""

import re
from dataclasses import replace
from functools import cache, partial
from itertools import cycle
from pathlib import Path
from random import Random
from typing import get_args

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.game import load
from pandemic_spec.model.language import ir, types
from pandemic_spec.model.language.effects import EffectChecker
from pandemic_spec.model.language.expressions import Checker
from pandemic_spec.model.language.operations import as_set
from pandemic_spec.model.language.scope import Scope
from pandemic_spec.model.language.values import Bag, Table

# The first list of each kind has its leaves. `<kind>` is a hole, and `X` the name that a loop binds.
GRAMMAR = {
    "bool": (
        "flag; true; false; reading.doubt.that; marks[few]",
        "<bool> and <bool>; <bool> or <bool>; <bool> or <bool> or <bool>; not <bool>; <bool> == <bool>;"
        "<int> < <int>; <int> <= <int>; <int> > <int>; <int> >= <int>; <int> == <int>; <int> != <int>;"
        "<name> == <name>; <name> != <name>; <name> in <set>; <name> not in <bag>; <name> in <piles>;"
        "<name> in <names>; <int> in <ints>; <int> in <list>; <int> in <counts>; <set> <= <set>;"
        "<set> == <set>; <ints> <= <ints>; <ints> == <ints>; <bag> <= <bag>; <bag> == <bag>; <bag> != <bag>;"
        "<counts> <= <counts>; <counts> != <counts>; <list> == <list>; <names> == <names>;"
        "<piles> == <piles>; marks[<name>]; <bool> if <bool> else <bool>; any(<bool> for X in <ints>);"
        "any(<bool> and score[X] > 1 for X in <set>); all(sizes[X] > 1 for X in <ints> if <bool>);"
        "all(X in <set> for X in <set> if <bool>); all(X != <name> for X in lots if <bool>);"
        "any(X == Y for X in <set> for Y in near[X]); any(X == Y for X in <set> for Y in <bag>);"
        "len(<set>) > 0; len(<bag>) == 0; len(<piles>) != 0; len(<set>) <= 1; len(<set>) >= 2;"
        "len(<set>) == 1; len(lots & Few) > len((lots - <set>) & Few);"
        "len((lots | <set>) - {i}) == len(lots - {i})",
    ),
    "int": (
        "small; signed; huge; 0; 1; 2; score[few]; len(lots)",
        "<int> + <int>; <int> - <int>; small * <int>; <int> * signed; <int> * <int>; <int> // small;"
        "<int> % small; <int> // 2; <int> % 3; <int> // <int>; <int> % <int>; -<int>; min(<int>, <int>);"
        "max(<int>, <int>, <int>); abs(<int>); len(<set>); len(<ints>); len(<bag>); len(<counts>);"
        "len(<list>); len(<names>); len(<piles>); sum(<list>); <list>[<int>]; <bag>[<name>]; <counts>[<int>];"
        "score[<name>]; grid[<int>][<name>]; (grid[<int>] if <bool> else grid[<int>])[<name>]; worth[<name>];"
        "price(<name>, <int>); cost(<name>, <int>); weighed(<bag>); long_sum(<int>); first(<ints>);"
        "first(<counts>); <int> if <bool> else <int>; sum(<int> + sack[X] for X in <set> if <bool>);"
        "sum(X for X in <ints>); min(sack[X] for X in <bag>); min(<bag>[X] for X in <set>);"
        "max((worth[X] for X in <set>), default=<int>); max((<int> for X in lots if <bool>), default=<int>);"
        "min((X for X in <ints>), default=3); sum(1 for X in Many if X == <name>)",
    ),
    "name": (
        "few; few; few; maybe; odd; a; c; d; axe",
        "first(<set>); first(<bag>); <name> if <bool> else <name>; <names>[<int>]; owner[<int>]",
    ),
    "set": (
        "some; lots; odds; Few; hands[few]; {}",
        "{<name>}; {<name>, <name>}; <set> | <set>; <set> & <set>; <set> - <set>; <set> - {<name>};"
        "<set> | {<name>}; set(<bag>); set(<names>); set(<piles>); top(<piles>); bottom(<piles>);"
        "hands[<name>]; near[<name>]; spare(<set>); <set> if <bool> else {}; <set> if <bool> else <set>;"
        "{X for X in <set> if sack[X] > <int>}; {X for X in <set> if <bool>}; {owner[X] for X in <ints>};"
        "{X for X in <set> if X != <name>}; {X for X in <set> if worth[X] == <int>}",
    ),
    "ints": (
        "digits; levels; range(small)",
        "range(<int>, <int>); {<int>, 1}; {<int>, <int>}; set(<list>); set(<counts>); notes[<name>];"
        "<ints> - <ints>; <ints> | <ints>; <ints> & <ints>; {<int> for X in <set>};"
        "{X for X in <ints> if <bool>}; <ints> if <bool> else <ints>",
    ),
    "bag": (
        "pouch; sack; shed; stock[few]",
        "{<name>: <int>}; {<name>: 1, <name>: <int>}; {<name>: <int>, <name>: <int>}; <bag> + <bag>;"
        "<bag> - <bag>; bag(<set>); bag(<names>); bag(<piles>); stock[<name>]; shelf[<name>];"
        "<bag> if <bool> else {}; <bag> if <bool> else <bag>; {X: <int> for X in <set>};"
        "{owner[X]: 2 for X in <ints>}; {<name>: <int> for X in lots}",
    ),
    "counts": (
        "tally; pips",
        "{<int>: <int>}; <counts> + <counts>; <counts> - <counts>; bag(<ints>); bag(<list>);"
        "{X: <int> for X in <ints>}; <counts> if <bool> else <counts>",
    ),
    "list": (
        "sizes; scores; track; lanes[few]; []",
        "[<int>]; [<int>, <int>]; <list> + <list>; rest(<list>); <list> if <bool> else []; lanes[<name>];"
        "<list> if <bool> else <list>",
    ),
    "names": ("queue", "[<name>]; <names> + <names>; rest(<names>); <names> if <bool> else <names>"),
    "piles": (
        "deck; heap; decks[a]",
        "decks[<name>]; <piles> if <bool> else <piles>; <piles> if <bool> else {}",
    ),
    "holder": (
        "some; lots; odds; deck; heap; pouch; sack; shed",
        "hands[<name>]; decks[<name>]; stock[<name>]; shelf[<name>]",
    ),
    "effect": (
        "flag = not flag",
        "flag = <bool>; small = <int>; signed = <int>; signed += <int>; few = <name>; maybe = <name>;"
        "some = <set>; lots = <set>; levels = <ints>; sack = <bag>; pouch = <bag>; pips = <counts>;"
        "sizes = <list>; scores = <list>; queue = <names>; deck = <piles>; score[<name>] = <int>;"
        "score[<name>] += 1; grid[<int>][<name>] -= 1; grid[<int>][<name>] = <int>; marks[<name>] = <bool>;"
        "owner[<int>] = <name>; hands[<name>] = <set>; notes[<name>] = <ints>; stock[<name>] = <bag>;"
        "stock[<name>][<name>] = <int>; shelf[<name>][<name>] = <int>; pouch[<name>] = <int>;"
        "sack[<name>] += <int>; tally[<int>] = 1; pips[<int>] += <int>; sizes[<int>] = <int>;"
        "scores[<int>] = <int>; queue[<int>] = <name>; lanes[<name>][<int>] += 1; lanes[<name>] = <list>;"
        "add(<name>, <holder>); add(<set>, <holder>); remove(<name>, <holder>); remove(<set>, <holder>);"
        "add(<int>, digits); add(<int>, levels); add(<int>, pips, <int>); remove(<counts>, pips);"
        "remove(<int>, notes[<name>]); move(<name>, <holder>, <holder>); move(<set>, <holder>, <holder>);"
        "move(<set>, deck, deck); move(top(deck), deck, decks[few]); add(Many - set(deck), deck);"
        "move(<bag>, sack, stock[<name>]); move(<bag>, pouch, shed); move(<name>, sack, pouch, <int>);"
        "move(<name>, shed, shelf[<name>], <int>); move(<name>, shelf[<name>], shelf[<name>]);"
        "move(hands[few] - lots, hands[few], lots); remove(first(bottom(deck)), deck)",
    ),
}
VALUES = [kind for kind in GRAMMAR if kind not in ("holder", "effect")]
_IN_LOOPS = ["score[X] += <int>", "move(X, lots, deck)", "signed -= 1", "add(X, <holder>)", "few = X"]
_LOOPS = ["for item in <set> if sack[item] < <int> or <bool>", "for item in <set> if <bool>"]


@cache
def workbench():
    return load("workbench", spec=Path(__file__).parent / "model" / "compiler" / "workbench").spec


@cache
def roomy_workbench():
    """With idle names between its own, so that a small set or bag takes several words."""
    spec, symbols = workbench(), {}
    for number, (name, printed) in enumerate(spec.symbols.items()):
        symbols |= {f"idle-{number}-{n}": "" for n in range([0, 3, 40][number % 3])} | {name: printed}
    return replace(spec, symbols=symbols)


def _kind_of(type_):
    match type_:
        case types.IntType():
            return "int"
        case types.SymbolType():
            return "name"
        case types.SetType(item):
            return "ints" if isinstance(item, types.IntType) else "set"
        case types.BagType(item):
            return "counts" if isinstance(item, types.IntType) else "bag"
    return None


def well_typed(attempt):
    while True:
        try:
            return attempt()
        except BadInput:
            continue


class Writer:
    """Its leaves include the names that its `checker` has bound."""

    def __init__(self, seed):
        self.random, self.checker = Random(seed), Checker(Scope.of(workbench()))

    def text(self, kind, depth):
        leaves, branches = (forms.split(";") for forms in GRAMMAR[kind])
        bound = [name for name, type_ in self.checker.bound.items() if _kind_of(type_) == kind]
        return self.filled(self.random.choice(branches if depth > 0 else leaves + bound * 4), depth)

    def filled(self, form, depth):
        form = re.sub(r"\b[XY]\b", lambda name: f"{name[0].lower()}{depth}", form.strip())
        return re.sub(r"<(\w+)>", lambda hole: f"({self.text(hole[1], self.random.randrange(depth))})", form)

    def expression(self, kinds, depth):
        return well_typed(lambda: self.checker.expression(self.text(self.random.choice(kinds), depth)))

    def expressions(self, count, wanted):
        """By their text. Every form takes its turn at the top, with random ones below it."""
        forms = cycle(form for kind in VALUES for form in GRAMMAR[kind][1].split(";"))
        found = {}

        def attempt(form):
            text = self.filled(form, 3)
            return text, self.checker.expression(text)

        while len(found) < count:
            text, node = well_typed(partial(attempt, next(forms)))
            if wanted(node):
                found[text] = node
        nodes = list(ir.walk(tuple(found.values())))
        assert {n.operator for n in nodes if isinstance(n, ir.Operation)} == set(get_args(ir.Operator))
        assert len({node.kind for node in nodes if isinstance(node, ir.Fold)}) == 7
        return found

    def effects(self):
        """One or two, as written and as checked."""

        def attempt():
            written = self.text("effect", self.random.choice([1, 2, 2, 3]))
            if self.random.random() < 0.2:
                forms = [form.replace("X", "item") for form in self.random.sample(_IN_LOOPS, 2)]
                usual = [self.filled(form, 2) for form in forms]
                body = self.random.choice([usual, [written.replace("(few)", "(item)")]])
                written = {self.filled(self.random.choice(_LOOPS), self.random.choice([1, 2])): body}
            return written, EffectChecker(self.checker, ()).effect(written)

        count = self.random.choice([1, 1, 2])
        written, effects = zip(*(well_typed(attempt) for _ in range(count)), strict=True)
        return str(written), effects


def random_clause(writer, name):
    kind, checker = writer.random.choice(["one", "one", "some", "let", "guard", "other"]), writer.checker
    if kind in ("guard", "other"):
        last = list(checker.bound)[-1:]
        if kind == "other" and last and isinstance(checker.bound[last[0]], types.SymbolType):
            return ir.Require(name, checker.condition(f"{last[0]} != ({writer.text('name', 1)})"), None)
        return ir.Require(name, writer.expression(["bool"], 2), None)
    kinds = VALUES if kind == "let" else ["set", "set", "ints", "bag", "counts"]
    value = writer.expression(kinds, writer.random.choice([0, 1, 1]))
    if kind == "let":
        clause = ir.Let(name, value)
    elif kind == "one":
        clause = ir.Choose(name, value.type.item, as_set(value), None, None, None)
    else:
        sizes = writer.expression(["int"], 0), checker.expression("min(small, 2)")
        clause = ir.Choose(name, value.type, value, sizes, None, None)
    writer.checker = checker.binding(name, value.type if kind == "let" else clause.type)
    return clause


def random_row(like, seed):
    writer, kind = Writer(seed), ["decision", "chance", "forced"][seed % 3]
    names = [f"v{n}" for n in range(writer.random.randrange(4))]
    clauses = tuple(well_typed(partial(random_clause, writer, name)) for name in names)
    weight = writer.expression(["int"], writer.random.choice([0, 1, 1])) if kind == "chance" else None
    return replace(like, kind=kind, clauses=clauses, weight=weight, effects=writer.effects()[1])


def is_modest(node):
    """Whether the numbers in its sets and bags are few enough for a back end to give each a place."""
    found = [part.type for part in ir.walk(node) if isinstance(part, ir.Expression)]
    items = [type_.item for type_ in found if isinstance(type_, types.SetType | types.BagType)]
    return all(max(-item.low, item.high) < 50 for item in items if isinstance(item, types.IntType))


def any_state(random):
    return Table({id: _any_value(variable.type, random) for id, variable in workbench().state.items()})


def _any_value(type_, random):
    match type_:
        case types.BoolType():
            return random.random() < 0.5
        case types.TableType(key, value):
            return Table({member: _any_value(value, random) for member in key.members})
        case types.BagType(item, most):
            return Bag.of((member, random.choice([0, random.randint(1, most)])) for member in item.members)
        case types.ListType(item, longest):
            return tuple(random.choices(item.members, k=random.randint(0, longest)))
        case types.SetType(item):
            return frozenset(random.sample(item.members, random.randint(0, len(item.members))))
        case types.PilesType(item):
            depths = {card: random.randrange(3) for card in sorted(_any_value(types.SetType(item), random))}
            piles = (frozenset(card for card, at in depths.items() if at == n) for n in range(3))
            return tuple(filter(None, piles))
    return random.choice(type_.members)
