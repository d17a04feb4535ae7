from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from progress.players import add_player
from progress.schedule.recording import change_settings
from tests.support import add, verse
from tests.trainer.web.forms_support import attempts, initials, make_due
from tests.trainer.web.test_recall_box import WORDS, drawn, with_bank
from trainer.core.recall.question import Question
from trainer.core.recall.recitation import Recitation
from verses.grading import Verdict
from verses.prompts import Way

TEXT = verse("Genesis 1:1").text
KEYS = initials(TEXT)
LISTENING = """speechSynthesis.getVoices = () => [];
speechSynthesis.speak = (said) => (window.heard = (window.heard ?? "") + said.text)"""
LOSING_A_REPLY = """() => {
  const real = fetch;
  window.fetch = async (...sent) => { window.fetch = real; await real(...sent); throw new TypeError("lost"); };
}"""


@pytest.fixture
def reviewing(store, player, clock, server, browsers):
    def begin(way, references=("Genesis 1:1",)):
        clock.now = datetime.now(UTC) - timedelta(days=3)
        make_due(store, change_settings(store, player, way=way), clock, *references)
        page = browsers.join(player.name)
        page.add_init_script(LISTENING)
        page.goto("/drill")
        page.get_by_role("button", name="Start").click()
        expect(page.locator("[data-answer], [value=listen]")).to_be_visible()
        if way in (Way.TYPED, Way.LETTERS):
            expect(page.locator("[data-answer]")).to_be_focused()
        return page

    return begin


def test_first_letters_from_an_on_screen_keyboard_on_a_bad_network(reviewing, store, player):
    page = reviewing(Way.LETTERS)
    page.set_viewport_size({"width": 360, "height": 300})
    keyboard, verse_so_far = page.context.new_cdp_session(page), page.locator("[data-letters]")

    def compose(text):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})

    page.evaluate(LOSING_A_REPLY)
    for count in range(1, 5):
        compose(KEYS[:count])
    keyboard.send("Input.insertText", {"text": f"{KEYS[0]}o{KEYS[1:4]}"})  # the keyboard "corrects" the word
    expect(verse_so_far).to_have_text(" ".join(TEXT.split()[:4]) + " _")
    for part in (page.get_by_role("heading", name="Genesis 1:1"), page.locator(".next"), page.get_by_role("textbox")):
        expect(part).to_be_in_viewport(ratio=1)

    page.keyboard.insert_text(KEYS[4:])
    expect(page.locator("[data-note]")).to_contain_text("No pasting")
    second = page.context.new_page()
    second.goto("/drill")
    second.get_by_role("textbox").press_sequentially(KEYS[4:6])
    expect(second.locator("[data-letters]")).to_have_text(" ".join(TEXT.split()[:6]) + " _")
    page.keyboard.type("z")  # this tab is behind, so it catches up and the key costs nothing
    expect(verse_so_far).to_have_text(" ".join(TEXT.split()[:6]) + " _")
    page.keyboard.type(KEYS[6:])
    expect(page.get_by_role("button", name="Go on")).to_be_focused()
    assert [(each.verdict, each.helps) for each in attempts(store, player, "Genesis 1:1")] == [(Verdict.PASS, 0)]


def test_right_first_letters_outlive_a_killed_server(reviewing, server):
    page, four_words = reviewing(Way.LETTERS), " ".join(TEXT.split()[:4]) + " _"
    page.keyboard.type(KEYS[:4])
    expect(page.locator("[data-letters]")).to_have_text(four_words)
    server.restart()
    page.reload()
    page.get_by_role("button", name="Start").click()
    expect(page.locator("[data-letters]")).to_have_text(four_words)
    page.keyboard.type(KEYS[4:])
    expect(page.get_by_text("Right, by first letters.")).to_be_visible()


def test_a_typed_answer_outlives_a_reload_and_a_killed_server(reviewing, store, player, server):
    page = reviewing(Way.TYPED)
    field = page.get_by_role("textbox")
    page.keyboard.insert_text(TEXT)
    expect(field).to_have_value("")
    page.get_by_role("button", name="Hear it").click()
    expect(page.locator("[data-note]")).to_contain_text("hear the rest")
    assert page.evaluate("heard") == "Genesis 1, verse 1"

    page.keyboard.type(TEXT)
    page.reload()
    expect(field).to_have_value(TEXT)
    server.restart()
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Start").click()
    expect(field).to_have_value(TEXT)
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_text("Word perfect!")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Well done!")).to_be_focused()
    assert [each.verdict for each in attempts(store, player, "Genesis 1:1")] == [Verdict.PASS]


