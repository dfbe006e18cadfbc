"""`odds --turns` and `odds --play`."""

import json
from fractions import Fraction

import pytest
from plain_search import card_game

from support import EDITIONS, cli, write

LATEST = ("--game", "pandemic-2013")
OUTBREAK = "outbreaks >= 1"
QUIET_DECK = "epidemics_drawn=5 player_deck=5 unseen_cards=paris,essen,milan,london,madrid"
"""No epidemic and no event can be drawn, and four infection cards are."""


def answer(text, condition, *more, game="pandemic-2013", status=0):
    ran = cli("odds", "--json", "--game", game, text, "--of", condition, *more)
    assert ran.status == status, ran.err
    return ran.json["answers"][0]


@pytest.mark.slow
def test_two_turns_draw_four_of_the_top_ten_cards():
    ran = cli("odds", "player_deck=10,10,10,10,10", "--of", "epidemics_drawn >= 1", "--turns", 2, "--json")
    assert [(it["game"], it["probability"], it["turns"]) for it in ran.json["answers"]] == [
        (game, "2/5", 2) for game in EDITIONS
    ]


@pytest.mark.parametrize(("turns", "expected"), [(1, "4/5"), (2, "1")])
@pytest.mark.slow
def test_a_known_pile_is_drawn_through(turns, expected):
    text = f"{QUIET_DECK} lima=3 infection_deck=lima+paris+tokyo+cairo+delhi,essen,milan,osaka"
    assert answer(text, OUTBREAK, "--turns", turns, "--quick")["probability"] == expected


@pytest.mark.slow
def test_later_turns_are_sampled_past_the_limit_and_say_so():
    asked = "player_deck=10,10,10,10,10", "--of", "epidemics_drawn >= 1", "--turns", 3, "--limit", 0
    ran = cli("odds", *LATEST, *asked, "--samples", 300)
    assert ran.out.startswith("If no optional step is taken in 3 turns: estimate:")
    assert "in every turn: nobody acts" in ran.out
    found = cli("odds", *LATEST, *asked, "--samples", 300, "--json").json["answers"][0]
    low, high = found["estimate"]["interval"]
    assert (found["probability"], found["exact"]) == (None, False)
    assert low < 6 / 10 < high


@pytest.mark.slow
def test_a_deck_that_was_filled_in_is_named_in_the_headline():
    ran = cli("odds", *LATEST, "", "--of", "epidemics_drawn >= 1", "--play", "best")
    assert ran.out.splitlines()[0] == (
        "If the players do all they can to bring it about: 1/5 (20%) this turn, "
        "if players=2, epidemics=5 and cards_left=50."
    )


def test_the_players_do_not_see_the_cards_to_come():
    """Four of five cards are drawn, and there is time to treat one of two cities. A seer would have 3/5."""
    pile = "infection_deck=santiago+bogota+tokyo+cairo+delhi"
    text = f"{QUIET_DECK} {pile} me@lima actions_left=2 santiago=3 bogota=3"
    found = answer(text, OUTBREAK, "--play", "worst")
    assert found["probability"] == "4/5"
    assert found["plan"] in (["drive santiago", "treat yellow"], ["drive bogota", "treat yellow"])


@pytest.mark.thorough
def test_best_is_for_the_condition_and_worst_against_it():
    text = "phase=infect me:one-quiet-night atlanta=3"
    best, worst = (answer(text, OUTBREAK, "--play", play) for play in ("best", "worst"))
    assert (best["probability"], best["plan"]) == ("1/24", [])
    assert (worst["probability"], worst["plan"]) == ("0", ["one-quiet-night"])


