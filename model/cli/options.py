"""The options that commands share, and the games that they select."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any, TypeAlias

import typer

from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.selection import Selection

Command: TypeAlias = Callable[..., None]


def game_ids(incomplete: str) -> list[str]:
    return [id for id in catalogue() if id.startswith(incomplete)]


def _reading_ids(incomplete: str) -> list[str]:
    rulings = (ruling for entry in catalogue().values() for ruling in load_spec(entry).rulings.values())
    pairs = {f"{ruling.id}={reading}" for ruling in rulings for reading in ruling.readings}
    return sorted(pair for pair in pairs if pair.startswith(incomplete))


GameOption = Annotated[
    str | None,
    typer.Option("--game", "-g", metavar="GAME", help="The game or edition.", autocompletion=game_ids),
]
SpecOption = Annotated[Path | None, typer.Option("--spec", metavar="DIR", help="Another copy of spec/.")]
OverlayOption = Annotated[
    list[Path] | None, typer.Option("--overlay", metavar="FILE", help="A house rule. May be repeated.")
]
ReadingOption = Annotated[
    list[str] | None,
    typer.Option(
        "--reading",
        metavar="RULING=READING",
        help="Another reading of a ruling. May be repeated.",
        autocompletion=_reading_ids,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Answer in JSON.")]
JobsOption = Annotated[
    int, typer.Option("--jobs", "-j", min=0, metavar="N", help="Workers; 0 for one on every core.")
]


def with_options(**groups: Callable[..., object]) -> Callable[[Command], Command]:
    """Each parameter named here stands for a function's options, and is given what that function returns."""

    def decorate(command: Command) -> Command:
        parts = {name: signature(build, eval_str=True).parameters for name, build in groups.items()}

        @wraps(command)
        def run(**given: Any) -> None:
            built = {name: groups[name](**{key: given.pop(key) for key in parts[name]}) for name in groups}
            command(**given, **built)

        own = signature(command, eval_str=True).parameters
        options = [option for name, option in own.items() if name not in groups]
        options += (option for part in parts.values() for option in part.values())
        run.__signature__ = Signature([it.replace(kind=Parameter.KEYWORD_ONLY) for it in options])  # type: ignore[attr-defined]
        run.__annotations__ = {option.name: option.annotation for option in options}
        return run

    return decorate


def _tables(game: GameOption = None, spec: SpecOption = None, overlay: OverlayOption = None) -> Selection:
    return Selection(game, spec, overlay)


def _rules(
    game: GameOption = None,
    spec: SpecOption = None,
    overlay: OverlayOption = None,
    reading: ReadingOption = None,
) -> Selection:
    return Selection(game, spec, overlay, reading)


def _json(as_json: JsonOption = False) -> bool:
    return as_json


shared_options = with_options(selection=_rules, as_json=_json)
"""For a command with the parameters `selection` and `as_json`."""
shared_options_but_reading = with_options(selection=_tables, as_json=_json)
