//! Games that are played for points: forms, what is asked of any such game, and points in rules of one's own.

mod award;
mod object;
mod own_rules;

pub use award::Awarded;
pub(super) use award::{Points, WithAwards};
pub use own_rules::ScoringRuleset;

use crate::declare::{FromValue, function};
use crate::failure::{Result, fail};
use crate::play::position;
use crate::reports::{GoReport, PointMove, ScoreReport};
use crate::value::{Builtin, Number, Value};
use uptimal::grid::Cell;
use uptimal::scoring::{FinalScore, Go, Scoring, Side};
use uptimal::{Dyadic, Player};
use uptimal_scoring::go::COLOURS;
use uptimal_scoring::play::Position;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("score(game, player, komaster)", score)
            .about(
                "Left's points less Right's with best play, when this player starts. The game is a Go board or a sum \
                 of scoring games. If a ko decides it, say which player wins every ko as `komaster`.",
            )
            .example("[score(scoring(\"<-1|1>\"), p) for p in [left, right]]", "[-1, 1]")
            .example("score(dots_and_boxes(2, 2) + chains(5), left)", "-3"),
        function("best_moves(game, player, komaster)", best_moves)
            .about(
                "Every first move with which a player gets that score. A move has a `label`, the `part` that it is in \
                 (counted from 0), the `points` that it earns, whether its player moves `again`, and the `result`.",
            )
            .example("best_moves(scoring(\"<4|-4>\") + scoring(\"<3,1|-3>\"), left)", "[to 4 (part 1)]")
            .example("best_moves(go(\"o...|xxxx\"), left)", "[b1]"),
        function("scoring(form, right)", scoring)
            .about(
                "A scoring game in angle brackets. Each side lists its player's options, or is an atom `^a`: if it is \
                 her turn the game ends, with the score a. A number is a game that is over. With two arguments, each \
                 is a list of options or the number of an atom. Such games add to each other and to whole numbers.",
            )
            .example("score(scoring(\"<1,<2|0>|^3>\"), right)", "3")
            .example("scoring([1, scoring([2], [0])], 3)", "scoring(\"<1,<2|0>|^3>\")"),
        function("is_guaranteed(game)", |game: Scoring| game.is_guaranteed())
            .about(
                "Whether, at every position of a scoring game, a Left atom is at most and a Right atom at least every \
                 atom in or below it. Only such games can be compared.",
            )
            .example("[is_guaranteed(scoring(g)) for g in [\"<-1|1>\", \"<^2|-3>\"]]", "[true, false]")
            .example("compare(scoring(\"<0|^0>\"), scoring(\"0\"))", ">"),
        function("award(points, option, again)", Awarded::new)
            .about(
                "A rule of `grid_game`, a `take` of `removal_game` or an option of a `ruleset(..., scoring = true)` \
                 that earns its player so many points. With `again = true` she must move again. The game then ends \
                 when the player to move cannot, and is won on points.",
            )
            .example("score(removal_game(1..3, [award(n, take([n])) for n in 1..3]), left)", "2"),
    ]
}

/// What `describe` gives.
pub fn report(position: Position) -> Value {
    match position {
        Position::Go(board) => GoReport::of(board).into(),
        Position::Scoring(game) => ScoreReport::of(game).into(),
    }
}

impl FromValue for Position {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Position> {
        position(value).map_or_else(|| Scoring::from_value(value).map(Position::Scoring), Ok)
    }
}

/// The final score of `board` with the best moves, unless a ko decides it and nobody is said to win that.
fn exact(board: &Go, first: Player, komaster: Option<Player>) -> Result<(Dyadic, Vec<Cell>)> {
    if let Some(komaster) = komaster {
        return Ok(board.score_with(first, komaster)?);
    }
    let FinalScore { low, high, moves, .. } = board.final_score(first)?;
    if low != high {
        fail!(
            "the score depends on who wins a ko: if {} starts it is at least {low} and at most {high}. Give komaster = \
             left or komaster = right",
            COLOURS[first.index()]
        );
    }
    Ok((low, moves))
}

fn score(game: Position, first: Player, komaster: Option<Player>) -> Result<Number> {
    Ok(match game {
        Position::Go(board) => exact(&board, first, komaster)?.0.into(),
        Position::Scoring(game) => game.score(first).into(),
    })
}

fn best_moves(game: Position, first: Player, komaster: Option<Player>) -> Result<Vec<PointMove>> {
    Ok(match game {
        Position::Go(board) => {
            PointMove::on_board(&board, first, &exact(&board, first, komaster)?.1)
        }
        Position::Scoring(game) => PointMove::in_sum(&game, game.best_moves(first).1),
    })
}

fn scoring(form: Value, right: Option<Value>) -> Result<Scoring> {
    let side = |side: &Value| match side {
        Value::Number(_) => object::points(side).map(Side::Atom),
        _ if side.as_items().is_some() => Vec::from_value(side).map(Side::Options),
        _ => Err(side.is_not("a list of options, or the number of an atom")),
    };
    Ok(match (&form, right) {
        (Value::Text(text), None) => text.parse()?,
        (Value::Number(_), None) => Scoring::from_value(&form)?,
        (_, None) => return Err(form.is_not("a form in quotes, such as \"<1|-1>\"")),
        (left, Some(right)) => Scoring::form(side(left)?, side(&right)?)?,
    })
}
