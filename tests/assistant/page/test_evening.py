"""One student, on their own computer, in Chromium."""

import json
from zipfile import ZipFile

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from assistant.conversation import respond
from assistant.examples import EXAMPLES
from assistant.history import History
from tests.scripted_llm import Call, Refusal, Stall
from tests.tools.study.test_practice import let_a_day_pass
from tools.context import LOCAL_STUDENT
from tools.database import Database

OPINION = EXAMPLES["Brief a short fictional opinion"].split("\n\n", 1)[1]
MARKUP = '<img src="http://127.0.0.1:9/a.png"><b>bold</b> ![x](http://127.0.0.1:9/b.png)'


@pytest.fixture(scope="module")
def server(serve):
    return serve()


@pytest.fixture
def student(server, visit):
    return visit(server)


def start_again(student):
    student.page.get_by_role("button", name="New conversation").click()
    expect(student.replies).to_have_count(0)


def test_the_four_jobs_work_from_their_examples(student):
    for example, shown in [
        ("Where is a corporation", "principal place of business"),
        ("Check a multiple-choice", "%"),
        ("Brief a short fictional", "citizenship of each of its members"),
        ("Summarize a reading", "three conditions"),
    ]:
        start_again(student)
        expect(student.press(example)).to_contain_text(shown)


def test_an_evening_is_all_there_after_a_reload_and_a_restart(server, student, tmp_path):
    (tmp_path / "orchard.txt").write_text(OPINION, encoding="utf-8")
    student.say("Where is a corporation a citizen?").get_by_role(
        "link", name="1332(c)(1)"
    ).first.click()
    expect(student.panel).to_contain_text("Model-written")
    expect(student.press("Give me an example")).to_contain_text("Common mistakes")

    brief = student.say("", tmp_path / "orchard.txt")
    brief.get_by_role("link", name="We hold that a limited").click()
    expect(student.panel.locator(".target mark")).to_contain_text("conclusion We hold that")
    assert (
        "word/document.xml" in ZipFile(student.save(brief.get_by_text("Save as Word"))).namelist()
    )
    assert json.loads(student.save(brief.get_by_text("Save as JSON")).read_bytes())["triples"]
    expect(student.say("In this case, what spoiled the harvest?")).to_contain_text("compressor")

    student.say(EXAMPLES["Check a multiple-choice question"])
    expect(student.say("why not D?")).to_contain_text("talks with any witness")
    expect(student.log.get_by_text("Checking the options")).to_have_count(2)
    # The last step takes a moment to fold shut.
    expect(student.replies.last).not_to_contain_text("Called", use_inner_text=True)
    evening = student.replies.all_inner_texts()
    assert len(evening) == 6

    student.reload()
    expect(student.replies).to_have_text(evening, use_inner_text=True)
    student.page.goto("about:blank")  # an open page would reload itself, and race with us
    server.restart()
    student.visit(server.url)
    expect(student.replies).to_have_text(evening, use_inner_text=True)


def test_a_bad_file_is_named_and_the_good_one_is_still_read(student, tmp_path):
    (tmp_path / "orchard.txt").write_text(OPINION, encoding="utf-8")
    (tmp_path / "cut.pdf").write_bytes(b"%PDF-1.4")
    reply = student.say("", tmp_path / "cut.pdf", tmp_path / "orchard.txt")
    expect(reply).to_contain_text("Left out. cut.pdf")
    expect(reply).to_contain_text("We hold that")


def test_the_box_stays_on_a_phone_screen_as_it_grows(server, visit):
    student = visit(server, viewport={"width": 390, "height": 700})
    student.box.fill("A line of my essay.\n" * 6)
    expect(student.page.locator("#message")).to_be_in_viewport(ratio=1)


