"""Builds the search index from the tables and the register."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pandemic_spec.model import limits
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.catalogue import Entry
from pandemic_spec.model.language.loader import load_spec
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.queries.lookup import english
from pandemic_spec.model.queries.lookup.articles import Article, Shelf
from pandemic_spec.model.queries.lookup.gaps import declared, gaps
from pandemic_spec.model.queries.lookup.index import Index
from pandemic_spec.model.queries.lookup.lexicon import Lexicon
from pandemic_spec.model.queries.lookup.register import Register
from pandemic_spec.model.queries.lookup.scoring import START
from pandemic_spec.model.queries.lookup.words import phrase, stem, words

_PROSE = {"title": 1.0, "answer": 0.7, "why": 0.3, "misplayed": 0.5}
"""How much a word counts in each part of an article. In a wording, the title too, it counts 1 more."""
_CITED, _SECTION = 0.2, 0.4
"""And in a rule that the article rests on, or in the heading of a rule's source."""
_ASKED = ("question", "ruling")
_TOPIC_WORDS = 3
"""A wording this short names a topic, and finds its page outright."""
_SHORT_WORD = 5
"""No typo is taken for so short a word of an uncovered name: `plot` is not `pilot`."""


def build_index(entries: Sequence[Entry], overlays: Sequence[Path] = ()) -> Index:
    families: dict[str, list[Entry]] = {}
    for entry in entries:
        families.setdefault(entry.folder.name, []).append(entry)
    spellings = Counter[str]()
    registers = {id: Register(members[0]) for id, members in families.items()}
    specs = {id: [load_spec(entry, overlays) for entry in members] for id, members in families.items()}
    built = [_family(members, registers[id], specs[id], spellings) for id, members in families.items()]
    for family in built:
        family["expansions"] = dict(_expansions(family, built, specs[family["id"]], registers[family["id"]]))
    lists = {id: declared(members[0], registers[id]) for id, members in families.items()}
    uncovered = list(gaps(lists, specs))
    listed = [names for games in lists.values() for game in games for names in (game.names, *game.parts)]
    foreign = sorted({word for names in listed for name in names for word in words(name)})
    spellings.update(word for word in foreign if len(word) > _SHORT_WORD)
    return {
        "format": limits.FORMAT,
        "families": built,
        "uncovered": uncovered,
        "foreign": foreign,
        "shadowing": _shadowing(built, uncovered),
        "spread": Counter(term for family in built for page in family["pages"] for term in page["terms"]),
        "stems": {word: stem(word) for word in sorted({*spellings, *english.FILLERS, *english.LIGHT})},
        "spellings": [word for word, _ in spellings.most_common()],
    }


def _expansions(
    family: dict[str, Any], families: list[dict[str, Any]], specs: Sequence[ir.Spec], register: Register
) -> Iterator[tuple[str, list[str]]]:
    """Each edition that extends another, with the phrases for what no other game or edition has."""
    others = {
        found["name"] for other in families if other is not family for found in other["proper"].values()
    }
    for spec in (spec for spec in specs if len(spec.editions.lineage) > 1):
        own = [
            term
            for term, found in family["proper"].items()
            if found["games"] == [spec.id] and found["name"] not in others
        ]
        marks = [text for text, meant in family["same"].items() if len(meant) == 1 and meant[0] in own]
        listed = (text for file, _, _ in register.files for text in file.words.marks.get(spec.id, ()))
        yield spec.id, [*marks, *map(phrase, listed)]


def _shadowing(families: list[dict[str, Any]], uncovered: list[dict[str, Any]]) -> list[str]:
    """Our own phrases that have an uncovered name inside, as `purple pawn` has."""
    names = {f" {name} " for gap in uncovered for name in gap["phrases"]}
    longer = (text for family in families for text in family["same"] if " " in text)
    return [text for text in longer if any(name in f" {text} " for name in names)]


