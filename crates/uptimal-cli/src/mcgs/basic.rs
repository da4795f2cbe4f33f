//! The numbers, switches, ups and nimbers of MCGS, with its names for their moves.

use uptimal::{Dyadic, Game, Player, Ruleset};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Basic {
    Integer(Game),
    Dyadic(Game),
    Switch([Game; 2]),
    UpStar(Game),
    Nimber(Game),
}

pub struct BasicGames;

impl Ruleset for BasicGames {
    type Position = Basic;
    type Move = String;

    fn moves(&self, at: &Basic, by: Player, mut visit: impl FnMut(String, Basic)) {
        let side = by.index();
        let mut canonical =
            |game: Game, kind: fn(Game) -> Basic, label: &dyn Fn(Game) -> String| {
                game.options(by).into_iter().for_each(|option| visit(label(option), kind(option)));
            };
        match *at {
            Basic::Integer(game) => canonical(game, Basic::Integer, &|_| "INT".into()),
            Basic::Dyadic(game) => canonical(game, Basic::Dyadic, &|_| ["DEC", "INC"][side].into()),
            Basic::UpStar(game) => canonical(game, Basic::UpStar, &ups_and_star),
            Basic::Nimber(game) => {
                canonical(game, Basic::Nimber, &|option| format!("*{}", option.birthday()))
            }
            Basic::Switch(options) => {
                visit(["SWITCH_L", "SWITCH_R"][side].into(), Basic::Dyadic(options[side]))
            }
        }
    }

    fn value_shortcut(&self, at: &Basic) -> Option<Game> {
        Some(match *at {
            Basic::Integer(game)
            | Basic::Dyadic(game)
            | Basic::UpStar(game)
            | Basic::Nimber(game) => game,
            Basic::Switch([left, right]) => Game::new([left], [right]),
        })
    }
}

fn ups_and_star(game: Game) -> String {
    let parts = game.uptimal().expect("ups and a star are an uptimal");
    let ups = parts.digits.first().cloned().map_or(Dyadic::ZERO, Dyadic::from);
    format!("{ups}{}", if parts.nimber.is_zero() { "" } else { "*" })
}
