"""The keys that an entry of a kind takes, each described as a field."""

from rulebinder.model.game import TABLES, Field, Kind

BEFORE_FIELDS = [Field("id", "string", "Id"), Field("name", "string", "Name")]
AFTER_FIELDS = [
    Field("aliases", "string", "Aliases", many=True),
    Field("former_ids", "string", "Former ids", many=True),
    Field("autolink", "string", "Autolink", many=True),
    Field("hidden", "boolean", "Hidden"),
    Field("source", "string", "Source"),
    Field("note", "text", "Note"),
]
BUILT_IN = {field.key: field for field in BEFORE_FIELDS + AFTER_FIELDS}
OWN = "own_"  # before the key of a column that is named like one of these but holds something else

# An entry of `tables` has its table's keys beside its name. The type `table` passes a value through as it is.
_TABLE_KEYS = [
    Field("roll", "string", "Roll"),
    Field("then", "string", "Then"),
    Field("again", "string", "Again"),
    Field("otherwise", "text", "Otherwise"),
    Field("columns", "table", "Columns"),
    Field("rows", "table", "Rows"),
]


def keys_of(kind: Kind | None) -> dict[str, Field]:
    own = list(kind.fields.values()) if kind else []
    if kind and kind.id == TABLES:
        own = [field for field in own if field.key != "table"] + _TABLE_KEYS
    return {field.key: field for field in BEFORE_FIELDS + own + AFTER_FIELDS}
