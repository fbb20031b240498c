"""Web pages, and the formats that are read by way of HTML: Markdown and CourtListener's JSON."""

import json
import re

import lxml.html
from lxml import etree

from tools.documents import limits
from tools.documents.blocks import Block, printable, table_row
from tools.documents.limits import UnreadableError
from tools.documents.plain import text_blocks

_BLOCK_TAGS = re.compile(
    "p|div|center|blockquote|h[1-6]|li|dd|dt|tr|pre|section|article|main|body|hr|table|[uod]l"
    "|opinion|author|parties|court|docketnumber|attorneys|footnote"
)
_NOT_TEXT = {"head", "script", "style", "noscript", "nav", "footer", "button", "select", "svg"}
_SITE = re.compile(
    r"(?<![a-z])(?:nav|navbar|navigation|menu|breadcrumbs?|sidebar|cookies?|banner|footer|"
    r"contentinfo|share|advert\w*|\w*toc)(?![a-z])"
)
_NOTES = re.compile(r"(?<!has-)(?<!with-)(?:foot|end)note(?![-_]?ref)")
_NOTE_CALL = re.compile(r"\(?(?:\d{1,3}|[*†]+)\)?|↩.?")
_CELL = "\x1f"  # which `printable` leaves in no incoming text
_OPINION_FIELDS = ("html_with_citations", "html_lawbox", "html", "html_columbia", "xml_harvard")


def html_blocks(html: str) -> list[Block]:
    parser = lxml.html.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    root = etree.fromstring(printable(html).encode(), parser)
    if root is None:
        return []
    _remove_site(root)
    blocks: list[Block] = []
    pieces: list[str] = []
    open_blocks = [Block("")]

    def end_paragraph(is_loose: bool) -> None:
        """Text outside any paragraph tag is laid out with line breaks, as plain text is."""
        text, kind = "".join(pieces), open_blocks[-1]
        pieces.clear()
        row = table_row(_one_line(printable(cell)) for cell in text.split(_CELL))
        found = text_blocks(text) if is_loose and "\n\n" in text else [Block(row)]
        blocks.extend(Block(b.text, kind.level or b.level, kind.is_note) for b in found if b.text)

    tags = ["body"]
    for event, element in etree.iterwalk(root, events=("start", "end")):
        tag = str(element.tag)
        if _BLOCK_TAGS.fullmatch(tag):
            end_paragraph(is_loose=tags[-1] in ("body", "div", "pre"))
            if event == "start":
                level = int(tag[1]) if re.fullmatch(r"h\d", tag) else open_blocks[-1].level
                is_note = open_blocks[-1].is_note or bool(_NOTES.search(_names(element)))
                open_blocks.append(Block("", level, is_note))
                tags.append(tag)
            else:
                open_blocks.pop()
                tags.pop()
        if event == "start":
            pieces.append({"br": "\n", "td": _CELL, "th": _CELL}.get(tag, ""))
            pieces.append(element.text or "")
        else:
            pieces.append(element.tail or "")
    return blocks


def markdown_blocks(text: str) -> list[Block]:
    from markdown_it import MarkdownIt

    text = re.sub(r"\A--- *\n.*?\n--- *\n", "", text, flags=re.DOTALL)
    # Pandoc and Quarto add fences, attributes and footnotes.
    text = re.sub(r"^:::.*|\{[#.][^{}\n]{,200}\}|\{\{<[^{}\n]{,200}\}\}", "", text, flags=re.M)
    text = re.sub(r"^\[\^([^\]\s]{1,40})\]: *", '\n<p class="footnote">', text, flags=re.M)
    text = re.sub(r"\[\^[^\]\s]{1,40}\]", "", text)
    return html_blocks(MarkdownIt().enable("table").render(text))


def courtlistener_blocks(text: str) -> list[Block]:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(limits.DAMAGED) from error
    for name in (*_OPINION_FIELDS, "plain_text") if isinstance(record, dict) else ():
        if isinstance(value := record.get(name), str) and value.strip():
            return html_blocks(value) if name in _OPINION_FIELDS else text_blocks(value)
    raise UnreadableError("is JSON, but not a CourtListener opinion. Save its text as a .txt file.")


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _names(element: etree._Element) -> str:
    return " ".join(
        [str(element.tag), *(element.get(a, "") for a in ("class", "id", "role"))]
    ).lower()


def _remove_site(root: etree._Element) -> None:
    """Take out menus, lists of links, footnote calls and paragraph numbers."""
    etree.strip_elements(root, *_NOT_TEXT, with_tail=False)
    total = _length(root)
    for main in root.iter("main", "article"):
        if _length(main) > total / 2:
            main.tail = None
            root[:] = [main]
            break
    for element in list(root.iter()):
        if _is_clutter(element, total):
            element.text, element[:] = None, []


def _is_clutter(element: etree._Element, total: int) -> bool:
    names = _names(element)
    if element.tag == "sup" or (element.tag in ("a", "span") and re.search(r"note|\bnum\b", names)):
        return bool(_NOTE_CALL.fullmatch(_text(element)))
    if element.tag in ("ul", "ol", "header") and not _NOTES.search(names):
        linked = sum(_length(link) for link in element.iter("a"))
        if linked > 0.6 * _length(element):
            return True
    return bool(_SITE.search(names)) and _length(element) < total / 3


def _text(element: etree._Element) -> str:
    return _one_line(etree.tostring(element, method="text", encoding="unicode", with_tail=False))


def _length(element: etree._Element) -> int:
    return len(_text(element))
