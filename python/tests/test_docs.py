"""The manual's Python and the example notebook run."""

import doctest
import re
from pathlib import Path

import nbformat
import uptimal
from nbclient import NotebookClient

ROOT = Path(__file__).parents[2]


def test_the_examples_are_true(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    pages = "\n".join((ROOT / page).read_text() for page in ["README.md", "docs/python.md"])
    text = "\n".join([uptimal.__doc__, *re.findall(r"```pycon\n(.*?)```", pages, re.DOTALL)])
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(text, {}, "docs", None, 0)
    )
    assert results.attempted > 10 and results.failed == 0


def test_the_notebook_runs_and_shows_its_figures():
    notebook = nbformat.read(ROOT / "examples/new-ruleset.ipynb", as_version=4)
    NotebookClient(notebook, timeout=120).execute()
    kinds = {
        kind
        for cell in notebook.cells
        for output in cell.get("outputs", [])
        for kind in output.get("data", {})
    }
    assert {"image/svg+xml", "text/latex", "text/html"} <= kinds
