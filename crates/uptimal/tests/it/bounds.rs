//! Bounds, one-player games and frames, against the plain moves.

use crate::boards::{GRIDS, drawing, plain_value, positions};
use std::collections::HashMap;
use uptimal::rulesets::*;
use uptimal::{Dyadic, Form, Game, Player};

/// Just past her stop a player loses, which a bound that is too high would deny. Far enough ahead, a bound tells.
#[test]
fn no_bound_lies_beyond_a_stop() {
    let build = || {
        let heaps = HeapGame::partizan_subtraction(&[1, 3], &[2, 3]).unwrap().position([9, 14]);
        let forms = positions(6, 8);
        let braces: Vec<Form> = forms
            .chunks_exact(7)
            .map(|some| Form::new([some[0].clone()], [some[3].clone(), -some[6].clone()]))
            .collect();
        forms.into_iter().chain(braces).chain([heaps]).collect::<Vec<_>>()
    };
    for (form, copy) in build().into_iter().zip(build()) {
        for player in Player::BOTH {
            let (opponent, value) = (player.opponent(), copy.value());
            let short = Game::from(-value.stop(opponent) - player.view(Dyadic::new(1, 20)));
            let sum = form.clone() + short.into();
            assert!(
                sum.wins_by_parts(opponent) != Some(false) && sum.wins_by_search(opponent),
                "{sum}"
            );
            let ahead = form.clone() + player.view(Game::from(1000)).into();
            assert_eq!(ahead.wins_by_parts(opponent), Some(false), "{ahead}");
        }
    }
}

#[test]
fn a_part_with_one_owner_has_its_plain_value() {
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..25 {
        let mut board = |size, symbols| drawing(&mut rng, size, symbols);
        for form in [
            amazons(&board((3, 4), "x.......###")),
            amazons(&board((1, 11), "o........")),
            king_dirt(&board((3, 4), "o......##"), [0, 1], false),
            toads_and_frogs(&board((1, 14), "t..")),
            generalised_toads(&board((1, 13), "f.."), 2..=3, 2, true),
            ski_jumps(&board((2, 5), "Ll......")),
            cannibal_clobber(&board((3, 4), "xxxxx.")),
            sheep(&[[0, 0, 0], [0, 5, 1], [0, 0, board((1, 1), "0123").parse().unwrap()]]),
        ] {
            let form = form.unwrap();
            assert_eq!(form.value(), plain_value(&form, &mut HashMap::new()), "{form}");
        }
    }
}

#[test]
fn a_large_territory_is_counted_and_not_played_out() {
    let dots = |count| ".".repeat(count);
    let field = format!("x{}|{}", dots(7), vec![dots(8); 7].join("|"));
    for (form, value) in [
        (amazons(&format!("x{}", dots(99))), 99),
        (amazons(&format!("{}o{}", dots(30), dots(20))), -50),
        (amazons(&field), 63),
        (king_dirt(&field, [0, 0], false), 63),
        (toads_and_frogs(&format!("{}{}", "t".repeat(25), dots(25))), 625),
    ] {
        assert_eq!(form.unwrap().value(), Game::from(value));
    }
}

#[test]
fn a_frame_changes_no_value() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (position, symbols, sizes) in GRIDS.into_iter().filter(|grid| grid.0("#").is_ok()) {
        for (&(rows, columns), margin) in
            sizes.iter().flat_map(|size| [1, 5].map(|margin| (size, margin)))
        {
            let board = drawing(&mut rng, (rows, columns), symbols);
            let blocked = "#".repeat(columns + margin + 1);
            let inside = board.split('|').map(|row| format!("{}{row}#", "#".repeat(margin)));
            let framed = [blocked.clone()]
                .into_iter()
                .chain(inside)
                .chain([blocked])
                .collect::<Vec<_>>()
                .join("|");
            if let (Ok(alone), Ok(framed)) = (position(&board), position(&framed)) {
                assert_eq!(framed.value(), plain_value(&alone, &mut HashMap::new()), "{framed}");
                assert_eq!(framed.misere_outcome(), alone.misere_outcome(), "{framed}");
            }
        }
    }
    let herds = [[4, 0, 0], [0, 0, 0], [0, 0, -4]];
    let framed: Vec<Vec<i64>> = (0..9)
        .map(|row: usize| {
            (0..9)
                .map(|column: usize| {
                    *herds
                        .get(row.wrapping_sub(2))
                        .and_then(|herds| herds.get(column.wrapping_sub(4)))
                        .unwrap_or(&1)
                })
                .collect()
        })
        .collect();
    assert_eq!(
        sheep(&framed).unwrap().value(),
        plain_value(&sheep(&herds).unwrap(), &mut HashMap::new())
    );
}
