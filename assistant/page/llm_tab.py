"""Connecting an LLM, and the line that always says which mode is on."""

from html import escape

import gradio as gr

from assistant.page.site import Seat, Site, Visit
from assistant.render import markdown
from models.errors import UserError
from models.llm import IN_PROCESS, LLM, OPENAI_URL

# Each preset's address and a model to start from.
PRESETS = {
    "OpenAI": (OPENAI_URL, "gpt-4o-mini"),
    "Ollama": ("http://localhost:11434/v1", "llama3.1"),
    "LM Studio": ("http://localhost:1234/v1", ""),
    "Other": ("", ""),
}
TEST_SECONDS = 30


def mode(visit: Visit) -> str:
    if llm := visit.site.llm_of(visit.student):
        return f'<span class="mode on">LLM: {escape(llm.name)} at {escape(llm.host)}</span>'
    place = "server" if visit.site.is_hosted else "computer"
    return f'<span class="mode">No LLM: nothing leaves this {place}</span>'


def llm_tab(site: Site, seat: gr.BrowserState, badge: gr.HTML) -> None:
    gr.Markdown(
        "## Connect an LLM\nPennoyer works without one. With one it writes its answers in plain "
        "words and checks harder questions, and its citations are still checked by code."
    )
    preset = gr.Radio(
        ["OpenAI"] if site.is_hosted else list(PRESETS), value="OpenAI", label="Provider"
    )
    url = gr.Textbox(OPENAI_URL, label="Address", max_lines=1, interactive=not site.is_hosted)
    model = gr.Textbox(PRESETS["OpenAI"][1], label="Model", max_lines=1)
    key = gr.Textbox(label="API key", type="password", info="A local server needs none.")
    statement = gr.Markdown(_statement(OPENAI_URL))
    with gr.Row():
        connect = gr.Button("Test and connect", variant="primary")
        disconnect = gr.Button("Turn the LLM off")
    outcome = gr.Markdown(elem_id="llm-outcome", latex_delimiters=[])

    def test_and_connect(
        url: str, model: str, key: str, seat: Seat | None, request: gr.Request
    ) -> tuple[str, str]:
        visit = site.visit(seat, request)
        url, model, key = url.strip(), model.strip(), key.strip()
        try:
            _check(site, url, model, key)
            LLM(model, url, key, TEST_SECONDS).complete("Reply with one word.", "Ready?")
        except UserError as error:
            return f"**Not connected.** {markdown.escape(str(error))}", mode(visit)
        site.connections[visit.student] = LLM(model, url, key)
        return "**Connected.** The model answered.", mode(visit)

    def turn_off(seat: Seat | None, request: gr.Request) -> tuple[str, str, str]:
        visit = site.visit(seat, request)
        site.connections[visit.student] = None
        return "The LLM is off and its key is forgotten.", mode(visit), ""

    # The key is cleared, so that one provider's is never sent to another.
    preset.input(
        lambda name: (*PRESETS[name], ""), preset, [url, model, key], show_progress="hidden"
    )
    url.change(_statement, url, statement, show_progress="hidden")
    connect.click(test_and_connect, [url, model, key, seat], [outcome, badge])
    disconnect.click(turn_off, seat, [outcome, badge, key])


def _statement(url: str) -> str:
    return (
        "**What is sent:** your messages, the last few turns, and passages from your files and "
        f"the library go to {markdown.escape(url) or 'the address above'} and nowhere else. The "
        "key stays in memory until Pennoyer stops, and is never written to disk."
    )


def _check(site: Site, url: str, model: str, key: str) -> None:
    if site.is_hosted and (url != OPENAI_URL or model.startswith(IN_PROCESS)):
        raise UserError("A hosted page connects to OpenAI only. Run Pennoyer yourself for others.")
    if not model:
        raise UserError("Name the model, as the server lists it.")
    if not (key.isascii() and key.isprintable()):
        raise UserError("The key has a character that no key has. Copy it again.")