def test_tapped_words_fill_the_blanks(store, player, server, browsers):
    page, recitation = browsers.join(player.name), with_bank(store, None)
    page.goto("/drill")
    page.evaluate("(html) => ByHeart.show(document.getElementById('main'), html)", drawn(recitation))
    for name in (WORDS[3], "Take back", WORDS[1], WORDS[5], WORDS[3]):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator(".words")).to_have_text(recitation.question.text)
    expect(page.locator("[name=typed]")).to_have_value("2 1")


def test_missing_words_are_tapped_as_a_practice_in_the_drill(store, player, server, browsers):
    add(store, player, "Genesis 1:1")
    page = browsers.join(player.name)
    page.goto("/drill")
    page.get_by_role("button", name="Start").click()
    page.get_by_text("Other ways").click()
    page.get_by_role("button", name="pick the missing words").click()
    expect(page.locator("[data-pick]").first).to_be_visible()
    for shown, word in zip(page.locator(".words").text_content().split(), TEXT.split(), strict=True):
        if shown != word:
            page.get_by_role("button", name=word.strip("."), exact=True).click()
    page.get_by_role("button", name="Check it").click()
    expect(page.get_by_text("Word perfect!")).to_be_visible()


def test_a_long_verdict_opens_at_its_first_fault(store, player, server, browsers):
    verses = tuple(verse(f"Psalm 23:{number}") for number in range(1, 7))
    page, recitation = browsers.join(player.name), Recitation(store, None, Question(verses))
    recitation.submit(recitation.question.text.replace("goodness", "kindness"))
    page.goto("/drill")
    page.evaluate("(html) => ByHeart.show(document.getElementById('main'), html)", drawn(recitation))
    expect(page.locator(".marked").get_by_text("kindness")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("size", [(820, 590), (1180, 410)])
def test_a_tablets_keyboard_leaves_the_instruction_and_every_button_in_sight(reviewing, size):
    page = reviewing(Way.TYPED)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    for part in (page.locator(".coached"), *(page.get_by_role("button", name=n) for n in ("Check it", "Give up"))):
        expect(part).to_be_in_viewport(ratio=1)


def test_whole_words_in_the_letters_box_are_marked_as_words(reviewing):
    page = reviewing(Way.LETTERS)
    page.keyboard.type(TEXT.replace("earth.", "east"))
    page.keyboard.press("Enter")
    expect(page.locator(".marked, mark")).to_contain_text("east")


@pytest.mark.parametrize("way", [Way.TYPED, Way.LETTERS])
def test_two_tabs_with_a_change_of_name_record_nothing_on_the_wrong_player(reviewing, store, player, clock, way):
    page = reviewing(way)
    ann = change_settings(store, add_player(store, "Ann"), way=way)
    clock.now = datetime.now(UTC) - timedelta(days=3)
    make_due(store, ann, clock, "Genesis 1:1")
    other = page.context.new_page()
    other.goto("/join")
    other.get_by_role("button", name="Ann").click()
    other.get_by_role("link", name="Start the drill").click()
    other.get_by_role("button", name="Start").click()
    expect(other.locator("[data-answer]")).to_be_visible()

    page.keyboard.type(f"{TEXT}\n" if way is Way.TYPED else KEYS[0])
    expect(page.get_by_role("heading", name="Hello, Ann!")).to_be_visible()
    expect(page.locator(".me")).to_have_text("Ann")
    expect(page.locator("#notice")).to_contain_text("nothing from that page was stored")
    assert attempts(store, player, "Genesis 1:1") == attempts(store, ann, "Genesis 1:1") == []


def test_a_recital_that_was_stopped_is_not_played_again(reviewing, store, player):
    add(store, player, "Psalm 23:1-3")
    page = reviewing(Way.LETTERS, ("Psalm 23:1", "Psalm 23:2", "Psalm 23:3"))

    def recite_two_verses_and_stop():
        expect(page.locator("[data-answer]")).to_be_focused()
        assert page.evaluate("JSON.parse(sessionStorage['recall-keys']).keys") == []
        expect(page.locator("[data-recall]")).to_have_attribute("data-reached", "0")
        keys = initials(verse("Psalm 23:1").text) + initials(verse("Psalm 23:2").text)
        page.keyboard.type(keys)
        expect(page.locator("[data-recall]")).to_have_attribute("data-reached", str(len(keys)))
        page.get_by_role("button", name="Stop for now").click()
        expect(page.locator(".day")).to_be_visible()

    recite_two_verses_and_stop()
    for times in (2, 3):
        page.locator("[id^=r-] button").click()
        recite_two_verses_and_stop()
        assert [len(attempts(store, player, f"Psalm 23:{number}")) for number in (1, 2, 3)] == [times, times, 0]


def test_a_listeners_marks_outlive_a_reload(reviewing):
    page = reviewing(Way.ALOUD)
    page.locator("[value=listen]").click()
    page.get_by_role("button", name="heaven").click()
    page.reload()
    expect(page.locator("[data-mark][aria-pressed=true]")).to_have_text(["heaven"])
    expect(page.locator("[value=right]")).to_be_disabled()


def test_typing_on_a_phone_with_autocorrect_a_lost_network_and_a_keyboard_that_needs_a_tap(reviewing, store, player):
    page = reviewing(Way.TYPED, ("Genesis 1:1", "John 11:35"))
    keyboard, field = page.context.new_cdp_session(page), page.locator("[data-answer]")
    commits = [("teh", "the "), ("begining", "beginning "), ("God", "God "), ("´", "é"), ("shen", "神")]
    for composed, committed in commits:
        for end in range(1, len(composed) + 1):
            keyboard.send(
                "Input.imeSetComposition", {"text": composed[:end], "selectionStart": end, "selectionEnd": end}
            )
        keyboard.send("Input.insertText", {"text": committed})
    expect(field).to_have_value("teh begining God é神")

    field.clear()
    reference = page.locator("#recall-heading").text_content()
    page.keyboard.type(verse(reference).text)
    page.context.set_offline(True)
    page.keyboard.press("Enter")
    expect(page.locator("#offline")).to_be_visible()
    page.context.set_offline(False)
    expect(page.get_by_text("Word perfect!")).to_be_visible()
    assert len(attempts(store, player, reference)) == 1

    page.evaluate("""() => {
      window.focused = [];
      addEventListener("submit", () => focused.push(document.activeElement.tagName));
      addEventListener("focusout", (event) => focused.length && focused.push(event.relatedTarget?.tagName));
    }""")
    page.get_by_role("button", name="Go on").tap()
    expect(field).to_be_focused()
    assert page.evaluate("focused") == ["INPUT", "TEXTAREA"]  # a field within the tap, and never none after it


def test_the_voice_is_one_of_this_device_in_the_bibles_language(player, browsers):
    page = browsers.join(player.name)

    def chosen(language, *voices):
        voices = [dict(zip(("name", "lang", "default", "localService"), each, strict=True)) for each in voices]
        page.evaluate("language => document.getElementById('main').dataset.lang = language", language)
        found = page.evaluate("voices => chooseVoice(voices)", voices)
        return found and (found["lang"], found.get("voice", {}).get("name"))

    english, spanish = ("Ann", "en-GB", True, True), ("Eva", "es-MX", False, True)
    assert chosen("es", english, spanish) == ("es-MX", "Eva")
    assert chosen("en", spanish, english) == ("en-GB", "Ann")
    assert chosen("es", english, ("Online", "es-ES", False, False)) is None
    assert chosen("en", ("India", "en_in", False, True), ("States", "en_us", False, True)) == ("en-us", "States")
    assert chosen("en", ("Bad News", "en-US", True, True), ("Samantha", "en-US", True, True)) == ("en-US", None)


def test_an_older_browser_is_told_so_and_still_saves_house_rules(player, browsers):
    page = browsers.join(player.name)
    expect(page.locator("#too-old")).to_be_hidden()
    page.add_init_script("delete HTMLFormElement.prototype.requestSubmit; delete Array.prototype.findLastIndex")
    page.goto("/play")
    expect(page.locator("#too-old")).to_contain_text("Safari 15.4")
    expect(page.locator("#too-old")).to_be_visible()
    page.get_by_role("button", name="Days of Creation").click()
    page.get_by_text("House rules").click()
    page.locator("#rule-pace select").select_option("instant")
    expect(page.locator("#rule-pace select")).to_have_attribute("data-chosen", "instant")