def test_a_conversation_is_renamed_reopened_exported_and_deleted(student):
    page, listing = student.page, student.page.locator("#conversations")
    student.say("Hello")
    page.get_by_role("button", name="Manage this conversation").click()
    page.get_by_label("New title").fill("Tuesday")
    page.get_by_role("button", name="Rename").click()
    expect(listing).to_contain_text("Tuesday")
    start_again(student)
    listing.get_by_text("Tuesday").click()
    expect(student.replies).to_contain_text("Ask about a rule")
    exported = student.save(page.get_by_role("button", name="Export")).read_text("utf-8")
    assert exported.startswith("# Tuesday") and "> Hello" in exported
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Delete").click()
    expect(listing).not_to_contain_text("Tuesday")


def test_a_long_chat_opens_at_its_end_and_shows_the_rest_when_asked(server, student, context):
    history = History(Database(server.home / "pennoyer.sqlite3"), LOCAL_STUDENT)
    for text in ["A long evening"] + ["Hello"] * 28 + [EXAMPLES["Work a diversity hypothetical"]]:
        history.add("long", respond(context, text)[0])
    student.reload()
    student.page.locator("#conversations").get_by_text("A long evening").click()
    asked = student.log.get_by_test_id("user")
    expect(asked).to_have_count(18)
    student.log.get_by_text("Correct or add a fact").click()
    expect(student.panel).to_contain_text("The facts")
    student.log.get_by_text("Show the 12 earlier turns").click()
    expect(asked).to_have_count(30)
    expect(asked.nth(12)).to_be_in_viewport()


def test_a_fact_corrected_in_the_form_is_worked_again(student):
    reply = student.press("Work a diversity")
    expect(reply).to_contain_text("There is diversity jurisdiction")
    reply.get_by_text("Correct or add a fact").click()
    student.panel.get_by_label("Domicile when").first.fill("New Jersey")
    reply = student.answer_to(student.panel.get_by_role("button", name="Work it again").click)
    expect(reply).to_contain_text("no diversity jurisdiction")


def test_a_missed_point_comes_back_after_a_restart(server, student, services):
    def shown_question():
        database = Database(server.home / "pennoyer.sqlite3")
        with database.transaction() as db:
            [(task,)] = db.execute("SELECT task FROM attempts ORDER BY at DESC LIMIT 1")
        return database, services.bank.questions[task]

    lines = student.say("Quiz me on removal").inner_text().splitlines()
    database, missed = shown_question()
    assert missed.analysis not in student.page.content()
    wrong = next(option.text for option in missed.options if not option.correct)
    letter = next(line[0] for line in lines if line[3:] == wrong)
    graded = student.answer_to(student.log.get_by_role("button", name=letter, exact=True).click)
    expect(graded).to_contain_text(f"Not {letter}")

    server.kill()
    let_a_day_pass(database)
    server.start()
    student.reload()
    student.open_tab("Progress")
    expect(student.page.locator("#strength")).to_contain_text("0 of 1")
    assert (
        "collection.anki2" in ZipFile(student.save(student.page.get_by_text("for Anki"))).namelist()
    )
    student.page.get_by_text("Review what is due").click()
    expect(student.replies.last).to_contain_text("a point that you missed before")
    _, again = shown_question()
    assert again.point == missed.point and again.id != missed.id


def test_the_guide_is_browsed_and_its_outline_saved(student):
    student.open_tab("Guide")
    guide = student.page.locator("#guide")
    outline = student.save(guide.get_by_text("Save the attack outline")).read_text("utf-8")
    assert "<h3>Order of analysis</h3>" in outline
    student.page.get_by_label("Find a point").fill("pennoyer")
    guide.locator("summary", has_text="Pennoyer v. Neff").click()
    expect(guide.locator("details[open]")).to_contain_text("against the opinion's text")


