//! What a Rust user builds with: a grid game with a state, pools of boards, and a match.

use crate::boards::{drawing, plain_value};
use std::collections::{HashMap, HashSet};
use uptimal::grid::{
    self, Bits, Colours, GridMove, GridRules, Layout, ORTHOGONAL, State, Symmetry,
};
use uptimal::play::{Match, Prospect};
use uptimal::pools::Boards;
use uptimal::rulesets::{TopEntails, clobber, domineering, nim, nogo};
use uptimal::{Argument, Form, Player};

/// Put a stone from your hand on an empty cell that touches none of the opponent's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Shy;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Hands([u8; 2]);

impl State for Hands {
    fn negative(self) -> Hands {
        Hands([self.0[1], self.0[0]])
    }
}

impl GridRules<3, Hands> for Shy {
    const SYMBOLS: [char; 3] = ['.', 'x', 'o'];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const MAY_LOOP: bool = false;
    const COLOURS: Colours = &[(1, 2)];

    fn name(&self) -> &'static str {
        "shy"
    }

    fn settings(&self, hands: &Hands) -> Vec<Argument> {
        hands.0.map(|stones| Argument::Count(stones.into())).into()
    }

    fn moves<B: Bits>(
        &self,
        grid: &Layout<B>,
        (sets, hands): &([B; 3], Hands),
        by: Player,
        mut visit: impl FnMut(GridMove, ([B; 3], Hands)),
    ) {
        let (own, mut fewer) = (1 + by.index(), hands.clone());
        let Some(left) = hands.0[by.index()].checked_sub(1) else { return };
        fewer.0[by.index()] = left;
        for cell in sets[0].without(&grid.around(&sets[3 - own], ORTHOGONAL)).members() {
            let mut next = sets.clone();
            (next[0], next[own]) = (next[0].toggled(cell), next[own].toggled(cell));
            visit(GridMove::Place(cell, Self::SYMBOLS[own]), (next, fewer.clone()));
        }
    }
}

#[test]
fn a_grid_game_with_a_state_has_its_plain_values_on_every_width_of_word() {
    let mut rng = fastrand::Rng::with_seed(1);
    for side in [4, 9, 12, 17].repeat(8) {
        // Two far corners are in play, so no frame can be cut off.
        let corners = [(); 2].map(|()| drawing(&mut rng, (1, 3), "....xo#"));
        let (gap, blocked) =
            ("#".repeat(side - 3), format!("{}|", "#".repeat(side)).repeat(side - 2));
        let board = format!(".{}{gap}|{blocked}{gap}{}.", &corners[0][1..], &corners[1][1..]);
        let form = grid::position_with(Shy, &board, Hands([rng.u8(..4), rng.u8(..4)])).unwrap();
        let value = plain_value(&form, &mut HashMap::new());
        assert_eq!(
            Player::BOTH.map(|by| form.wins_by_search(by)),
            Player::BOTH.map(|by| value.wins_first(by))
        );
        assert_eq!(form.value(), value, "{form}");
    }
    let form = grid::position_with(Shy, "x..", Hands([1, 2])).unwrap();
    assert_eq!((form.to_string().as_str(), form.identity()), ("shy(\"x..\", 1, 2)", None));
    let pool = Boards::like(&form).unwrap().list().unwrap();
    assert_eq!(pool.iter().next().unwrap().to_string(), "shy(\"...\", 1, 2)");
    assert_eq!(
        form.moves(Player::Right).iter().map(|made| made.to_string()).collect::<Vec<_>>(),
        ["c1 o"]
    );
}

/// A corridor along two sides of a square is one part, whose rectangle fits no smaller word.
#[test]
fn a_part_that_needs_a_wide_word_is_searched_and_folded_rightly() {
    for side in [9, 11, 12, 17] {
        let board =
            format!(".{}|", "#".repeat(side - 1)).repeat(side - 2) + ".." + &"#".repeat(side - 2);
        let board = format!("{board}|{}", ".".repeat(side));
        // Plain play on the two arms apart is small, and one move in the corner parts them.
        let by_options = |form: &Form| {
            let side = |by| form.options(by).iter().map(Form::value).collect::<Vec<_>>();
            uptimal::Game::new(side(Player::Left), side(Player::Right))
        };
        let value = if side == 9 {
            plain_value(&domineering(&board).unwrap(), &mut HashMap::new())
        } else {
            by_options(&domineering(&board).unwrap())
        };
        let even = domineering(&board).unwrap() - value.into();
        assert_eq!(Player::BOTH.map(|by| even.wins_by_search(by)), [false; 2], "{side}");
        assert_eq!(domineering(&board).unwrap().value(), value, "{side}");
    }
}

#[test]
fn pools_list_each_board_once() {
    let list = |boards: Boards| boards.list().unwrap().iter().collect::<Vec<Form>>();
    let all = list(Boards::like(&clobber((2, 2)).unwrap()).unwrap());
    assert_eq!((all.len(), all.iter().collect::<HashSet<_>>().len()), (81, 81));
    // The polyominoes that fit a square of 2 by 2: one of each size, but for none that is just a diagonal.
    let shapes = Boards::like(&clobber((2, 2)).unwrap()).unwrap().symbols(".x").unwrap();
    assert_eq!(list(shapes.connected().up_to_symmetry()).len(), 4);
    let legal = Boards::like(&nogo((1, 2)).unwrap()).unwrap();
    assert_eq!(list(legal.clone()).len(), 5);
    assert!(legal.symbols(".z").is_err_and(|error| error.to_string().contains("`z`")));
    assert!(Boards::like(&nim([1u8])).is_err());
}

#[test]
fn a_match_takes_only_legal_moves_and_takes_them_back() {
    let mut game = Match::new(nim([1u8, 2]), Player::Right, true);
    assert_eq!(game.winning(), Some(vec![false, true, false]));
    let advice = game.advise().unwrap();
    assert_eq!((advice.prospect, advice.choice.label()), (Prospect::Wins, "2 to 0"));
    game.play(advice.choice.clone()).unwrap();
    assert!(game.play(advice.choice.clone()).is_err());
    game.play(game.moves()[0].clone()).unwrap();
    assert_eq!((game.winner(), game.history().count()), (Some(Player::Right), 2));
    assert!(game.undo().is_some() && game.undo() == Some(advice.choice) && game.undo().is_none());
    assert_eq!((game.mover(), game.moves().len()), (Player::Right, 3));
    let entailing = Match::entailing(&TopEntails::new([2, 2], false).unwrap(), Player::Left);
    assert_eq!(entailing.advise().unwrap().prospect, Prospect::Loses);
}
