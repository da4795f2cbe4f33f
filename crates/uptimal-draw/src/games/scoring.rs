//! Positions of games that are played for points, with their best moves.

use super::Marks;
use crate::boards::{self, Board};
use crate::figure::Figure;
use crate::label::Label;
use crate::palette::pen_of;
use crate::scene::Mark;
use uptimal::scoring::{FinalScore, Go, Scoring, ScoringMove};
use uptimal::{Player, Result};
use uptimal_scoring::games::parts_of;
use uptimal_scoring::go::COLOURS;

const NAMED_MOVES: usize = 6;
const UNKNOWN: &str = "The best moves are unknown within the limits";

fn sentence(start: &str, score: &dyn std::fmt::Display, moves: &[String]) -> String {
    let by = match moves.len().checked_sub(NAMED_MOVES + 1) {
        _ if moves.is_empty() => String::new(),
        None => format!(", by {}", moves.join(", ")),
        Some(more) => format!(", by {} and {} more", moves[..NAMED_MOVES].join(", "), more + 1),
    };
    format!("{start} {score}{by}")
}

impl Figure {
    /// A Go board, with a cross on each mortal stone and rings on each player's best first moves.
    pub fn go(board: &Go, marks: Marks) -> Figure {
        let solve = || Player::BOTH.map(|by| Some((by, board.final_score(by).ok()?)));
        let sides = Vec::from_iter(marks.solved(solve).into_iter().flatten().flatten());
        let exact = || sides.iter().filter(|(_, score)| score.low == score.high);
        let rings = exact().flat_map(|(by, score)| score.moves.iter().map(|&cell| (*by, cell)));
        let mut scene = boards::draw_go(board, &Vec::from_iter(rings));
        let (mut lines, mut legend) = (vec![boards::go_text(board)], Vec::new());
        for (by, FinalScore { low, high, moves, .. }) in &sides {
            let start = format!("If {} starts the score is", COLOURS[by.index()]);
            let line = match low == high {
                true => {
                    sentence(&start, low, &Vec::from_iter(moves.iter().map(ToString::to_string)))
                }
                false => format!("{start} from {low} to {high}, as the kos go"),
            };
            legend.push((Mark::Line(pen_of(Some(*by), 1.8)), vec![Label::words(&line)]));
            lines.push(line);
        }
        scene.legend(legend);
        if sides.is_empty() && marks != Marks::None {
            scene.caption(Label::words(UNKNOWN));
            lines.push(UNKNOWN.into());
        }
        scene.with_text(lines.join("\n"))
    }

    /// The parts of a scoring game side by side, with each player's best first moves.
    ///
    /// It fails if there are too many parts to draw.
    pub fn scoring(game: &Scoring, marks: Marks) -> Result<Figure> {
        let parts = parts_of(game);
        boards::check_count(parts.len())?;
        let sides = match marks.solved(|| game.best_moves_of_both()) {
            None => Vec::new(),
            Some([left, right]) if is_alike(game, &left, &right) => {
                vec![(None, "The first player's margin is".into(), left.0 - game.lead(), left.1)]
            }
            Some(both) => {
                let side = |(by, (score, moves))| {
                    (Some(by), format!("If {by} starts the score is"), score, moves)
                };
                Player::BOTH.into_iter().zip(both).map(side).collect()
            }
        };
        let board = |(place, part)| {
            let all = sides.iter().flat_map(|side| side.3.iter().map(|made| (side.0, made)));
            let own =
                all.filter(|(_, made)| made.part == place).map(|(by, made)| (by, &made.action));
            Board::of_scoring(part, &Vec::from_iter(own))
        };
        let name = |made: &ScoringMove| match parts.len() {
            1 => made.action.to_string(),
            _ => format!("(part {}) {}", made.part + 1, made.action),
        };
        let said = Vec::from_iter(sides.iter().map(|(by, start, score, moves)| {
            (*by, sentence(start, score, &Vec::from_iter(moves.iter().map(name))))
        }));
        let legend = said.iter().map(|(by, line)| (*by, Label::words(line))).collect();
        let mut scene = boards::sum(&Vec::from_iter(parts.iter().enumerate().map(board)), legend)?;
        let lead = (game.lead() != 0 || parts.is_empty())
            .then(|| format!("The score so far is {}", game.lead()));
        let unknown = (sides.is_empty() && marks != Marks::None).then(|| UNKNOWN.to_string());
        let captions = Vec::from_iter(lead.into_iter().chain(unknown));
        captions.iter().for_each(|caption| scene.caption(Label::words(caption)));
        let boards = Vec::from_iter(parts.iter().map(boards::part_text)).join("\n+\n");
        let lines = [boards].into_iter().chain(said.into_iter().map(|it| it.1)).chain(captions);
        Ok(scene.with_text(Vec::from_iter(lines).join("\n").trim_start_matches('\n').into()))
    }
}

/// Whether both players gain the same by the same moves.
fn is_alike(
    game: &Scoring,
    left: &(i64, Vec<ScoringMove>),
    right: &(i64, Vec<ScoringMove>),
) -> bool {
    let actions =
        |moves: &[ScoringMove]| Vec::from_iter(moves.iter().map(|it| (it.part, it.action.clone())));
    left.0 + right.0 == 2 * game.lead() && actions(&left.1) == actions(&right.1)
}
