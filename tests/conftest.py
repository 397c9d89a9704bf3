"""Fixtures for every test: tiny sites declared inline, a server for them, and a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from rulebinder.pdf import launch_chromium
from support import REPO, Project, Server

expect.set_options(timeout=15_000)


@pytest.fixture
def project(tmp_path):
    """An empty site. Fill it with `project.write({...})`."""
    return Project(tmp_path)


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running


@pytest.fixture(scope="session")
def publish(tmp_path_factory, server):
    """`publish({path under content/: text})` builds a site and serves it under a sub-path: see `Project.url`."""

    def build_and_serve(files):
        return Project(tmp_path_factory.mktemp("site")).write(files).publish(server)

    return build_and_serve


@pytest.fixture(scope="session")
def real_site(tmp_path_factory, server):
    """The repository's own packs, built and served."""
    project = Project(tmp_path_factory.mktemp("real"))
    shutil.copytree(REPO / "content", project.content, dirs_exist_ok=True)
    return project.publish(server)


@pytest.fixture(scope="session")
def browser():
    """Chromium. With none installed the tests fail: they never skip."""
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture
def new_page(browser):
    """`new_page(**context options)`. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        local = ("http://127.0.0.1:", "data:", "blob:")
        context.on("request", lambda request: request.url.startswith(local) or faults.append(request.url))
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def phone(new_page):
    return new_page(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
