"""Names of judges, parties and courts, which opinions print in capitals."""

import re

_SMALL = {"a", "an", "and", "at", "de", "ex", "for", "in", "of", "on", "re", "rel", "the"}
_INITIALISMS = {"AG", "II", "III", "LLC", "LLP", "LP", "PLC", "USA", "SEC", "EEOC", "FDIC", "EPA"}


def ordinary_case(name: str) -> str:
    """ "O'CONNOR" becomes "O'Connor", "McINTYRE" "McIntyre", and "AT&T" stays as it is."""

    def word(match: re.Match[str]) -> str:
        text = match[0]
        if text.lower() in _SMALL and match.start() and len(text) > 1:
            return text.lower()
        if mac := re.fullmatch(r"M[cC]([A-Z]{2,})", text):
            return "Mc" + mac[1].capitalize()
        is_spelt_out = not re.search("[AEIOUY]", text) and name[match.end() :][:1] != "."
        if text in _INITIALISMS or "&" in text or is_spelt_out or not text.isupper():
            return text
        return text.capitalize()

    return re.sub(r"(?<=\w['’])S\b", "s", re.sub(r"[^\W\d_]+(?:&[A-Z]+)?", word, name))
