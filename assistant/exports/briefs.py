"""A brief as a file to keep: Markdown, Word or JSON."""

import re
from io import BytesIO

from assistant.render.brief_case import render
from models.errors import UserError
from tools.briefing.brief import Brief

_NOT_IN_XML = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")


def export_brief(brief: Brief, suffix: str) -> bytes:
    match suffix:
        case "md":
            return f"{render(brief)}\n".encode()
        case "docx":
            return _word_file(render(brief), brief.name)
        case "json":
            return f"{brief.model_dump_json(indent=2)}\n".encode()
    raise UserError(f"A brief cannot be saved as “{suffix}”. Choose md, docx or json.")


def _word_file(markdown: str, title: str) -> bytes:
    """Made from the Markdown, so that both say the same. The type is set to fit one page."""
    import docx
    from docx.shared import Inches, Pt
    from markdown_it import MarkdownIt

    file = docx.Document()
    file.core_properties.title = _NOT_IN_XML.sub("", title)[:250]
    file.core_properties.author = file.core_properties.comments = ""
    page, normal = file.sections[0], file.styles["Normal"]
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Inches(0.7)
    normal.font.size = Pt(10)
    normal.paragraph_format.space_after, normal.paragraph_format.line_spacing = Pt(4), 1
    style = "Normal"
    styles = {"heading_open": "Heading 2", "list_item_open": "List Bullet"}
    for token in MarkdownIt().parse(_NOT_IN_XML.sub("", markdown)):
        style = styles.get(token.type, style)
        if token.children:
            paragraph, style = file.add_paragraph(style=style), "Normal"
            emphasis = {"strong": 0, "em": 0}
            for piece in token.children:
                if piece.tag in emphasis:
                    emphasis[piece.tag] += piece.nesting
                elif piece.content:
                    run = paragraph.add_run(piece.content)
                    run.bold, run.italic = (bool(depth) or None for depth in emphasis.values())
    saved = BytesIO()
    file.save(saved)
    return saved.getvalue()
