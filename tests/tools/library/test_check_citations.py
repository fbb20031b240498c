import pytest

from assistant.render.check_citations import render
from tools.check_citations import check_citations

OK, WRONG, ABSENT = "verified", "mismatch", "not_in_library"


@pytest.mark.parametrize(
    ("text", "citations", "quotations"),
    [
        ("Bell Atl. Corp. v. Twombly, 550 U.S. 544, 570 (2007); 28 usc 1331", [OK, OK], []),
        ("Ashcroft v. Iqbal, 556 U.S. 662 (2010)", [WRONG], []),
        ("Ashcroft v. Iqbal, 556 U.S. 626 (2009)", [WRONG], []),
        ("Smith v. Jones, 550 U.S. 544 (2007)", [WRONG], []),
        ("Twombly, 556 U.S. at 678", [WRONG], []),
        ("Mas v. Perry, 489 F.2d 1396 (9th Cir. 1974)", [WRONG], []),
        ("Rule 12(b)(9), Rule 99 and 42 U.S.C. § 1983", [WRONG, ABSENT, ABSENT], []),
        ("Hertz v. Friend, 130 S. Ct. 1181 (2010)", [ABSENT], []),
        (
            'Rule 8(a)(2) asks for "a short and plain statement." Rule 9(b) asks more.',
            [OK, OK],
            [OK],
        ),
        ('Rule 8(a)(2) asks for "a long and full statement." Rule 9(b) too.', [WRONG, OK], [WRONG]),
        ('Rule 15(a)(1) says to "freely give leave."', [WRONG], [WRONG]),
        ("“There is no federal general common law.” Erie R.R. v. Tompkins (1938).", [OK], [OK]),
        ('See Ashcroft v. Iqbal. Recitals "are always enough." Id. at 678.', [WRONG], [WRONG]),
        ('Twombly wants "enough facts to state a claim".', [], [OK]),
        ('It "does away with supervisory liability." Iqbal, 556 U.S. at 688.', [WRONG], [WRONG]),
        ('The dissent says that Iqbal "does away with supervisory liability."', [], [OK]),
        ('28 U.S.C. § 1332(a) requires "complete diversity."', [OK], [ABSENT]),
        ('Rule 26(b)(1) reaches "relevant evidence."', [OK], [ABSENT]),
        ('Rule 56(a) asks for a "genuine issue."', [WRONG], [WRONG]),
        ("Rule 15(a)(2) says to 'rarely give leave when justice so requires.'", [WRONG], [WRONG]),
        ("“There is . . . federal general common law.” Erie (1938).", [WRONG], [WRONG]),
        ("“There is no . . . common law.” Erie (1938).", [OK], [OK]),
        ("Twombly (2009) led to Iqbal (2009), as Smith (2012) notes.", [WRONG, OK], []),
        ("Iqbal v. Ashcroft (2009)", [WRONG], []),
        ('Twombly wants relief "probable on its face." 550 U.S. at 570.', [WRONG], [WRONG]),
        ('"Anything at all." Celotex Corp. v. Catrett, 477 U.S. 317 (1986).', [OK], [ABSENT]),
        ('Rule 8(a) is met by "the guards kicked him daily." Compl. ¶ 4.', [OK], [ABSENT]),
        ('Rule 9(b) bars the allegation that Dan "lied about the old brakes."', [OK], [ABSENT]),
        ('Rule 23 "stems from equity practice of old," Amchem, supra, at 613.', [OK], [ABSENT]),
        ('Rule 8 applies. The ticket says "sue us within one year." Id. at 27a.', [OK], [ABSENT]),
        ('See Rule 8(a)(2). It takes "a long and very full story." Id.', [WRONG], [WRONG]),
        (
            'Iqbal (2009) read Rule 8. Labels "are quite enough for us." Id. at 678.',
            [WRONG, OK],
            [WRONG],
        ),
        ('Iqbal says that guards "threw him against the wall." App. 176.', [], [ABSENT]),
        (
            'Rule 8(a) wants "a short and simple statement of the claim showing." App. 4.',
            [WRONG],
            [WRONG],
        ),
        (
            'Doe v. Roe, 9 F.3d 1 (Rule 23(b)(2) "has no predominance test at all").',
            [ABSENT, OK],
            [ABSENT],
        ),
        (
            'Rule 8(a) wants "a long and very full story," as Doe v. Roe says.',
            [WRONG, ABSENT],
            [WRONG],
        ),
        ("Doe v. Twombly, 9 U.S. 1 (1809). See Twombly, 9 U.S. at 3.", [ABSENT, ABSENT], []),
        (
            'Rule 4(k) looks to "any basis that is not barred." Nev. Rev. Stat. § 14.',
            [OK],
            [ABSENT],
        ),
        ('See Doe v. Twombly. So Twombly wants "a very long story told."', [ABSENT], [ABSENT]),
        ("Ashcroft v. Iqbal, 556 U.S. 662. Iqbal, 556 U.S. at 678 (2011).", [OK, WRONG], []),
        ('Courts "freely give leave." Rule 15(a)(1)–(2).', [OK], [ABSENT]),
        (
            'Moore, supra, at 9 (Rule 23(b)(3) needs "a very high degree of likeness").',
            [OK],
            [ABSENT],
        ),
        ("42 U.S.C. § 2000e–2(k)", [ABSENT], []),
        ('Rule 15(a)(1)–(2) lets courts "freely give leave."', [OK], [ABSENT]),
        ('The court "freely g[a]ve leave." Fed. Rule Civ. Proc. 15(a)(2).', [OK], [OK]),
        ('The Ohio statute reaches "any tort done within this state."', [], [ABSENT]),
        ('Rule 8 is read "in the light of local policy." Hart & Wechsler 593.', [OK], [ABSENT]),
        ('Rule 8 is meant to "make things easy for all." H. R. Rep. No. 9.', [OK], [ABSENT]),
        (
            'So we held. Ibid. Rule 23’s limits bar "class actions at our will." Ibid.',
            [OK],
            [ABSENT],
        ),
        ("Osborn v. Bank of the United States, 9 Wheat. 738 (1824)", [ABSENT], []),
        ("Mas v. Perry, 489 F.3d 1396 (5th Cir. 1974)", [WRONG], []),
        ("Doe v. Banco Para el Comercio de Cuba, 462 U.S. 611 (1983)", [ABSENT, ABSENT], []),
    ],
)
def test_statuses(fetched, text, citations, quotations):
    result = check_citations(fetched, text)
    assert [check.status for check in result.citations] == citations
    assert [check.status for check in result.quotations] == quotations


def test_a_misquotation_is_shown_the_real_words(fetched):
    result = check_citations(fetched, '§ 1332(a) needs "the sum or value of $50,000".')
    assert "$75,000" in result.quotations[0].detail


def test_an_unknown_case_is_not_called_fake(fetched):
    shown = render(check_citations(fetched, "Varga v. Acme Air, 925 F.3d 1339 (11th Cir. 2019)"))
    assert "does not show that it is wrong" in shown
