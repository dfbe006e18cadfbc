"""Which game, and which edition of it, a sentence is about."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from pandemic_spec.model.errors import listing
from pandemic_spec.model.queries.lookup import english
from pandemic_spec.model.queries.lookup.matches import chosen_editions
from pandemic_spec.model.queries.lookup.scoring import Data
from pandemic_spec.model.queries.lookup.words import phrase, split, terms, words

UNLIKELY, _PER_HINT = 0.6, 0.82
"""The least that is left of a score when words hint at another game, and what each such word leaves."""
_NAMED = 1.1


@dataclass(frozen=True)
class Meant:
    rest: list[str]
    """The words without the names of games, or of the one edition that is named."""
    games: list[str]
    """The editions to search."""
    leanings: dict[str, float]
    """How likely each family is to be meant."""
    passed_over: list[str]
    """The titles that are named, and that the caller's own choice of games leaves out."""


def titles_spelt_out(families: list[Data], text: str) -> str:
    """`The Cure` is a game and `the cure` is not, unless it stands in front or apart as a label does."""
    joining = "|".join(sorted(english.JOINING))
    for family in families:
        if title := re.escape(family["subtitle"]):
            label = rf"^\W*{title}\s*[:,-]|^{title}(?= (?!({joining})\b)(\w+ ?){{1,2}}\W*$)|[(\[]{title}[)\]]"
            text = re.sub(rf"\b{title}\b|(?i:{label})", f" {family['name']} ", text)
    return text


def meant(families: list[Data], said: list[str], allowed: Collection[str]) -> Meant:
    """A game or edition that is named is the only one searched. Other words only make one likelier."""
    titles = {game: title for family in families for game, title in family["games"].items()}
    rest, named = _without(said, {name: _plain_games(f) for f in families for name in f["names"]})
    # Whoever names the plain game beside another is only comparing.
    named = [game for game in named if game not in families[0]["games"]] or named
    names = {name: [id] for f in families for name, id in f["editions"].items()}
    shorter, editions = _without(rest, names, english.DENIALS | english.COMPARING)
    if len(editions) == 1 and (not named or editions[0] in named):
        rest, named = shorter, editions
    optional = _optional(families, allowed)
    marked = [game for game in optional if _is_marked(families, game, said)]
    if marked and all(
        any(game in f["defaults"] and marked[0] in f["games"] for f in families) for game in named
    ):
        named = named if len(editions) == 1 else marked[:1]
    wanted = chosen_editions(named, allowed)
    wanted = [game for game in wanted if game not in optional] or wanted
    games = wanted or [game for game in chosen_editions(titles, allowed) if game not in optional]
    hinted = {
        f["id"]: len({text for text, hit in split(rest, dict.fromkeys(f["hints"], 1)) if hit})
        for f in families
    }
    searched = [f["id"] for f in families if chosen_editions(f["games"], games)]

    def leaning(id: str) -> float:
        if id not in searched or wanted:
            return _NAMED * (id in searched)
        return max(_PER_HINT ** (max(hinted[other] for other in searched) - hinted[id]), UNLIKELY)

    passed_over = [] if wanted else [titles[game] for game in named]
    return Meant(rest, games, {id: leaning(id) for id in hinted}, passed_over)


def _plain_games(family: Data) -> list[str]:
    return [game for game in family["games"] if game not in family["expansions"]] or list(family["games"])


def _optional(families: list[Data], allowed: Collection[str]) -> list[str]:
    """The expansions that could be searched, but that nobody has asked for by name."""
    return [
        game
        for family in families
        if set(chosen_editions(family["games"], allowed)) - set(family["expansions"])
        for game in chosen_editions(family["expansions"], allowed)
    ]


def _is_marked(families: list[Data], game: str, said: list[str]) -> bool:
    """Whether the words name something that only this expansion has."""
    marks = next(family["expansions"][game] for family in families if game in family["expansions"])
    return bool(_without(said, {mark: [game] for mark in marks})[1])


def namesakes(families: list[Data], asked: Meant, answering: Data) -> str | None:
    """What to say of a role or card that is answered from one game, if another's expansion has it too."""
    for family in (f for f in families if f is not answering and asked.leanings[f["id"]] > UNLIKELY):
        said = [
            family["proper"][term] for term in terms(asked.rest, family["same"]) if term in family["proper"]
        ]
        for game in (game for game in family["expansions"] if game not in asked.games):
            if own := [found["name"] for found in said if found["games"] == [game]]:
                ours, theirs = listing(answering["games"].values()), family["games"][game]
                return (
                    f"This is for {ours}. {listing(own)} is in {theirs} too; name that game to ask about it."
                )
    return None


def _without(
    said: list[str], names: dict[str, list[str]], unless: Collection[str] = english.DENIALS
) -> tuple[list[str], list[str]]:
    """The other words, if they say anything; and the editions named, `unless` after one of those words."""
    parts = list(split(said, names))
    rest = " ".join(text for text, games in parts if not games).split()
    denied = {n + 1 for n, (text, _) in enumerate(parts) if text in unless}
    named = (game for n, (_, games) in enumerate(parts) if games and n not in denied for game in games)
    return rest if set(rest) - english.FILLERS else said, list(dict.fromkeys(named))


def mismatch(families: list[Data], asked: Meant) -> str | None:
    """What to say first if the sentence names a game that is not searched, or a role or card of one."""
    titles = [title for f in families for game, title in f["games"].items() if game in asked.games]
    if asked.passed_over:
        return f"The question names {listing(asked.passed_over)}, but this is for {listing(titles)}."
    absent = list(dict.fromkeys(_absent(families, asked)))
    return f"There is no {listing(absent, 'or')} in {listing(titles, 'or')}." if absent else None


def _absent(families: list[Data], asked: Meant) -> Iterator[str]:
    """Another edition's names count by any word for them, and another game's only in full."""
    ours = [family for family in families if asked.leanings[family["id"]]]
    for family in families:
        own = any(family is other for other in ours)
        said = terms(asked.rest, family["same"])
        for term, found in family["proper"].items():
            name = found["name"]
            if term not in said or chosen_editions(found["games"], asked.games):
                continue
            in_full = f" {phrase(name)} " in f" {phrase(' '.join(asked.rest))} "
            if (own or in_full) and not any(_speaks_of(other, name) for other in ours if other is not family):
                yield name


def _speaks_of(family: Data, name: str) -> bool:
    own = terms(words(name), family["same"])
    return any(all(term in page["terms"] for term in own) for page in family["pages"])
