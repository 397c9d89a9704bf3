"""Field queries, run by the browser's own modules on a built site's records."""

import random

import pytest

ODD = "<img src=x onerror=alert(1)>"
LOAD = """async () => {
  const here = document.querySelector('script[src$="app.js"]').src;
  for (const file of ["query.js", "records.js", "normalize.js"]) {
    Object.assign(window, await import(new URL(file, here)));
  }
}"""
SELECT = """async ([kind, text]) => {
  const records = await loadRecords("lantern", kind);
  const { conditions, words } = parseQuery(text);
  return [selectRows(records, conditions, words).map((row) => row.name), queryProblems(records, conditions)];
}"""


@pytest.fixture(scope="module")
def scripts(browser, list_site):
    page = browser.new_page()
    page.goto(f"{list_site.url}lantern/")
    page.evaluate(LOAD)
    yield page
    page.close()


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("class:priest", ["Heal"]),
        ("class:pri", ["Heal", "Épée d’or"]),
        ("class=pri", []),
        ("class:hedge-mage", [ODD]),
        ("class:/classes/mage", ["Burn"]),
        ("CLASS:priest,arch", ["Heal", "Smite"]),
        ("class:priest class:arch", ["Heal", "Smite"]),
        ("class:-", ["Blank"]),
        ("-class:- class!=mage", ["Heal", "Épée d’or", "Smite"]),
        ("cost<5", ["Heal", "Burn"]),
        ("cost < 5 class:priest", ["Heal"]),
        ("cost:>=10", ["Épée d’or", ODD]),
        ("cost:1,300", [ODD]),
        ("cost:4,10", ["Heal", "Épée d’or"]),
        ("cost:-2..4", ["Heal", "Burn"]),
        ("cost:4-10", ["Heal", "Épée d’or"]),
        ("cost:−2", ["Burn"]),
        ("cost:4mp", ["Heal"]),
        ("cost:0", []),
        ("cost:varies", ["Smite"]),
        ('"mana cost"=4 mana_cost:4 manacost:4', ["Heal"]),
        ("weight<=1/2", ["Épée d’or", "Burn"]),
        ("weight:½", ["Burn"]),
        ("size>tiny size<huge", ["Heal", "Burn"]),
        ("damage>10", ["Heal", "Épée d’or"]),
        ("damage:4", ["Burn"]),
        ("damage:3d6", ["Heal"]),
        ("tags:fire,holy", ["Heal", "Smite", "Burn"]),
        ("tags:fire tags:holy", ["Smite"]),
        ('timing:"major action"', ["Heal"]),
        ("timing:“minor action”", ["Épée d’or"]),
        ('timing:"major ac', ["Heal"]),
        (r'timing:"a, \"b\""', [ODD]),
        ("ritual:true", ["Smite"]),
        ("ritual:no size:tiny,huge", ["Épée d’or"]),
        ("effect:burn", ["Heal"]),
        ("name:burn", ["Burn"]),
        ("d'or EPEE", ["Épée d’or"]),
        ("cure", ["Heal"]),
        ("*:mends", ["Heal"]),
        ("kind:skill cost:4", ["Heal"]),
        ("kind:monsters kind:skills cost:4", ["Heal"]),
        ("kind:monsters", []),
        ("cost:4 class:", ["Heal"]),
    ],
)
def test_a_query_selects(scripts, query, names):
    assert scripts.evaluate(SELECT, ["skills", query]) == [names, []]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("bite>8", ["Ogre"]),
        ("bite<4", ["Imp"]),
        ("str>10", ["Ogre"]),
        ("scores.dex:8", ["Ogre", "Imp"]),
        ("attacks.damage<3", ["Ogre"]),
        ("attacks:sting", ["Imp"]),
        ("kind:fiend", ["Imp"]),
        ("kind:monsters level>=3", ["Ogre", "Wolf"]),
    ],
)
def test_groups_own_numbers_and_a_field_named_kind(scripts, query, names):
    assert scripts.evaluate(SELECT, ["monsters", query]) == [names, []]


@pytest.mark.parametrize(
    ("query", "problem"),
    [
        ("colour:red", "There is no field “colour” in Skills. Use one of: name, class, size, cost,"),
        ("-constructor:x", "There is no field “constructor”"),
        ("cost<lots", "“lots” is not a number. Write cost<5."),
        ("size>vast", "“vast” is not one of the choices of Size."),
        ("timing>2", "Timing does not hold numbers."),
    ],
)
def test_a_condition_that_cannot_apply_is_reported_and_matches_nothing(scripts, query, problem):
    names, (reported,) = scripts.evaluate(SELECT, ["skills", query])
    assert names == []
    assert reported.startswith(problem)


def test_callers_can_read_conditions_and_words(scripts):
    assert scripts.evaluate("parseQuery", 'Ward: Fire kind:enemies "a b" level>=10') == {
        "conditions": [
            {"field": "kind", "operator": ":", "values": ["enemies"], "negated": False},
            {"field": "level", "operator": ">=", "values": ["10"], "negated": False},
        ],
        "words": ["Ward:", "Fire", "a b"],
    }


@pytest.mark.parametrize(
    ("query", "kept"), [("kind:spell", "a"), ("kind:spe", "ab"), ("-kind:spell", "b"), ("cost<1", "ab"), ("kind:x", "")]
)
def test_an_exact_kind_wins_over_a_prefix(scripts, query, kept):
    kinds = [{"id": "a", "label": "Spells", "singular": "Spell"}, {"id": "b", "label": "Spell stones", "singular": "S"}]
    select = "([kinds, text]) => selectKinds(kinds, parseQuery(text).conditions).map(({ id }) => id).join('')"
    assert scripts.evaluate(select, [kinds, query]) == kept


def test_normalize(scripts):
    folded = {"L’Épée": "lepee", "Cœur": "coeur", "Ogre's": "ogres", "ＨＰ": "hp", "ガード": "ガード", "Щит": "щит"}
    assert scripts.evaluate("(texts) => texts.map(normalize)", list(folded)) == list(folded.values())


def test_any_text_parses_selects_and_prints_back_to_the_same_query(scripts):
    pieces = [*'::::,,""“”\\<>=!≥-*./    \t1é火', "class", "cost", "size", "kind", "pri", "300", "__proto__", "1/0"]
    chance = random.Random(4)
    texts = ["".join(chance.choices(pieces, k=chance.randint(0, 14))) for _ in range(5000)]
    check = """async (texts) => {
      const records = await loadRecords("lantern", "skills");
      const queries = texts.map((text) => parseQuery(text));
      for (const { conditions, words } of queries) selectRows(records, conditions, words);
      const isSame = (query) => JSON.stringify(parseQuery(printQuery(query))) === JSON.stringify(query);
      return [texts.filter((_, at) => !isSame(queries[at])), queries.flatMap((query) => query.conditions).length];
    }"""
    changed, conditions = scripts.evaluate(check, texts)
    assert changed == []
    assert conditions > 500
