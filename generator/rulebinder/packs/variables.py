"""The variables that game.yaml declares, and the kinds' ties to them."""

import re
from graphlib import CycleError, TopologicalSorter

from rulebinder.model.game import Game, Kind, Variable
from rulebinder.model.names import advice, field_path, key_of, quote, slug
from rulebinder.packs.settings import Report, Settings
from rulebinder.text.formulas import FormulaError, Notation
from rulebinder.text.reading import KeyPath

_NAME = re.compile(r"[A-Za-z][A-Za-z0-9_]{0,39}")


def read_variables(declared: Settings, game: Game, report: Report) -> Notation:
    """Fills in the game's variables, and returns the notation that knows them."""
    plain_notation = Notation([], game.dice.get("die"))
    for name, settings in declared.items():
        if not _NAME.fullmatch(name) or _parses(name, plain_notation):
            report(("variables", name), "a variable's name is a letter and then letters, digits or _, and is not dice.")
        else:
            game.variables[name] = _variable(name, settings, game, report)
    notation = Notation(game.variables, game.dice.get("die"))
    _check_formulas(game, notation, report)
    for heading, names in game.dice.get("sheet", {}).items():
        for index, name in enumerate(names):
            if name not in game.variables:
                report(("dice", "sheet", heading, index), _unknown(name, game))
    for kind in game.kinds.values():
        for name, path in kind.variables.items():
            at = ("kinds", kind.id, "variables", name)
            if name not in game.variables:
                report(at, _unknown(name, game))
            _check_number_field(kind, path, at, report)
    return notation


def _unknown(name: str, game: Game) -> str:
    return f"unknown variable {quote(name)}. {advice(name, game.variables)}"


def _parses(source: str, notation: Notation) -> bool:
    try:
        notation.parse(source)
    except FormulaError:
        return False
    return True


def _variable(name: str, settings: Settings, game: Game, report: Report) -> Variable:
    at = ("variables", name)
    given = {key: settings[key] for key in ("default", "min", "max", "per_entry", "formula") if key in settings}
    variable = Variable(name, settings.get("label", name), **given)
    if isinstance(variable.max, str):
        variable.max = key_of(variable.max)
        holders = [kind for kind in game.kinds.values() if variable.max in kind.fields]
        if not variable.per_entry:
            report((*at, "max"), "'max' takes a number. It names a field only beside 'per_entry: true'.")
        elif not holders:
            known = {key for kind in game.kinds.values() for key in kind.fields}
            report((*at, "max"), f"no kind has the field {quote(variable.max)}. {advice(variable.max, sorted(known))}")
        for kind in holders:
            kind.levels[name] = variable.max
    if "from" in settings:
        id, _, path = settings["from"].partition(".")
        if slug(id) not in game.kinds:
            report((*at, "from"), f"unknown kind {quote(id)}. {advice(id, game.kinds)}")
        else:
            variable.source = slug(id), field_path(path)
            _check_number_field(game.kinds[slug(id)], field_path(path), (*at, "from"), report)
    return variable


def _check_number_field(kind: Kind, path: str, at: KeyPath, report: Report) -> None:
    field = kind.field_at(path)
    if field is None:
        report(at, f"{kind.id} have no field {quote(path)}. {advice(path, kind.fields)}")
    elif field.type not in ("integer", "number") or field.many:
        report(at, f"{quote(path)} does not hold one number. Name a field of type integer or number.")


def _check_formulas(game: Game, notation: Notation, report: Report) -> None:
    needs = {}
    for name, variable in game.variables.items():
        at = ("variables", name, "formula")
        try:
            if variable.formula:
                formula = notation.parse(variable.formula)
                needs[name] = sorted(formula.variables)
                if formula.has_dice:
                    report(at, "a variable's formula cannot roll dice. Use numbers and other variables.")
        except FormulaError as error:
            report(at, f"cannot read the formula {quote(variable.formula)}: {error}")
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        cycle = error.args[1]
        report(
            ("variables", cycle[0], "formula"),
            f"it depends on itself: {' → '.join(reversed(cycle))}. Break the circle.",
        )
