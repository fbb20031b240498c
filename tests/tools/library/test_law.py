import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.library.citations import CIVIL, parse_law
from tools.library.civil_rules import LAST_SUBDIVISION
from tools.library.search.phrases import WAYS_TO_ASK, read_phrases
from tools.library.sources.law import read_rules
from tools.library.sources.subdivisions import provisions as provisions_of
from tools.library.sources.subdivisions import read_outline


@pytest.fixture(scope="module")
def provisions(law):
    return {p.citation: p for volume in law for p in volume.passages if p.shelf == "law"}


def test_every_rule_and_statute_that_the_study_material_cites_exists(provisions, services):
    cited = {
        authority
        for item in (*services.guide.points.values(), *services.bank.questions.values())
        for authority in item.authorities
    }
    cited |= set(read_phrases("signposts.txt"))
    law = {citation for citation in cited if not re.search(r" v\. |Restatement|\d{4}\)", citation)}
    assert len(law) > 400
    assert sorted(law - set(provisions)) == []


def test_the_outline_of_the_civil_rules_is_that_of_the_text(provisions):
    rules = (law for law in map(parse_law, provisions) if law.root.startswith(CIVIL))
    in_order = sorted((law.root, "".join(law.path[:1]).strip("()")) for law in rules)
    assert dict(in_order) == LAST_SUBDIVISION


def test_every_phrasing_belongs_to_a_point(services):
    assert set(read_phrases(*WAYS_TO_ASK)) - set(services.guide.points) == set()


def test_every_provision_can_be_asked_for_by_its_citation(provisions):
    assert [citation for citation in provisions if str(parse_law(citation)) != citation] == []


@pytest.mark.parametrize(
    ("citation", "has", "lacks"),
    [
        ("Fed. R. Civ. P. 4(k)(1)(A)", "establishes personal jurisdiction", "100 miles"),
        ("Fed. R. Civ. P. 4(i)", "To serve the United States", "Serving a Corporation"),
        ("Fed. R. Civ. P. 4(d)(1)(A)(i)", "to the individual defendant", "managing or general"),
        ("Fed. R. Civ. P. 12(b)(6)", "must be made before pleading", "improper venue"),
        ("Fed. R. Civ. P. 3", "commenced by filing a complaint", "As amended"),
        ("Fed. R. Civ. P. 4(m)", "90 days", "120 days"),
        ("Supp. Soc. Sec. R. 3", "Commissioner", "commenced by filing"),
        ("28 U.S.C. § 1446(b)(2)(A)", "must join in or consent", "30 days after receipt"),
        ("28 U.S.C. § 1332", "$75,000", "$50,000"),
        ("U.S. Const. amend. VII", "trial by jury", "Civil Cases"),
    ],
)
def test_a_provision_is_its_own_words_and_its_parents_lead_in(provisions, citation, has, lacks):
    assert has in provisions[citation].text
    assert lacks not in provisions[citation].text


def test_a_note_is_cited_as_a_note_and_leads_to_its_subdivision():
    rule, subdivision, note = read_rules(
        "# FEDERAL RULES OF CIVIL PROCEDURE\n\n### Rule 2. Form\n\n(a) One Form. There is one.\n\n"
        "(As amended 2007.)\n\n#### Committee Notes on Rules—2007 Amendment\n\n"
        "*Subdivision (a)*. There were two \\[forms\\]."
    )
    assert (rule.text, subdivision.title) == ("(a) One Form. There is one.", "Form — One Form")
    assert note.citation == "Fed. R. Civ. P. 2 advisory committee's note (2007)"
    assert note.authority == "Fed. R. Civ. P. 2(a)"
    assert note.text.endswith("There were two [forms].")


LABELS = st.sampled_from(["", "(a) ", "(b) ", "(1) ", "(2) ", "(A) ", "(i) ", "(ii) ", "(c)(1) "])


@given(st.lists(LABELS | st.none(), max_size=25))
def test_an_outline_keeps_every_word_in_order(labels):
    paragraphs = ["" if label is None else f"{label}w{n};" for n, label in enumerate(labels)]
    words = re.findall(r"w\d+", " ".join(read_outline(paragraphs).lines()))
    assert words == re.findall(r"w\d+", " ".join(paragraphs))


TREES = st.recursive(st.just([]), lambda trees: st.lists(trees, max_size=4), max_leaves=15)
LEVELS = ("abcd", "1234", "ABCD", ("i", "ii", "iii", "iv"))


def paths(tree, path=()):
    for label, child in zip(LEVELS[len(path)], tree, strict=False) if len(path) < 4 else ():
        yield (*path, label)
        yield from paths(child, (*path, label))


@given(TREES)
def test_flat_paragraphs_get_back_the_citations_that_they_had(tree):
    root = read_outline([f"({path[-1]}) some words;" for path in paths(tree)])
    cited = [passage.citation for passage in provisions_of(root, "", "", "rule", "")]
    assert cited[1:] == ["".join(f"({label})" for label in path) for path in paths(tree)]
