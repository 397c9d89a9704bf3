"""One import, from reading the file to a staged pack that the loader accepts."""

from bisect import bisect_right
from dataclasses import dataclass, field, replace
from pathlib import Path

from rulebinder.exchange.columns import Columns
from rulebinder.exchange.declaring import new_game_text, with_kind
from rulebinder.exchange.defusing import Defuser, notation_of
from rulebinder.exchange.guessing import Guesser, Spec, layout_for, variables_in
from rulebinder.exchange.headings import label_for
from rulebinder.exchange.keys import keys_of
from rulebinder.exchange.matching import Matcher
from rulebinder.exchange.merging import Merge
from rulebinder.exchange.reading import read_upload
from rulebinder.exchange.records import Record
from rulebinder.exchange.roles import apply_renames, settle_roles
from rulebinder.exchange.roll_table import as_one_table, is_one_table
from rulebinder.exchange.spelling import respelt_fields
from rulebinder.exchange.stage import Stage
from rulebinder.exchange.yaml_patch import patched
from rulebinder.model.game import TABLES, Field
from rulebinder.model.names import fold, key_of, label_of, listing, quote, slug
from rulebinder.model.problem import ContentError, Problem, UserError
from rulebinder.packs.pack import Pack
from rulebinder.packs.source import shown_path


@dataclass
class Request:
    file: Path
    game: str
    kind: str
    sheet: str | None = None
    skip: list[str] = field(default_factory=list)
    rename: dict[str, str] = field(default_factory=dict)


