"""The usual way's first step: validate the YAML in data/ and write a Markdown file for each entry into docs/."""

import re
from pathlib import Path

import jinja2
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

TEXT = {"type": "string"}
SCHEMA = {
    "type": "object",
    "required": ["name"],
    "additionalProperties": False,
    "properties": dict.fromkeys(
        ["name", "class", "timing", "range", "damage", "grants", "dodge", "effect", "roll", "source"], TEXT
    )
    | {key: {"type": "number"} for key in ["hp", "cost", "max_sl", "level", "weight", "value"]}
    | {"attacks": {"type": "array"}, "rows": {"type": "array"}, "loot": {"type": "object"}},
}
ENTRY = jinja2.Template("""\
# {{ entry.name }}

| Field | Value |
|---|---|
{% for key, value in entry.items() if key not in ("name", "effect", "attacks", "loot", "rows") -%}
| {{ key }} | {{ value }} |
{% endfor %}
{% for attack in entry.attacks %}- **{{ attack.name }}** {{ attack.hit }}, {{ attack.damage }}
{% endfor %}
{{ entry.effect }}
{% set rows = entry.rows or (entry.loot and entry.loot.rows) %}{% if rows %}
| Roll | Result |
|---|---|
{% for row in rows %}| {{ row.roll }} | {{ row.result }} |
{% endfor %}{% endif %}
""")

validator = Draft202012Validator(SCHEMA)
for kind in Path("data").iterdir():
    folder = Path("docs/corpus", kind.name)
    folder.mkdir(parents=True, exist_ok=True)
    index = [f"# {kind.name}\n"]
    for file in sorted(kind.iterdir()):
        for entry in YAML(typ="safe").load(file):
            validator.validate(entry)
            name = entry["name"].lower().replace(" ", "-") + ".md"
            (folder / name).write_text(
                re.sub(r"\[\[([^|]+)\|([^\]]+)\]\]", r"[\2](../\1.md)", ENTRY.render(entry=entry)), "utf-8"
            )
            index.append(f"- [{entry['name']}]({name})")
    (folder / "index.md").write_text("\n".join(index), "utf-8")
Path("docs/index.md").write_text("# Corpus")
