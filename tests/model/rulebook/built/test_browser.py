import re
from urllib.parse import urlencode

import pytest

from pandemic_spec.model.language.catalogue import catalogue
from pandemic_spec.model.language.names import plain
from pandemic_spec.model.rulebook.edition import Edition
from support import cli

pytestmark = pytest.mark.slow


def ask(page, game, question):
    page.select_option("#ask select", game)
    page.fill("#ask textarea", question)
    page.press("#ask textarea", "Enter")
    page.wait_for_selector("#ask-table[aria-busy=false] .ps-verdict")


def in_view(page, id):
    """Wait until an anchor is on the screen, and clear of the bar at the top."""
    page.wait_for_function(
        """id => {
            const top = document.getElementById(id)?.getBoundingClientRect().top;
            return top >= document.querySelector('.md-header').offsetHeight && top < innerHeight - 80;
        }""",
        arg=id,
    )


@pytest.mark.parametrize(
    ("game", "id", "page"),
    [
        ("pandemic-2013", "cube.outbreak", "infections"),
        ("pandemic-2008", "medic-may", "rulings"),
        ("pandemic-2013", "cubes-conserved", "verification"),
        ("pandemic-2013", "hand_limit", "facts"),
        ("the-cure", "track_rates", "definitions"),
        ("rapid-response", "crisis.nothing-to-spill", "crises"),
    ],
)
def test_a_permanent_link_lands_on_its_rule_on_a_phone(phone, root, game, id, page):
    phone.goto(f"{root}{game}/#{id}")
    phone.wait_for_url(f"{root}{game}/{page}/#{id}")
    in_view(phone, id)
    assert not any("pyodide" in url or "model.zip" in url for url in phone.requested)


def test_the_link_that_a_command_prints_lands(desktop, root, monkeypatch):
    monkeypatch.setenv("PANDEMIC_SPEC_SITE", root)
    match = cli("rule", "move.charter-flight", "--json").json["matches"][0]
    desktop.goto(match["link"])
    desktop.wait_for_url("**/moving/#move.charter-flight")
    in_view(desktop, "move.charter-flight")


def test_a_link_to_nothing_says_so(desktop, root):
    desktop.goto(f"{root}pandemic-2008/#role.quarantine-specialist.protect")
    assert "names nothing in this game" in desktop.wait_for_selector("#no-such-id").inner_text()


@pytest.fixture(scope="module")
def editions():
    return {id: Edition(entry) for id, entry in catalogue().items()}


def search(page, root, words, down_to=None):
    """For each page that is listed, the address of its best match and all its snippets."""
    box = page.locator("[data-md-component=search-query]")
    for text, shown in (("", "Type to start"), (words, "matching")):
        box.fill(text)
        box.press("End")
        page.wait_for_function(
            "shown => document.querySelector('.md-search-result__meta').textContent.includes(shown)",
            arg=shown,
        )
    if down_to:  # the theme lists ten pages, and more as one scrolls
        page.wait_for_function(
            """part => {
                document.querySelector('.md-search__scrollwrap').scrollTop += 200;
                return document.querySelector(`.md-search-result__item > a[href*='${part}']`);
            }""",
            arg=down_to,
        )
    pages = page.eval_on_selector_all(
        ".md-search-result__item",
        """all => all.map(item => [...item.querySelectorAll(':scope > a')]
            .map(a => [a.href, +a.firstChild.dataset.mdScore, item.textContent]))""",
    )
    best = (max(links, key=lambda link: link[1]) for links in pages)
    return [(href.removeprefix(root), text) for href, _, text in best]


def first(page, root, words):
    return next((address for address, _ in search(page, root, words)), None)


def plural(name):
    return re.sub("(?<![aeiou])y$", "ie", name).removesuffix("s") + "s"


def proper(edition):
    """What the chapters set out in full, by address."""
    chapters, small = {each.id for each in edition.contents.chapters}, edition.contents.bookkeeping
    return {i.address: i for i in edition.contents.items.values() if i.page in chapters and i.id not in small}


