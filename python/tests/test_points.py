"""Games that are played for points, from Python."""

import pickle
from fractions import Fraction

import uptimal as u


def takes(heap):
    return [u.award(k, heap - k, again=k == 1) for k in (1, 2) if k <= heap]


def test_scoring_games_add_compare_and_pickle():
    game = u.dots_and_boxes(1, 2, ["a1-b1"]) - u.scoring("<1|-1>") + 2
    result = u.best_moves(game, u.left)[0].result
    for kept in [game, result, u.ruleset(takes, scoring=True)(5)]:
        assert u.score(pickle.loads(pickle.dumps(kept)), u.right) == u.score(kept, u.right)
    assert u.scoring("<0|^0>") > 0
    assert u.score(u.grid_game(u.award(2, ".. -> ##"))(1, 3), u.left) == 2


def test_a_go_board_has_its_value_and_its_kos():
    board = u.go(["o..", "xxx"])
    assert board == u.game("{1|*}") and u.cool(board, 1) == Fraction(1, 2)
    assert u.mean(u.go("xO.o"), komaster=u.left) == Fraction(1, 3)
    assert u.describe(board).regions[0].black == "b1"
    after = u.moves(board, u.right)[0].result
    assert pickle.loads(pickle.dumps(after)).board == "oo.|xxx"
    assert board._repr_svg_().startswith("<svg")
