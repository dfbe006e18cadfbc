"""`pandemic-spec simulate`."""

from __future__ import annotations

from collections import Counter
from time import perf_counter
from typing import Annotated, Any, cast, get_args

import typer

from pandemic_spec.model.cli.options import JobsOption, shared_options
from pandemic_spec.model.cli.output import columns, emit, heading, progress_bar, say
from pandemic_spec.model.compiler.playouts import Tally, Wanted
from pandemic_spec.model.compiler.simulation import Simulation
from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.interpreter.chance import PER_CLOCK
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.guide import Guide
from pandemic_spec.model.language.ir.usage import Usage
from pandemic_spec.model.language.names import Names
from pandemic_spec.model.scenarios.starts import (
    as_written,
    chosen_options,
    option_values,
    placeholders,
    start,
    typed_options,
)
from pandemic_spec.model.selection import Selection
from pandemic_spec.model.text.plain import count
from pandemic_spec.model.text.words import seats

_ENGINES = {"native": "native code", "python": "generated Python"}


@shared_options
def command(
    selection: Selection,
    as_json: bool,
    games: Annotated[int, typer.Option(min=1, max=10**12, metavar="N", help="How many to play.")] = 1000,
    players: Annotated[int | None, typer.Option(metavar="N", help="By default, the fewest.")] = None,
    difficulty: Annotated[str | None, typer.Option(metavar="LEVEL", help="Such as heroic.")] = None,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed gives the same games.")] = 0,
    jobs: JobsOption = 1,
    per_clock: Annotated[
        int, typer.Option(min=0, metavar="N", help="Decisions before a timer runs out, where there is one.")
    ] = PER_CLOCK,
    engine: Annotated[
        str, typer.Option(metavar="KIND", help="native or python; by default the fastest that can run.")
    ] = "fastest",
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Such as crises=true. May be repeated.")
    ] = None,
) -> None:
    """Play games at random, and report outcomes, lengths and the rules that fired.

    Every legal decision is equally likely. Of several editions, the last default one is played.

    \b
    Example:
      pandemic-spec simulate --games 100 --players 3 --seed 7
      pandemic-spec simulate --game rapid-response --games 10 --difficulty heroic
    """
    machine = selection.machines()[-1]
    rules, began = machine.spec, perf_counter()
    options, more = chosen_options(rules, players, difficulty), typed_options(rules, option or ())
    if clashes := [name for name in more if options.get(name, more[name]) != more[name]]:
        raise BadInput(f"{clashes[0]} is set otherwise by --players or --difficulty", subject="--option")
    state = start(machine, options | more).state
    turn_ends = Guide(rules, selection.root).turn_ends
    wanted = cast(Wanted, Names(get_args(Wanted)).find(engine, "engine"))
    simulation = Simulation(rules, machine.readings, state, turn_ends, per_clock, seed, wanted)
    tally = Tally()
    with progress_bar("Playing") as progress:
        for batch in simulation.run(games, jobs):
            tally.add(batch)
            progress(tally.results.total(), games)
    report = {"game": rules.id, "games": games, "players": len(seats(rules, state)), "seed": seed}
    report["options"] = as_written(rules, {name: state[name] for name in option_values(rules)})
    report |= _findings(rules, tally, has_turns=bool(turn_ends))
    if any(row.kind == "clock" for row in rules.rows.values()):
        report["per_clock"] = per_clock
    report |= {
        "engine": simulation.playouts.engine.name,
        "why_not_native": simulation.playouts.why_not_native,
    }
    report["seconds"] = round(perf_counter() - began, 3)
    emit(report) if as_json else _show(rules, report)


def _findings(spec: ir.Spec, tally: Tally, *, has_turns: bool) -> dict[str, Any]:
    fired = [row for row in spec.rows.values() if tally.rows[row.id]]
    uses = Usage(spec).of_all(fired)
    lengths = {"turns": tally.turns} if has_turns else {}
    return {
        "decisions": sum(length * games for length, games in tally.decisions.items()),
        "outcomes": dict(sorted(tally.results.items(), key=lambda pair: (-pair[1], pair[0]))),
        "lengths": {
            unit: _spread(found) for unit, found in (lengths | {"decisions": tally.decisions}).items()
        },
        "coverage": {id: tally.rows[id] for id in spec.rows},
        "placeholders": placeholders(spec, {*uses.variables, *uses.facts, *(row.id for row in fired)}),
    }


def _spread(lengths: Counter[int]) -> dict[str, float]:
    games, below, median = lengths.total(), 0, 0
    for median in sorted(lengths):
        if (below := below + lengths[median]) * 2 >= games:
            break
    mean = sum(length * times for length, times in lengths.items()) / games
    return {"least": min(lengths), "median": median, "mean": round(mean, 2), "most": max(lengths)}


def _show(spec: ir.Spec, report: dict[str, Any]) -> None:
    games, coverage = report["games"], report["coverage"]
    seated = f", {count(report['players'], 'player')}" * bool(report["players"])
    say((f"{count(games, 'random game')} of {spec.title}", "bold"), f"{seated}, seed {report['seed']}")
    for name, value in report["options"].items():
        if not (spec.seating and name == spec.seating.count):
            chosen = listing(map(str, value or ["none"])) if isinstance(value, list) else value
            say(f"{name}: {chosen}".lower())
    engine = _ENGINES[report["engine"]]
    say(f"{count(report['decisions'], 'decision')} in {report['seconds']:.2f} s, on {engine}")
    if report["why_not_native"]:
        say((f"Native code, which is much faster, did not run: {report['why_not_native']}.", "yellow"))
    heading("Outcomes")
    columns(
        (spec.symbols.get(result, result), f"{times:,}", f"{times / games:.1%}")
        for result, times in report["outcomes"].items()
    )
    heading("Length of a game")
    columns(
        (unit, ", ".join(f"{name} {value:g}" for name, value in spread.items()))
        for unit, spread in report["lengths"].items()
    )
    unused = [id for id, times in coverage.items() if not times]
    heading(f"Rules: {len(coverage) - len(unused)} of {len(coverage)} rows fired")
    if unused:
        say(f"Never fired: {', '.join(unused)}", indent=2)
    if "per_clock" in report:
        say()
        say(f"The timer ran out after every {count(report['per_clock'], 'decision')} (--per-clock).")
    if report["placeholders"]:
        say()
        say((f"These figures rest on placeholder values: {listing(report['placeholders'])}.", "yellow"))
