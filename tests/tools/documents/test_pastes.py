import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tools.documents.printing import FILLER, wrap
from tools.documents.document import Caption
from tools.documents.reader import read_text
from tools.documents.sentences import split_sentences

PROSE = " ".join(FILLER[:3])


def texts(document, *kinds):
    return [sentence.text for sentence in document.sentences(*kinds)]


def paste(*paragraphs):
    return read_text("\n\n".join(paragraphs))


@pytest.mark.parametrize(
    "sentences",
    [
        ["See Fed. R. Civ. P. 12(b)(6).", "Erie R. Co. v. Tompkins, 304 U. S. 64 (1938).", "Ibid."],
        ["That is not the whole story.", "The rest is in U.S. Const. amend. XIV."],
        ["See id., at 4, and nn. 8, 9 (“It is so.”).", "We agree."],
        ["Cf. Allied Cos. v. Dobson, 69 B.U.L.Rev. 635, 638 (1989).", "Nothing more is needed."],
        ["1. The claim fails.", "2. So does the next."],
    ],
)
def test_citations_do_not_break_sentences(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


@pytest.mark.parametrize("columns", [45, 72, 110])
@pytest.mark.parametrize("newline", ["\n", "\n\n"])
def test_hard_wraps_are_undone(columns, newline):
    text = newline.join(textwrap.wrap(" ".join(FILLER[:20]), columns))
    assert texts(read_text(text)) == FILLER[:20]


def test_only_the_hyphens_of_broken_words_go():
    document = read_text(
        "The long-arm statute gave the court no juris-\ndiction, as the long-\n"
        "arm statute did not reach a successor-in-\ninterest, or any successor in interest."
    )
    assert document.text == (
        "The long-arm statute gave the court no jurisdiction, as the long-arm statute did not "
        "reach a successor-in-interest, or any successor in interest."
    )


def test_text_copied_from_a_slip_opinion():
    lines = wrap(" ".join(FILLER[:60]))
    rows = ["JUSTICE ITO delivered the opinion of the Court.", *lines[:20], "——————", "1 A note."]
    rows += ["2 RIVERA v. OKAFOR", "Opinion of the Court", *lines[20:50]]
    rows += ["Cite as: 590 U. S. ____ (2020) 3", "Opinion of the Court", *lines[50:]]
    document = read_text("\n".join(rows))
    assert texts(document, "opinion")[1:] == FILLER[:60]
    assert texts(document, "footnotes") == ["1 A note."]
    assert {sentence.page for sentence in document.sentences("opinion")} == {1, 2, 3}


def test_text_copied_from_westlaw():
    document = paste(
        "900 F.3d 100\nUnited States Court of Appeals, Fourth Circuit.",
        "Ana RIVERA, Plaintiff-Appellant,\nv.\nOKAFOR TRUCKING, INC., Defendant-Appellee.",
        "No. 17-2001\nDecided: August 9, 2018",
        f"Synopsis\nBackground: {PROSE}",
        "Opinion\nLEE, Circuit Judge:",
        "[1] [2] The driver *102 was served at **415 home by a man he knew. "
        "See Poe, 2005 WL 315, at *9.",
        "*103 AFFIRMED.",
        "All Citations\n900 F.3d 100",
        "Footnotes\n1 Nobody says otherwise.",
        "End of Document",
    )
    assert [(s.text, s.page) for s in document.sentences("opinion")] == [
        ("LEE, Circuit Judge:", 101),
        ("The driver was served at home by a man he knew.", 101),
        ("See Poe, 2005 WL 315, at *9.", 102),
        ("AFFIRMED.", 103),
    ]
    assert document.caption == Caption(
        title="Rivera v. Okafor Trucking, Inc.",
        court="United States Court of Appeals, Fourth Circuit",
        year=2018,
        citation="900 F.3d 100",
        docket="17-2001",
    )
    assert document.paged_by == "900 F.3d 100"
    assert texts(document, "footnotes") == ["1 Nobody says otherwise."]


@pytest.mark.parametrize(
    ("byline", "kind", "author"),
    [
        ("Justice O'CONNOR, with whom Justice ITO joins, dissenting.", "dissent", "O'Connor"),
        ("McKAY, Circuit Judge, concurring in the judgment:", "concurrence", "McKay"),
        ("Ito, J. (dissenting).", "dissent", "Ito"),
        ("ITO, Chief Judge, concurring in part and dissenting in part.", "dissent", "Ito"),
        ("JUDGE ITO, specially concurring:", "concurrence", "Ito"),
        ("Dissenting opinion by Judge Ito.", "dissent", "Ito"),
        ("Ito, J., dissenting", "dissent", "Ito"),
        ("DISSENT", "dissent", None),
    ],
)
def test_a_separate_opinion_is_not_the_courts(byline, kind, author):
    document = paste("PER CURIAM.", PROSE, "Affirmed.", byline, FILLER[9])
    assert texts(document, "opinion") == ["PER CURIAM.", *FILLER[:3], "Affirmed."]
    assert (document.parts[-1].kind, document.parts[-1].author) == (kind, author)


@pytest.mark.parametrize(
    "paragraph",
    [
        "Judge Ito, dissenting below, thought that the claim had come too late to be heard.",
        "Second, J. Ito sold the machines to a dealer who then sold them on in this country.",
        "Justice Ito delivered the opinion of the Court in that case, and we follow it today.",
        "Justice Ito, dissenting, would have held that the claim had come too late.",
    ],
)
def test_a_mention_of_a_judge_opens_nothing(paragraph):
    document = paste("JUSTICE LEE delivered the opinion of the Court.", PROSE, paragraph, PROSE)
    assert [part.kind for part in document.parts] == ["opinion"]


def test_a_part_without_a_majority_is_a_plurality():
    byline = "JUSTICE LEE delivered the opinion of the Court, except as to Part II–B."
    document = paste(byline, "I", PROSE, "II", "A", PROSE, "B", FILLER[9], "III", PROSE)
    assert texts(document, "plurality") == ["B", FILLER[9]]


@pytest.mark.parametrize(
    ("paragraphs", "is_opinion"),
    [
        ([PROSE, "We hold that service was good. The judgment is affirmed."], True),
        ([PROSE, "The motion to dismiss is GRANTED."], True),
        ([PROSE, "The motion is denied. Was the ruling correct?"], False),
        ([PROSE, "Therefore the motion should be denied."], False),
        ([PROSE, "The Court said: “We reverse.” Its critics were many."], False),
        (["Chapter 3", "LEE, J.", PROSE, "Affirmed.", "Notes and Questions", PROSE], False),
        (["Whisk the eggs with the sugar until they are pale. Bake for an hour."], False),
        (["UNITED STATES DISTRICT COURT", "RIVERA v. OKAFOR", "COMPLAINT", PROSE], False),
    ],
)
def test_opinions_are_told_from_other_writing(paragraphs, is_opinion):
    assert paste(*paragraphs).is_opinion == is_opinion


PIECES = [
    "\n",
    "\n\n",
    " ",
    "-\n",
    "*12",
    "*461 ",
    "[1]",
    "——————",
    "II",
    "# ",
    "v.",
    "7",
    "\ue000",
]
PIECES += ["LEE, J.", "JUSTICE ITO, dissenting.", "Cite as: 1 U. S. 2", "We affirm.", FILLER[0]]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=40).map("".join))
def test_sentences_cover_the_text_in_order(text):
    document = read_text(text)
    end = 0
    for sentence in document.sentences():
        assert document.text[end : sentence.start].strip() == ""
        assert document.text[sentence.start : sentence.end] == sentence.text != ""
        end = sentence.end
    assert end == len(document.text)
    assert "\ue000" not in document.text


def test_judges_named_in_the_front_matter_open_nothing():
    document = paste(
        "UNITED STATES COURT OF APPEALS FOR THE NINTH CIRCUIT",
        "RIVERA v. OKAFOR",
        "Opinion by Judge Lee",
        "Dissent by Judge Ito",
        PROSE,
        "Sam Poe (argued), Fresno, California, for Plaintiff-Appellant.",
        "OPINION",
        "LEE, Circuit Judge:",
        FILLER[9],
    )
    assert texts(document, "opinion") == ["LEE, Circuit Judge:", FILLER[9]]
    assert texts(document, "dissent") == []


def test_a_treatise_cited_by_its_star_page_keeps_it():
    document = paste(*FILLER[:100], "See 3 Kent, Law *379.", *FILLER[100:])
    assert "Law *379." in document.text
    assert {sentence.page for sentence in document.sentences()} == {None}
