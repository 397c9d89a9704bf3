"""One pack's files to a Game."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from rulebinder.model.game import Game
from rulebinder.model.names import advice, key_of, quote, slug
from rulebinder.model.problem import Problem, Problems
from rulebinder.packs.drafts import Draft, drafts_in, overlay
from rulebinder.packs.entries import Pending, inherit_values, link_back, read_values, register
from rulebinder.packs.folders import PackFolder
from rulebinder.packs.kinds import read_kinds
from rulebinder.packs.rules_pages import PageDraft, draft_page, read_page
from rulebinder.packs.settings import Settings, merged
from rulebinder.packs.source import Place, Source, dotted, file_problem
from rulebinder.packs.variables import read_variables
from rulebinder.text.autolink import Terms
from rulebinder.text.reading import KeyPath, Vocabulary
from rulebinder.text.targets import Targets


@dataclass(eq=False)
class Pack:
    """Reads on creation. It keeps what an edit, or a pack that extends it, will need."""

    files: PackFolder
    sources: dict[Path, Source]
    settings: Settings
    parent: "Pack | None"
    only_checking: bool = False  # leaves out autolinks and backlinks, which cannot be wrong
    problems: list[Problem] = field(default_factory=Problems)
    page_sources: dict[str, Source] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.parent:
            self.settings = merged(self.parent.settings, self.settings)
        words = {key: self.settings.get(key, "") for key in ("name", "summary", "credits", "language", "accent")}
        game = self.game = Game(self.files.id, folder=self.files.folder, **words)
        game.parent = self.parent.game if self.parent else None
        game.dice = self.settings.get("dice", {})
        game.kinds = read_kinds(self.settings.get("kinds", {}), self.report)
        notation = read_variables(self.settings.get("variables", {}), game, self.report)

        self.pending = self.register_entries()
        pages = self.register_pages()
        self.vocabulary = Vocabulary(game, Targets(game), notation, Terms([] if self.only_checking else game.entries))
        read_values(self.pending, self.vocabulary)
        inherit_values(self.pending)
        for page in pages:
            read_page(page, self.vocabulary)
        if not self.only_checking:
            link_back(game)
        if game.parent:
            gone = [entry for entry in game.parent.entries if entry.id not in game.kinds[entry.kind.id].entries]
            game.hidden = [hidden.name for hidden in gone] + [
                p.name for p in game.parent.rules.values() if p.id not in game.rules
            ]

    def report(self, path: KeyPath, message: str) -> None:
        self.problems.append(Place(self.sources[self.files.game_file]).problem(path, message, field=dotted(path)))

    def drafts(self, kind: str) -> list[Draft]:
        return [draft for entry, draft, _ in self.pending if entry.kind.id == kind]

    def register_entries(self) -> list[Pending]:
        kinds = self.game.kinds
        drafts: dict[str, list[Draft]] = defaultdict(list)
        for path in self.files.entry_files:
            kind = self.files.kind_of(path)
            if kind not in kinds:
                message = (
                    f"game.yaml declares no kind {quote(kind)}. {advice(kind, kinds)} Or declare it under 'kinds'."
                )
                self.problems.append(file_problem(path, message))
            elif path in self.sources:
                drafts[kind] += drafts_in(self.sources[path], self.problems)
        pending = []
        for id, kind_of in kinds.items():
            if self.parent:
                drafts[id] = overlay(self.parent.drafts(id), drafts[id], self.problems)
            pending += register(self.game, kind_of, drafts[id], self.declared_fields(id) - kind_of.fields.keys())
        return pending

    def declared_fields(self, kind: str) -> set[str]:
        """The keys that game.yaml gives as the kind's fields, even those it gives wrongly."""
        data = self.sources[self.files.game_file].data
        for key in "kinds", kind, "fields":
            data = data.get(key) if isinstance(data, dict) else None
        return {key_of(key) for key in data} - {"name", "id"} if isinstance(data, dict) else set()

    def register_pages(self) -> list[PageDraft]:
        own: dict[str, Source] = {}
        for path in self.files.rules_files:
            if slug(path.stem) in own or not slug(path.stem):
                self.problems.append(
                    file_problem(path, "this name gives the page no address of its own. Rename the file.")
                )
            elif path in self.sources:
                own[slug(path.stem)] = self.sources[path]
        self.page_sources = (self.parent.page_sources if self.parent else {}) | own
        order = [slug(typed.removesuffix(".md")) for typed in self.settings.get("rules", [])]
        for index, id in enumerate(order):
            if id not in self.page_sources:
                self.report(("rules", index), f"rules/ has no page {quote(id)}. {advice(id, self.page_sources)}")
        ids = [id for id in dict.fromkeys([*order, *sorted(self.page_sources)]) if id in self.page_sources]
        pages = [page for id in ids if not (page := draft_page(self.page_sources[id], self.problems)).hidden]
        for draft in pages:
            draft.page.house_rule = self.parent is not None and draft.page.id in own
            self.game.rules[draft.page.id] = draft.page
        return pages
