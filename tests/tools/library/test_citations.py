import pytest
from hypothesis import given
from hypothesis import strategies as st

from tools.library.case_citations import parse_case
from tools.library.case_names import CaseNames
from tools.library.citations import find_citations


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("frcp 26b1", ["Fed. R. Civ. P. 26(b)(1)"]),
        ("Fed.R.Civ.P. 4 (K)(1)(a)", ["Fed. R. Civ. P. 4(k)(1)(A)"]),
        ("Fed. Rule Civ. Proc. 56(a)", ["Fed. R. Civ. P. 56(a)"]),
        ("a 12(b)(6) motion", ["Fed. R. Civ. P. 12(b)(6)"]),
        ("15c1cii", ["Fed. R. Civ. P. 15(c)(1)(C)(ii)"]),
        ("Rule\u00a023.1.", ["Fed. R. Civ. P. 23.1"]),
        ("Rules 19 and 20", ["Fed. R. Civ. P. 19", "Fed. R. Civ. P. 20"]),
        ("Rule 4 and 20 other things", ["Fed. R. Civ. P. 4"]),
        ("FRAP 4a1a", ["Fed. R. App. P. 4(a)(1)(A)"]),
        ("Rule 803(6)(a)", ["Fed. R. Evid. 803(6)(A)"]),
        ("Rule 11 of the Federal Rules of Criminal Procedure", ["Fed. R. Crim. P. 11"]),
        ("Local Rule 56", ["Local Rule 56"]),
        ("28 usc 1404a", ["28 U.S.C. § 1404(a)"]),
        ("§§ 1331, 1332(a)", ["28 U.S.C. § 1331", "28 U.S.C. § 1332(a)"]),
        ("section 1983", ["42 U.S.C. § 1983"]),
        ("Article 3, section 2", ["U.S. Const. art. III, § 2"]),
        ("the 14th Amendment", ["U.S. Const. amend. XIV"]),
        ("550 US 544", ["550 U.S. 544"]),
        (
            "See *Mas v. Perry*, 489 F.2d 1396, 1399 (5th Cir. 1974).",
            ["Mas v. Perry, 489 F.2d 1396 (5th Cir. 1974)"],
        ),
        ("I read it. In Hanna v Plumer the Court", ["Hanna v. Plumer"]),
        ("Rule 10b-5, $75,000, 21 days, on 3 Jan. 2026, Restatement § 27", []),
    ],
)
def test_citations_get_one_spelling(text, expected):
    assert [str(citation) for citation in find_citations(text)] == expected


PIECES = ["Rule", "§", "28 U.S.C.", "12", "1332", "(b)", "(6)", " ", ", ", " v. ", "Erie", "U.S."]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30).map("".join))
def test_spans_are_in_order_and_never_overlap(text):
    edges = [edge for each in find_citations(text) for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(text) for edge in edges)


@given(
    st.sampled_from(["Rule ", "FRCP ", "frcp", "Fed. R. Civ. P. ", "Fed.R.Civ.P. "]),
    st.integers(1, 87),
    st.tuples(*map(st.sampled_from, ("abcdk", "1234", "ABC", ["i", "ii", "iv"]))),
    st.integers(0, 4),
    st.sampled_from(["({})", " ({})", "{}"]),
    st.sampled_from([str, str.lower, str.upper]),
)
def test_a_rule_is_the_same_however_it_is_typed(code, rule, labels, depth, form, case):
    typed = case(f"{code}{rule}" + "".join(map(form.format, labels[:depth])))
    usual = f"Fed. R. Civ. P. {rule}" + "".join(f"({label})" for label in labels[:depth])
    text = f"See {typed}, as amended."
    found = [(str(each), text[each.start : each.end]) for each in find_citations(text)]
    assert found == [(usual, typed)]


TWOMBLY = "Bell Atlantic Corp. v. Twombly, 550 U.S. 544 (2007)"
CASES = CaseNames(
    [
        TWOMBLY,
        "Hanna v. Plumer, 380 U.S. 460 (1965)",
        "Johnson v. City of Shelby, 574 U.S. 10 (2014)",
        "Cities Service Oil Co. v. Dunlap, 308 U.S. 208 (1939)",
        "St. Paul Mercury Indemnity Co. v. Red Cab Co., 303 U.S. 283 (1938)",
        "Moore v. New York Cotton Exchange, 270 U.S. 593 (1926)",
        "Moore v. Chesapeake & Ohio Railway Co., 291 U.S. 205 (1934)",
    ],
    cited=[],
    prose="service of process",
)


@pytest.mark.parametrize(
    "typed", ["twombley", "550 US 544", "Bell Atl. v Twombly", "bell atlantic", TWOMBLY]
)
def test_a_case_is_found_however_it_is_typed(typed):
    assert CASES.find(parse_case(typed)) == TWOMBLY


@pytest.mark.parametrize(
    "typed",
    [
        "Hanna v. Palmer",
        "Johnson v. City of Chicago",
        "Marbury",
        "Moore",
        "Ohio",
        "Service",
        "550 U.S. 545",
        "Smith v. Jones, 550 U.S. 544",
        "",
    ],
)
def test_a_lookalike_is_not(typed):
    assert CASES.find(parse_case(typed)) is None
