"""Long computations: the GIL, Ctrl-C, time and memory."""

import pickle
import signal
import subprocess
import sys
import threading
from fractions import Fraction
from pathlib import Path

import pytest
import uptimal as u

ENDLESS = [
    "u.value(u.domineering(9, 9))",
    "u.census(u.born_by(3), lambda g: u.value(u.domineering(9, 9)))",
    "u.value(u.ruleset(lambda n: [2 * n, 2 * n + 1] if n < 2**60 else [])(1))",
    "u.eval('sum([1 for k in 1..pow(10, 12)])')",
]


def python(code):
    return subprocess.Popen(
        [sys.executable, "-uc", f"import uptimal as u\n{code}"], stdout=subprocess.PIPE, text=True
    )


@pytest.mark.parametrize("endless", ENDLESS)
def test_ctrl_c_stops_it_and_the_next_answer_is_right(endless):
    ready = """import signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, print, ['busy']).start()"""
    with python(
        f"{ready}\ntry:\n  {endless}\nexcept KeyboardInterrupt:\n  print(u.domineering(2, 3))"
    ) as process:
        try:
            assert process.stdout.readline() == "busy\n"
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30)[0] == "{2|-1/2}\n"
        finally:
            process.kill()


@pytest.mark.parametrize("endless", ENDLESS)
def test_the_time_limit_holds(endless):
    with u.limits(timeout=0.2), pytest.raises(u.TimeLimitError, match="time limit of 0.2 s"):
        eval(endless)


def test_a_stopped_description_leaves_its_facts_in_the_exception():
    with u.limits(timeout=1), pytest.raises(u.TimeLimitError) as stopped:
        u.describe(u.clobber(7, 7) + Fraction(1, 2))
    facts = pickle.loads(pickle.dumps(stopped.value)).partial
    assert (facts["outcome"], facts["left_stop"]) == (u.Outcome.L, Fraction(1, 2))
    assert "value" in facts["unknown"] and "value" not in facts


def test_the_memory_limit_holds():
    code = """u.set_limits(max_memory='80M')
try:
  u.value(u.domineering(9, 9))
except MemoryError as error:
  print(error, u.mean(2))"""
    assert (
        python(code).communicate(timeout=120)[0] == "unknown within the memory limit of 80 MiB 2\n"
    )


def test_threads_share_the_engine():
    results = {}
    threads = [
        threading.Thread(
            target=lambda n=n: results.update({n: u.value(u.domineering(4, 5) + n) - n})
        )
        for n in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert list(results.values()) == [1] * 4


def test_senseless_limits_are_refused():
    for limits in [
        {"timeout": -1},
        {"timeout": float("nan")},
        {"threads": 0},
        {"max_memory": "lots"},
    ]:
        with pytest.raises(u.InputError):
            u.set_limits(**limits)


def test_the_default_memory_limit_is_within_that_of_the_process_s_own_cgroup():
    groups = Path("/proc/self/cgroup")
    lines = groups.read_text().splitlines() if groups.exists() else []
    files = [
        Path(f"/sys/fs/cgroup/{kind}{group}") / ("memory.limit_in_bytes" if kind else "memory.max")
        for _, kind, group in (line.split(":", 2) for line in lines)
        if kind in ("", "memory")
    ]
    sizes = [file.read_text().strip() for file in files if file.exists()]
    limits = [int(size) for size in sizes if size.isdigit()]
    if not limits:
        pytest.skip("this process is in no cgroup that limits its memory")
    assert 0.8 * min(limits) >= u._native.DEFAULT_MEMORY


def test_an_integer_too_long_to_print_in_time_is_refused():
    with pytest.raises(u.TooLargeError, match="1500000 digits"):
        u.text(1 << 10**7)


@pytest.mark.parametrize("reaction", ["passes it on", "swallows it", "raises another"])
def test_a_figures_own_limit_inside_a_rule_is_no_failure_and_leaves_no_trace(reaction):
    is_slow = True

    def options(heap):
        if is_slow and heap == 1:
            try:
                u.value(u.domineering(9, 9))
            except BaseException:
                if reaction == "passes it on":
                    raise
                if reaction == "raises another":
                    raise KeyError(heap) from None
                return []
        return [heap - taken for taken in (1, 2) if taken <= heap]

    game = u.ruleset(options)(5)
    # A figure waits for the winning moves for half of the time that is left.
    with u.limits(timeout=3):
        assert "unknown within the limits" in str(u.draw(game + u.nim(1)))
    is_slow = False
    assert u.nim_value(game) == 2