def test_an_event_is_kept_until_the_luck_is_seen():
    """Both full cities are drawn, in either order, and the Specialist can fly once."""
    text = "phase=infect qs@sydney:airlift lima=3 paris=3 infection_deck=lima+paris,tokyo"
    found = answer(text, OUTBREAK, "--play", "worst")
    # Her one flight cannot take her to both.
    assert found["probability"] == "1"
    found = answer(text.replace("sydney", "lima"), OUTBREAK, "--play", "worst")
    # Now she waits: if Lima comes first, she flies to Paris.
    assert found["probability"] == "1/2"
    assert found["plan"] == []
    assert [branch["after"] for branch in found["later"]] == [["infect lima"]]
    assert found["later"][0]["steps"][-1].startswith("airlift")


@pytest.mark.slow
def test_forecast_puts_the_full_cities_last():
    text = "phase=infect me:forecast lima=3 paris=3 infection_deck=lima+paris+tokyo+cairo+delhi+essen"
    found = answer(text, OUTBREAK, "--play", "worst")
    assert (found["probability"], found["plan"]) == ("0", ["play-forecast"])


@pytest.mark.slow
def test_a_die_may_be_rolled_again_and_again():
    """One face of six is wanted, and one, the biohazard, ends the rolling."""
    found = answer("me@1:sail centre.red=1", "len(samples[p1][red]) > 0", "--play", "best", game="the-cure")
    assert (found["probability"], found["plan"]) == ("1/2", ["reroll sail"])


@pytest.mark.thorough
def test_rerolls_are_counted_and_the_timer_is_said_to_run_on():
    text = "me@power:power,power,food rerolls_left=2"
    found = answer(text, "len(rooms[power]) == 3", "--play", "best", game="rapid-response")
    assert found["probability"] == str(1 - Fraction(5, 6) ** 2)
    assert "The timer does not run out." in found["assumed"]


@pytest.mark.slow
def test_a_search_that_stops_gives_bounds_and_is_undecided():
    """An epidemic, in one turn of five, puts its city's card on top of the deck: an outbreak."""
    asked = "atlanta=3", OUTBREAK, "--play", "best", "--limit", 1500
    found = answer(*asked, status=1)
    low, high = map(Fraction, found["bounds"])
    assert (found["probability"], found["exact"]) == (None, False)
    assert low < high and high > Fraction(1, 5)
    ran = cli("odds", *LATEST, asked[0], "--of", *asked[1:])
    assert (ran.status, ran.out[:8]) == (1, "Unknown:")
    assert "limit of 1,500 steps" in ran.out


def test_a_condition_that_holds_already_says_so():
    assert cli("odds", *LATEST, "", "--of", "not lost", "--play", "best").out.startswith("It holds already")


@pytest.mark.thorough
def test_a_house_rule_is_played(tmp_path):
    rule = "format: 1\ntitle: Small cures\nreplace:\n  constants:\n    - {id: cure_size, value: 3}\n"
    asked = "me:tokyo,osaka,seoul actions_left=1", "red in cured", "--play", "best"
    assert answer(*asked)["probability"] == "0"
    assert answer(*asked, "--overlay", write(tmp_path / "rule.yaml", rule))["probability"] == "1"


def test_a_game_without_turns_is_played_to_its_end(tmp_path):
    tables = card_game(0)
    tables["game"]["turn"] = {"declines": "stop"}
    write(tmp_path / "cards" / "game.yaml", json.dumps(tables).replace("current", "mover"))
    asked = "odds", "--spec", tmp_path, "--game", "cards", "", "--of", "mover == p2"
    assert "1 (100%) in the rest of the game" in cli(*asked, "--play", "best").out
    assert "cards has no turns" in cli(*asked, "--turns", 2).err


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["--turns", 0], "--turns: it must be from 1 to the limit of 40"),
        (["--turns", 41, "--play", "best"], "--turns: it must be from 1 to the limit of 40"),
        (["--play", "well"], "'well' is not one of"),
    ],
)
def test_bad_options_are_refused(more, message):
    ran = cli("odds", *LATEST, "", "--of", "true", *more)
    assert ran.status == 2
    assert message in ran.err
