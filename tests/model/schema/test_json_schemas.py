import json
import re

import jsonschema
import pytest

from pandemic_spec.model.cli.schema import json_schemas
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.folder import KINDS
from pandemic_spec.model.schema.reader import read_documents
from support import ROOT, SPEC, cli

FOLDER = ROOT / "docs" / "schemas"


def test_the_published_schemas_are_current(tmp_path):
    assert cli("schema", tmp_path).status == 0
    for path in tmp_path.iterdir():
        fields = [set(json.loads(each.read_text())["properties"]) for each in (path, FOLDER / path.name)]
        models = [
            {name: set(model["properties"]) for name, model in json.loads(each.read_text())["$defs"].items()}
            for each in (path, FOLDER / path.name)
        ]
        assert (fields[0], models[0]) == (fields[1], models[1]), "run: pandemic-spec schema docs/schemas"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "patterns"),
    [
        ("tables", ["*/*.yaml", "*/tables/*"]),
        ("overlay", ["*/editions/**/*.yaml"]),
        ("scenario", ["*/scenarios/*.yaml"]),
    ],
)
def test_each_spec_file_points_editors_at_a_schema_that_accepts_it(kind, patterns):
    validator = jsonschema.Draft202012Validator(json_schemas()[kind])
    paths = [path for pattern in patterns for path in SPEC.glob(pattern)]
    assert paths
    for path in paths:
        pointer = re.match(r"# yaml-language-server: \$schema=(\S+)", path.read_text(encoding="utf-8"))
        assert pointer and (path.parent / pointer[1]).resolve() == FOLDER / f"{kind}.schema.json", path
        for document in read_documents(path):
            validator.validate(document)


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS.values())
def test_every_other_kind_of_file_has_a_schema_that_accepts_it(kind):
    validator = jsonschema.Draft202012Validator(json_schemas()[kind])
    paths = {path for entry in catalogue().values() for path in entry.files(kind)}
    assert paths and not validator.is_valid({"no_such_field": 1})
    for path in paths:
        validator.validate(*read_documents(path))


def test_a_schema_rejects_a_misspelt_field():
    validator = jsonschema.Draft202012Validator(json_schemas()["scenario"])
    assert not validator.is_valid({"id": "x", "games": ["pandemic-2013"], "thn": {}})
