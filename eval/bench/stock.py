"""The stock ways, each run as a process of its own: `python -m eval.bench.stock NAME ...`."""

import sys
from pathlib import Path


def encode_opinions(folder: str) -> None:
    """Only the reading and the encoding. It tags nothing and writes no brief."""
    import nupunkt
    import pypdfium2
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
    for path in sorted(Path(folder).iterdir()):
        pages = (page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))
        model.encode(nupunkt.sent_tokenize(" ".join(pages)))


def index_library(data: str, folder: str) -> None:
    from eval.search.stock import index_stock

    index_stock(Path(data), Path(folder))


def bare_chat() -> None:
    import gradio as gr

    gr.ChatInterface(
        lambda message, history: message, api_name="ask", analytics_enabled=False
    ).launch()


if __name__ == "__main__":
    globals()[sys.argv[1]](*sys.argv[2:])
