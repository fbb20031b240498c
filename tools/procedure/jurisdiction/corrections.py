"""Applies a follow-up to facts that the student may have corrected since they were read."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tools.procedure.jurisdiction.facts import Claim, Facts

Model = TypeVar("Model", bound=BaseModel)


def retell(facts: Facts) -> str:
    """Facts that came with no text, told in enough words for a follow-up to refer to."""
    homes = [f"{p.name} is domiciled in {p.domicile}." for p in facts.parties if p.domicile]
    suits = [
        f"{' and '.join(claim.claimants)} sues {' and '.join(claim.against)}"
        + (f" for {claim.subject}." if claim.subject else ".")
        for claim in facts.claims
    ]
    return " ".join([*homes, *suits])


def carry_over(current: Facts, before: Facts, after: Facts) -> Facts:
    """`current`, with whatever changed between the readings `before` and `after` the follow-up."""
    if current == before:
        return after
    merged = _changed(current, before, after)
    try:
        merged.parties = _rows(current.parties, before.parties, after.parties, lambda p: p.name)
        merged.claims = _rows(current.claims, before.claims, after.claims, _claim_key)
        return Facts.model_validate(merged.model_dump())
    except (KeyError, ValidationError):  # the correction renamed what the follow-up speaks of
        gap = "the follow-up, whose parties or claims are not those of the corrected facts"
        return current.model_copy(update={"unread": [*current.unread, gap]})


def _claim_key(claim: Claim) -> Hashable:
    return (*claim.claimants, *claim.against, claim.subject)


def _changed(current: Model, before: Model, after: Model) -> Model:
    changes = {name: value for name, value in after if value != getattr(before, name)}
    return current.model_copy(update=changes)


def _rows(
    current: list[Model], before: list[Model], after: list[Model], key: Callable[[Model], Hashable]
) -> list[Model]:
    old, new = ({key(row): row for row in rows} for rows in (before, after))
    kept = {key(row): row for row in current if key(row) in new or key(row) not in old}
    for name, row in new.items():
        if name not in old:
            kept[name] = row
        elif row != old[name]:
            kept[name] = _changed(kept[name], old[name], row)
    return list(kept.values())
