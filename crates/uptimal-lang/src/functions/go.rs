//! Go endgames.

use super::Exhibit;
use super::dots::Names;
use super::games::drawing;
use crate::declare::function;
use crate::failure::{Result, fail, raising};
use crate::syntax::ast::Operator;
use crate::value::{Builtin, Context, Document, Key, Object, Value, order};
use crate::warnings::warn;
use std::cmp::Ordering;
use std::sync::Arc;
use uptimal::scoring::{Go, Sgf};
use uptimal::{Argument, Dyadic, Form};

pub fn functions() -> Vec<Builtin> {
    vec![
        function("go(board, prisoners, komi, mortal)", go)
            .about(
                "A Go endgame, from a drawing or from the text of an SGF file. Black is Left. `x` and `o` are stones \
                 that live, `X` and `O` can be captured, `.` is empty and `#` is off the board. `prisoners` is how \
                 many more Black has taken than White, and `mortal` names points whose groups can be captured. It is \
                 worth the sum of its regions, and prints as that value unless it has a ko. `describe` lists the \
                 regions by temperature, and has the fields `regions`, `territory`, `left_score`, `right_score`, \
                 `left_moves` and `right_moves`.",
            )
            .example("[go(\"o...|xxxx\"), cool(go(\"o...|xxxx\"), 1)]", "[{2|{1|*}}, 5/4]")
            .example("mean(go(\"xO.o\"))", "1/3"),
        function("read_sgf(path, moves, prisoners, komi, mortal)", read_sgf)
            .about(
                "The Go position in an SGF file, after so many `moves` of its main line or at the end, with its \
                 prisoners and komi. Stones are taken as alive, unless their group has a cross, lies in marked \
                 territory, or is named in `mortal`.",
            )
            .example("if false then read_sgf(\"game.sgf\", mortal = \"c3 q16\") else []", "[]"),
    ]
}

pub fn exhibit() -> Exhibit {
    Exhibit {
        name: "go",
        title: "Go endgame".into(),
        plainly: "Left plays the black stones and Right the white. Close your borders and push into your opponent's. \
                  Each empty point that you surround is a point, and so is each prisoner. Only stones with a cross \
                  can be captured, by filling every point beside them."
            .into(),
        opening: vec!["\"o..Ox..|oxxxxxx|o.Ox...|oxxxxxx|oooooox|.oX...x|oooooox|...oX.x\""],
    }
}

fn from_record(text: &str, moves: Option<usize>) -> uptimal::Result<Go> {
    let Sgf { board, notes, .. } = Sgf::read(text, moves)?;
    notes.into_iter().for_each(warn);
    Ok(board)
}

fn go(
    board: Value,
    prisoners: Option<i64>,
    komi: Option<Dyadic>,
    mortal: Option<Names>,
) -> Result<Go> {
    let board = match (&board, drawing(&board)) {
        (_, Ok(Argument::Text(text))) if text.contains(['(', '[']) => from_record(&text, None)?,
        (_, Ok(Argument::Text(text))) if text.to_lowercase().ends_with(".sgf") => {
            fail!("to read a file, write read_sgf({text:?})")
        }
        (_, Ok(Argument::Text(text))) => Go::new(&text)?,
        (Value::List(_), Err(failure)) => return Err(failure),
        _ => return Err(board.is_not("a drawing in quotes, such as \"o...|xxxx\"")),
    };
    adjusted(board, prisoners, komi, mortal)
}

fn read_sgf(
    context: Context,
    path: Arc<str>,
    moves: Option<usize>,
    prisoners: Option<i64>,
    komi: Option<Dyadic>,
    mortal: Option<Names>,
) -> Result<Go> {
    let board = from_record(&context.read_file(&path)?, moves).map_err(crate::Failure::from);
    let board =
        board.map_err(|failure| failure.reworded(|message| format!("in {path}: {message}")))?;
    adjusted(board, prisoners, komi, mortal)
}

fn adjusted(
    board: Go,
    prisoners: Option<i64>,
    komi: Option<Dyadic>,
    mortal: Option<Names>,
) -> Result<Go> {
    let (prisoners, komi) =
        (prisoners.unwrap_or(board.prisoners()), komi.unwrap_or(board.komi().clone()));
    let names = mortal.map(|names| names.0.replace(',', " ")).unwrap_or_default();
    Ok(names.split_whitespace().try_fold(board.with_points(prisoners, komi)?, Go::with_mortal)?)
}

impl Object for Go {
    fn kind(&self) -> &'static str {
        "Go board"
    }

    fn show(&self) -> Result<Document> {
        Ok(match self.value()? {
            Some(value) => Document::inline().value(value),
            None => Document::inline().name(self.to_string()),
        })
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("board", self.drawing().into()),
            ("prisoners", self.prisoners().into()),
            ("komi", self.komi().clone().into()),
        ]
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Text(self.to_string().into()))
    }

    fn form(&self) -> Option<Form> {
        Some(raising(Form::of_go(self).map_err(Into::into)))
    }

    fn is_only_a_value(&self) -> bool {
        true
    }

    fn call_text(&self) -> Option<String> {
        Some(self.to_string())
    }

    fn negative(&self) -> Option<Value> {
        Some(Go::negative(self).into())
    }

    /// Two boards make one, and a number joins the komi, so that the sum still has its moves and its score.
    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        (operator == Operator::Add).then_some(())?;
        let sum = match (a, b) {
            (Value::Number(points), _) | (_, Value::Number(points)) => {
                self.clone().with_points(self.prisoners(), self.komi() - &points.as_dyadic()?)
            }
            _ => a.as_object::<Go>()?.above(b.as_object()?),
        };
        sum.ok().map(|board| Ok(board.into()))
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        order::by_value(self, other)
    }
}
