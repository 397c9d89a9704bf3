from importlib.resources import files

import pytest

from dice.lantern import FILES

ENGINE = files("rulebinder.site_templates") / "scripts" / "dice" / "engine"
PAGE = """<script type="module">
const names = "adjust faults mean odds parse print random roll substitute variables".split(" ");
Object.assign(window, ...(await Promise.all(names.map((name) => import(`./${name}.js`)))));
window.ready = (source, game = {}, values = {}) => substitute(parse(source, game), values);
window.faces = (list) => () => list.shift();
window.faultOf = (action) => {
  try { action(); } catch (error) {
    if (error instanceof FormulaError) return {...error, message: error.message};
    throw error;
  }
  return null;
};
window.loaded = true;
</script>"""


@pytest.fixture(scope="module")
def engine(browser):
    """Evaluates an expression in a page that holds the engine. Keyword arguments become its variables."""

    def serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=ENGINE / name) if name else route.fulfill(body=PAGE, content_type="text/html")

    page = browser.new_page()
    page.route("**/*", serve)
    page.goto("http://localhost/engine/")
    page.wait_for_function("window.loaded")
    yield lambda code, **given: page.evaluate(f"({{{', '.join(given)}}}) => ({code})", given)
    page.close()


@pytest.fixture
def game():
    """A game that uses every rule."""
    check = {
        "critical": {"face": 6, "count": 2, "bonus_dice": "each"},
        "fumble": {"face": 1, "count": "all"},
        "min_dice": 1,
        "subtracted_dice": "remove",
        "opposed": {"ties": "reactor", "criticals": "reactor", "fumbles": "reactor"},
    }
    resource = {"name": "Luck", "adds_dice": 1, "rerolls": "checks"}
    return {"variables": {"SL": {}}, "dice": {"die": 6, "rounding": "down", "check": check, "resource": resource}}


@pytest.fixture(scope="session")
def lantern(publish):
    """The address of the game in lantern.py."""
    return publish(FILES).url + "lantern/"
