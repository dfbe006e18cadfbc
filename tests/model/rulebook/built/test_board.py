"""The ask page as a table uses it: by touch, by keyboard, across reloads and with a bad connection."""

import json
from urllib.parse import parse_qs, urlsplit

import pytest

from support import cli

expect = pytest.importorskip("playwright.sync_api").expect  # the test extra lacks it
pytestmark = pytest.mark.slow

NEW = "pandemic-2013"
CHAIN = "kinshasa=3 johannesburg=3 lagos=1"
HOSTILE = "<img/src/onerror=alert(1)>"


def settle(page):
    page.wait_for_selector("#ask-table[aria-busy=false]")


def tap(page, *keys):
    """A place by its name, or a control by its field and value."""
    for key in keys:
        page.click("#ask-sheet-done" if key == "done" else f"[data-name='{key}'], [data-key='{key}']")
    settle(page)


def text(page):
    return page.input_value("#ask textarea")


def start(page, game, question=""):
    page.keyboard.press("Escape")
    page.select_option("#ask select", game)
    page.click("#ask-new")
    if question:
        page.fill("#ask textarea", question)
        page.press("#ask textarea", "Enter")
    settle(page)
    page.click("[data-show=board]")


def verdict(page):
    return page.get_attribute(".ps-verdict", "data-verdict")


def told(page, place):
    return page.get_attribute(f"[data-name='{place}']", "aria-label")


def stored(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes(':game:'))")


def without_python(page):
    page.context.route("**/worker.js", lambda route: route.fulfill(body="", content_type="text/javascript"))


def test_a_chain_is_tapped_in_stepped_through_and_undone(asking):
    start(asking, NEW)
    for city, count in (("kinshasa", 3), ("johannesburg", 3), ("lagos", 1)):
        tap(asking, city, f"cubes.{city}.yellow {count}", "done")
    assert text(asking) == CHAIN
    tap(asking, "kinshasa", "infect.card")
    assert (text(asking), verdict(asking)) == (f"{CHAIN} ? infect kinshasa", "yes")
    assert parse_qs(urlsplit(asking.url).query) == {"game": [NEW], "question": [text(asking)]}
    bursts = []
    for frame in ("first", *["next"] * 9):
        asking.click(f"[data-frame={frame}]")
        settle(asking)
        bursts.append(asking.locator("#ask-board .burst").count())
    assert list(dict.fromkeys(bursts)) == [0, 1, 2]
    asking.click("#ask-undo")
    settle(asking)
    assert (text(asking), told(asking, "khartoum").strip()) == (CHAIN, "Khartoum.")


def test_an_illegal_step_says_why_until_a_tap_makes_it_legal(asking):
    start(asking, NEW, "p1@london:paris p2@london")
    assert asking.locator("[data-step^='give']").count() == 0
    tap(asking, "paris", "action.give")
    assert verdict(asking) == "no"
    assert "may not give the Paris card in London" in asking.inner_text("#ask-verdict")
    tap(asking, "Player 1", "p1.role researcher", "done")
    assert (text(asking), verdict(asking)) == ("researcher@london:paris p2@london ? give paris", "yes")


def test_an_impossible_tap_is_refused_on_its_sheet(asking):
    start(asking, NEW, "medic@lima")
    tap(asking, "Player 2", "p2.role medic")
    fault = asking.inner_text("#ask-sheet-fault")
    assert ("role" in fault, "[" in fault) == (True, False)
    assert asking.get_attribute("[data-key='p2.role none']", "aria-pressed") == "true"
    assert text(asking) == "medic@lima"


def test_the_dice_games_are_tapped_too(asking):
    start(asking, "the-cure")
    tap(asking, "1", "regions.1.red more", "regions.1.red more", "done", "Player 1", "p1.dice treat", "done")
    tap(asking, "treat red from=region")
    assert (verdict(asking), told(asking, "1").count("Red dice in region 1: 1")) == ("yes", 1)
    start(asking, "rapid-response")
    tap(asking, "power", "p1.at", "done", "Player 1", "p1.dice power", "done")
    asking.click("text=Try any step")
    asking.select_option(
        "#ask-steps select", label=asking.text_content("#ask-steps option:has-text('Assign')")
    )
    tap(asking, "placed power", "try")
    assert (text(asking), verdict(asking)) == ("p1@power:power ? assign power", "no")  # a part of a group


def test_an_expansions_colour_is_tapped_like_the_others(asking):
    start(asking, "on-the-brink")
    tap(asking, "lima", "cubes.lima.purple 2", "infect.card")
    assert verdict(asking) == "yes"
    assert told(asking, "lima") == "Lima. Yellow cubes in Lima: 1 · Purple cubes in Lima: 3"


