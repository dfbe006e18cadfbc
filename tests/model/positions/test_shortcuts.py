"""The shortcuts change no value and no message."""

import pytest

from pandemic_spec.model.errors import BadInput
from pandemic_spec.model.language.data import DataReader
from pandemic_spec.model.language.names import Names
from pandemic_spec.model.language.types import BagType, IntType, PilesType, SetType, SymbolType
from pandemic_spec.model.positions.shortcuts import ShortcutReader

CITY, DIE = SymbolType(("lima", "new-york"), "City"), IntType(1, 6)
TYPES = [CITY, DIE, SetType(CITY), SetType(DIE), BagType(CITY, 2), BagType(DIE, 2), PilesType(CITY)]
WORDS = ["lima", "New York", "red", 1, 7, True, 1.0, "1", None, [], ["lima"], {"lima": 1}]
WRITTEN = [
    *WORDS,
    *([one, other] for one in WORDS for other in WORDS),
    *({key: count} for key in ("lima", "Lima", "red", 1) for count in (0, 2, 3, -1, True, "2")),
]


def outcome(kind, raw, type_):
    try:
        return repr(kind(Names(["lima", "new-york", "red"])).read(raw, type_))
    except BadInput as error:
        return str(error)


@pytest.mark.parametrize("type_", TYPES, ids=str)
def test_it_reads_as_the_plain_reader_does(type_):
    assert [
        raw for raw in WRITTEN if outcome(ShortcutReader, raw, type_) != outcome(DataReader, raw, type_)
    ] == []
