"""Exports go to the browser inside the event's reply, so none lies in a shared file cache."""

from base64 import b64encode

import gradio as gr
from gradio.events import Dependency

_SAVE = """(file) => {
  if (!file) return;
  const [name, data] = file.split("\\n");
  const bytes = Uint8Array.from(atob(data), (character) => character.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}"""


def download(name: str, content: bytes) -> str:
    return f"{' '.join(name.split())}\n{b64encode(content).decode()}"


def then_save(event: Dependency, outbox: gr.Textbox) -> None:
    """Saves what the event put in the outbox, if anything."""
    event.success(None, outbox, js=_SAVE)