def test_a_file_added_to_the_library_is_searched_until_it_is_removed(student, tmp_path):
    page = student.page
    (tmp_path / "notes.md").write_text(
        "# Week 3\n\nThe zebra mnemonic lists the waivable defenses."
    )
    student.open_tab("Library")
    page.locator(".sheet input[type=file]").set_input_files(tmp_path / "notes.md")
    expect(page.locator("#holdings")).to_contain_text("notes.md")
    student.open_tab("Chat")
    expect(student.say("What does the zebra mnemonic list?")).to_contain_text("notes.md")
    student.open_tab("Library")
    page.get_by_label("Your files").click()
    page.get_by_role("option", name="notes.md").click()
    page.get_by_role("button", name="Remove from the library").click()
    expect(page.locator("#holdings")).not_to_contain_text("notes.md")


def test_markup_stays_text_and_nothing_is_fetched_from_elsewhere(server, student, tmp_path):
    (tmp_path / "reading.txt").write_text(f"The claims are $75,000 and $80,000 in all. {MARKUP}")
    student.say(f"{MARKUP} $$75,000 and $$80,000", tmp_path / "reading.txt")
    expect(student.log.get_by_test_id("user")).to_contain_text(MARKUP)
    expect(student.replies).to_contain_text("$75,000 and $80,000")
    expect(student.page.locator("#log :is(.prose img, .prose b, .katex)")).to_have_count(0)
    assert {url for url in student.requests if not url.startswith((server.url, "blob:"))} == set()


def test_an_llm_is_connected_used_stopped_and_forgotten(server, student, scripted):
    page, key = student.page, "sk-kept-in-memory"
    student.open_tab("Settings")
    page.get_by_label("Address").fill(scripted.url)
    page.get_by_label("Model", exact=True).fill("scripted")
    page.get_by_label("API key").fill(key)
    for step, outcome in [(Refusal(401, key), "refused the API key"), ("Yes", "Connected.")]:
        scripted.play(step)
        page.get_by_role("button", name="Test and connect").click()
        expect(page.locator("#llm-outcome")).to_contain_text(outcome)
    expect(page.locator("#mode")).to_contain_text("LLM: scripted at 127.0.0.1")
    student.open_tab("Chat")

    search = Call("search_library", {"question": "Where is a corporation a citizen?"})
    scripted.play(search, f"It has two homes [S1]. It has a third as well [S77]. {MARKUP}")
    expect(student.say("and companies?")).to_contain_text("there is no source S77")
    expect(student.log.locator(".prose img")).to_have_count(0)

    scripted.play(Stall(80))
    student.box.fill("What is venue?")
    student.box.press("Enter")
    expect(student.log).to_contain_text("Asking scripted")
    student.reload()  # the page finds the answer that is on its way
    expect(student.log).to_contain_text("Asking scripted")
    page.locator("#message .stop-button").click()
    expect(student.replies.last).to_have_text("Stopped.")

    student.open_tab("Settings")
    page.get_by_role("button", name="Turn the LLM off").click()
    expect(page.locator("#mode")).to_contain_text("No LLM")
    assert f"Bearer {key}" in scripted.keys
    assert not any(key.encode() in f.read_bytes() for f in server.home.rglob("*") if f.is_file())


@pytest.mark.parametrize(
    "screen",
    [{}, {"color_scheme": "dark"}, {"viewport": {"width": 390, "height": 800}}],
    ids=["desktop", "dark", "phone"],
)
def test_no_screen_has_a_serious_accessibility_fault(server, visit, screen):
    student = visit(server, **screen)

    def faults():
        violations = Axe().run(student.page).response["violations"]
        serious = (each for each in violations if each["impact"] in ("serious", "critical"))
        return [(each["id"], node["html"][:200]) for each in serious for node in each["nodes"]]

    found = faults()
    student.press("Brief a short fictional").get_by_text("Read the opinion").click()
    expect(student.panel).to_contain_text("compressor")
    found += faults()
    student.page.keyboard.press("Escape")
    expect(student.panel).to_be_hidden()
    assert student.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for tab in ("Guide", "Progress", "Library", "Settings"):
        student.open_tab(tab)
        student.page.wait_for_timeout(700)
        found += faults()
    assert sorted(set(found)) == []
