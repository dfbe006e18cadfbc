"""`ever --from`."""

import pytest

from support import cli

REDS = "tokyo,osaka,seoul,beijing,shanghai"
THREE_CURES = "cured=blue,yellow,black"


def ever(condition, position, *more, game="pandemic-2013", turns=1):
    return cli(
        "ever", condition, "--game", game, "--from", position, *["--turns", turns] * bool(turns), *more
    )


def answer(condition, position, *more, **options):
    ran = ever(condition, position, "--json", *more, **options)
    found = ran.json["answers"][0]
    assert ran.status == (found["verdict"] == "unknown")
    return found


def asked(found):
    """The position that `ask` comes to, given an answer's line."""
    ruling = cli("ask", "--json", "--game", found["game"], found["question"]).json["answers"][0]
    assert ruling["verdict"] == "yes"
    return ruling["position"]


def test_lima_is_three_drives_from_the_station(tmp_path):
    found = answer("won", f"{THREE_CURES} me@lima:{REDS}", "--save", file := tmp_path / "win.yaml")
    assert (found["verdict"], found["forced"], found["turn"], len(found["steps"])) == ("yes", True, 1, 4)
    assert asked(found)["result"] == "won"
    assert cli("run", file).out.strip() == "1 passed, 0 failed"


@pytest.mark.parametrize("game", [pytest.param("pandemic-2008", marks=pytest.mark.thorough), "pandemic-2013"])
def test_santiago_is_four(game):
    found = answer("won", f"{THREE_CURES} me@santiago:{REDS}", game=game)
    assert (found["verdict"], found["forced"], found["steps"]) == ("never", False, None)
    assert any("empty hands" in sentence for sentence in found["assumed"])


@pytest.mark.thorough
def test_another_player_s_event_counts():
    found = answer("won", f"{THREE_CURES} me@santiago:{REDS} you:government-grant")
    assert (found["forced"], asked(found)["result"]) == (True, "won")


@pytest.mark.thorough
def test_an_event_with_millions_of_ways_does_not_hide_a_never():
    found = answer("won", f"{THREE_CURES} me@santiago:{REDS},forecast")
    assert (found["verdict"], found["proof"]["by"]) == ("never", "looser game")


def test_a_yes_that_needs_luck_says_so_first():
    ran = ever("outbreaks >= 1", "phase=infect atlanta=3")
    assert ran.out.startswith("pandemic-2013: Yes, but only with luck")
    assert "infect atlanta" in ran.out


def test_luck_that_cannot_fail_is_not_needed():
    found = answer("outbreaks >= 1", "phase=infect lima=3 infection_deck=lima+paris")
    assert (found["forced"], asked(found)["outbreaks"]) == (True, 1)


@pytest.mark.slow
def test_the_timer_is_not_the_players_to_choose():
    ran = ever("lost", "tokens=0", game="rapid-response")
    assert ran.out.startswith("rapid-response: Yes, but only if the timer runs out")
    ran = ever("at[p1] == power", "me@food:plane,plane,plane,plane", game="rapid-response")
    assert "if the timer does not run out first" in ran.out.splitlines()[0]


@pytest.mark.slow
def test_steps_that_rest_on_what_was_filled_in_say_so():
    """A cured colour with no cube is given one, which a question that names its city would move."""
    found = answer("blue in eradicated", "cured=blue medic:airlift")
    assert asked(found)["eradicated"] == ["blue"]
    assert (
        "if what the position leaves out is as below"
        in ever("blue in eradicated", "cured=blue medic:airlift").out
    )


@pytest.mark.thorough
def test_turn_one_is_the_position_s_own(tmp_path):
    position = f"phase=infect {THREE_CURES} me you:{REDS}"
    assert answer("won", position)["verdict"] == "never"
    found = answer("won and turn == 2", position, "--save", file := tmp_path / "win.yaml", turns=2)
    assert (found["turn"], found["forced"], asked(found)["result"]) == (2, True, "won")
    assert cli("run", file).status == 0


@pytest.mark.thorough
def test_a_saved_game_and_its_steps_can_be_the_start(tmp_path):
    cli("ask", "--game", "the-cure", "me.samples.red=3 ? end-actions", "--to", file := tmp_path / "game.yaml")
    found = answer("red in cured", file, game="the-cure")
    assert (found["forced"], asked(found)["cured"]) == (False, ["red"])
    # Two dice cannot total 13.
    assert answer("red in cured", "me.samples.red=2 ? end-actions", game="the-cure")["verdict"] == "never"


@pytest.mark.slow
def test_a_search_that_stops_is_unknown():
    ran = ever("won", f"{THREE_CURES} me@santiago:{REDS}", "--limit", 50)
    assert (ran.status, ran.out[:23]) == (1, "pandemic-2013: Unknown:")
    assert "limit of 50 steps" in ran.out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--from", "atlantis=3"], "atlantis"),
        (["--from", "? drive tokyo"], "it is refused"),
        (["--from", "missing.yaml"], "missing.yaml"),
        (["--from", "", "--players", 3], "--players: it is for a search from set-up"),
        (["--from", "", "--turns", 41], "the limit of 40"),
        (["--limit", 5], "--limit: it goes with --from"),
    ],
)
def test_bad_input_is_refused(arguments, message):
    ran = cli("ever", "won", "--game", "pandemic-2013", *arguments)
    assert ran.status == 2
    assert message in ran.err


@pytest.mark.thorough
def test_an_event_and_two_cards_from_the_researcher_make_a_win():
    position = (
        f"{THREE_CURES} scientist@paris:tokyo,osaka,lima,cairo medic@paris:essen,miami,airlift "
        "dispatcher@delhi:delhi,london,bogota,tehran "
        "researcher@lagos:milan,riyadh,seoul,manila,government-grant"
    )
    found = answer("won", position)
    assert (found["forced"], asked(found)["result"]) == (True, "won")
    # With one of those cards gone, the hands have three red cards between them, and she needs four.
    assert answer("won", position.replace(",manila", ""))["verdict"] == "never"
