//! `award`: a rule, a move or an option that earns points.

use super::object::points;
use crate::declare::FromValue;
use crate::failure::Result;
use crate::value::{Document, Object, Value, plain};
use uptimal::scoring::Scoring;
use uptimal_rules::described::placements::Placements;
use uptimal_scoring::games::described::Rules;
use uptimal_scoring::part::Award;

#[derive(Clone)]
pub struct Awarded {
    pub award: Award,
    pub option: Value,
}

impl Awarded {
    pub fn new(earned: Value, option: Value, again: Option<bool>) -> Result<Awarded> {
        if option.as_object::<Awarded>().is_some() {
            return Err(option.is_not("a rule, a move or an option that has no award yet"));
        }
        Ok(Awarded {
            award: Award { points: points(&earned)?, again: again == Some(true) },
            option,
        })
    }

    /// `value` taken apart. What has no award earns nothing.
    pub fn of(value: &Value) -> Awarded {
        let plain = || Awarded { award: Award::default(), option: value.clone() };
        value.as_object().cloned().unwrap_or_else(plain)
    }
}

impl Object for Awarded {
    fn kind(&self) -> &'static str {
        "award"
    }

    fn show(&self) -> Result<Document> {
        let arguments = [self.award.points.into(), self.option.clone()];
        let mut document = Document::inline().name("award").symbol("(").values(arguments, "");
        if self.award.again {
            document = document.symbol(", ").name("again").symbol(" = ").value(true);
        }
        Ok(document.symbol(")"))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let Award { points, again } = self.award;
        vec![("points", points.into()), ("option", self.option.clone()), ("again", again.into())]
    }
}

/// One player's rules or moves, any of which may have an award.
pub struct WithAwards<T> {
    pub rules: Vec<T>,
    given: Vec<Value>,
}

impl<T: FromValue> WithAwards<T> {
    pub fn new(given: Vec<Value>) -> Result<WithAwards<T>> {
        let rules = given.iter().map(|rule| T::from_value(&Awarded::of(rule).option));
        Ok(WithAwards { rules: rules.collect::<Result<_>>()?, given })
    }
}

impl<T: FromValue> FromValue for WithAwards<T> {
    const KIND: &'static str = "list";

    fn from_value(value: &Value) -> Result<WithAwards<T>> {
        WithAwards::new(value.list()?.to_vec()?)
    }
}

/// What a described game needs to be played for points.
#[derive(Clone)]
pub struct Points {
    awards: [Vec<Award>; 2],
    /// The arguments that give the rules.
    pub arguments: String,
}

impl Points {
    /// Those of the rules of both players, or of Left's and Right's, if any has an award.
    pub fn of<T>(first: &WithAwards<T>, right: Option<&WithAwards<T>>) -> Result<Option<Points>> {
        let sides = [first, right.unwrap_or(first)].map(|side| &side.given);
        if !sides.into_iter().flatten().any(|rule| rule.as_object::<Awarded>().is_some()) {
            return Ok(None);
        }
        let [left, other] = sides.map(|side| plain(&side.clone().into()));
        let arguments = match right {
            Some(_) => format!("left = {}, right = {}", left?, other?),
            None => left?,
        };
        let awards = sides.map(|side| side.iter().map(|rule| Awarded::of(rule).award).collect());
        Ok(Some(Points { awards, arguments }))
    }

    /// The first position of the game that has this `call`.
    pub fn start(&self, placements: Placements, call: String, name: Option<&str>) -> Scoring {
        Rules { placements, awards: self.awards.clone(), call, name: name.map(Into::into) }.into()
    }
}
