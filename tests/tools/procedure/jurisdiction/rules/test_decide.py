"""The rules, on typed facts."""

from datetime import date

import pytest
from pydantic import ValidationError

from tools.procedure.jurisdiction.facts import Claim, Facts, Party
from tools.procedure.jurisdiction.rules.decide import decide


def person(name, home, **more):
    return Party(name=name, domicile=home, **more)


def alien(name, country, **more):
    return Party(name=name, nationality=country, **more)


def corporation(name, charter, office, **more):
    charters = [charter] if charter else []
    more |= {"incorporated_in": charters, "principal_place_of_business": office}
    return Party(name=name, kind="corporation", **more)


def llc(name, *members, **more):
    return Party(name=name, kind="unincorporated", members=list(members), **more)


def claim(by, against, amount=100_000, **more):
    return Claim(claimants=by.split(), against=against.split(), amount=amount, **more)


def answer(question, parties, claims=None, **case):
    facts = Facts(parties=parties, claims=claims or [claim("P", "D")], question=question, **case)
    return decide(facts).holds


P, D = person("P", "OH"), person("D", "TX")
OHIOAN, TEXAN = person("T", "OH"), person("T", "TX")


@pytest.mark.parametrize(
    ("others", "expected"),
    [
        ([D], True),
        ([person("D", "Cleveland")], False),
        ([person("D", None)], None),
        ([person("D", "France")], False),
        ([person("D", "TX", other_possible_homes=["UT"])], True),
        ([person("D", "TX", other_possible_homes=["OH"])], None),
        ([alien("D", "France", domicile="OH")], True),
        ([alien("D", "France", domicile="OH", permanent_resident=True)], False),
        ([alien("D", "France", domicile="TX", permanent_resident=True)], True),
        ([corporation("D", "DE", "TX")], True),
        ([corporation("D", "DE", None)], None),
        ([corporation("D", "OH", None)], False),
        ([corporation("D", "Japan", "OH")], False),
        ([llc("D", "M"), llc("M", "T"), OHIOAN], False),
        ([llc("D", "T", incorporated_in=["OH"]), TEXAN], True),
        ([llc("D", "T", all_members_listed=False), TEXAN], None),
        ([llc("D", "M", "T"), llc("M", "D"), TEXAN], True),
        ([person("D", "OH", represents="T"), TEXAN], True),
        ([corporation("D", "DE", "TX", insures="T"), OHIOAN], False),
    ],
)
def test_an_ohioan_is_diverse_from(others, expected):
    assert answer("diverse parties", [P, *others]) is expected


@pytest.mark.parametrize(
    ("by", "against", "expected"), [("A", "B", False), ("A", "B D", False), ("A P", "B D", True)]
)
def test_aliens_on_both_sides_need_citizens_on_both(by, against, expected):
    parties = [P, D, alien("A", "Peru"), alien("B", "Chile")]
    assert answer("diversity", parties, [claim(by, against)]) is expected


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ([claim("P", "D", 75_000)], False),
        ([claim("P", "D", 75_000, or_more=True)], True),
        ([claim("P", "D", 50_000, or_more=True)], None),
        ([claim("P", "D", 40_000), claim("P", "D", 40_000)], True),
        ([claim("P", "D", 40_000), claim("P", "D", 40_000, alternative=True)], False),
        ([claim("P", "D", 40_000), claim("P", "D", None)], None),
        ([claim("P T", "D", 40_000)], False),
        ([claim("P T", "D", 80_000, shared="joint")], True),
        ([claim("P T", "D", 80_000, shared="total")], None),
        ([claim("P", "D"), claim("T", "D", 5_000, related=True)], True),
        ([claim("P", "D"), claim("P", "T", 5_000, related=True)], False),
    ],
)
def test_amounts_and_aggregation(claims, expected):
    assert answer("diversity", [P, D, person("T", "UT")], claims) is expected


@pytest.mark.parametrize(
    ("law", "added", "expected"),
    [
        ("state", claim("D", "P", 1, kind="counterclaim", related=True), True),
        ("state", claim("D", "P", 1, kind="counterclaim", related=False), False),
        ("state", claim("D", "P", 1, kind="counterclaim"), None),
        ("state", claim("D", "P", kind="counterclaim", related=False), True),
        ("state", claim("P", "T", related=True), False),
        ("federal", claim("P", "T", related=True), True),
    ],
)
def test_an_added_claim_after_an_impleader(law, added, expected):
    impleader = claim("D", "T", kind="third-party", related=True)
    claims = [claim("P", "D", law=law), impleader, added.model_copy(update={"asked": True})]
    assert answer("subject matter", [P, D, OHIOAN], claims) is expected


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        ({}, True),
        ({"forum": "TX"}, False),
        ({"forum": None}, None),
        ({"removed_by": "P"}, False),
        ({"removed_to": "UT"}, False),
        ({"days_from_service": 30}, True),
        ({"days_from_service": 31}, False),
        ({"served_on": date(2025, 7, 31), "removed_on": date(2025, 9, 2)}, True),  # Labor Day
        ({"served_on": date(2025, 7, 31), "removed_on": date(2025, 9, 3)}, False),
        ({"days_from_filing": 400}, False),
        ({"days_from_filing": 400, "bad_faith": True}, True),
    ],
)
def test_removal(case, expected):
    assert answer("removal", [P, D], **{"forum": "OH", **case}) is expected