class Import:
    """Runs on creation, and changes only the stage. Raises UserError."""

    def __init__(self, request: Request, stage: Stage) -> None:
        self.stage = stage
        self.old_errors = stage.errors()
        self.game, self.kind = slug(request.game), slug(request.kind)
        before = self._find_pack()
        self.is_new_game = before is None
        self.is_new_kind = self.kind != TABLES and not (before and self.kind in before.game.kinds)
        self.upload = read_upload(request.file, self.kind, request.sheet, request.skip)
        apply_renames(self.upload, request.rename)
        if self.is_new_game and self.kind == TABLES:
            before = self._declare(None, request, [], {})
        self.proposals: dict[str, Spec] = {}
        self.pack = self._align(before, request)
        self.fields: dict[str, Field] = keys_of(self.pack.game.kinds[self.kind])
        for record in self.upload.records:
            record.values = respelt_fields(record.values, self.fields)
        self.merge = Merge(self.pack, self.kind, self.fields)
        self.records = Matcher(self.upload, self.merge.existing, self.fields).match()
        errors = self._try()
        if errors and self._defuse(errors):
            self.merge = Merge(self.pack, self.kind, self.fields)
            errors = self._try()
        if errors:
            raise ContentError(sorted(self._in_upload(error, record) for error, record in errors))

    def _find_pack(self) -> Pack | None:
        packs = {id: self.stage.library.pack(id) for id in self.stage.folders}
        if self.game not in packs:
            self.game = next((id for id, p in packs.items() if p and slug(p.game.name) == self.game), self.game)
        if self.game not in packs:
            return None
        pack = packs[self.game]
        if pack and self.kind not in pack.game.kinds:
            called = [k.id for k in pack.game.kinds.values() if self.kind in (slug(k.label), slug(k.singular))]
            self.kind = called[0] if called else self.kind
        # Other errors may be just what the import mends, such as links to entries that it brings.
        files = self.stage.folders[self.game]
        needed = [files.game_file, *(path for path in files.entry_files if files.kind_of(path) == self.kind)]
        staged = {shown_path(self.stage.root / path.relative_to(self.stage.content)) for path in needed}
        errors = [e for e in self.old_errors if e.file in staged and (not e.entry or e.field in ("", "id", "name"))]
        if errors or pack is None:
            raise ContentError([self.stage.unstaged(error) for error in errors or self.old_errors])
        return pack

    def _align(self, pack: Pack | None, request: Request) -> Pack:
        """Gives the records their fields' keys, and declares the fields that are new."""
        game, upload = pack.game if pack else None, self.upload
        fields = keys_of(game.kinds.get(self.kind) if game else None)
        skip = request.skip
        if pack and self.kind == TABLES and is_one_table(upload):
            as_one_table(upload, {fold(str(d.raw.get("name"))): d.raw.get("roll") or "" for d in pack.drafts(TABLES)})
        settle_roles(upload, fields, self.kind, skip, may_hide=bool(game and game.parent))
        rows = [record.values for record in upload.records]
        variables = [] if pack else list(dict.fromkeys(variables_in(rows)))
        columns = Columns(upload, Guesser(game, notation_of(game, variables)), skip)
        self.proposals = columns.align(rows, fields)
        columns.report()
        if variables:
            upload.notes.append(f"Declared the variables that formulas use: {listing(variables)}.")
        settings: Spec = {"fields": self.proposals}
        if self.is_new_kind:
            named = {"label": request.kind} if request.kind not in (self.kind, label_of(self.kind)) else {}
            settings = named | settings | layout_for(self.proposals, rows)
        if pack and not self.proposals and not self.is_new_kind:
            return pack
        return self._declare(pack, request, variables, settings)

    def _declare(self, pack: Pack | None, request: Request, variables: list[str], settings: Spec) -> Pack:
        if pack:
            path = pack.files.game_file
            text = with_kind(path.read_bytes().decode(), pack.sources[path].data, self.kind, settings)
        else:
            path = self.stage.root / self.game / "game.yaml"
            name = label_for(request.game.replace("-", " ")) if request.game == self.game else request.game
            text = new_game_text(name, variables, self.kind, settings)
        self.stage.write(path, text)
        errors = [error for error in self.stage.errors() if error.file == shown_path(path)]
        if errors or not (pack := self.stage.library.pack(self.game)):
            raise ContentError([self.stage.unstaged(error) for error in errors])
        return pack

    def _try(self) -> list[tuple[Problem, Record | None]]:
        """Stages the entries. Returns the errors that are new, each with the record that it is about."""
        self.merge.apply(self.records, set(self.upload.columns))
        for file in self.merge.files.values():
            original, data = self.stage.original(file.path), file.new_data()
            if file.is_changed:
                self.stage.write(file.path, patched(original, file.data, data, key_of))
            elif original:
                self.stage.write(file.path, original)
        errors = self.stage.errors()
        pack = self.stage.library.pack(self.game)
        assert pack
        for file in self.merge.files.values():
            source = pack.sources.get(file.path)
            if file.is_changed and source and (source.problems or not _reads_as(source.data, file.new_data())):
                raise UserError(
                    f"error: {shown_path(self.stage.real(file.path))} cannot be changed without changing other values "
                    "too. Is a changed value shared through an anchor (&name)? Write it out where it is used."
                )
        known = set(map(_subject, self.old_errors))
        return self._with_records([error for error in errors if _subject(error) not in known], pack)

    def _with_records(self, errors: list[Problem], pack: Pack) -> list[tuple[Problem, Record | None]]:
        if not errors:
            return []
        starts = sorted(
            (shown_path(draft.place.source.path), draft.place.source.position(draft.place.path)[0], draft.id)
            for draft in pack.drafts(self.kind)
        )
        found = []
        for error in errors:
            at = bisect_right(starts, (error.file, error.line + 1)) - 1
            found.append((error, self.records.get(starts[at][2]) if at >= 0 and starts[at][0] == error.file else None))
        return found

    def _defuse(self, errors: list[tuple[Problem, Record | None]]) -> bool:
        """A new field's text is taken as it comes. Later, only what was kept as plain text before is kept so again."""
        pack = self.stage.library.pack(self.game)
        assert pack
        defuser = Defuser(pack.game)
        faulty = {record for _, record in errors}
        for id, record in self.records.items():
            for key, value in record.values.items() if record in faulty else ():
                is_new = key in self.proposals or self.is_new_kind or self.is_new_game
                old = _all_text(self.merge.existing.get(id, {}).get(key))
                record.values[key] = defuser.value(value, self.fields[key], bool if is_new else old.__contains__)
        if defuser.defused:
            typed = listing(map(quote, dict.fromkeys(defuser.defused)))
            self.upload.notes.append(f"Kept as plain text, since the game has no such link or formula: {typed}.")
        return bool(defuser.defused)

    def _in_upload(self, error: Problem, record: Record | None) -> Problem:
        error = self.stage.unstaged(error)
        if record is None:
            return error
        column = self.upload.columns.get(error.field.partition(".")[0], 1)
        fix = " Or add it to the field's 'values' in game.yaml." if "not one of the choices" in error.message else ""
        return replace(
            error, file=shown_path(self.upload.path), line=record.line, column=column, message=error.message + fix
        )


def _subject(problem: Problem) -> tuple[str, str, str, str]:
    """What stays the same in a problem when lines move and its advice changes."""
    return problem.file, problem.entry, problem.field, problem.message.partition(". ")[0]


def _all_text(value: object) -> str:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else None
    return str(value or "") if inner is None else "\n".join(map(_all_text, inner))


def _reads_as(read: object, meant: object) -> bool:
    """A key that could not be removed is there with a dash."""
    if read == meant:
        return True
    if isinstance(read, dict) and isinstance(meant, dict):
        return all(_reads_as(read.get(key), meant.get(key)) for key in read | meant)
    return (
        isinstance(read, list)
        and isinstance(meant, list)
        and len(read) == len(meant)
        and all(map(_reads_as, read, meant))
    )