def _family(
    entries: Sequence[Entry], register: Register, specs: Sequence[ir.Spec], spellings: Counter[str]
) -> dict[str, Any]:
    """The editions of one game share their pages."""
    vocabularies = [file.words for file, _, _ in register.files]
    lexicon = Lexicon(specs, vocabularies)
    asked: dict[str, list[str]] = {}
    for id, wordings in register.wordings():
        asked.setdefault(id, []).extend(wordings)
    articles: dict[tuple[str, str], dict[str, Article]] = {}
    for spec in specs:
        for article in [*register.questions(spec), *Shelf(spec).articles()]:
            articles.setdefault((article["kind"], article["id"]), {})[spec.id] = article
    known = {id for _, id in articles}
    # Only with every edition at hand is it certain that a rule is in none of them.
    for id, found in register.written.items() if len(specs) == len(entries[0].editions) else ():
        for article in articles.get(("question", id), {}).values():
            article["lacking"] = [rule for rule in found.item.rules if rule not in known]
    pages = [_page(editions, specs, asked, lexicon, spellings) for editions in articles.values()]
    names = [name for vocabulary in vocabularies for name in vocabulary.names] or [entries[0].folder.name]
    hints = [hint for vocabulary in vocabularies for hint in vocabulary.hints]
    spellings.update([*lexicon.spellings, *words(" ".join([*names, *hints]))])
    return {
        "id": entries[0].folder.name,
        "games": {spec.id: spec.title for spec in specs},
        "defaults": list(entries[0].defaults),
        "house_rules": list(specs[0].overlays),
        "name": " ".join(words(names[0])),
        "subtitle": specs[0].title.partition(": ")[2],
        "names": [phrase(name) for name in names],
        "editions": {
            phrase(name): game
            for vocabulary in vocabularies
            for game, others in vocabulary.editions.items()
            for name in others
        },
        "hints": [phrase(hint) for hint in hints],
        "examples": [phrase(id) for vocabulary in vocabularies for id in vocabulary.examples],
        "places": lexicon.places(),
        "proper": lexicon.proper,
        "same": lexicon.same,
        "near": lexicon.near(),
        "pages": pages,
    }


def _page(
    editions: dict[str, Article],
    specs: Sequence[ir.Spec],
    asked: dict[str, list[str]],
    lexicon: Lexicon,
    spellings: Counter[str],
) -> dict[str, Any]:
    """One article in all its editions, with the terms that it is found by."""
    latest = editions[([id for id in editions if id in specs[0].editions.defaults] or list(editions))[-1]]
    id, kind = latest["id"], latest["kind"]
    wordings = [*dict.fromkeys(article["title"] for article in editions.values()), *asked.get(id, [])]
    if kind != "question":
        wordings.append(id)
    prose = {
        (article.get(part) or "", weight) for article in editions.values() for part, weight in _PROSE.items()
    }
    if kind in _ASKED:
        cited = [*latest.get("rules", ()), *(latest["see"] if kind == "ruling" else ())]
        prose |= {(rule.says, _CITED) for spec in specs for id in cited if (rule := _rule(spec, id))}
    else:
        prose |= {(source["section"], _SECTION) for one in editions.values() for source in one["sources"]}
    topics = [text for text in asked.get(id, []) if len(words(text)) <= _TOPIC_WORDS]
    if kind == "name" and latest["rules"] and lexicon.terms(id) != lexicon.terms(latest["type"]):
        topics = [f"{id} {word}" for word in ("", "ability", "power", "card", latest["type"])]
    counts: dict[str, float] = {}
    for text, weight in [] if kind == "name" else [*sorted(prose), *((text, 1.0) for text in wordings)]:
        spellings.update(set(words(text)))
        for term in dict.fromkeys(lexicon.terms(text)):
            counts[term] = round(counts.get(term, 0) + weight, 1)
    worded = [lexicon.terms(text) for text in wordings]
    stated = " ".join(article["answer"] for article in editions.values())
    told = f"{latest['answer']} {latest.get('why') or ''}"
    return {
        "id": id,
        "kind": kind,
        "called": _called(id, kind, specs),
        "topics": [lexicon.terms(text) for text in topics],
        "terms": counts,
        "length": round(sum(counts.values())),
        "wordings": worded,
        "phrasing": "".join(
            f" {START} {phrase(text)} " for text in dict.fromkeys([*wordings, latest["answer"]])
        ),
        "stated": list(dict.fromkeys(lexicon.terms(stated))),
        "sentences": [lexicon.terms(text) for text in re.split("[.;] ", told)] if kind in _ASKED else [],
        "subjects": [name for name in lexicon.proper if sum(name in one for one in worded) > len(worded) / 2],
        "editions": {
            game: {key: value for key, value in article.items() if value}
            for game, article in editions.items()
        },
    }


def _rule(spec: ir.Spec, id: str) -> ir.Rule | None:
    return spec.rows.get(id) or spec.exceptions.get(id) or spec.constants.get(id)


def _called(id: str, kind: str, specs: Sequence[ir.Spec]) -> list[str]:
    """What finds a page outright: `move.charter-flight`, and `charter flight` too."""
    names = [id]
    if kind == "name":
        names += [alias for spec in specs for alias, meant in spec.aliases.items() if meant == id]
    elif kind in ("rule", "exception"):
        names.append(id.partition(".")[2] or id)
    return list(dict.fromkeys(map(plain, names)))
