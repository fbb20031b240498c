"""What must hold of every problem, whatever its answer."""

from typing import get_args

from hypothesis import given, settings
from hypothesis import strategies as st

from eval.jurisdiction.suite import hypotheticals
from tools.procedure.jurisdiction.facts import Claim, Facts, Party, Question
from tools.procedure.jurisdiction.reader.reading import read
from tools.procedure.jurisdiction.rules.decide import decide

NAMES = ["P1", "P2", "D1", "D2", "T", "M"]
STATE = st.sampled_from(["Ohio", "Texas", "Utah", "Iowa", "Maine"])
PLACE = STATE | STATE | st.just("France")
AMOUNT = st.sampled_from([10_000, 40_000, 75_000, 90_000, 500_000])
WORDS = [word for _, batch in hypotheticals() for problem in batch for word in problem.text.split()]

# What it is for each fact to be left out.
UNSTATED = {
    Party: {"domicile": None, "nationality": None, "permanent_resident": None}
    | {"incorporated_in": [], "principal_place_of_business": None, "members": []}
    | {"joins_removal": None, "consents_to_forum": None, "related_contacts": None},
    Claim: {"amount": None, "law": None, "related": None},
    Facts: {"forum": None, "events_in": [], "bad_faith": None, "long_arm_reaches": None},
}


def parties(name):
    kinds = ["individual", "corporation"] + ["unincorporated"] * (name != "M")
    return st.builds(
        Party,
        name=st.just(name),
        kind=st.sampled_from(kinds),
        domicile=PLACE,
        nationality=st.sampled_from(["United States", "United States", "Peru"]),
        permanent_resident=st.booleans(),
        incorporated_in=st.lists(PLACE, min_size=1, max_size=1),
        principal_place_of_business=PLACE,
        members=st.just(["M"] * (name != "M")),
        joins_removal=st.booleans(),
        related_contacts=st.booleans(),
    )


def claims(claimants, against, kind="complaint"):
    return st.builds(
        Claim,
        claimants=st.just(claimants),
        against=st.just(against),
        kind=st.just(kind),
        law=st.sampled_from(["state", "state", "federal"]),
        amount=AMOUNT,
        related=st.booleans(),
        asked=st.booleans(),
    )


LATER = [
    claims(["P2"], ["D1"]),
    claims(["P1"], ["D2"]),
    claims(["D1"], ["P1"], "counterclaim"),
    claims(["D1"], ["T"], "third-party"),
]
FACTS = st.builds(
    Facts,
    parties=st.tuples(*map(parties, NAMES)).map(list),
    claims=st.builds(
        lambda main, later: [main, *later],
        claims(["P1"], ["D1"]),
        st.lists(st.one_of(LATER), max_size=2),
    ),
    question=st.sampled_from(get_args(Question)),
    negated=st.booleans(),
    forum=STATE,
    events_in=st.lists(PLACE, min_size=1, max_size=1),
    days_from_filing=st.sampled_from([None, 20, 400]),
    bad_faith=st.booleans(),
)


@given(FACTS, st.permutations(NAMES), st.randoms(use_true_random=False))
def test_renaming_and_reordering_parties_changes_nothing(facts, names, random):
    written = facts.model_dump_json()
    for old, new in zip(NAMES, names, strict=True):
        written = written.replace(f'"{old}"', f'"Mx. {new}"')
    renamed = Facts.model_validate_json(written)
    random.shuffle(renamed.parties)
    assert decide(renamed).holds is decide(facts).holds


@settings(max_examples=150)
@given(FACTS)
def test_leaving_a_fact_out_never_reverses_the_answer(facts):
    whole = decide(facts).holds
    for holder in (facts, *facts.parties, *facts.claims):
        for field, unstated in UNSTATED[type(holder)].items():
            stated = getattr(holder, field)
            setattr(holder, field, unstated)
            finding = decide(facts)
            assert finding.holds in (whole, None), field
            assert finding.holds is not None or finding.missing
            setattr(holder, field, stated)


@given(
    st.permutations(["Ann", "Okafor", "Virginia", "Sue", "Zbigniew", "Will"]),
    st.lists(STATE, min_size=3, max_size=3),
    AMOUNT,
    st.permutations(range(4)),
)
def test_prose_is_read_alike_under_any_names_and_in_any_order(names, homes, amount, order):
    told = [f"{name} lives in {home}." for name, home in zip(names, homes, strict=False)]
    told.append(f"{names[0]} sues {names[1]} and {names[2]} for ${amount:,} each.")
    told = [told[position] for position in order]
    expected = homes[0] not in homes[1:] and amount > 75_000

    def answer(sentences):
        return decide(read(" ".join([*sentences, "Is there diversity jurisdiction?"])).facts).holds

    assert answer(told) is expected
    for left_out in told:
        assert answer([s for s in told if s != left_out]) in (expected, None)


@settings(max_examples=200)
@given(
    st.lists(st.sampled_from(sorted(set(WORDS))), max_size=40).map(" ".join) | st.text(max_size=40)
)
def test_any_text_gives_valid_facts(text):
    facts = read(text).facts
    assert Facts.model_validate_json(facts.model_dump_json()) == facts
    assert decide(facts).steps
