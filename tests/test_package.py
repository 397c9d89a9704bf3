"""The package's shape, and that it works once installed somewhere else."""

import ast
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

from support import REPO

SOURCE = REPO / "generator/rulebinder"


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module


def importers(pattern):
    paths = [path for path in SOURCE.rglob("*.py") if any(re.match(pattern, name) for name in imports(path))]
    return {path.relative_to(SOURCE).parts[0] for path in paths}


def test_only_the_host_imports_mkdocs():
    assert importers(r"mkdocs|material") == {"host"}


def test_data_flows_one_way():
    assert not importers(r"rulebinder\.(render|host)") & {"model", "text", "fields", "packs"}
    assert "render" not in importers(r"rulebinder\.host")


def test_no_code_template_or_style_names_a_game():
    names = "|".join(folder.name.replace("-", ".?") for folder in (REPO / "content").iterdir())
    paths = [path for top in ["generator", "schemas", "site_templates"] for path in (REPO / top).rglob("*")]
    sources = [path for path in paths if path.suffix in (".py", ".js", ".css", ".html", ".json")]
    assert len(sources) > 100
    assert [path for path in sources if re.search(names, path.read_text("utf-8"), re.IGNORECASE)] == []


def install(wheel_or_requirements, folder, cwd):
    """A new environment with only this Rulebinder. It borrows the dependencies, and has no Node on its PATH."""
    venv.create(folder)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin/python", "install", "-q", "--no-deps", "--no-index"]
    subprocess.run([*pip, *wheel_or_requirements], cwd=cwd, check=True)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "dependencies.pth").write_text(sysconfig.get_path("purelib"))
    environment = os.environ | {"PATH": str(folder / "bin")}
    return lambda *arguments, cwd: subprocess.run(["rulebinder", *arguments], cwd=cwd, env=environment, check=True)


def test_the_wheel_is_whole_and_so_is_the_one_that_a_new_site_publishes_with(tmp_path):
    checkout = tmp_path / "checkout"
    shutil.copytree(
        REPO,
        checkout,
        ignore=shutil.ignore_patterns(".*", "node_modules", "site", "benchmarks", "*.egg-info", "__pycache__"),
    )
    subprocess.run(
        [sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, checkout], check=True, capture_output=True
    )
    [wheel] = tmp_path.glob("*.whl")
    packed = {name for name in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in name}
    homes = {
        "generator/rulebinder": "rulebinder",
        "schemas": "rulebinder/schemas",
        "site_templates": "rulebinder/site_templates",
    }
    assert packed == {
        f"{home}/{path.relative_to(checkout / top)}"
        for top, home in homes.items()
        for path in (checkout / top).rglob("*")
        if path.is_file()
    }
    shutil.rmtree(checkout)

    install([wheel], tmp_path / "author", tmp_path)("new", "mine", cwd=tmp_path)
    mine = tmp_path / "mine"
    install(["-r", "requirements.txt"], tmp_path / "workflow", mine)("build", cwd=mine)
    assert "(SL+1)d6+LV" in (mine / "site/my-game/skills/spark/index.html").read_text("utf-8")
