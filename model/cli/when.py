"""`pandemic-spec when`."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from pandemic_spec.model.cli.options import shared_options
from pandemic_spec.model.cli.output import Span, columns, emit, heading, say
from pandemic_spec.model.cli.rule_output import STANDINGS
from pandemic_spec.model.errors import BadInput, listing, quoted
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.names import Names
from pandemic_spec.model.queries.lookup.timeline import (
    BY_EXCEPTION,
    ON_RETURN,
    OPEN,
    SHUT,
    events,
    steps,
    timeline,
)
from pandemic_spec.model.selection import Selection

_CELLS = {
    OPEN: ("OPEN", "bold green"),
    SHUT: ("shut", "dim"),
    ON_RETURN: ("2nd time", "yellow"),
    BY_EXCEPTION: ("special", "yellow"),
}


def _events(incomplete: str) -> list[str]:
    specs = Selection().specs(every=True)
    return sorted({verb for spec in specs for verb in steps(spec) if verb.startswith(incomplete)})


@shared_options
def command(
    selection: Selection,
    as_json: bool,
    event: Annotated[
        list[str] | None,
        typer.Argument(help="An event, or any other step. Leave it out for a list.", autocompletion=_events),
    ] = None,
) -> None:
    """Show the moments of a turn at which an event can be played, edition by edition.

    \b
    Example:
      pandemic-spec when resilient population
      pandemic-spec when timer --game rapid-response
    """
    specs = selection.specs(every=True)
    if not event:
        _list(specs, as_json)
        return
    # An expansion answers only for what no plain game has.
    plain = [one for one in specs if len(one.editions.lineage) == 1] or specs
    try:
        verb, answering = _verb(" ".join(event), plain), plain
    except BadInput:
        verb, answering = _verb(" ".join(event), specs), [one for one in specs if one not in plain]
    family = next(one.family for one in answering if verb in steps(one))
    editions = [one for one in answering if one.family == family]
    selection.check_readings(editions)
    timelines = [timeline(one, verb, selection.readings_for(one)) for one in editions]
    elsewhere = [one.id for one in specs if verb in steps(one) and one.family != family]
    if as_json:
        emit({"event": verb, "timelines": timelines, "also_in": elsewhere})
        return
    _show(editions[-1].symbols.get(verb, verb), editions, timelines)
    for other in elsewhere:
        say()
        say((f"{other} has one too: pandemic-spec when {verb} --game {other}", "dim"))


def _list(specs: list[ir.Spec], as_json: bool) -> None:
    if as_json:
        emit({"events": {spec.id: events(spec) for spec in specs}})
        return
    say("Name one of these, or any other step:")
    columns((spec.id, ", ".join(events(spec)) or "no events") for spec in specs)


def _verb(text: str, specs: list[ir.Spec]) -> str:
    verbs = {verb: 0 for spec in specs for verb in steps(spec)}
    aliases = {alias: id for spec in specs for alias, id in spec.aliases.items() if id in verbs}
    try:
        return Names(verbs, aliases, prefixes=True).find(text, "event or step")
    except BadInput as error:
        if len(text.split()) > 3:
            error.hint = f"Name the event alone, or look the question up: pandemic-spec rule {quoted(text)}"
        elif not error.hint.startswith(("Did", "Write")):
            error.hint = f"Run 'pandemic-spec when' for a list, or: pandemic-spec rule {quoted(text)}"
        raise


def _show(name: str, editions: list[ir.Spec], timelines: list[dict[str, Any]]) -> None:
    rules = {rule["id"]: rule for line in timelines for rule in line["rules"]}
    house = "".join(f", with {quoted(title)}" for title in editions[0].overlays)
    say((name, "bold cyan"), (f" ({', '.join(spec.id for spec in editions)}{house})", "dim"))
    for rule in rules.values():
        weak = "" if rule["standing"] == "printed" else f"; {STANDINGS[rule['standing']]}"
        say(rule["says"], (f" [{rule['id']}{weak}]", "dim"), indent=2)
    say()
    labels = [spec.id.removeprefix(f"{spec.family}-") if len(editions) > 1 else "" for spec in editions]
    for label, line in zip(labels, timelines, strict=True):
        say((f"In {label}: " * bool(label) + _in_short(line), "bold"), hang=2)
    say()
    header: list[Span] = [("The turn", "bold"), *((label, "bold") for label in labels), ""]
    table = [header, *_rows(timelines, "moments", len(rules))]
    if interruptions := list(_rows(timelines, "interruptions", len(rules))):
        table += [[("At any stage", "bold"), *[""] * (len(header) - 1)], *interruptions]
    columns(table, indent=0)
    say()
    for note in [
        *dict.fromkeys(_notes(timelines)),
        "There is no other moment: whatever has begun is finished first.",
    ]:
        say(note)
    if rulings := {ruling["id"]: ruling for line in timelines for ruling in line["rulings"]}:
        heading("Rulings")
        for id, ruling in rulings.items():
            games = [spec.id for spec in editions if id in spec.rulings]
            only = f", {listing(games)} only" if len(games) < len(editions) else ""
            say("- ", f"{ruling['question']} {ruling['verdict']}", (f" [{id}{only}]", "dim"), hang=2)


def _in_short(line: dict[str, Any]) -> str:
    moments = [moment for moment in (*line["moments"], *line["interruptions"]) if moment["status"] != SHUT]
    special = any(moment["status"] == BY_EXCEPTION for moment in moments)
    moments = [moment for moment in moments if moment["status"] != BY_EXCEPTION]
    names = {
        (moment["window"] or moment["id"])
        + (f" ({_CELLS[moment['status']][0]})" * (moment["status"] != OPEN)): 0
        for moment in moments
    }
    usual = f"Open at {listing(names)}." if names else "Not open at any moment."
    return usual + " Where marked special, only by an exception." * special


def _rows(timelines: list[dict[str, Any]], part: str, rule_count: int) -> Iterator[list[Span]]:
    """A moment that an edition lacks is shut there. Shut moments of one layer in a row are shown once."""
    by_id = [{moment["id"]: moment for moment in line[part]} for line in timelines]
    order = [id for line in timelines for id in line["order"]] if part == "moments" else []
    previous = None
    for id in dict.fromkeys([*order, *(id for moments in by_id for id in moments)]):
        if not (present := [moments[id] for moments in by_id if id in moments]):
            continue
        statuses = [moments[id]["status"] if id in moments else SHUT for moments in by_id]
        if previous == (previous := (present[-1]["layer"], statuses)) and set(statuses) == {SHUT}:
            continue
        offered = list({rule: 0 for moment in present for rule in moment["rules"]})
        only = f" Only by {listing(offered, 'or')}." if 0 < len(offered) < rule_count else ""
        style = "" if offered else "dim"
        yield [
            (f"  {present[-1]['window'] or id}", style),
            *(_CELLS[status] for status in statuses),
            (present[-1]["says"] + only, style),
        ]


def _notes(timelines: list[dict[str, Any]]) -> Iterator[str]:
    for line in timelines:
        if not line["rules"]:
            yield f"{line['game']} has no such step."
        moments = [*line["moments"], *line["interruptions"]]
        for id, says in {
            one["id"]: one["says"] for moment in moments for one in moment["exceptions"]
        }.items():
            yield f"special: {says} [{id}]"
        for moment in moments:
            name = moment["window"] or moment["id"]
            if way := moment["way_back"]:
                yield (
                    f"2nd time: {line['game']} skips {name} at first, and reaches it only by going round "
                    f"again, after this rule: {way['says']} [{way['id']}]"
                )
            for reading, status in moment["readings"].items():
                yield f"With --reading {reading}, {name} is {status} in {line['game']}."
