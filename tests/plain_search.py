"""Small random card games, and the truth about the next turns of any game by visiting every position."""

from random import Random

from pandemic_spec.model.interpreter.chance import is_chance, outcomes

CARDS = ["ace", "king", *(f"c{n}" for n in range(8))]
TESTS = [
    *("x == {n}", "x < {n}", "x >= {n}", "p", "not p", "len(hand[current]) >= {n}", "len(deck) > {n}"),
    *("{card} in hand[current]", "{card} not in deck", "{card} in hand[p2]", "len(spent) == {n}"),
    *("heap[{thing}] == {n}", "heap[{thing}] < pool[{thing}]", "len(pool) <= {n}", "at[current] == {thing}"),
    *("any(heap[one] == {n} for one in Thing)", "all(pool[one] > 0 for one in Thing)", "kept[p1] != none"),
    *("guards(at[current])", "role[current] == guard", "{card} in spent", "at[p1] != at[p2]"),
    *("{card} in boxed", "len(boxed) == 1"),
]  # fmt: skip
KEY = "key[at[current]]"
DEEDS = [
    {"do": ["x = min(x + 1, 3)"]},
    {"do": ["x = max(x - 1, 0)", "p = not p"]},
    {"do": ["p = True"]},
    {"choose": {"it": "Thing"}, "needs": "it != at[other]", "do": ["at[other] = it", "p = True"]},
    {"choose": {"it": "Card - boxed"}, "needs": "len(boxed) + x < 1", "do": ["add(it, boxed)", "x = 2"]},
    {"do": ["kept[current] = none"]},
    {"do": ["kept[current] = at[current]"]},
    {"choose": {"it": "Thing"}, "do": ["at[current] = it"]},
    {"choose": {"it": "pool"}, "do": ["move(it, pool, heap)"]},
    {"choose": {"it": "heap"}, "do": ["move(it, heap, pool)"]},
    {"choose": {"it": "hand[current]"}, "do": ["move(it, hand[current], spent)", "x = min(x + 1, 3)"]},
    {"choose": {"it": "hand[current]"}, "do": ["move(it, hand[current], hand[other])"]},
    {"choose": {"it": "deck"}, "do": ["move(it, deck, hand[current])"]},
    {"needs": f"{KEY} in hand[current]", "do": [f"move({KEY}, hand[current], spent)", "p = True"]},
    {"needs": "ace in hand[current]", "do": ["move(ace, hand[current], spent)", "x = 0"]},
    {"needs": "pool[at[current]] > 0", "do": ["move(at[current], pool, heap)"]},
]  # fmt: skip


def random_test(random):
    def one():
        names = {"card": random.choice(CARDS[:3]), "thing": random.choice(["cup", "pot"])}
        return random.choice(TESTS).format(n=random.randrange(4), **names)

    return random.choice([" and ", " or "]).join(one() for _ in range(random.choice([1, 1, 2])))


