//! Rulesets in the language whose options earn points.

use super::Awarded;
use crate::failure::{Failure, Result, fail, raising};
use crate::functions::own_rules::{Position, called_with};
use crate::value::{Arguments, Context, Document, Object, Value};
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};
use uptimal::scoring::Scoring;
use uptimal::{Action, Player};
use uptimal_scoring::games::parts_of;
use uptimal_scoring::part::{Award, Part, Scored, Visit};

struct Rules {
    /// The definitions as they were when the ruleset was made.
    context: Context,
    /// The one function for both players, or Left's and Right's.
    options: Vec<Value>,
    /// The first name that it was given.
    name: OnceLock<&'static str>,
}

#[derive(Clone)]
pub struct ScoringRuleset(Arc<Rules>);

impl ScoringRuleset {
    pub fn new(context: Context, options: Vec<Value>) -> ScoringRuleset {
        ScoringRuleset(Arc::new(Rules { context, options, name: OnceLock::new() }))
    }

    /// The game that `value` stands for: a position, `parts` of them, or a scoring game that is played as itself.
    fn game(&self, value: Value) -> Result<Scoring> {
        let part = |at: Position| match at.value.as_object::<Scoring>() {
            Some(game) => Ok(game.clone()),
            None if matches!(at.value.kind(), "worth" | "award") => {
                fail!(
                    "{at:?} is no position of a scoring game: an award goes round a whole option, and a \
                     scoring game needs no `worth`"
                )
            }
            None => Ok(Part::new(At(self.clone(), at)).into()),
        };
        let whole = Position::new(value)?;
        whole.pieces().unwrap_or_else(|| vec![whole]).into_iter().map(part).sum()
    }
}

impl Object for ScoringRuleset {
    fn kind(&self) -> &'static str {
        "ruleset"
    }

    fn show(&self) -> Result<Document> {
        let document =
            Document::inline().name("ruleset").symbol("(").values(self.0.options.clone(), "");
        Ok(document.symbol(", ").name("scoring").symbol(" = ").value(true).symbol(")"))
    }

    fn christen(&self, name: &'static str) {
        self.0.name.get_or_init(|| name);
    }

    fn call(&self, _: &Context, arguments: Arguments) -> Option<Result<Value>> {
        Some(called_with(&self.0.options[0], arguments).and_then(|at| Ok(self.game(at)?.into())))
    }
}

/// A position in one piece.
struct At(ScoringRuleset, Position);

impl Scored for At {
    fn moves(&self, by: Player, visit: Visit) {
        let At(ruleset @ ScoringRuleset(rules), at) = self;
        let listed = || {
            let options = &rules.options[by.index() % rules.options.len()];
            let options = rules.context.call(options, [at.value.clone()])?;
            let list = options.as_items().ok_or_else(|| options.is_not("a list of options"))?;
            let read = |option: Value| {
                let Awarded { award, option } = Awarded::of(&option);
                Ok((award, Position::new(option.clone())?, ruleset.game(option)?))
            };
            list.iter()?.map(read).collect::<Result<Vec<_>>>()
        };
        let placed = |failure: Failure| {
            failure.reworded(|message| format!("{message} (in the rules, at the position {at:?})"))
        };
        for (award, option, game) in raising(listed().map_err(placed)) {
            let award = Award { points: award.points + by.view(game.lead()), ..award };
            let name = || Action::Described(format!("{at:?} to {option:?}"));
            visit(&name, award, parts_of(&game).into());
        }
    }

    fn size(&self) -> u64 {
        self.1
            .value
            .as_word()
            .map_or_else(|| format!("{:?}", self.1).len() as u64, i64::unsigned_abs)
    }
}

impl PartialEq for At {
    fn eq(&self, other: &At) -> bool {
        Arc::ptr_eq(&self.0.0, &other.0.0) && self.1 == other.1
    }
}

impl Eq for At {}

impl Hash for At {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.1.hash(state);
    }
}

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}({:?})", self.0.0.name.get().unwrap_or(&"ruleset(...)"), self.1)
    }
}
