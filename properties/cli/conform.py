"""`pandemic-spec conform`."""

from __future__ import annotations

import json
import os
import re
import shlex
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import inf
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pandemic_spec.model import cache
from pandemic_spec.model.cli.options import shared_options
from pandemic_spec.model.cli.output import emit, say
from pandemic_spec.model.errors import BadInput, listing, quoted
from pandemic_spec.model.files import Outputs
from pandemic_spec.model.selection import Selection
from pandemic_spec.model.text.plain import clean

if TYPE_CHECKING:
    from pandemic_spec.properties.conformance.bench import Bench
    from pandemic_spec.properties.conformance.protocol import Greeting
    from pandemic_spec.properties.conformance.report import Report

_SAVE = Path("findings")


def _file(flag: str, help: str) -> typer.models.OptionInfo:
    return typer.Option(flag, metavar="FILE", help=help)  # type: ignore[no-any-return]


@shared_options
def command(
    selection: Selection,
    as_json: bool,
    adapter: Annotated[
        list[str] | None, typer.Argument(metavar="-- COMMAND...", help="Starts the engine's adapter.")
    ] = None,
    init: Annotated[
        str | None, typer.Option(metavar="python|node", help="Run nothing: write an adapter to fill in.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the generated cases.")] = 0,
    cases: Annotated[
        int | None, typer.Option(min=0, max=10**12, help="How many to generate.  [default: 120]")
    ] = None,
    seconds: Annotated[
        float | None,
        typer.Option("--seconds", "--time", min=0, help="The time budget. Without --cases, it is all used."),
    ] = None,
    shard: Annotated[str, typer.Option(metavar="I/N", help="Run one of N equal parts.")] = "1/1",
    timeout: Annotated[float, typer.Option(min=0.01, max=86_400, help="Seconds to wait for an answer.")] = 10,
    scenarios: Annotated[list[Path] | None, _file("--scenario", "Run only this. May be repeated.")] = None,
    known: Annotated[Path | None, _file("--known", "Known failures, which fail once they pass.")] = None,
    accept: Annotated[bool, typer.Option("--accept", help="Write this run's findings to --known.")] = False,
    save: Annotated[Path, typer.Option(metavar="DIR", help="Where findings are saved.")] = _SAVE,
    junit: Annotated[Path | None, _file("--junit", "Write a JUnit XML report.")] = None,
    markdown: Annotated[Path | None, _file("--markdown", "Write a Markdown report.")] = None,
    html: Annotated[Path | None, _file("--html", "Write one page, with each finding's board.")] = None,
    annotations: Annotated[Path | None, _file("--annotations", "Write GitHub's ::error lines.")] = None,
    report_file: Annotated[Path | None, _file("--report", "Write the JSON report.")] = None,
) -> None:
    """Test another engine against the rules, through an adapter that speaks JSON lines.

    It runs a smoke test, the map, set-ups, the scenarios and generated games, and reports each cause
    of failure once, with the smallest case that shows it. The adapter says which game it plays.

    \b
    Example:
      pandemic-spec conform --game rapid-response --cases 8 --shard 1/8 -- pandemic-spec adapter
    """
    from pandemic_spec.model.scenarios.files import scenario_files
    from pandemic_spec.properties.conformance import formats, kit
    from pandemic_spec.properties.conformance.api import bench_for, shard_of
    from pandemic_spec.properties.conformance.channels import Subprocess
    from pandemic_spec.properties.conformance.known import read_known

    if init is not None and not adapter:
        _init(selection, init, as_json)
        return
    if init is not None or not adapter:
        hint = "Write '-- node adapter.js' to test an engine, or '--init node' to begin an adapter."
        raise BadInput("give either the adapter's command or --init", hint=hint)
    if accept and (known is None or scenarios or shard_of(shard)[1] > 1):
        raise BadInput("--accept needs --known FILE, and a whole run: no --scenario and no --shard")
    entries = selection.entries(every=True)
    read = [*scenario_files(scenarios or ()), *_files_in(adapter), *([known] if known and not accept else [])]
    outputs = selection.outputs(*read)
    outputs.declare("--known", known if accept else None)
    outputs.declare("--save", None if save == _SAVE else save, folder=True)  # the default may never be needed
    benches: list[Bench] = []

    def bench(greeting: Greeting) -> Bench:
        benches.append(bench_for(selection, greeting))
        return benches[-1]

    def as_page(report: Report) -> str:
        from pandemic_spec.properties.conformance.page import page

        return page(report, next(iter(benches), None))

    reports: list[tuple[str, Path | None, Callable[[Report], str]]] = [
        ("--junit", junit, formats.junit),
        ("--markdown", markdown, formats.markdown),
        ("--html", html, as_page),
        ("--annotations", annotations, formats.github),
        ("--report", report_file, _json),
    ]
    for flag, path, _ in reports:
        outputs.declare(flag, path)
    settings = kit.Settings(
        seed,
        kit.CASES if cases is None and seconds is None else cases,
        inf if seconds is None else seconds,
        shard_of(shard),
        timeout,
        read_known(known) if known and (not accept or known.is_file()) else [],
        scenarios or (),
        entries[0].id if len(entries) == 1 else None,
    )
    with _ending_cleanly():
        report = kit.run(Subprocess(adapter), bench, settings)
    if accept and known and not report.diagnosis:
        _accept(outputs, report, known)
    again = ["pandemic-spec", "conform", *replace(selection, game=str(report.game)).flags()]
    _save(outputs, report, save, again, adapter)
    for _, path, render in reports:
        if path:
            outputs.write(path, render(report))
    if as_json:
        emit(report.as_json())
    else:
        for line, style in formats.lines(report):
            if style:
                say((line, style))
            else:
                print(clean(line).rstrip())  # never wrapped, as scenarios and commands are for copying
    outputs.finish()
    raise typer.Exit(0 if report.ok else 1)