def card_game(seed):
    """Each turn has actions, a draw, a window and a roll. Events are free, so play can go in circles."""
    random = Random(seed)

    def row(id, layer, kind="decision", then=(), **more):
        deed = dict(random.choice(DEEDS))
        needs = [deed.pop("needs", "true"), *[random_test(random)] * (random.random() < 0.5)]
        deed["require"] = {f"g{n}": {"test": test, "else": "no"} for n, test in enumerate(needs)}
        step = id + " {it}" * ("choose" in deed)
        return (
            deed | {"id": id, "layer": layer, "kind": kind, "step": step, "do": [*deed["do"], *then]} | more
        )

    def fixed(id, layer, kind, *do, **more):
        return {"id": id, "layer": layer, "kind": kind, "do": list(do)} | more

    def only(test):
        return {"require": {"g": {"test": test, "else": "no"}}}

    def said(items, **more):
        return [{"says": "s.", **more, **item} for item in items]

    rolled = [random.choice(["stage = ending", "stage = ending", "stage = acting", "stage = waiting"])]
    rows = [
        *(row(f"act{n}", "acting", then=["left -= 1"]) for n in range(3)),
        *(
            row(f"event{n}", random.choice(["acting", "waiting"]), "event")
            for n in range(random.randrange(3))
        ),
        fixed("stop", "acting", "decision", "left = 0", step="stop"),
        fixed("acted", "acting", "forced", "stage = drawing", **only("left == 0")),
        fixed("draw", "drawing", "chance", "move(it, deck, hand[current])", "stage = waiting")
        | {"step": "draw {it}", "choose": {"it": "deck"}},
        fixed("no-card", "drawing", "forced", "stage = waiting", **only("len(deck) == 0")),
        fixed("discard", "limit", "decision", "move(it, hand[current], spent)")
        | {"step": "discard {it}", "choose": {"it": "hand[current]"}},
        fixed("go-on", "waiting", "pass", "stage = rolling"),
        row("mishap", "rolling", "chance", rolled, weight=random.choice(["1", "x + 1"])),
        row("fluke", "rolling", "chance", ["stage = ending"]),
        fixed("blank", "rolling", "chance", "stage = ending", step="blank"),
        fixed("next", "ending", "forced", "current = other", "left = 1", "stage = acting"),
    ]
    stages = ["acting", "drawing", "waiting", "rolling", "ending"]
    state = {
        "role": {"type": "Player -> Role | none", "initial": random.choice(["guard", "none"])},
        "at": {"type": "Player -> Thing"},
        "kept": {"type": "Player -> Thing | none"},
        "hand": {"type": "Player -> set[Card]"},
        "deck": {"type": "set[Card]", "initial": f"{{{', '.join(CARDS[: random.choice([3, 4])])}}}"},
        "spent": {"type": "set[Card]"},
        "boxed": {"type": "set[Card]"},
        "pool": {"type": "bag[Thing, 2]", "initial": "{cup: 2, pot: 1}"},
        "heap": {"type": "bag[Thing, 2]"},
        "current": {"type": "Player"},
        "stage": {"type": "Stage"},
        "left": {"type": "0..2", "initial": 2},
        "x": {"type": "0..3"},
        "p": {"type": "bool"},
    }
    types = {
        "Player": ["p1", "p2"],
        "Role": ["guard"],
        "Thing": ["cup", "pot"],
        "Card": CARDS,
        "Stage": stages,
    }
    guards = "any(role[who] == guard and at[who] == place for who in Player)"
    turn = {"stage_variable": "stage", "current_player": "current", "ends": "next", "declines": "stop"}
    return {
        "game": {"title": "Cards", "turn": turn},
        "types": said({"id": id, "members": members} for id, members in types.items()),
        "constants": said(
            [{"id": "key", "type": "Thing -> Card", "value": {"cup": "king", "pot": "c0"}}], standing="ruling"
        ),
        "state": said({"id": id, **fields} for id, fields in state.items()),
        "definitions": said(
            [
                {"id": "other", "is": "first(Player - {current})"},
                {"id": "guards", "of": {"place": "Thing"}, "is": guards},
            ]
        ),
        "layers": said(
            [
                {"id": "over", "ends": True, "when": random.choice(["false", "x == 3", "len(pool) == 0"])},
                {"id": "limit", "when": f"len(hand[current]) > {random.choice([1, 2])}"},
                *(
                    {"id": id, "when": f"stage == {id}"} | ({"window": "wait"} if id == "waiting" else {})
                    for id in stages
                ),
            ]
        ),
        "rows": said(rows, standing="ruling"),
    }


class TooMany(Exception):
    pass


class Plain:
    """Nothing is merged or left out. A position is a state and its turn; True and False are the ends."""

    def __init__(self, machine, state, test, turns, kinds=("decision", "event"), most=10**6):
        self.machine, self.test, self.turns = machine, test, turns
        spec = machine.spec
        self.root = bool(machine.value(test, state)) or (state, 1)
        self.ways, waiting = {}, [self.root]
        for position in waiting:
            if isinstance(position, bool) or position in self.ways:
                continue
            if len(self.ways) > most:
                raise TooMany
            if is_chance(machine, position[0]):
                moves = outcomes(machine, position[0])
            else:
                moves = machine.moves(position[0])
                declining = [
                    m for m in moves if m.row in spec.turn.declines or spec.rows[m.row].kind == "pass"
                ]
                needed = declining or [m for m in moves if spec.rows[m.row].kind == "decision"]
                moves = {m: None for m in moves if m in needed or spec.rows[m.row].kind in kinds}
            self.ways[position] = [(share, self.after(position, move)) for move, share in moves.items()] or [
                (None, False)
            ]
            waiting += [child for _, child in self.ways[position]]

    def after(self, position, move):
        state, turn = position
        state, trace = self.machine.advance(state, move)
        for fired in trace:
            turn += fired.move.row in self.machine.spec.turn.ends
            if turn > self.turns or self.machine.value(self.test, fired.after):
                return turn <= self.turns
        return state, turn

    def chances(self, wanted):
        """Of each position, the greatest chance of that end, by value iteration."""
        number = {position: n for n, position in enumerate([False, True, *self.ways])}
        values = [float(not wanted), float(wanted), *[0.0] * len(self.ways)]
        ways = [
            (number[at], [(share and float(share), number[to]) for share, to in each])
            for at, each in self.ways.items()
        ]
        change = 1
        while change > 1e-13:
            change = 0
            for at, each in reversed(ways):
                if each[0][0] is None:
                    value = max(values[to] for _, to in each)
                else:
                    value = sum(share * values[to] for share, to in each)
                change, values[at] = max(change, value - values[at]), value
        return dict(zip(number, values, strict=True))

    def best(self):
        return self.chances(True)[self.root]

    def worst(self):
        return 1 - self.chances(False)[self.root]
