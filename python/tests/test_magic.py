"""`%%uptimal` and `%uptimal`, in IPython's own shell and in a Jupyter kernel."""

import re
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest
import uptimal as u
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from jupyter_client.manager import run_kernel
from traitlets.config import Config

ENDLESS = "domineering(9, 9)"


@pytest.fixture
def shell(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    # The shell puts its own in its place.
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    shell.run_cell("%load_ext uptimal").raise_error()
    yield shell
    InteractiveShell.clear_instance()


def shown(shell, cell):
    with capture_output(stdout=False, stderr=False) as captured:
        shell.run_cell(cell).raise_error()
    return [output.data for output in captured.outputs]


def texts(shell, cell):
    return [data["text/plain"] for data in shown(shell, cell) if "text/plain" in data]


def failure(shell, cell):
    """The exception, and all that the user sees."""
    with capture_output(display=False) as captured:
        error = shell.run_cell(cell).error_in_exec
    return error, captured.stdout + captured.stderr


def test_each_result_is_shown_in_the_notation_of_the_language(shell):
    cell = "%%uptimal  # a comment\ng = {2|0}\ng + g; [mean(g) / 2, g > 0]\n\n# the end"
    assert texts(shell, cell) == ["2", "[1/2, false]"]


def test_values_are_typeset_and_figures_drawn(shell):
    cell = "%%uptimal\n1/2\ndomineering(2, 3)\ntable([[1, 2]])\nperiod(kayles)"
    outputs = shown(shell, cell)
    assert [sorted(data) for data in outputs] == [
        ["text/latex", "text/plain"],
        ["text/latex", "text/plain"],
        ["image/svg+xml"],
        ["image/svg+xml", "text/plain"],
        ["text/plain"],
    ]
    assert outputs[1]["text/latex"] == r"$\{2 \mid -\frac{1}{2}\}$"


def test_definitions_last_until_a_reset(shell):
    assert texts(shell, "%%uptimal\nf(n) = n + k\nk = 1\nf(1)") == ["2"]
    shell.run_cell("%reload_ext uptimal").raise_error()
    assert texts(shell, "%%uptimal\nk = 10\nf(_)") == ["12"]
    assert isinstance(failure(shell, "%%uptimal --reset\nf(1)")[0], u.InputError)


def test_a_line_gives_its_result_to_python_and_keeps_its_braces(shell):
    shell.run_cell(f"t = %uptimal g = {{2|1}}; {ENDLESS}; temperature(g)").raise_error()
    shell.run_cell("h = %uptimal --threads 1 -g").raise_error()
    assert (shell.user_ns["t"], shell.user_ns["h"]) == (Fraction(1, 2), u.game("{-1|-2}"))


def test_values_and_functions_cross_both_ways(shell):
    shell.push({"g": u.game("*2"), "double": lambda n: 2 * n})
    shown(shell, "%%uptimal --in g, double --out h --out=f\nh = g + g\nf(n) = double(n) + 1")
    assert repr(shell.user_ns["h"]) == "*2 + *2" and shell.user_ns["f"](3) == 7
    assert texts(shell, "%%uptimal\n[f(n) for n in 1..2]") == ["[3, 5]"]


def test_a_line_in_a_function_takes_its_local_names(shell):
    shell.run_cell("n = 1\ndef f(n):\n    m = %uptimal --in n n * n\n    return m")
    assert shell.user_ns["f"](5) == 25


def test_an_error_names_its_line_and_keeps_what_came_before(shell):
    error, seen = failure(shell, "%%uptimal\nk = 7\nk + temprature(k)\nk = 8")
    assert isinstance(error, u.InputError) and (error.line, error.column) == (3, 5)
    assert "cell:3:5" in seen and "k + temprature(k)" in seen and "Traceback" not in seen
    assert texts(shell, "%%uptimal\nk") == ["7"]


def test_an_error_in_python_keeps_its_traceback(shell):
    shell.run_cell("def broken(n):\n    return 1 // n")
    error, seen = failure(shell, "%%uptimal --in broken\nbroken(0)")
    assert isinstance(error, ZeroDivisionError) and "Traceback" in seen


def test_a_limit_holds_for_its_cell_alone(shell):
    error, seen = failure(shell, f"%%uptimal --timeout 0.001\n{ENDLESS}")
    assert isinstance(error, u.TimeLimitError) and "cell:2:1" in seen
    assert texts(shell, "%%uptimal\ndomineering(5, 5)") == ["0"]
    error, _ = failure(shell, f"%%uptimal --max-memory 16M --timeout 60\n{ENDLESS}")
    assert isinstance(error, u.MemoryLimitError)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--time 1", "there is no option --time"),
        ("--timeout --reset", "--timeout needs a value"),
        ("--timeout soon", "--timeout takes a number"),
        ("--threads 0", "threads must be positive"),
        ("--in missing", "`missing` is not defined in Python"),
        ("--in a.b", "--in takes names"),
        ("--out missing", "`missing` is not defined in Uptimal"),
        ("-i g", "expected an option"),
    ],
)
def test_a_wrong_option_gets_one_line(shell, options, message):
    error, seen = failure(shell, f"%%uptimal {options}\nk = 1")
    assert isinstance(error, u.InputError) and message in seen and seen.strip().count("\n") == 0


def test_a_warning_is_printed_as_the_command_prints_it(shell, capsys):
    shown(shell, "%%uptimal\nf(n) = n\n  -1")
    assert capsys.readouterr().err.startswith("warning: in cell, ")


def test_the_cells_of_the_manual_run(shell):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text()
    for cell in re.findall(r"```ipython\n(.*?)```", page, re.DOTALL):
        shown(shell, cell)
    assert shell.user_ns["hottest"] == u.domineering(2, 3) and shell.user_ns["t"] == Fraction(5, 4)


def test_plain_python_does_not_import_ipython():
    code = "import sys, uptimal; print('IPython' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_a_kernel_gets_the_magic_by_import_and_can_be_interrupted():
    seen = []
    with run_kernel() as client:

        def hear(message):
            seen.append(message["content"])
            if message["content"].get("data", {}).get("text/plain") == "123":
                client.parent.interrupt_kernel()

        def status(cell):
            reply = client.execute_interactive(
                cell, output_hook=hear, stop_on_error=False, timeout=60
            )
            return reply["content"]["status"]

        assert status("import uptimal") == "ok"
        assert status(f"%%uptimal\nk = 123\nk\n{ENDLESS}") == "error"
        (lines,) = (content["traceback"] for content in seen if "traceback" in content)
        assert lines[0].startswith("error: ") and "interrupted" in lines[0]
        assert status("k = %uptimal k + 1\nassert k == 124") == "ok"