def test_the_board_follows_typing_and_a_change_of_game_leaves_nothing(asking):
    start(asking, NEW, "lima=3 ? infect lima")
    asking.click("#ask-share")
    asking.fill("#ask textarea", "paris 2")
    expect(asking.locator("[data-name=paris]")).to_have_attribute(
        "aria-label", "Paris. Blue cubes in Paris: 2"
    )
    assert asking.locator(".ps-verdict").count() == 0
    asking.press("#ask textarea", "Enter")
    settle(asking)
    asking.click("#ask-share")
    asking.select_option("#ask select", "the-cure")
    settle(asking)
    assert asking.locator(".ps-verdict, .ps-answer, #ask-notice input, [data-name=paris]").count() == 0
    assert (text(asking), urlsplit(asking.url).query) == ("", "game=the-cure")


def test_a_double_tap_plays_a_step_once(asking):
    start(asking, NEW, "atlanta=3")
    asking.dblclick("[data-step='treat blue']")
    settle(asking)
    assert text(asking) == "atlanta=3 ? treat blue"


def test_typing_loses_no_tap_and_undo_goes_first_to_the_game(asking):
    start(asking, NEW)
    tap(asking, "Turn and counters")
    asking.fill("[data-key=outbreaks]", "3")
    tap(asking, "cured red", "done")
    assert text(asking) == "outbreaks=3 cured=red"
    asking.fill("#ask textarea", "no such thing")
    expect(asking.locator("#ask-showing")).to_contain_text("not on this board")
    asking.click("#ask-undo")
    settle(asking)
    assert text(asking) == "outbreaks=3 cured=red"
    asking.fill("#ask textarea", "paris=3")
    tap(asking, "pass")
    assert text(asking) == "paris=3 ? pass"


def test_the_keyboard_reaches_the_board(asking):
    start(asking, NEW)
    asking.focus("#ask-find")
    asking.keyboard.type("sao p")
    for key in ("Enter", "Tab", "Tab", "Tab", "Enter"):
        asking.keyboard.press(key)
    settle(asking)
    for key in ("Tab", "Enter", "Escape"):  # the focus has outlasted the answer
        asking.keyboard.press(key)
    settle(asking)
    assert text(asking) == "sao-paulo=3"
    asking.keyboard.press("ArrowLeft")
    assert asking.evaluate("document.activeElement.dataset.name") == "lima"


@pytest.mark.parametrize(("game", "place"), [(NEW, "lima"), ("the-cure", "1"), ("rapid-response", "cargo")])
def test_every_target_is_a_finger_wide(asking, game, place):
    start(asking, game)
    tap(asking, place)
    small = asking.eval_on_selector_all(
        ":is(#ask, #ask-table) :is(button, input, select, summary)",
        """all => all.filter(each => each.checkVisibility())
            .filter(each => Math.min(each.offsetWidth, each.offsetHeight) < 44)
            .map(each => each.outerHTML)""",
    )
    assert small == []
    assert asking.evaluate("document.documentElement.scrollWidth") <= asking.viewport_size["width"]


def test_the_risks_and_odds_are_those_of_the_command_line(asking):
    position = "players=2 epidemics=5 cards_left=41 epidemics_drawn=1 lima=3 infection_discard=lima"
    start(asking, NEW, position)
    asking.click("[data-show=risk]")
    asking.fill("#ask-odds input", "epidemics_drawn >= 2")
    asking.press("#ask-odds input", "Enter")
    assert "1/10 (10%)" in asking.wait_for_selector("#ask-chance .ps-verdict").inner_text()
    printed = [line.split() for line in cli("risk", "-g", NEW, position).out.splitlines()]
    rows = [row.split() for row in asking.locator("#ask-risks tr").all_inner_texts()]
    assert ["An", "epidemic", "10%"] in rows
    assert [row for row in rows if row not in printed] == []


def test_the_board_and_the_look_up_do_not_wait_for_python(phone, root):
    without_python(phone)
    phone.goto(f"{root}ask/?game={NEW}")
    phone.fill("#ask-find", "shuttle flights")
    assert phone.inner_text("#ask-found li a") == "Shuttle flight"
    phone.click("[data-name=lima]")
    phone.click("[data-key='cubes.lima.yellow 2']")
    assert told(phone, "lima") == "Lima. Yellow cubes in Lima: 2"


