"""`pandemic-spec aim`."""

from __future__ import annotations

from typing import Annotated

import typer

from pandemic_spec.model.cli.options import shared_options
from pandemic_spec.model.cli.output import emit, say
from pandemic_spec.model.errors import BadInput, listing
from pandemic_spec.model.files import Outputs
from pandemic_spec.model.selection import Selection
from pandemic_spec.model.text.plain import count


@shared_options
def command(
    selection: Selection,
    as_json: bool,
    seed: Annotated[int, typer.Option(help="Fixes the search.")] = 0,
    tries: Annotated[int, typer.Option(min=0, metavar="N", help="How many cases to try.")] = 1200,
) -> None:
    """Search for the cases that `conform` aims at each rule, and store them in the game's folder.

    It is for writers of rules, and takes up to an hour a game. The earlier cases are replaced.

    \b
    Example:
      pandemic-spec aim --spec spec --game rapid-response
    """
    from pandemic_spec.properties.conformance import aimed
    from pandemic_spec.properties.conformance.aiming import Search
    from pandemic_spec.properties.mutation.snares import Trapper

    if selection.root is None or selection.overlays or selection.reading_options:
        raise BadInput(
            "aim writes into a copy of spec/, as it is", hint="Give --spec, and no --overlay or --reading."
        )
    outputs, written = Outputs(), []
    for spec in selection.checked_specs(every=True):
        search = Search(entry := selection.entry(spec), spec, seed)
        search.run(tries)
        cases, tally = search.best()
        cases += search.probes(cases, tries // 3)
        cases += Trapper(search.generator, cases).snares(tries // 20)
        outputs.write(path := aimed.file_of(entry, spec.id), aimed.as_text(cases))
        met, missed = search.score(tally)
        written.append(
            {"game": spec.id, "file": str(path), "cases": len(cases), "met": met, "missed": missed}
        )
        if not as_json:
            say(f"{spec.id}: {count(len(cases), 'case')} in {path} meet {met} of {met + len(missed)} aims.")
            say(f"Not met: {listing(missed)}.", indent=2) if missed else None
    if as_json:
        emit({"games": written})
    outputs.finish()
