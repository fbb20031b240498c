"""Builds a pattern from a list of wordings, so that each can be read and changed alone."""

import re


def any_of(*wordings: str, ignore_case: bool = False) -> re.Pattern[str]:
    return re.compile("|".join(wordings), re.IGNORECASE if ignore_case else 0)
