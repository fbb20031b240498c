"""The form in which a student corrects a hypothetical's facts, built from the facts' own model."""

from html import escape
from typing import Any

from pydantic import ValidationError

from assistant.page.panel import framed
from models.errors import UserError
from tools.procedure.jurisdiction.facts import Claim, Facts, Party

_LISTS: dict[str, type[Party | Claim]] = {"parties": Party, "claims": Claim}
_WORDS = {True: "yes", False: "no", None: ""}
_SEPARATOR = "; "
Schema = dict[str, Any]


def facts_form(facts: Facts) -> str:
    groups = []
    for name, model in _LISTS.items():
        noun = model.__name__.lower()
        rows = [each.model_dump(mode="json") for each in getattr(facts, name)]
        for number, row in enumerate(rows):
            title = (
                row.get("name") or f"{', '.join(row['claimants'])} v. {', '.join(row['against'])}"
            )
            groups.append(_group(title, f"{name}.{number}.", model.model_json_schema(), row))
        groups.append(
            _group(f"Add a {noun}", f"{name}.{len(rows)}.", model.model_json_schema(), {})
        )
    groups.append(
        _group(
            "The case and the question",
            "",
            Facts.model_json_schema(),
            facts.model_dump(mode="json"),
        )
    )
    return framed(
        "The facts",
        "<form><p>Leave a box empty if the problem does not say. Separate a list with semicolons. "
        f"Empty the first box to remove a party or a claim.</p>{''.join(groups)}"
        '<button type="submit">Work it again</button></form>',
    )


def read_form(fields: dict[str, str]) -> Facts:
    facts = _values(fields, "", Facts.model_json_schema())
    for name, model in _LISTS.items():
        schema = model.model_json_schema()
        first = next(iter(schema["properties"]))
        prefixes = [
            key.removesuffix(first)
            for key in fields
            if key.startswith(f"{name}.") and key.endswith(f".{first}")
        ]
        facts[name] = [
            _values(fields, prefix, schema) for prefix in prefixes if fields[prefix + first].strip()
        ]
    try:
        return Facts.model_validate(facts)
    except ValidationError as error:
        problem = error.errors()[0]
        place = " ".join(
            str(part).replace("_", " ") for part in problem["loc"] if isinstance(part, str)
        )
        raise UserError(f"Check {place or 'the facts'}: {problem['msg']}") from error


def _fields(schema: Schema) -> dict[str, Schema]:
    """Each field's schema, less the choice of null that makes it optional."""
    fields = schema["properties"].items()
    return {
        name: field | field.get("anyOf", [{}])[0] for name, field in fields if name not in _LISTS
    }


def _group(title: str, prefix: str, schema: Schema, values: dict[str, Any]) -> str:
    """What is stated comes first; the many facts that rarely matter are folded away."""
    stated, others = "", ""
    for place, (name, field) in enumerate(_fields(schema).items()):
        value = values.get(name, field.get("default"))
        control = f"<label>{escape(field['title'])}{_control(prefix + name, field, value)}</label>"
        if place < 3 or value != field.get("default"):
            stated += control
        else:
            others += control
    return (
        f"<details{' open' * bool(values)}><summary>{escape(title)}</summary>{stated}"
        f"<details><summary>More</summary>{others}</details></details>"
    )


def _control(name: str, field: Schema, value: Any) -> str:
    if field["type"] == "boolean" or "enum" in field:
        choices = field.get("enum", ["yes", "no"]) + [""] * ("anyOf" in field)
        chosen = _WORDS.get(value, value)
        options = (
            f'<option value="{c}"{" selected" * (c == chosen)}>{c or "not stated"}</option>'
            for c in choices
        )
        return f'<select name="{name}">{"".join(options)}</select>'
    if field["type"] == "array":
        value = _SEPARATOR.join(value or [])
    elif field["type"] == "number" and value is not None:
        value = f"{value:,.2f}".removesuffix(".00")
    kind = "date" if field.get("format") == "date" else "text"
    return (
        f'<input type="{kind}" name="{name}" value="{escape("" if value is None else str(value))}">'
    )


def _values(fields: dict[str, str], prefix: str, schema: Schema) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, field in _fields(schema).items():
        text = fields.get(prefix + name, "").strip()
        if field["type"] == "array":
            values[name] = [item.strip() for item in text.split(";") if item.strip()]
        elif field["type"] in ("number", "integer") and text:
            values[name] = text.replace(",", "").removeprefix("$")
        elif text or "anyOf" in field:
            values[name] = text or None
    return values
