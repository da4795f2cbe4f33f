//! A scoring game as a value of the language.

use crate::declare::FromValue;
use crate::failure::{Result, refuse};
use crate::syntax::ast::Operator;
use crate::value::{Document, Key, Object, Value};
use std::cmp::Ordering;
use uptimal::scoring::Scoring;
use uptimal_scoring::games::MAX_PARTS;
use uptimal_scoring::part::{checked, too_many_points};

/// `value` as a number of points.
pub fn points(value: &Value) -> Result<i64> {
    let integer = if let Value::Number(number) = value { number.as_integer() } else { None };
    let integer = integer.ok_or_else(|| value.is_not("a whole number of points"))?;
    Ok(checked(integer.try_into().map_err(|_| too_many_points())?)?)
}

impl FromValue for Scoring {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Scoring> {
        match (value, value.as_object::<Scoring>()) {
            (_, Some(game)) => Ok(game.clone()),
            (Value::Number(_), _) => points(value).map(Scoring::from),
            _ => {
                Err(value
                    .is_not("a scoring game, such as scoring(\"<1|-1>\") or dots_and_boxes(2, 2)"))
            }
        }
    }
}

fn copies(game: &Scoring, count: &Value) -> Result<Scoring> {
    let count = i64::from_value(count)?;
    if count.unsigned_abs() > MAX_PARTS as u64 {
        refuse!("{count} copies of a scoring game are too many: the limit is {MAX_PARTS}");
    }
    let unit = if count < 0 { -game.clone() } else { game.clone() };
    Ok(std::iter::repeat_n(unit, count.unsigned_abs() as usize).sum())
}

impl Object for Scoring {
    fn kind(&self) -> &'static str {
        "scoring game"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("parts", self.summands().into()), ("lead", self.lead().into())]
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        Vec::new()
    }

    fn identity(&self, _: bool) -> Result<Key> {
        Ok(Key::Scoring(self.clone().into()))
    }

    fn call_text(&self) -> Option<String> {
        Some(format!("{self:#}"))
    }

    fn why_no_form(&self) -> &'static str {
        ", which is played for points: ask for score(G, left), best_moves(G, left) or describe(G)"
    }

    fn negative(&self) -> Option<Value> {
        Some((-self.clone()).into())
    }

    fn operate(&self, operator: Operator, a: &Value, b: &Value) -> Option<Result<Value>> {
        let game = match (operator, a, b) {
            (Operator::Add, ..) => {
                Scoring::from_value(a).and_then(|a| Ok(a + Scoring::from_value(b)?))
            }
            (Operator::Multiply, count @ Value::Number(_), _) | (Operator::Multiply, _, count) => {
                copies(self, count)
            }
            _ => return None,
        };
        Some(game.map(Value::from))
    }

    fn has_own_order(&self) -> bool {
        true
    }

    fn compare(&self, other: &Value) -> Option<Result<Option<Ordering>>> {
        let is_scoring =
            matches!(other, Value::Number(_)) || other.as_object::<Scoring>().is_some();
        is_scoring.then(|| Ok(Scoring::compare(self, &Scoring::from_value(other)?)?))
    }
}
