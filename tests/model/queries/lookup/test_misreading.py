"""What `rule` says first cannot be taken for the answer to another question, or about another game."""

import re
from functools import cache

import pytest

from pandemic_spec.model.queries.lookup.index import load_index
from pandemic_spec.model.queries.lookup.places import game_of_position
from pandemic_spec.model.queries.lookup.search import search
from pandemic_spec.model.queries.lookup.statements import stands_alone
from pandemic_spec.model.queries.lookup.words import question_in, stem
from support import cli, toy_with, write

index = cache(load_index)


def stored(*kinds):
    pages = (page for family in index()["families"] for page in family["pages"] if page["kind"] in kinds)
    return [article for page in pages for article in page["editions"].values()]


@pytest.mark.slow
def test_every_verdict_ruling_and_reading_of_every_game_is_a_statement():
    articles = stored("question", "ruling")
    texts = [text for one in articles for text in (one["answer"], *one.get("readings", {}).values())]
    assert len(texts) > 300
    assert [text for text in texts if not stands_alone(text)] == []


def test_no_reason_opens_with_a_yes_or_no_nor_a_rulings_with_a_pronoun():
    """`ask` shows a ruling's reason without its verdict."""
    assert [one["id"] for one in stored("question", "ruling") if re.match(r"(Yes|No)\W\W", one["why"])] == []
    assert [
        one["id"] for one in stored("ruling") if re.match(r"(Its?|He|His|She|Her|They)\b", one["why"])
    ] == []


@pytest.mark.parametrize(
    "reply",
    [
        "Yes. It takes cubes like any other city.",
        "No to both. Whoever holds one may play it.",
        "All 4, and if you find the last cure you win.",
        "For both, though others may have filled it.",
        "In 2013, no, the card is resolved first.",
        "The Dispatcher's. His card must match.",
        "Two to four.",
        "It cannot be played at that moment.",
    ],
)
def test_a_reply_that_leans_on_its_question_is_no_statement(reply):
    assert not stands_alone(reply)


OLD = """
questions:
  - id: crop-size
    question: Does a tree bear fruit?
    verdict: Yes. It bears {crop}.
    why: The leaflet says so.
    rules: crop
    check: {holds: crop == 3}
"""


@pytest.mark.parametrize("command", ["rule", "ask"])
def test_an_old_verdict_is_shown_only_with_its_own_question(tmp_path, command):
    write(toy_with(tmp_path) / "orchard" / "questions" / "all.yaml", OLD)
    asked = command, "does a tree never bear fruit", "--spec", tmp_path
    tied = 'The answer to "Does a tree bear fruit?" is: Yes. It bears 3.'
    assert cli(*asked, "--json").json["matches"][0]["answer"] == tied
    assert [line.strip() for line in cli(*asked).out.splitlines() if "Yes" in line] == [tied]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("does an outbreak destroy a research station?", "destroys"),
        ("can I airlift a research station?", "pawn"),
        ("do I draw my two cards at the start of my turn?", "actions first"),
        ("Rapid Response: does activating a room cost a die?", "costs no die"),
        ("do I skip the infection step after an epidemic?", "still happen"),
        ("how many diseases do we need to cure, four or five?", "all four diseases"),
    ],
)
def test_a_question_put_the_other_way_round_is_settled(text, words):
    """The search was tuned with these in sight."""
    assert words in search(index(), text)["matches"][0]["answer"]


@pytest.mark.parametrize("command", ["rule", "ask"])
@pytest.mark.parametrize(
    "text", ["can the scientist move a cube to a hand", "what does the Nurse do in a city with cubes"]
)
def test_a_weak_match_says_so_first_and_shows_rules(command, text):
    found, out = cli(command, text, "--json").json, cli(command, text).out
    assert out.startswith("Weak match")
    assert {match["fit"] for match in found["matches"]} == {"loose"}
    assert {rule["kind"] for rule in found["bearing"]} <= {"rule", "exception", "fact"}
    assert found["bearing"][0]["title"] in out.partition("Rules that bear on your words")[2]


