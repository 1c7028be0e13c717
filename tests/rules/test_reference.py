"""The reference of the rules keys is made from the schema.

After changing the schema, run this file as a script to write the reference anew.
"""

from pathlib import Path

import yaml

from dampfross.engine.files import schema_of
from dampfross.engine.rules import Rules, rules_data

PAGE = Path(__file__).parents[2] / "docs/house-rules.md"
HEADING = "## Keys\n"


def allowed(schema):
    if "enum" in schema:
        return ", ".join(f"`{it}`" for it in schema["enum"])
    if schema["type"] == "boolean":
        return "`true`, `false`"
    if schema["type"] == ["object", "null"]:
        return "lists of prizes under 1 to 6, `null`"
    if schema["type"] == "string":
        return "text"
    if "items" in schema:
        numbers = f"up to {schema['maxItems']} numbers, {allowed(schema['items'])}"
        numbers += ", `null`" * ("null" in schema["type"])
        return f"`NdM`, or {numbers}" if "string" in schema["type"] else numbers
    return f"{schema['minimum']} to {schema['maximum']}" + ", `null`" * ("null" in schema["type"])


def reference():
    lines = [HEADING]
    for group, defaults in rules_data(Rules()).items():
        schema = schema_of("rules")["properties"][group]
        assert list(schema["properties"]) == list(defaults)
        lines += [
            f"### {schema['title']}\n",
            "| Key | Default | Values | Meaning |",
            "|---|---|---|---|",
        ]
        for key, it in schema["properties"].items():
            default = yaml.safe_dump([defaults[key]], default_flow_style=True).strip()[1:-1]
            cells = (
                f"`{group}.{key}`",
                f"`{default}`".replace("'", ""),
                allowed(it),
                it["description"],
            )
            lines.append(f"| {' | '.join(cells)} |")
        lines.append("")
    parts = schema_of("rules")["properties"]["payments"]["items"]["properties"]
    lines += ["### The parts of a payment\n", "| Key | Values | Meaning |", "|---|---|---|"]
    lines += [f"| `{key}` | {allowed(it)} | {it['description']} |" for key, it in parts.items()]
    lines.append("")
    return "\n".join(lines)


def test_the_reference_is_in_step_with_the_schema_and_the_defaults():
    _, heading, keys = PAGE.read_text(encoding="utf-8").partition(HEADING)
    assert heading + keys == reference()


if __name__ == "__main__":
    PAGE.write_text(PAGE.read_text("utf-8").partition(HEADING)[0] + reference(), "utf-8")