def test_a_download_that_breaks_off_says_so_and_no_tap_is_lost(phone, root):
    phone.context.route("**/*.wasm", lambda route: route.abort())
    phone.goto(f"{root}ask/?game={NEW}")
    for key in ("[data-name=lima]", "[data-key='cubes.lima.yellow 2']", "#ask-sheet-done"):
        phone.click(key)
    expect(phone.locator("#ask-status")).to_contain_text("could not be loaded")
    assert not phone.is_editable("#ask textarea")
    phone.context.unroute("**/*.wasm")
    phone.click("#ask-status button")
    expect(phone.locator("#ask textarea")).to_have_value("lima=2")


def test_a_game_outlasts_the_browser_and_is_shared_as_a_link(asking, browser, root, watched):
    start(asking, NEW)
    tap(asking, "lima", "cubes.lima.yellow 2", "cubes.lima.red 1", "done")
    asking.click("#ask-share")
    link, games = asking.input_value("#ask-notice input"), stored(asking)
    for page in watched(browser, root, storage_state=asking.context.storage_state()):
        without_python(page)
        page.goto(f"{root}ask/")
        expect(page.locator("[data-name=lima]")).to_have_attribute("aria-label", told(asking, "lima"))
        assert (text(page), page.is_enabled("#ask-undo")) == ("lima=2 lima.red=1", True)
        page.goto(link)
        assert text(page) == "lima=2 lima.red=1"
        for damaged, why in ((link.rpartition("+")[0], "cut short"), (link.replace("v=1", "v=2"), "newer")):
            page.goto(damaged)
            assert (why in page.inner_text("#ask-notice"), text(page)) == (True, "")
        assert sorted(stored(page)) == sorted(games)


def test_neither_a_link_nor_a_look_up_replaces_a_stored_game(asking):
    start(asking, NEW)
    tap(asking, "lima", "cubes.lima.yellow 1", "done")
    before = stored(asking)
    asking.fill("#ask textarea", "what does the Medic do?")
    asking.press("#ask textarea", "Enter")
    settle(asking)
    assert sorted(stored(asking)) == sorted(before)
    asking.click("[data-games]:not([hidden]) a")
    settle(asking)
    asking.click("[data-show=board]")
    tap(asking, "paris", "cubes.paris.blue 1", "done")
    assert len(stored(asking)) == len(before) + 1
    assert all(game in stored(asking) for game in before)


def test_a_game_of_the_first_format_opens_and_a_damaged_one_is_left_alone(phone, root):
    first = {"format": 1, "game": NEW, "question": "paris=2", "readings": [], "earlier": [""]}
    kept = {
        "a": json.dumps(first | {"saved": "2026-12-29T12:00:00.000Z"}),
        "b": f'{{"format": 1, "question": "{HOSTILE}',
        "c": json.dumps({"format": 2}),
    }
    prefix = f"pandemic-spec:{urlsplit(root).path}ask/:game:"
    phone.goto(root)
    phone.evaluate(
        "games => Object.assign(localStorage, games)", {prefix + id: raw for id, raw in kept.items()}
    )
    phone.goto(f"{root}ask/")
    assert "It is left as it is" in phone.inner_text("#ask-notice")
    assert all(
        words in phone.text_content("#ask-games") for words in ("is damaged", "newer version", HOSTILE)
    )
    settle(phone)
    tap(phone, "paris", "cubes.paris.blue 3")
    now = {key.removeprefix(prefix): raw for key, raw in stored(phone)}
    assert json.loads(now.pop("a"))["earlier"] == ["", "paris=2"]
    assert now == {id: kept[id] for id in "bc"}


def test_a_file_goes_from_the_command_line_to_the_page_and_back(asking, tmp_path):
    first, second = tmp_path / "first.yaml", tmp_path / "second.yaml"
    cli("ask", "--to", first, "medic@lima:paris lima=2 cards_left=40 ? treat")
    start(asking, "the-cure")
    asking.click("#ask-games summary")
    for content, shown in ((first.read_text() + "  outbreaks: 9\n", "first.yaml:"), (first.read_text(), "")):
        first.write_text(content, encoding="utf-16")
        with asking.expect_file_chooser() as chooser:
            asking.click("#ask-open")
        chooser.value.set_files(first)
        asking.wait_for_selector(f"#ask-notice :text('{shown}')" if shown else "[data-name=lima]")
    settle(asking)
    tap(asking, "drive bogota")
    with asking.expect_download() as download:
        asking.click("#ask-save")
    download.value.save_as(second)
    answers = cli("ask", "--from", second, "--json").json["answers"]
    assert [each["game"] for each in answers] == ["pandemic-2008", NEW]
    position = answers[-1]["position"]
    assert (position["players"][0]["at"], position["players"][0]["hand"]) == ("bogota", ["paris"])
    assert (position["actions_left"], sum(position["player_deck"])) == (2, 40)
