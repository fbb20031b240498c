"""A cite-check: the count first, then a row for each citation and quotation."""

from collections import Counter

from assistant.render.markdown import blocks, escape, table
from tools.check_citations import CiteCheck

_STATUS = {"verified": "verified", "mismatch": "mismatched", "not_in_library": "not in the library"}
_MARK = {
    "verified": "✓ Verified",
    "mismatch": "**✗ Mismatch**",
    "not_in_library": "? Not in the library",
}


def render(result: CiteCheck) -> str:
    checks = list(dict.fromkeys(result.citations + result.quotations))
    if not checks:
        return "I found no citation or quotation to check. Paste the text that holds them."
    counts: Counter[str] = Counter(check.status for check in checks)
    summary = ", ".join(f"{counts[key]} {words}" for key, words in _STATUS.items() if key in counts)
    rows = ((escape(check.text), _MARK[check.status], escape(check.detail)) for check in checks)
    return blocks(
        f"**{summary}.**",
        table(("As written", "Result", "Why"), rows),
        "*Checked by rules against the library. Pin pages are not checked, nor whether an "
        "authority supports the claim or is still good law.*",
    )