def test_a_close_match_has_no_notice():
    found = search(index(), "do I draw again after an epidemic?")
    assert (found["notice"], found["not_covered"], found["bearing"]) == (None, [], [])


@pytest.mark.parametrize(
    ("text", "games", "name"),
    [
        ("In Pandemic Legacy does the Medic remove all cubes?", [], "Pandemic Legacy"),
        ("does the medic remove all cubes in legcy", [], "Pandemic Legacy"),
        ("in Iberia must I spend a water token", [], "Pandemic Iberia"),
        ("how do I cure in fall of rome", ["the-cure"], "Fall of Rome"),
        ("how do samples work in In the Lab", [], "In the Lab"),
        ("in the lab: how do I cure", [], "In the Lab"),
        ("can the virologist cure with any cards", [], "Virologist"),
        ("can the bio-terrorist take a shuttle flight", [], "Bio-Terrorist"),
        ("how do we capture the bioterrorist", ["on-the-brink"], "Bio-Terrorist"),
        ("The Cure: what does the Quarantine Specialist do", [], "Quarantine Specialist"),
        ("experimental meds rerolls", [], "Experimental Meds"),
    ],
)
def test_what_we_lack_is_not_answered_from_another_game(text, games, name):
    found = search(index(), text, games)
    assert [gap["name"] for gap in found["not_covered"]] == [name]
    assert found["matches"] == []
    assert found["notice"].startswith(f"The spec does not cover {name}")


@pytest.mark.parametrize("command", ["rule", "ask"])
def test_the_commands_say_first_what_is_not_covered(command):
    ran = cli(command, "in legacy does the medic remove all cubes")
    assert (ran.status, ran.out.startswith("The spec does not cover Pandemic Legacy")) == (0, True)
    assert "A treatment costs" not in ran.out


@pytest.mark.parametrize(
    "text",
    [
        "do I have to be in the lab to cure",
        "In the lab, can I cure with 4 cards?",
        "who can pilot the plane",
        "can the purple pawn move the medic",
        "base game, not Legacy: does the Medic remove all cubes",
        "what does the Quarantine Specialist do",
        "The Cure: what does the Generalist do",
    ],
)
def test_everyday_words_and_our_own_names_are_covered(text):
    found = search(index(), text)
    assert found["matches"]
    assert "does not cover" not in (found["notice"] or "")


def test_a_namesake_is_answered_with_a_caution():
    found = search(index(), "what does the Generalist do")
    assert found["matches"][0]["game"] == "the-cure"
    assert found["notice"].startswith(
        "This is for Pandemic: The Cure. Generalist is in Pandemic: On the Brink too"
    )


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("what is the hand limit", "pandemic-2013"),
        ("how do we win in pandemic", "pandemic-2013"),
        ("what is the archivist's hand limit", "on-the-brink"),
        ("how do we cure purple", "on-the-brink"),
        ("on the brink: what does the generalist do", "on-the-brink"),
        ("role.archivist.fetch", "on-the-brink"),
    ],
)
def test_an_expansion_answers_only_when_something_points_to_it(text, game):
    games = [match["games"] for match in search(index(), text)["matches"]]
    assert game in games[0] and all(("on-the-brink" in each) == (game == "on-the-brink") for each in games)


@pytest.mark.parametrize(
    ("text", "games"),
    [("does the generalist get five actions in the base game", []), ("archivist", ["pandemic-2013"])],
)
def test_a_role_of_the_expansion_is_not_in_the_base_game(text, games):
    assert search(index(), text, games)["notice"].startswith("There is no ")


def test_a_name_stops_being_uncovered_once_the_tables_have_it(tmp_path):
    listed = "uncovered:\n  - {names: Vineyard, parts: [Scare, Beekeeper]}\n  - {names: Orchard}\n"
    write(toy_with(tmp_path) / "orchard" / "questions" / "all.yaml", listed)
    found = cli("rule", "orchard scare beekeeper", "--spec", tmp_path, "--json").json
    assert found["not_covered"] == [{"name": "Beekeeper", "part_of": "Vineyard", "also_in": []}]


