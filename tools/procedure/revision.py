"""Applies a follow-up to facts that the student may have corrected since they were read."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from tools.procedure.facts import Facts

Model = TypeVar("Model", bound=BaseModel)


def carry_over(current: Facts, before: Facts, after: Facts) -> Facts:
    """`current`, with whatever changed between the readings `before` and `after` the follow-up."""
    if current == before:
        return after
    merged = _changed(current, before, after)
    merged.parties = _rows(current.parties, before.parties, after.parties, lambda p: p.name)
    merged.claims = _rows(
        current.claims, before.claims, after.claims, lambda c: (*c.claimants, *c.against, c.subject)
    )
    try:
        return Facts.model_validate(merged.model_dump())
    except ValidationError:  # the correction renamed someone whom the follow-up speaks of
        gap = "the follow-up, whose parties are not those of the corrected facts"
        return current.model_copy(update={"unread": [*current.unread, gap]})


def _changed(current: Model, before: Model, after: Model) -> Model:
    changes = {name: value for name, value in after if value != getattr(before, name)}
    return current.model_copy(update=changes)


def _rows(
    current: list[Model], before: list[Model], after: list[Model], key: Callable[[Model], Hashable]
) -> list[Model]:
    old, new = ({key(row): row for row in rows} for rows in (before, after))
    kept = {key(row): row for row in current if key(row) in new or key(row) not in old}
    for name, row in new.items():
        if name in kept and name in old:
            kept[name] = _changed(kept[name], old[name], row)
        elif row != old.get(name):
            kept[name] = row
    return list(kept.values())
