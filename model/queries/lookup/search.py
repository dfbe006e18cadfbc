"""Finds rules, rulings and questions by id, by name or from a sentence, in the plain data of an index."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import groupby

from pandemic_spec.model import limits
from pandemic_spec.model.errors import BadInput, listing, quoted
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.queries.lookup import english, uncovered
from pandemic_spec.model.queries.lookup.matches import chosen_editions, described
from pandemic_spec.model.queries.lookup.meant import (
    UNLIKELY,
    Meant,
    meant,
    mismatch,
    namesakes,
    titles_spelt_out,
)
from pandemic_spec.model.queries.lookup.scoring import CLOSE, KINDS, RULES, Data, Hit, Query
from pandemic_spec.model.queries.lookup.words import STEMS, meant_by, question_in, stem, terms, words

_GOOD, _PER_UNKNOWN, _UNKNOWN_ALLOWED = 0.31, 0.65, 0.2
"""The least score of a match, which rises with the share of the words that nothing here uses."""
_WORTH_A_LOOK = 0.27
_BY_ID = 9.0
_REPEAT = 0.8
"""What is left of a score when a better match cites this one."""
_NOT_THE_DEFAULT = 0.85
"""And when nothing points away from the default game."""
_LEAST_SURE, _SURE, _PER_LEAD = 0.58, 0.81, 2.0
"""What the best score must reach, alone and with a multiple of its lead, not to be called weak."""
_MOSTLY = 0.7
"""It is weak too if both that score and the share of the words that its page has are below this."""
_MOST_BEARING = 3


def search(index: Data, text: str, games: Collection[str] = (), limit: int = 5) -> Data:
    """The best `matches` in some games, or in all. With no good one, there may be a few `nearest`.

    `notice` is what to say before anything else: that the match is weak, and then `bearing` has rules on the
    same words; or that the question is about what is `not_covered`, and then there are no matches.
    `corrections` has each word that was taken for a typo, and `unknown` those that nothing here uses.
    """
    if index.get("format") != limits.FORMAT:
        raise BadInput(f"this index has format {index.get('format')}, and this release reads {limits.FORMAT}")
    if len(text) > limits.QUERY_LENGTH:
        raise BadInput(f"the question is over the limit of {limits.QUERY_LENGTH:,} characters")
    STEMS.update(index["stems"])
    spelt_out = titles_spelt_out(index["families"], text)
    said, corrections, unknown = _spelt(index, words(spelt_out))
    asking = " ".join(corrections.get(word, word) for word in words(question_in(spelt_out))).split()
    searched = [f["id"] for f in index["families"] if chosen_editions(f["games"], games)]
    asked = meant(index["families"], said, _having(index, text.strip(), games))
    games, leanings = asked.games, asked.leanings
    hits = _ranked(index, text, asked, asking)
    named = [] if hits and hits[0].score == _BY_ID else uncovered.named(index, text, said, searched)
    lacking = uncovered.lacking(named, leanings, hits[0].family["id"] if hits else None)
    # Whoever names no game may well mean the default one.
    gaps = [gap for gap in named if gap["family"] == searched[0] and leanings[searched[0]] > UNLIKELY]
    top = min(hits[0].score, 1) if hits else 0
    strangeness = _strangeness(said, unknown)
    good = top >= _GOOD + _PER_UNKNOWN * strangeness and not lacking
    astray = None if lacking else mismatch(index["families"], asked)
    sure = (
        good
        and not astray
        and _is_sure(hits, familiar=not strangeness and not _names_a_stranger(text, unknown))
    )
    shown = [
        described(hit, games, said, _fit(hit) if sure else "loose")
        for hit in hits[:limit]
        if hit.score >= max(_WORTH_A_LOOK, top * 0.45)
    ]
    rules = [] if sure or lacking or not shown else _bearing(hits, shown if good else [])
    notices = [uncovered.refusal(lacking)] if lacking else [] if sure else [_doubt(good, unknown)]
    notices = [astray, *notices] if astray else notices
    notices += [uncovered.caution(gaps)] if gaps and good else []
    notices += filter(None, [namesakes(index["families"], asked, hits[0].family)]) if good else []
    return {
        "query": text,
        "notice": " ".join(notices) or None,
        "not_covered": lacking,
        "matches": shown if good else [],
        "nearest": [] if good else shown[:3],
        "bearing": [described(hit, games, said, "loose") for hit in rules],
        "corrections": corrections,
        "unknown": unknown,
    }


def set_aside(found: Data, notice: str) -> Data:
    """With a notice, no entry is offered as the answer."""
    if not notice or found["not_covered"]:
        return found
    return found | {"notice": notice, "matches": [], "nearest": found["matches"] or found["nearest"]}


def _having(index: Data, id: str, games: Collection[str]) -> Collection[str]:
    """Only the expansions, if nothing else has this id."""
    pages = [
        (f, page) for f in index["families"] for page in f["pages"] if page["id"] == id and not id.isalpha()
    ]
    having = [(family, game) for family, page in pages for game in chosen_editions(page["editions"], games)]
    return (
        [game for _, game in having]
        if having and all(game in f["expansions"] for f, game in having)
        else games
    )


def _ranked(index: Data, text: str, asked: Meant, asking: list[str]) -> list[Hit]:
    rest, leanings = asked.rest, asked.leanings
    hits = []
    undecided = len(index["families"]) > 1 and all(weight == 1 for weight in leanings.values())
    for number, family in enumerate(index["families"]):
        if weight := leanings[family["id"]] * (_NOT_THE_DEFAULT if undecided and number else 1):
            hits += [hit for hit in _called(family, text) if hit.score == _BY_ID]
            if weight > UNLIKELY:
                hits += [
                    replace(hit, score=hit.score * weight)
                    for hit in _called(family, " ".join(rest))
                    if hit.score != _BY_ID
                ]
            hits += Query(index, family, rest, asking).hits(weight)
    ranked: dict[int, Hit] = {}
    for hit in sorted(hits, key=lambda hit: -hit.score):
        if chosen_editions(hit.page["editions"], asked.games):
            ranked.setdefault(id(hit.page), hit)
    return _varied(list(ranked.values()))


def _fit(hit: Hit) -> str:
    return "exact" if hit.exact else "close" if hit.score >= CLOSE else "loose"


def _is_sure(hits: list[Hit], *, familiar: bool) -> bool:
    """The best match must be close, and the less so the further it must lead the next."""
    best = hits[0]
    lead = best.score - (hits[1].score if len(hits) > 1 else 0)
    close = best.score >= _LEAST_SURE and max(best.score, best.spoken) >= _MOSTLY
    return best.exact or (familiar and close and best.score + _PER_LEAD * lead >= _SURE)


def _names_a_stranger(text: str, unknown: list[str]) -> bool:
    """Whether it speaks of `the Nurse` or `Pandemic Atlantis`, which may be something that we lack."""
    names = re.findall(r"\b(?i:the|pandemic:?|in|play) (?=([A-Z]\w+))", text)
    return any(word in unknown for word in words(" ".join(names)))


def _doubt(good: bool, unknown: list[str]) -> str:
    strange = f" Nothing here speaks of {listing(map(quoted, unknown[:5]), 'or')}." if unknown else ""
    if good:
        return f"Weak match: what follows may not answer your question.{strange}"
    return f"No good match: no rule, ruling or question fits that well.{strange}"


def _bearing(hits: list[Hit], shown: list[Data]) -> list[Hit]:
    """The rules of the likeliest game that have the most to do with the words."""
    listed = {match["id"] for match in shown}
    rules = (hit for hit in hits if hit.family is hits[0].family and hit.page["kind"] in RULES)
    return [hit for hit in rules if hit.page["id"] not in listed][:_MOST_BEARING]


def _strangeness(said: list[str], unknown: list[str]) -> float:
    """The share of the words that nothing here uses, beyond what any sentence may have."""
    telling = set(said) - english.FILLERS - english.LIGHT
    share = len(unknown) / len(telling) if telling else 1
    return max(share - _UNKNOWN_ALLOWED, 0)


def _varied(hits: list[Hit]) -> list[Hit]:
    """A rule that a better match rests on makes way for others, and one that it quotes is left out."""
    cited: dict[tuple[str, str], str] = {}
    scored = []
    for hit in hits:
        by = cited.get((hit.family["id"], hit.page["id"]))
        if by != "name":
            scored.append(replace(hit, score=hit.score * _REPEAT) if by and not hit.exact else hit)
        for article in hit.page["editions"].values() if hit.page["kind"] in ("question", "name") else ():
            cited |= {(hit.family["id"], id): hit.page["kind"] for id in article.get("rules", ())}
    return sorted(scored, key=lambda hit: -hit.score)


def _spelt(index: Data, said: list[str]) -> tuple[list[str], dict[str, str], list[str]]:
    known = {*index["spellings"], *index["foreign"], *english.FILLERS}

    def is_known(word: str) -> bool:
        stems = (index["spread"], *(family["same"] for family in index["families"]))
        return word in known or any(stem(word) in table for table in stems)

    strange = {word: meant_by(word, index["spellings"]) for word in set(said) if not is_known(word)}
    corrections = {word: other for word in said if (other := strange.get(word))}
    unknown = [word for word in dict.fromkeys(said) if word in strange and word not in corrections]
    return " ".join(corrections.get(word, word) for word in said).split(), corrections, unknown


def _called(family: Data, text: str) -> Iterator[Hit]:
    """Pages that have this very id, name or topic. Their scores above 1 only put them in order."""
    name, (topic, wider) = plain(text).removeprefix("the-"), _topics(family, words(text))
    for page in family["pages"]:
        if page["id"] == text.strip() and not page["id"].isalpha():
            score = _BY_ID
        elif page["kind"] == "name" and (name in page["called"] or topic in page["topics"]):
            score = 4 if any("rules" in article for article in page["editions"].values()) else 1.5
        elif topic in page["topics"]:
            score = 4.2
        elif name in page["called"]:
            score = 2 if page["kind"] in KINDS else _GOOD + 0.2
        elif any(other in page["topics"] for other in wider):
            score = 3
        else:
            continue
        yield Hit(score, family, page, exact=True)


def _topics(family: Data, said: list[str]) -> tuple[list[str] | None, list[list[str]]]:
    """Some words as a topic. `When can I play Airlift` is `Airlift timing`, or else `event timing`."""
    topic = [term for term, _ in groupby(terms(said, family["same"]))]
    subject = [term for term in topic if term not in map(stem, english.TIMING)]
    if {"when", "timing"}.isdisjoint(said) or len(subject) != 1 or subject[0] not in family["proper"]:
        return topic or None, []
    return [*subject, stem("timing")], [[kind, stem("timing")] for kind in family["near"].get(subject[0], ())]
