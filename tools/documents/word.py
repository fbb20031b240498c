"""Word files: paragraphs, tables, heading styles and footnotes."""

import re
from io import BytesIO
from itertools import groupby, islice
from zipfile import BadZipFile, ZipFile
from zlib import error as zlib_error

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.parser import parse_xml
from lxml import etree

from tools.documents import limits
from tools.documents.blocks import Block, printable, table_row
from tools.documents.limits import UnreadableError

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_SIGNS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
_WITHDRAWN = (f"{_W}vanish", f"{_W}strike", f"{_W}dstrike")


def word_blocks(data: bytes) -> list[Block]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            sizes = {member.filename: member.file_size for member in archive.infolist()}
        xml = sum(size for name, size in sizes.items() if name.endswith((".xml", ".rels")))
        limits.check(xml, limits.MAX_XML_BYTES, "bytes of text once unpacked")
        limits.check(sum(sizes.values()), limits.MAX_UNPACKED_BYTES, "bytes once unpacked")
        document = docx.Document(BytesIO(data))
        levels = {style.style_id: _level(style.name or "") for style in document.styles}
        blocks = _paragraphs(document.element.body, levels)
        for link in document.part.rels.values():
            if link.reltype.endswith(("/footnotes", "/endnotes")):
                notes = _paragraphs(parse_xml(link.target_part.blob), {})
                blocks += [Block(note.text, is_note=True) for note in notes]
    except (BadZipFile, zlib_error, EOFError, RuntimeError, etree.XMLSyntaxError) as error:
        raise UnreadableError(limits.DAMAGED) from error
    except (KeyError, ValueError, OpcError) as error:
        raise UnreadableError(
            "is not an ordinary Word file inside. Open it, and save it as Word (.docx) or PDF."
        ) from error
    return blocks


def _level(style: str) -> int:
    heading = re.fullmatch(r"heading (\d)|title", style.lower())
    return int(heading[1] or 1) if heading else 0


def _paragraphs(root: etree._Element, levels: dict[str, int]) -> list[Block]:
    _remove_unread(root)
    blocks = []
    for owner, paragraphs in groupby(root.iter(f"{_W}p"), key=_row_or_paragraph):
        style = owner.find(f"{_W}pPr/{_W}pStyle")
        level = 0 if style is None else levels.get(style.get(f"{_W}val", ""), 0)
        if text := table_row(map(_text, paragraphs)):
            blocks.append(Block(text, level))
    return blocks


def _remove_unread(root: etree._Element) -> None:
    """Tracked changes are accepted, and hidden or struck words go. A fallback repeats its box."""
    for mark in list(root.iter(*_WITHDRAWN)):
        run = next(mark.iterancestors(f"{_W}r"), None)
        is_on = mark.get(f"{_W}val") not in ("0", "false", "off")
        if run is not None and is_on and mark in run.findall(f"{_W}rPr/*"):
            run.clear()
    etree.strip_elements(root, _FALLBACK, f"{_W}moveFrom", f"{_W}del")


def _row_or_paragraph(paragraph: etree._Element) -> etree._Element:
    """A table's row is read across, unless it lays out a page, with several paragraphs a cell."""
    row = next(paragraph.iterancestors(f"{_W}tr"), None)
    if row is None:
        return paragraph
    sizes = [len(list(islice(cell.iter(f"{_W}p"), 2))) for cell in row.findall(f"{_W}tc")]
    return row if len(sizes) > 1 and max(sizes) == 1 else paragraph


def _text(paragraph: etree._Element) -> str:
    text = "".join(
        _SIGNS.get(piece.tag) or piece.text or ""
        for piece in paragraph.iter(f"{_W}t", *_SIGNS)
        if next(piece.iterancestors(f"{_W}p")) is paragraph  # not in a text box within it
    )
    return printable(text).strip()
