"""Steps as people type them, such as `I fly to Paris, then treat a blue cube.`"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from pandemic_spec.model.errors import BadInput, quoted
from pandemic_spec.model.language import ir
from pandemic_spec.model.language.forms import UNTIL
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.language.types import Collection
from pandemic_spec.model.notation.written import Vocabulary, Written
from pandemic_spec.model.queries.ask.shorthand import Shorthand
from pandemic_spec.model.queries.ask.typed_position import SELF, nouns

_OPENERS = frozenset(
    [
        "can",
        "could",
        "may",
        "will",
        "what",
        "happens",
        "if",
        "when",
        "now",
        "first",
        "next",
        "we",
        "the",
        "play",
        "plays",
        "use",
        "uses",
    ]
)
_FILLERS = frozenset(["a", "an", "the", "my", "card", "cards", "to", "in", "on", "at", "and", "of", "for"])
_LONGEST_OPENING = 8
_PAUSES = (",", "and")


@dataclass(frozen=True)
class Typed(Written):
    """A step with what its sentence says besides."""

    mover: str = ""
    """Who is said to take it: a word at first, and then a seat."""
    word: str = ""
    """An everyday verb, such as `fly`, for which `verb` is a guess."""
    others: tuple[Written, ...] = ()
    """What else that may mean."""


class StepReader:
    def __init__(self, vocabulary: Vocabulary, shorthand: Shorthand) -> None:
        self.vocabulary, self.shorthand, self.spec = vocabulary, shorthand, shorthand.spec
        self.places = {plain(name): str(number) for name, number in self.spec.answers.places.items()}

    def verbs(self, word: str) -> list[str]:
        """The steps that a word names in full, as `drives` and `fly` do."""
        word = plain(word)
        for form in (word, word.removesuffix("s"), word.removesuffix("es"), re.sub("ies$", "y", word)):
            if verb := self.vocabulary.verbs.exact(form):
                return [verb]
            if meant := [
                verb for verb in self.spec.answers.verbs.get(form, ()) if self._slots(verb) is not None
            ]:
                return meant
        return []

    def opening(self, words: list[str]) -> int:
        """How many words come before the verb, as in `can the Medic treat`."""
        leading = (
            plain(word) in _OPENERS | {*_PAUSES} or word == "," or self._who(word)
            for word in words[:_LONGEST_OPENING]
        )
        return next((n for n, is_leading in enumerate(leading) if not is_leading or self.verbs(words[n])), 0)

    def read(self, text: str) -> Iterator[Typed]:
        """`text` is tidy."""
        for sentence in re.split(r"(?i)[;.!?]|(?<![\w-])then(?![\w-])", text):
            words = re.findall(r",|[^\s,]+", sentence)
            while words := words[
                next((n for n, w in enumerate(words) if plain(w) not in ("", "and")), len(words)) :
            ]:
                start = self.opening(words)
                end = self._end(words, start)
                try:
                    for rest in self._repeats(words[start], words[start + 1 : end]):
                        yield self._step(words[:start], words[start], rest)
                except BadInput as error:
                    typed = " ".join(words[:end]).replace(" , ", ",")
                    raise error.within(subject=f"step {quoted(typed)}") from None
                words = words[end:]

    def _who(self, word: str) -> str:
        word = SELF.get(plain(word), word)
        return word if self.shorthand.is_player(word) else ""

    def _slots(self, verb: str) -> list[ir.Slot] | None:
        forms = [
            each.form for each in self.vocabulary.long_steps.get(verb) or self.vocabulary.rows.get(verb, [])
        ]
        return [slot for form in forms if form for slot in form.slots] if forms else None

    def _end(self, words: list[str], start: int) -> int:
        """A verb begins the next step, unless it is a name that this one may take, as in `draw airlift`."""
        verb, *_ = self.verbs(words[start]) or [""]
        slots, has_argument = self._slots(verb) or [], False
        for n in range(start + 1, len(words)):
            is_paused = words[n - 1].lower() in _PAUSES
            ahead = n + self.opening(words[n : n + _LONGEST_OPENING]) * is_paused
            if self.verbs(words[ahead]):
                name = self.vocabulary.names.exact(words[ahead])
                is_first = not has_argument and not is_paused and (slots or verb in ("", UNTIL))
                is_listed = (
                    name and name not in self.spec.phases and ahead == n and any(s.many for s in slots)
                )
                if not is_first and not is_listed:
                    return n
            has_argument |= plain(words[n]) not in _FILLERS
        return len(words)

    def _repeats(self, word: str, rest: list[str]) -> list[list[str]]:
        """`infect Paris and Essen` is two steps, as the verb takes one name."""
        slots = [slot for verb in self.verbs(word) for slot in self._slots(verb) or ()]
        parts = [
            list(part) for is_pause, part in groupby(rest, lambda w: w.lower() in _PAUSES) if not is_pause
        ]
        are_names = all(len(part) == 1 and self.vocabulary.names.exact(part[0]) for part in parts[1:])
        are_names &= not any(self._who(part[0]) for part in parts[1:])
        return (
            parts
            if len(parts) > 1 and are_names and slots and not any(slot.many for slot in slots)
            else [rest]
        )

    def _step(self, before: list[str], word: str, rest: list[str]) -> Typed:
        verbs = self.verbs(word)
        first, *others = (self._fitted(verb, rest) for verb in verbs or self._by_prefix(word))
        mover = next(filter(None, map(self._who, before)), "")
        is_loose = bool(verbs) and not plain(word).startswith(first.verb)
        return Typed(first.verb, first.words, first.keys, mover, plain(word) * is_loose, tuple(others))

    def _by_prefix(self, word: str) -> list[str]:
        return [self.vocabulary.parse(word).verb]

    def _fitted(self, verb: str, rest: list[str]) -> Written:
        """Each word in its slot. What fits none is kept, for the referee to name."""
        slots, rows = self._slots(verb) or [], self.vocabulary.opening_rows(verb)
        types = {name: choice.type for row in rows for name, choice in row.parameters.items()}

        def is_seat(slot: ir.Slot) -> bool:
            type_ = types.get(slot.parameters[0]) if slot.parameters else None
            item = type_.item if isinstance(type_, Collection) else type_
            return bool({*getattr(item, "members", ())} & {*self.shorthand.fields.seats})

        first = [types.get(slot.parameters[0]) for slot in slots if not slot.key and slot.parameters]
        leading = {member for type_ in first for member in getattr(type_, "members", ())}
        keys = {slot.key: is_seat(slot) for slot in slots if slot.key}
        seats, things = ([key for key, seat in keys.items() if seat == wanted] for wanted in (True, False))
        literals = {part for slot in slots for part in slot.parts}
        keyed = {part for slot in slots if slot.key for part in slot.parts}
        ignored = (_FILLERS | nouns(self.spec) | {verb}) - literals
        text = re.sub(r"(?i) ?(,| and) ", ",", " ".join(rest)).strip(", ")
        words, key = list[str](), ""
        for word in text.split():
            word = re.sub(
                r"[^=:,]+", lambda m: self.places.get(plain(m[0]), SELF.get(plain(m[0]), m[0])), word
            )
            if plain(word) in keys or (plain(word) == "with" and things):
                key = plain(word) if plain(word) in keys else things[-1]
            elif plain(word) in keyed and not key and plain(word) in nouns(self.spec):
                continue  # as in `region 2`
            elif plain(word) not in ignored or "=" in word:
                if not key and not words and self.vocabulary.names.exact(word) in leading:
                    pass  # a role, where the step takes one
                elif (
                    not key
                    and len(seats) == 1
                    and self._who(word)
                    and not any(is_seat(s) for s in slots if not s.key)
                ):
                    key = seats[0]
                elif not key and "=" not in word and len(seats) > 1 and self._who(word) and "to" in seats:
                    key = "to"
                words.append(f"{key}={word}" if key and "=" not in word else word)
                key = ""
        return self.vocabulary.parse(" ".join([verb, *words]))