@pytest.mark.parametrize(
    ("home", "days", "remanded"), [("TX", 30, True), ("TX", 31, False), ("OH", 400, True)]
)
def test_only_jurisdiction_survives_a_late_motion_to_remand(home, days, remanded):
    case = {"forum": "TX", "days_to_remand_motion": days, "negated": True}
    assert answer("remand", [P, person("D", home)], **case) is remanded


@pytest.mark.parametrize(
    ("homes", "events", "expected"),
    [
        (("Dallas", "Houston"), "UT", True),
        (("Austin", "Houston"), "UT", False),
        (("Dallas", "OH"), "UT", False),
        (("TX", "TX"), "UT", None),
        (("OH", "UT"), "Dallas", True),
        (("Dallas", "France"), "UT", True),
        (("Dallas", "OH"), "France", True),
    ],
)
def test_venue_in_the_northern_district_of_texas(homes, events, expected):
    parties = [P, person("D", homes[0]), person("T", homes[1])]
    assert (
        answer("venue", parties, [claim("P", "D T")], forum="Dallas", events_in=[events])
        is expected
    )


@pytest.mark.parametrize(
    ("defendant", "case", "expected"),
    [
        (person("D", "OH"), {}, True),
        (D, {}, None),
        (D, {"omitted_personal": True}, True),
        (D, {"long_arm_reaches": False}, False),
        (person("D", "TX", served_in="OH"), {}, True),
        (person("D", "TX", consents_to_forum=True), {}, True),
        (corporation("D", "DE", "TX", served_in="OH", related_contacts=False), {}, False),
    ],
)
def test_personal_jurisdiction_in_ohio(defendant, case, expected):
    assert answer("personal jurisdiction", [P, defendant], forum="OH", **case) is expected


@pytest.mark.parametrize(
    ("home", "law", "case", "expected"),
    [
        ("TX", "federal", {}, False),
        ("TX", "federal", {"nationwide_service": True}, True),
        ("TX", "federal", {"nationwide_service": None}, None),
        ("TX", "federal", {"nationwide_service": True, "in_state_court": True}, False),
        ("France", "federal", {}, None),
        ("France", "state", {}, False),
    ],
)
def test_federal_reach_over_a_stranger_to_the_state(home, law, case, expected):
    parties = [P, person("D", home, related_contacts=False)]
    claims = [claim("P", "D", law=law)]
    assert answer("personal jurisdiction", parties, claims, forum="OH", **case) is expected


@pytest.mark.parametrize(
    ("asked", "miles", "expected"),
    [("T", 100, True), ("T", 101, False), ("T", None, None), ("D", 5, False)],
)
def test_the_bulge_reaches_only_a_party_brought_in(asked, miles, expected):
    strangers = [person(n, "KY", related_contacts=False, miles_from_court=miles) for n in "DT"]
    claims = [claim("P", "D"), claim("D", "T", kind="third-party")]
    case = {"forum": "OH", "asked_party": asked}
    assert answer("personal jurisdiction", [P, *strangers], claims, **case) is expected


def test_a_permanent_resident_may_be_an_additional_party():
    resident = alien("R", "India", permanent_resident=True, domicile="TX")
    assert answer("diversity", [resident, D], [claim("R", "D")]) is False
    assert answer("diversity", [P, resident, D], [claim("P R", "D")]) is True


def test_a_statute_can_bar_removal():
    assert answer("removal", [P, D], forum="OH") is True
    assert answer("removal", [P, D], forum="OH", removal_barred=True) is False


@pytest.mark.parametrize(
    ("size", "total", "expected"),
    [(100, 5_000_001, True), (99, 9e6, False), (100, 5e6, False), (None, 9e6, None)],
)
def test_class_action_thresholds(size, total, expected):
    assert (
        answer("class action", [P, D], class_action=True, class_size=size, class_total=total)
        is expected
    )


@pytest.mark.parametrize(
    ("build", "message"),
    [
        (lambda: person("P", "Ohoi"), "not a place"),
        (lambda: Facts(parties=[P], claims=[claim("P", "D")]), "not among the parties"),
        (lambda: Facts(parties=[P, P]), "same name"),
        (lambda: Facts(parties=[P], claims=[claim("P", "P")]), "both sides"),
    ],
)
def test_slips_in_the_facts_are_named(build, message):
    with pytest.raises(ValidationError, match=message):
        build()


def test_companies_that_all_own_each_other_are_each_counted_once():
    names = [f"LLC {number}" for number in range(30)]
    bodies = [Party(name=name, kind="unincorporated", members=[*names, "M"]) for name in names]
    facts = Facts(
        parties=[person("P", "Ohio"), person("M", "Ohio"), *bodies],
        claims=[Claim(claimants=["P"], against=["LLC 0"], amount=90_000)],
        question="diversity",
    )
    assert decide(facts).holds is False