@pytest.mark.parametrize("game", catalogue())
def test_search_puts_the_rule_first_for_every_role_event_crisis_and_step(desktop, root, editions, game):
    edition, wrong = editions[game], {}
    rules, types = proper(edition), edition.spec.types
    names = [
        edition.english.value(member)
        for kind in types.keys() & {"Role", "Event", "Crisis"}
        for member in types[kind].type.members
    ]
    rows = {at: edition.rule(item) for at, item in rules.items() if item.section == "rows"}
    steps = {at: row for at, row in rows.items() if row.kind == "decision" and row.form}
    assert len(names) > 9
    assert len(steps) > 9
    desktop.goto(f"{root}{game}/")
    for name in names:
        titled = [at for at, item in rules.items() if name.startswith(item.title.split(":")[0])]
        for typed in {name, plural(plain(name).replace("-", " "))}:
            if (found := first(desktop, root, typed)) not in titled:
                wrong[typed] = found
    for at in steps:
        if (found := first(desktop, root, rules[at].title)) != at:
            wrong[rules[at].title] = found
    for verb in {row.form.verb for row in steps.values()}:
        if (found := first(desktop, root, verb)) not in rules:
            wrong[verb] = found
    assert wrong == {}


def test_search_reads_plurals_spellings_and_accents_alike(desktop, root):
    expected = {
        ("quarantine", "quaran"): "pandemic-2013/roles/#role.quarantine-specialist.protect",
        ("shuttle", "Shuttle flights", "move.shuttle-flight"): "pandemic-2013/moving/#move.shuttle-flight",
        ("disease", "diseases"): "pandemic-2013/components/#Colour",
        ("colour", "color", "colors"): "the-cure/facts/#Colour",
        ("neighbour", "neighbors"): "pandemic-2013/components/#neighbours",
        ("Treatment Centre", "treatment centers"): "the-cure/glossary/#term.treatment-centre",
        ("Sao Paulo", "São Paulo", "MONTREAL", "st petersburg"): "pandemic-2013/components/#City",
        ("crisis", "crises"): "rapid-response/crises/#crisis.draw",
        ("die", "dice"): "rapid-response/facts/#Die",
        ("reexamined research",): "the-cure/events/#event.re-examined-research",
        ("flight path", "flightpath"): "rapid-response/components/#stop",
        ("setup", "set-up", "setting up"): "pandemic-2013/set-up/",
        ("airlift 2008",): "pandemic-2008/events/#event.airlift",
        ("learn to play",): "pandemic-2013/learn/",
        ("2008 against 2013",): "pandemic-2013/against-pandemic-2008/",
        ("house rules",): "house-rules/",
        ("xyzzy", "constructor", "*(:"): None,
    }
    desktop.goto(root)
    wanted = {typed: address for group, address in expected.items() for typed in group}
    assert {typed: first(desktop, root, typed) for typed in wanted} == wanted


@pytest.mark.parametrize("words", ["charter flight", "quarantine specialist", "safety drill"])
def test_search_ends_with_the_manual_and_shows_no_ids(desktop, root, editions, words):
    desktop.goto(root)
    addresses, snippets = zip(*search(desktop, root, words, down_to="/learn/"), strict=True)
    in_a_book = [at.split("/")[0] in editions and "/verification/" not in at for at in addresses]
    assert in_a_book == sorted(in_a_book, reverse=True)
    assert any("/learn/" in at for at in addresses)
    ids = {item.id for edition in editions.values() for item in edition.contents.items.values()}
    assert {id for id in ids if re.search("[._]", id) and id in " ".join(snippets)} == set()


def test_search_finds_a_rule(desktop, root):
    desktop.goto(root)
    desktop.locator("[data-md-component=search-query]").press_sequentially("charter flight", delay=30)
    desktop.locator(".md-search-result a[href$='2013/moving/#move.charter-flight']").click()
    desktop.wait_for_url("**/moving/#move.charter-flight")
    in_view(desktop, "move.charter-flight")


@pytest.mark.parametrize(
    "page",
    [
        "",
        "pandemic-2013/",
        "pandemic-2013/learn/",
        "pandemic-2013/infections/",
        "pandemic-2013/against-pandemic-2008/",
        "the-cure/coverage/",
        "rapid-response/activating/",
    ],
)
def test_no_page_is_wider_than_a_phone(phone, root, page):
    phone.goto(root + page)
    phone.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert phone.evaluate("document.documentElement.scrollWidth") <= phone.viewport_size["width"]


