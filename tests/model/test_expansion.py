"""On the Brink through each tool. Its rules are tested by its scenarios and claims."""

from fractions import Fraction

import pytest

from pandemic_spec.model import BadInput, load
from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.folder import load_book
from support import cli, write

SLOPE = "challenges=virulent-strain strain=red strain_effects=slippery-slope tokyo=3 ? infect tokyo"


@pytest.fixture(scope="module")
def game():
    return load("on-the-brink")


@pytest.mark.parametrize(
    ("question", "games"),
    [
        (SLOPE, ["on-the-brink"]),
        ("Archivist@Tokyo ? fetch", ["on-the-brink"]),
        ("generalist@lima ? drive bogota", ["on-the-brink"]),
        ("lima.purple=2 ? infect lima", ["on-the-brink"]),
        ("? new-assignment medic player=p1", ["on-the-brink"]),
        ("cont@lima ? drive bogota", ["pandemic-2013"]),  # as the Containment Specialist is not in sight
        ("lima=3 ? infect lima", ["pandemic-2008", "pandemic-2013"]),
    ],
)
def test_only_its_own_words_lead_to_it(question, games):
    answers = cli("ask", "--json", question).json["answers"]
    assert [(each["game"], each["verdict"]) for each in answers] == [(game, "yes") for game in games]


def test_a_word_that_another_game_has_too_does_not():
    assert "Brink" not in cli("ask", "me.samples.red=4 ? cure red").err


@pytest.mark.parametrize(
    ("discard", "offered"), [("airlift", []), ("paris", ["Legal instead: re-examined-research paris to=p1"])]
)
def test_only_discards_that_were_named_are_offered(discard, offered):
    question = f"me:re-examined-research player_discard={discard} ? re-examined-research lima to=p1"
    (refused,) = cli("ask", "--json", question).json["answers"]
    assert [each.split(";")[0] for each in refused["remedies"]] == offered


def test_the_base_game_points_to_it():
    ran = cli("ask", "--game", "pandemic-2013", "archivist@lima")
    assert ran.status == 2 and "on-the-brink" in ran.err


@pytest.mark.parametrize(
    ("players", "plain", "mutation"), [(2, 44, 47), (3, 45, 48), (4, 48, 51), (5, 48, 51)]
)
def test_the_deck_has_two_events_a_player(game, players, plain, mutation):
    for challenges, cards in ([], plain), (["mutation"], mutation):
        position = game.setup(players, difficulty="legendary", seed=players, challenges=challenges)
        assert (sum(position["player_deck"]), len(position["player_deck"])) == (cards + 7, 7)


def test_each_place_in_the_deck_is_equally_likely(game):
    """A top pile of 10 has one epidemic. The other 9 are from 48 cities, 3 events and 3 Mutation events."""
    given = {
        "phase": "draw",
        "challenges": ["mutation", "virulent-strain"],
        "players": [{"hand": ["airlift"]}, {}],
    }
    position = game.position(given | {"player_deck": [10, 12, 12, 12, 13]}).apply("continue")
    odds, card = {step.text: p for step, p in position.chance_outcomes().items()}, Fraction(9, 10) / 54
    assert odds["draw lima"] == odds["draw the-mutation-spreads"] == card
    assert odds["draw forecast"] == 3 * card / 12
    assert odds["draw slippery-slope"] == Fraction(1, 10) / 8
    assert "draw epidemic" not in odds and "draw airlift" not in odds


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"strain_effects": ["rate-effect"]}, "needs a strain"),
        ({"challenges": [], "cubes": {"lima": {"purple": 1}}}, "need challenges=mutation"),
        ({"players": [{"samples": {"red": 1}}, {}]}, "not the Field Operative"),
        (
            {"cubes": {city: {"purple": 3} for city in ("lima", "paris", "cairo", "tokyo", "essen")}},
            "too many",
        ),
    ],
)
def test_an_impossible_position_is_named(game, given, cause):
    with pytest.raises(BadInput, match=cause):
        game.position(given)


@pytest.mark.slow
def test_random_games_with_both_challenges():
    ran = cli(
        "simulate",
        "--json",
        "-g",
        "on-the-brink",
        "--players",
        5,
        "--option",
        "Challenges=Virulent Strain, mutation",
    )
    assert ran.json["options"] == {
        "player_count": 5,
        "epidemics": 5,
        "challenges": ["virulent-strain", "mutation"],
    }
    fired = ran.json["coverage"]
    assert ran.json["engine"] == "native" and fired["draw.epidemic"] == 0 < min(
        fired["strain.draw"], fired["mutation.card"]
    )


@pytest.mark.parametrize("option", ["challenges", "challenges=superbug", "weather=fine", "epidemics=9"])
def test_a_bad_option_is_refused(option):
    ran = cli("simulate", "--game", "on-the-brink", "--option", option)
    assert ran.status == 2 and "--option" in ran.err


@pytest.mark.slow
def test_an_overlay_extends_a_list_and_nothing_else(tmp_path):
    def loaded(change):
        return load("pandemic-2013", overlays=write(tmp_path / "more.yaml", f"extend: {{rows: [{change}]}}"))

    after = loaded("{id: action.pass, do: [outbreaks += 1]}").position().apply("pass")
    assert (after["actions_left"], after["outbreaks"]) == (3, 1)
    with pytest.raises(BadInput, match="only a list can be extended"):
        loaded("{id: action.pass, says: More.}")


def test_its_front_page_and_examples_are_its_own():
    base, own = (load_book(catalogue()[id]) for id in ("pandemic-2013", "on-the-brink"))
    assert "expansion" in own.about and "expansion" not in base.about
    assert base.questions.keys() < own.questions.keys()
