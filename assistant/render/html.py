"""Our Markdown as HTML, for what is shown outside the chat."""

from markdown_it import MarkdownIt

_PARSER = MarkdownIt("commonmark", {"html": False})


def to_html(markdown: str) -> str:
    return str(_PARSER.render(markdown))
