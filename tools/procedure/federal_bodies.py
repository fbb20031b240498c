"""Names that may belong to a federal agency. No list of them is whole, so this goes by shape."""

import re
from collections.abc import Iterator

from tools.procedure.states import STATES

_STATE = "|".join(STATES)
_WORD = r"(?!The\b)[A-Z][\w'’-]{0,30}"
_BODY = """(?:Administration|Administrator|Agency|Archives|Authority|Board|Bureau|Centers?\\ for
    |Command|Commission|Commissioner|Congress|Corps|Council|Department|Endowment|Foundation|Guard
    |Institutes?|Institution|Mint|Office|Secretary|Service)"""
_NAME = re.compile(
    rf"""\b(?:
        (?:{_WORD}\ (?:and\ |of\ )?){{0,5}} {_BODY} (?:\ of(?:\ the)?(?:\ {_WORD}){{1,4}})?
      | (?:Federal|National)(?:\ {_WORD}){{1,4}}
      | (?<=[Tt]he\ )[A-Z]{{3,6}} | (?:US|[FN])[A-Z]{{2,4}}
      | (?i:amtrak|atf|cia|dea|doj|eeoc|epa|fda|hhs|hud|osha|ssa|tsa|tva|the\ (?:sec|va)
          |(?:federal|federally\ owned|government)\ (?:corporation|instrumentality))
    )\b""",
    re.VERBOSE,
)
_NOT_FEDERAL = re.compile(
    rf"\b(?:(?:{_STATE}) (?:State )?(?:Board|Bureau|Commission|Department|Office|Secretary)"
    r"|City|County|School|Clerk|Court|Rules?|Act|Bank|Insurance|Travel|CEO|CFO|HOA|LL[CP]|FR[A-Z]+)\b"
)
_SAID_TO_BE_PRIVATE = re.compile(
    r",? (?:Act|Inc|LL[CP]|Ltd|Co|Company)\b"
    rf"|(?:,| is) an? (?:private|city|county|state|{_STATE})\b"
)


def possible_federal_bodies(text: str) -> Iterator[range]:
    """Where each name stands in the text."""
    for name in _NAME.finditer(text):
        if not (_NOT_FEDERAL.search(name[0]) or _SAID_TO_BE_PRIVATE.match(text, name.end())):
            yield range(*name.span())