@pytest.mark.parametrize("text", ["Airlift dice", "can the Dispatcher keep an airlift die"])
def test_airlift_dice_are_found_by_their_printed_name(text):
    match = search(index(), text)["matches"][0]
    assert match["game"] == "the-cure"
    assert "helicopter" in match["answer"]


def test_the_question_is_told_from_the_story_around_it():
    assert question_in("We cured red. Lima is full, does it break out?").strip() == "does it break out?"
    assert question_in("hand limit") == "hand limit"


def test_a_doer_is_not_its_deed_and_other_endings_still_go():
    assert stem("researchers") == stem("researcher") != stem("research")
    assert stem("discovered") == stem("discovering") == stem("discover")


@pytest.mark.parametrize(
    ("text", "opening"),
    [
        ("too few dice in the bag for an epidemic", "The Cure: "),
        ("discard-or-epidemic-first", "Pandemic (2008 edition): "),
        ("do I draw again after an epidemic?", "Do I draw"),
    ],
)
def test_the_first_line_names_the_game_or_edition_that_alone_it_holds_for(text, opening):
    assert cli("rule", text).out.startswith(opening)


def test_a_choice_of_ours_says_so_right_under_its_verdict():
    lines = cli("rule", "short-bag-in-epidemic").out.split("\n\n")[1].splitlines()
    assert "our choice" in lines[-1]
    assert "Standing" not in cli("rule", "epidemic-is-not-replaced").out.split("\n\n")[1]


@pytest.mark.parametrize(
    ("text", "games", "notice"),
    [
        ("can the quarantine stop an outbreak in 2008", [], "no Quarantine Specialist in Pandemic (2008"),
        ("what does the medic do in rapid response", [], "no Medic in Pandemic: Rapid Response"),
        ("when can I play Forecast", ["the-cure"], "no Forecast in Pandemic: The Cure"),
        ("Rapid Response: how do we win", ["pandemic-2013"], "names Pandemic: Rapid Response, but"),
    ],
)
def test_a_name_from_another_game_or_edition_is_pointed_out_first(text, games, notice):
    found = search(index(), text, games)
    assert notice in found["notice"].partition(". ")[0]
    assert {match["fit"] for match in found["matches"]} <= {"loose"}


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("Paris has 3 cubes and Essen has 2, what happens if we draw Paris?", "'pandemic-spec ask'"),
        ("paris=3 ? infect paris", "'pandemic-spec ask'"),
        ("the Medic is in Cairo with three black cubes, what happens", "POSITION ? STEP"),
        ("The Cure: region 1 has 3 red and another lands there", "'pandemic-spec ask --game the-cure'"),
    ],
)
def test_rule_points_a_position_to_ask(text, where):
    found = cli("rule", text, "--json").json
    assert found["matches"] == []
    assert found["notice"].startswith("This describes a position")
    assert where in found["notice"]


@pytest.mark.parametrize(
    ("text", "id"),
    [
        ("can I move from Paris to London", "neighbours"),
        ("do I have to go back to Atlanta to cure", "cure-at-any-station"),
        ("my city has 2 blue and 1 yellow and gets another blue, is that an outbreak?", "mixed-colours"),
        (
            "Who goes first when the largest cities in two hands are Chicago and Lima, which tie?",
            "first-player-tie",
        ),
    ],
)
def test_to_name_a_place_or_a_number_is_no_position_and_needs_no_tables(text, id):
    found = search(index(), text)
    assert (found["matches"][0]["id"], game_of_position(index(), found, ())) == (id, None)


def test_an_edition_that_is_compared_with_another_is_not_the_only_one_searched():
    match = search(index(), "how do the first and second edition differ")["matches"][0]
    assert (match["id"], match["games"]) == ("edition-changes", ["pandemic-2008", "pandemic-2013"])
