import pytest

from assistant.render.grounding import render
from tools.library.grounding import ground, keyed
from tools.library.quotations import holds
from tools.source import Source

TEXT = "(2) The court should freely give leave when justice so requires. See Rule 16(b)."
SOURCES = [Source(citation="Fed. R. Civ. P. 15(a)(2)", title="Amendments", text=TEXT, kind="rule")]


@pytest.mark.parametrize(
    ("quotation", "expected"),
    [
        ("should freely give leave,", True),
        ("[t]he court . . . give[s] leave", True),
        ("The [judge] should freely give", True),
        ("should give leave", False),
        ("must freely give leave", False),
        ("justice so requires . . . freely give", False),
        ("freely give lea", False),
    ],
)
def test_a_quotation_is_checked_word_for_word(quotation, expected):
    assert holds(TEXT, quotation) == expected


@pytest.mark.parametrize(
    ("reply", "problem"),
    [
        ('Under Fed. R. Civ. P. 15(a) courts "freely give leave" [S1].', None),
        ("Rule 16(b) also matters here. [S1]", None),
        ("Leave is almost always given [S7].", "there is no source S7"),
        ("Leave is almost always given.", "no source is given"),
        ('Courts "must always give leave" [S1].', "is not in the source"),
        ("So held Roe v. Acme, 1 U.S. 2 (1990) [S1].", "Roe v. Acme, 1 U.S. 2 (1990) is not among"),
    ],
)
def test_a_failed_claim_is_kept_and_marked(reply, problem):
    grounded = ground(reply, SOURCES)
    (claim,) = grounded.claims
    assert claim.text[:20] == reply[:20]
    assert problem in claim.problems[0] if problem else not claim.problems
    assert ("Not verified" in render(grounded)) == bool(problem)


def test_each_sentence_answers_for_itself():
    claims = ground("Leave is freely given [S1]. It is never refused at all.", SOURCES).claims
    assert [bool(claim.problems) for claim in claims] == [False, True]


def test_the_model_cannot_plant_a_link_or_an_image():
    shown = render(ground("- See ![x](http://example.org/x) <b>now</b> [S1].", SOURCES))
    assert shown.startswith(r"- See !\[x\]")
    assert "<b>" not in shown


def test_a_source_that_is_cut_short_says_so():
    assert keyed(SOURCES, words=3).endswith("(2) The court [the rest is left out]")