def _init(selection: Selection, name: str, as_json: bool) -> None:
    from pandemic_spec.properties.conformance.abilities import everything
    from pandemic_spec.properties.conformance.bench import Bench
    from pandemic_spec.properties.conformance.manual import Manual
    from pandemic_spec.properties.conformance.skeletons import LANGUAGES, skeleton

    if (language := LANGUAGES.get(name)) is None:
        raise BadInput(f"--init takes {listing(LANGUAGES, 'or')}, not {quoted(name)}")
    if os.path.lexists(path := Path(language.file)):
        raise BadInput(f"{path} exists already", hint="Move it, or run this in another folder.")
    spec, outputs = selection.specs()[-1], selection.outputs()
    manual = Manual(Bench(selection.entry(spec), spec, everything(spec, {})))
    outputs.write(path, skeleton(manual, language), new=True)
    outputs.finish()
    runner = "python" if name == "python" and not shutil.which(language.runner) else language.runner
    flags = replace(selection, game=spec.id).flags()
    run = shlex.join(["pandemic-spec", "conform", *flags, "--", runner, str(path)])
    if as_json:
        emit({"file": str(path), "game": spec.id, "run": run})
    else:
        say(f"wrote {path}, for {spec.id}. Fill in its TODO 1 to 4. At any point, this says what is missing:")
        print(f"  {run}")


def _files_in(adapter: list[str]) -> list[Path]:
    """The program, and each file that its arguments name, also as in `--x=FILE` or `sh -c 'node FILE'`."""
    parts = (part for word in adapter for part in re.split(r"""[\s='";]""", word))
    return [*map(Path, filter(os.path.isfile, (shutil.which(adapter[0]) or "", *adapter, *parts)))]


def _accept(outputs: Outputs, report: Report, path: Path) -> None:
    from pandemic_spec.model.schema.reader import read_text
    from pandemic_spec.properties.conformance.known import known_text

    try:
        earlier = read_text(path) if path.is_file() else ""  # again, as it may have been edited meanwhile
        text = known_text(report, earlier, str(path))
    except BadInput as error:
        outputs.failures.append(error)
        return
    if text == earlier or outputs.write(path, text):
        report.fixed = []
        for finding in report.findings:
            finding.known = True


def _json(report: Report) -> str:
    return json.dumps(report.as_json(), indent=2) + "\n"


def _save(outputs: Outputs, report: Report, folder: Path, again: list[str], adapter: list[str]) -> None:
    from pandemic_spec.model.scenarios.files import as_yaml

    for finding in report.findings:
        for example in () if finding.known else finding.examples:
            text = as_yaml(example.scenario)
            stem = f"{finding.rule.replace('/', '-')}-{cache.key([text])[:6]}"
            if path := outputs.add(folder, stem, text):
                only = (
                    ["--scenario", path] if example.replays else ["--seed", str(report.seed), "--cases", "0"]
                )
                example.file, example.reproduce = path, shlex.join([*again, *only, "--", *adapter])


@contextmanager
def _ending_cleanly() -> Iterator[None]:
    """When CI cancels the job, the adapter is ended too."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = [signal.signal(number, lambda got, _: sys.exit(128 + got)) for number in numbers]
    try:
        yield
    finally:
        for number, handler in zip(numbers, before, strict=True):
            signal.signal(number, handler)
