//! Dots and Boxes, and Nimstring.

use super::Exhibit;
use crate::declare::{FromValue, Many, function};
use crate::failure::{Result, fail};
use crate::syntax::ast::Operator;
use crate::value::{Builtin, Document, Key, Object, Value, order};
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};
use uptimal::scoring::Scoring;
use uptimal::{Form, Game, Outcome};
use uptimal_scoring::dots::{self, Coins};
use uptimal_scoring::games::parts_of;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("dots_and_boxes(rows, columns, lines)", |rows, columns, lines| {
            board(rows, columns, lines).map(Scoring::from)
        })
        .about(
            "Dots and Boxes on so many boxes, with some `lines` drawn. A line such as `a1-b1` joins two dots, of which \
             `a1` is the top left one, and they are given in one text or as a list. Whoever completes a box scores it \
             and must move again, in any part of a sum. Boxes that are already complete count for nobody.",
        )
        .example("score(dots_and_boxes(2, 2), left)", "2")
        .example("best_moves(dots_and_boxes(1, 1, \"a1-b1 a1-a2 b1-b2\"), left)", "[a2-b2]"),
        function("chains(lengths, loops, cut)", chains)
            .about(
                "An endgame of Dots and Boxes that has only chains and `loops`, of these numbers of boxes. Its lines \
                 are numbered from 1, along each chain and then round each loop, and those in the list `cut` are \
                 drawn.",
            )
            .example("score(chains(3, 3, 4, loops = [4, 6]), left)", "-2"),
        function("nimstring(rows, columns, lines)", nimstring)
            .about(
                "The game with the moves of Dots and Boxes in which whoever cannot move loses. It takes what \
                 `dots_and_boxes` does, or one position of that game. Its value is a nimber, or else it is `loony`, \
                 and then the player to move wins beside any other position of Nimstring.",
            )
            .example("[nimstring(3, 3), nimstring(chains(3, cut = [1]))]", "[*2, loony]"),
    ]
}

pub fn exhibit() -> Exhibit {
    Exhibit {
        name: "dots_and_boxes",
        title: "Dots and Boxes".into(),
        plainly: "Join two neighbouring dots. If your line completes a box, it is yours and you must move \
                  again.".into(),
        // Whoever starts on this board loses, so the first line is drawn.
        opening: vec!["3", "3", "\"a1-b1\""],
    }
}

/// Names in one text, or in a list of them.
pub(super) struct Names(pub String);

impl FromValue for Names {
    const KIND: &'static str = "any";

    fn from_value(value: &Value) -> Result<Names> {
        Ok(Names(match value {
            Value::List(_) => Vec::<Arc<str>>::from_value(value)?.join(" "),
            _ => Arc::<str>::from_value(value)?.to_string(),
        }))
    }
}

fn board(rows: usize, columns: usize, lines: Option<Names>) -> Result<Coins> {
    Ok(Coins::board(rows, columns, lines.as_ref().map_or("", |lines| &lines.0))?)
}

fn chains(
    Many(chains): Many<usize>,
    loops: Option<Vec<usize>>,
    cut: Option<Vec<usize>>,
) -> Result<Scoring> {
    Ok(Coins::chains(&chains, &loops.unwrap_or_default(), &cut.unwrap_or_default())?.into())
}

fn nimstring(first: Value, columns: Option<usize>, lines: Option<Names>) -> Result<Nimstring> {
    let game = match (first.as_object::<Scoring>(), columns) {
        (Some(game), None) if lines.is_none() => game.summands().into_iter().sum(),
        (None, Some(columns)) => board(usize::from_value(&first)?, columns, lines)?.into(),
        _ => fail!(
            "nimstring takes rows and columns, or one position of Dots and Boxes: an argument is missing or extra"
        ),
    };
    if parts_of(&game).iter().any(|part| part.position::<Coins>().is_none()) {
        return Err(first.is_not("a position of Dots and Boxes"));
    }
    Ok(Nimstring { game, value: OnceLock::new() })
}

#[derive(Clone)]
pub struct Nimstring {
    /// Each of its parts is of Dots and Boxes.
    game: Scoring,
    value: OnceLock<Option<u8>>,
}

impl Nimstring {
    fn solver(&self) -> dots::Nimstring {
        let parts = parts_of(&self.game).iter().filter_map(|part| part.position());
        dots::Nimstring::new(&Vec::from_iter(parts))
    }

    /// Its nim value, unless it is loony. Each part is solved alone, where it has its symmetries.
    fn value(&self) -> Option<u8> {
        self.value.get().copied().unwrap_or_else(|| {
            let parts = parts_of(&self.game).iter().filter_map(|part| part.position());
            let mut solvers = Vec::from_iter(parts.map(|part| dots::Nimstring::new(&[part])));
            solvers.sort_by_key(|solver| !solver.is_loony());
            let value = solvers.iter_mut().try_fold(0, |sum, solver| Some(sum ^ solver.value()?));
            *self.value.get_or_init(|| value)
        })
    }

    pub fn outcome(&self) -> Outcome {
        if self.value() == Some(0) { Outcome::P } else { Outcome::N }
    }

    pub fn winning_moves(&self) -> Vec<Value> {
        let moves = self.game.moves(uptimal::Player::Left);
        let winning = self.solver().winning_moves().into_iter().map(|place| moves[place].clone());
        let mut winning = crate::reports::PointMove::in_sum(&self.game, winning.collect());
        for made in &mut winning {
            let game =
                Scoring::from_value(&made.result).map(|game| game.summands().into_iter().sum());
            made.result =
                Nimstring { game: game.unwrap_or_default(), value: OnceLock::new() }.into();
        }
        winning.into_iter().map(Value::from).collect()
    }
}

impl Object for Nimstring {
    fn kind(&self) -> &'static str {
        "position of Nimstring"
    }

    fn show(&self) -> Result<Document> {
        let document = Document::inline();
        Ok(match self.form() {
            Some(nimber) => document.value(nimber),
            None => document.name("loony"),
        })
    }

    fn identity(&self, by_form: bool) -> Result<Key> {
        if by_form { self.game.identity(true) } else { Ok(Key::Small(0)) }
    }

    /// A loony move never helps, even beside a partizan game, so the nimber stands for it in any sum.
    fn form(&self) -> Option<Form> {
        self.value().map(|value| Game::nimber(value).into())
    }

    fn why_no_form(&self) -> &'static str {
        ", which is loony: the player to move wins it, and it has no nim value"
    }

    fn is_only_a_value(&self) -> bool {
        true
    }

    fn call_text(&self) -> Option<String> {
        Some(format!("nimstring({})", self.game))
    }

    fn negative(&self) -> Option<Value> {
        Some(self.clone().into())
    }

    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        let [a, b] =
            [a, b].map(|it| it.as_object::<Nimstring>().filter(|_| operator == Operator::Add));
        Some(Ok(
            Nimstring { game: a?.game.clone() + b?.game.clone(), value: OnceLock::new() }.into()
        ))
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        order::by_value(self, other)
    }
}
