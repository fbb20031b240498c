"""Which Civil Rules exist, known even before their text is fetched."""

import re

from tools.library.citations import CIVIL, LawCitation

# Each rule with the letter of its last subdivision. A test compares this with the text in force.
_OUTLINE = """
1 2 3 4n 4.1b 5d 5.1d 5.2h 6d 7b 7.1b 8e 9h 10c 11d 12i 13i 14c 15d 16f 16.1c 17d 18b 19d 20b 21
22b 23h 23.1c 23.2 24c 25d 26g 27c 28c 29b 30g 31c 32d 33d 34c 35b 36b 37f 38e 39c 40 41d 42b
43d 44c 44.1 45g 46 47c 48c 49b 50e 51d 52c 53h 54d 55d 56h 57 58e 59e 60e 61 62h 62.1c 63 64b
65f 65.1 66 67b 68d 69b 70e 71 71.1l 72b 73c 74 75 76 77d 78b 79d 80 81d 82 83b 84 85 86b 87c
"""
LAST_SUBDIVISION = {
    f"{CIVIL} {number}": letter for number, letter in re.findall(r"([\d.]+)([a-z]?)", _OUTLINE)
}


def is_unknown_rule(citation: LawCitation) -> bool:
    return citation.root.startswith(CIVIL) and citation.root not in LAST_SUBDIVISION


def is_past_last_subdivision(citation: LawCitation) -> bool:
    last = LAST_SUBDIVISION.get(citation.root)
    return last is not None and bool(citation.path) and citation.path[0].strip("()") > last