@pytest.mark.parametrize(
    ("game", "question"),
    [
        ("pandemic-2013", "kinshasa=3 johannesburg=3 lagos=1 ? infect kinshasa; infect johannesburg"),
        ("pandemic-2013", "me@london:paris you@london ? give paris"),
        (
            "pandemic-2013",
            "me:government-grant stations=atlanta,paris,lima,cairo,tokyo,essen ? grant milan from=lima",
        ),
        ("pandemic-2008", "me@atlanta:airlift paris=3 ? infect paris; airlift paris pawn=me"),
        ("the-cure", "regions.1.red=3 ? infect red:1 red:1 blue:x"),
        ("the-cure", "me@1:sail ? sail 3"),
        ("rapid-response", "me@power:power,power,power ? assign power power power; activate"),
        ("rapid-response", "me@water:water ? assign water"),
    ],
)
def test_the_ask_page_agrees_with_the_command_line(asking, game, question):
    (expected,) = cli("ask", "--game", game, question, "--json").json["answers"]
    ask(asking, game, question)
    assert asking.get_attribute(".ps-verdict", "data-verdict") == expected["verdict"]
    cited = asking.eval_on_selector_all(".ps-trace .ps-cite", "links => links.map(link => link.title)")
    trace = [line for line in expected["trace"] if not line["quiet"]]
    assert cited == [id for line in trace for id in (line["rule"], *line["exceptions"])]
    shown = asking.text_content("#ask-verdict") + asking.text_content("#ask-answer")
    reasons = [expected["headline"]] * (expected["verdict"] != "depends")
    assert all(text in shown for text in [*reasons, *(line["text"] for line in trace), *expected["assumed"]])
    assert asking.locator("#ask-answer svg").count() > 0


def test_editions_that_disagree_answer_apart(asking):
    ask(asking, "pandemic", "me@atlanta:airlift paris=3 ? infect paris; until before-placing")
    assert asking.eval_on_selector_all(".ps-verdict", "all => all.map(one => one.dataset.verdict)") == [
        "depends",  # that they disagree comes first
        "yes",
        "no",
    ]


def test_a_question_in_words_finds_rulings_and_is_no_verdict(asking):
    ask(asking, "pandemic", "do I draw another card to replace the epidemic?")
    assert asking.get_attribute(".ps-verdict", "data-verdict") == "matches"
    assert "epidemic" in asking.inner_text("#ask-answer li")


def test_a_worked_example_opens_on_the_ask_page_and_its_trace_leads_back(phone, root):
    phone.goto(f"{root}the-cure/infections/")
    phone.click("text=Try it yourself")
    phone.wait_for_selector(".ps-verdict[data-verdict=yes]")
    assert "infect" in phone.input_value("#ask textarea")
    phone.click(".ps-cite[title='outbreak.spill']")
    phone.wait_for_url("**/infections/#outbreak.spill")
    in_view(phone, "outbreak.spill")


def test_the_address_holds_the_question_and_its_text_stays_text(desktop, root):
    hostile = "<img/src/onerror=alert(1)>"
    desktop.goto(f"{root}ask/?{urlencode({'game': hostile, 'question': hostile, 'reading': hostile})}")
    assert hostile in desktop.wait_for_selector(".ps-verdict[data-verdict=error]").inner_text()
    assert desktop.locator("article img").count() == 0
    for question in (f"{hostile}=1", f"? drive {hostile}", "</p><script>alert(1)</script> what is this"):
        ask(desktop, "pandemic-2013", question)
        assert desktop.locator("#ask-table img, #ask-table script").count() == 0
        assert desktop.url.endswith(urlencode({"game": "pandemic-2013", "question": question}))
    desktop.go_back()
    desktop.wait_for_function("text => document.forms.ask.question.value === text", arg=f"? drive {hostile}")


def test_without_pyodide_the_page_gives_the_command_instead(browser, root, watched):
    bare = root.replace("/rules/", "/bare/")
    for page in watched(browser, bare):
        page.goto(f"{bare}ask/?{urlencode({'game': 'orchard', 'question': 'crow=1 ? pick <b>'})}")
        page.wait_for_selector("#ask-command:has-text('orchard')")
        assert page.text_content("#ask-command") == "pandemic-spec ask --game orchard 'crow=1 ? pick <b>'"
