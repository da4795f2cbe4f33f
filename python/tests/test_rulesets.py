"""Rulesets and other functions that are written in Python."""

from dataclasses import dataclass

import pytest
import uptimal as u


def kayles(n):
    return [u.parts(a, n - taken - a) for taken in (1, 2) for a in range(n - taken + 1)]


def test_a_python_ruleset_gets_what_a_built_in_one_does():
    own = u.ruleset(kayles)
    assert u.nim_values(own, 30) == u.nim_values(u.kayles, 30)
    assert [u.genus(own(n)) for n in range(12)] == [u.genus(u.kayles(n)) for n in range(12)]
    assert u.quotient(own, 10).order == u.quotient(u.kayles, 10).order
    assert u.outcome(own(8, 4) + u.clobber(2, 3)) == u.outcome(u.kayles(8, 4) + u.clobber(2, 3))
    assert u.census([own(n) for n in range(1, 10)], u.nim_value, add=lambda a, b: a ^ b).adds == 45


def test_positions_are_any_hashable_and_come_back_as_they_were():
    def placing(step):
        return lambda free: {
            free - {(r, c), (r + step[0], c + step[1])}
            for r, c in free
            if (r + step[0], c + step[1]) in free
        }

    domineering = u.ruleset(left=placing((1, 0)), right=placing((0, 1)))
    assert domineering(frozenset((r, c) for r in range(3) for c in range(4))) == u.domineering(3, 4)

    @dataclass(frozen=True)
    class Pile:
        size: float

    halves = u.ruleset(
        lambda at: (
            [(Pile(at[0].size - 0.5), at[1])] if at[0].size > 0 and at[1:] == (("x", None),) else []
        )
    )
    assert u.nim_value(halves((Pile(1.5), ("x", None)))) == 1
    two = u.ruleset(lambda a, b: [(k, b) for k in range(a)] + [(a, k) for k in range(b)])
    many = u.ruleset(
        lambda *h: [(*h[:i], k, *h[i + 1 :]) for i in range(len(h)) for k in range(h[i])]
    )
    assert u.nim_value(two(5, 3)) == u.nim_value(many(5, 2, 1)) == u.nim_value(many(6)) == 6
    with pytest.raises(TypeError, match="unhashable"):
        u.value(u.ruleset(lambda n: [{}])(1))
    with pytest.raises(TypeError, match="must return a list"):
        u.value(u.ruleset(lambda n: None)(1))
    with pytest.raises(u.InputError, match="left = and right ="):
        u.ruleset(left=kayles)


def test_each_position_is_asked_about_once_however_long_the_game():
    asked = []
    countdown = u.ruleset(lambda n: asked.append(n) or [n - 1][:n])
    assert u.nim_value(countdown(100_001)) == u.nim_value(countdown(99)) == 1
    assert len(asked) == len(set(asked))


def test_a_callbacks_exception_arrives_intact():
    raised = KeyError("mine")

    def broken(n):
        if n == 3:
            raise raised
        return [n - 1]

    for ask in [
        lambda: u.outcome(u.ruleset(broken)(9)),
        lambda: u.census(range(5), broken),
        lambda: u.check([9], lambda n: u.value(u.ruleset(broken)(n)) == 0),
    ]:
        with pytest.raises(KeyError) as caught:
            ask()
        assert caught.value is raised and caught.traceback[-1].name == "broken"


def test_a_rule_may_call_the_engine_and_catch_its_errors():
    """The engine's own turns at a search must not look like errors to the rule."""

    def options(n):
        try:
            u.value(u.domineering(2, 8 + n))
        except Exception:
            return []
        return [n - 1][:n]

    assert u.outcome(u.ruleset(options)(5)) == u.N


def test_a_limit_inside_a_callback_stops_only_its_case():
    check = u.check([1, 9], lambda n: u.value(u.domineering(n, n)) == 0, timeout=0.2)
    assert (check.failures, check.stopped) == (0, 1)


def test_a_game_that_is_taken_as_a_position_gets_a_warning():
    star = u.game("*2")
    with pytest.warns(UserWarning, match="taken as a position"):
        u.outcome(u.ruleset(lambda n: [star] if isinstance(n, int) else [])(1))


def test_playing_out_reaches_a_test_that_is_written_in_python():
    seen = []
    u.check([u.nim(1)], lambda g: not seen.append(u.moves(g + g, "left")[1].part), play_out=True)
    u.check([u.nim(1)], lambda g: not seen.append(u.moves(g + g, "left")[1].part))
    assert seen == [0, 1]
