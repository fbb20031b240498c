import pytest
from pydantic import BaseModel

from models.errors import LLMError
from models.llm import LLM
from tests.scripted_llm import Body, Break, Cut, Refusal, Stall
from tools.services import Services
from tools.settings import Settings

KEY = "sk-secret-123"


class Verdict(BaseModel):
    letter: str


@pytest.mark.parametrize("streams", [False, True])
@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (Refusal(401, f"Incorrect API key provided: {KEY}"), "refused the API key"),
        (Refusal(404), "no model named"),
        (Refusal(429), "limiting requests"),
        (Refusal(400, "This model's maximum context length is 4096"), "too long"),
        (Refusal(400, "model does not support tools"), "cannot call tools"),
        (Refusal(500), "error 500"),
        (Stall(1), "did not answer"),
        (Break(), "broke off"),
        ("", "empty reply"),
        ("<think>Let me see.</think>", "empty reply"),
        (Cut("A defendant may not"), "cut the reply short"),
        (Body("<html>Sign in</html>", "text/html"), "did not send a chat reply"),
        (Body(f'{{"error": "Unexpected endpoint for {KEY}"}}'), "did not send a chat reply"),
        (Body('{"choices": null}'), "did not send a chat reply"),
        (Body('{"choices": []}'), "did not send a chat reply"),
    ],
)
def test_a_failure_names_its_cause_and_never_the_key(scripted, step, cause, streams):
    llm = scripted.play(step, key=KEY, timeout=0.3 if isinstance(step, Stall) else 30)
    llm = llm.watched_by(lambda _: None) if streams else llm
    with pytest.raises(LLMError, match=cause) as failure:
        llm.complete("Answer.", "Ready?")
    assert KEY not in str(failure.value) and len(scripted.requests) == 1


@pytest.mark.parametrize("url", ["localhost:11434", "http://localhost:port/v1", "http://[", ""])
def test_a_malformed_address_is_named(url):
    with pytest.raises(LLMError, match="must look like"):
        LLM("model", url).watched_by(print).complete("Answer.", "Ready?")


def test_a_watcher_sees_the_draft(scripted):
    drafts = []
    assert scripted.play("Yes.").watched_by(drafts.append).complete("Answer.", "Ready?") == "Yes."
    assert drafts[-1] == "Yes."


def test_json_is_found_inside_a_fenced_reply(scripted):
    llm = scripted.play('<think>Is it {A}?</think>Here:\n```json\n{"letter": "B"}\n```')
    assert llm.fill(Verdict, "Choose.", "A or B?").letter == "B"
    with pytest.raises(LLMError, match="form"):
        scripted.play("B, I think").fill(Verdict, "Choose.", "A or B?")


def test_a_key_in_the_environment_is_not_consent(scripted, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    assert Services(Settings()).llm is None
    scripted.play("Yes.").complete("Answer.", "Ready?")
    assert scripted.keys == ["Bearer none"]


def test_a_model_runs_in_process():
    llm = LLM("hf:HuggingFaceTB/SmolLM2-135M-Instruct")
    assert "Paris" in llm.complete("Answer in one word.", "What is the capital of France?")


def test_a_server_that_is_not_running_is_named(scripted):
    llm = scripted.play("Yes.")
    scripted.shutdown()
    scripted.server_close()
    with pytest.raises(LLMError, match=r"Could not reach 127\.0\.0\.1"):
        llm.complete("Answer.", "Ready?")
