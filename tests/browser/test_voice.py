"""Who says what, with a stand-in for the browser's voices."""

import json

import pytest
from playwright.sync_api import expect

# As strict as an iPhone: it is mute unless its first utterance comes within a tap.
VOICES = """
window.said = [];
window.talking = false;
let allowed = false;
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
Object.assign(speechSynthesis, {
  getVoices: () => [{ lang: "en-US", localService: false }, ...LOCAL],
  cancel() { talking = false; },
  speak({ text, voice }) {
    allowed ||= window.event?.isTrusted && window.event instanceof UIEvent;
    if (!allowed || !text) return;
    said.push(`${voice.lang}: ${text}`);
    talking = true;
  },
});
"""


def voices(*langs):
    local = [{"lang": lang, "localService": True} for lang in langs]
    return VOICES.replace("LOCAL", json.dumps(local))


def says(screen, pattern):
    search = "pattern => said.some(words => new RegExp(pattern).test(words))"
    screen.page.wait_for_function(search, arg=pattern)


def said(screen):
    return " ".join(screen.page.evaluate("said"))


def test_the_tv_speaks_only_with_a_voice_that_stays_on_the_laptop(open_home):
    home = open_home()
    tv = home.tv(script=voices("en-GB"))
    home.extras("Аня", "Boris")
    tv.tap("game-gribok", "speech-button")
    says(tv, "^en-GB: Hello")
    tv.start()
    says(tv, "^en-GB: .*'s turn")


@pytest.mark.slow
def test_a_child_hears_her_own_prompt_and_her_parents_phone_speaks_for_the_room(open_home):
    home = open_home()
    tv = home.tv(script=voices("de-DE"))
    masha = home.phone("ru", script=voices("ru-RU"))
    mum = home.phone(script=voices("en-GB"))
    home.eye.send("set_speech", on=True)
    tv.tap("speech-button")
    expect(tv["voice-sheet"]).to_contain_text("no English voice")
    expect(tv["voice-sheet"]).to_contain_text("On Windows")
    mum.join("Mum")
    expect(tv["speech"]).to_contain_text("comes from a phone")
    masha.join("Маша", "child")
    tv.tap("close", "game-gribok", "start", "start-lesson")
    says(mum, "Collect baskets")
    says(masha, "^ru-RU: Маша, твоя очередь")
    mum.page.wait_for_function("() => !talking")

    ends_at = home.until(lambda match: match["turn"])["turn"]["ends_at"]
    masha.tap("rules")
    home.until(lambda match: match["turn"]["ends_at"] > ends_at)

    tv.tap("menu", "pause")
    says(mum, "Pause")
    masha.page.wait_for_function("() => !talking")
    assert "your turn" not in said(mum) and "Пауза" not in said(masha) and said(tv) == ""
    tv.tap("menu", "speech")
    mum.page.wait_for_function("() => !talking")
