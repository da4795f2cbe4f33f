//! The numbers, switches, ups and nimbers of MCGS, with its names for their moves.

use super::syntax::{fraction, integer, items};
use std::sync::LazyLock;
use uptimal::{Dyadic, Evaluator, Form, Game, Integer, Natural, Player, Ruleset};

/// Reads the text of one game.
type Reader = fn(&str) -> Result<Basic, String>;

const SECTIONS: [(&str, Reader); 5] = [
    ("integer_game", |text| Ok(Basic::Integer(integer::<Integer>(text)?.into()))),
    ("dyadic_rational", |text| Ok(Basic::Dyadic(fraction(text)?.into()))),
    ("nimber", |text| Ok(Basic::Nimber(Game::nimber(integer::<Natural>(text)?)))),
    ("switch_game", switch),
    ("up_star", up_star),
];

pub fn sections() -> impl Iterator<Item = &'static str> {
    SECTIONS.iter().map(|section| section.0)
}

/// The game that `text` stands for, if `section` is one of these.
pub fn game(section: &str, text: &str) -> Option<Result<Form, String>> {
    static EVALUATOR: LazyLock<Evaluator<BasicGames>> =
        LazyLock::new(|| Evaluator::boxed(BasicGames));
    let (_, read) = SECTIONS.iter().find(|known| known.0 == section)?;
    Some(read(text).map(|position| EVALUATOR.form(position)))
}

fn switch(text: &str) -> Result<Basic, String> {
    match items(text)[..] {
        [left, right] => Ok(Basic::Switch([fraction(left)?.into(), fraction(right)?.into()])),
        _ => Err("a switch is two fractions, such as (21, 7/8)".into()),
    }
}

fn up_star(text: &str) -> Result<Basic, String> {
    Ok(Basic::UpStar(match items(text)[..] {
        ["*"] => Game::star(),
        [ups, "*"] | ["*", ups] => Game::ups(integer::<Integer>(ups)?) + Game::star(),
        _ => Game::ups(integer::<Integer>(text)?),
    }))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Basic {
    Integer(Game),
    Dyadic(Game),
    Switch([Game; 2]),
    UpStar(Game),
    Nimber(Game),
}

struct BasicGames;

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
