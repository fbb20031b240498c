"""Sets text on pages and writes them as a PDF, so that a test can choose the layout."""

import textwrap

FILLER = [
    f"The {who} {did} the {what} before the hearing, and nobody in the room objected to it."
    for what in ("summons", "answer", "motion", "notice", "affidavit", "subpoena", "order", "lease")
    for who in ("plaintiff", "defendant", "clerk", "witness", "marshal")
    for did in ("read", "signed", "copied", "mailed")
]


def put(text, x, y, size=11, rise=0):
    escaped = text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
    return f"BT /F {size} Tf {x} {792 - y + rise} Td ({escaped}) Tj ET"


def width(text, size=11):
    return 0.6 * size * len(text)


def rule(x, y, length=144):
    return f"{x} {792 - y} {length} 0.5 re f"


def diagonal(text):
    return f"BT /F 40 Tf 0.7 0.7 -0.7 0.7 150 250 Tm ({text}) Tj ET"


def wrap(*paragraphs, columns=64):
    return [
        line
        for paragraph in paragraphs
        for line in textwrap.wrap(paragraph, columns, initial_indent="    ")
    ]


def column(lines, x=100, y=100, size=11, leading=14):
    return [
        put(line.strip(), x + width(line, size) - width(line.lstrip(), size), y + i * leading, size)
        for i, line in enumerate(lines)
    ]


def write_pdf(path, pages, trailer=""):
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Courier/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        content = "\n".join(page)
        objects.append(
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>"
        )
        objects.append(f"<</Length {len(content)}>>\nstream\n{content}\nendstream")
    pdf, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        table += f"{len(pdf):010} 00000 n \n"
        pdf += f"{number} 0 obj\n{body}\nendobj\n"
    size = len(objects) + 1
    pdf += (
        f"xref\n0 {size}\n{table}trailer\n<</Size {size}/Root 1 0 R{trailer}>>\n"
        f"startxref\n{len(pdf)}\n%%EOF"
    )
    path.write_bytes(pdf.encode("cp1252"))
    return path
