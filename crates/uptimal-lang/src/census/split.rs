//! Testing a claim that a board falls into independent parts.

use super::case::method;
use super::check::Failures;
use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::reports::as_given;
use crate::value::{Context, Document, List, Object, Table, Value};
use std::cmp::Ordering;
use std::time::Duration;
use uptimal::{Form, Outcome};

pub fn check_split(
    context: Context,
    whole: Value,
    parts: Value,
    timeout: Option<Duration>,
    play_out: Option<bool>,
) -> Result<Value> {
    let is_played_out = play_out == Some(true);
    let split = |whole: Value| {
        let parts = if let Value::Function(_) = parts {
            context.call(&parts, [whole.clone()])?
        } else {
            parts.clone()
        };
        let sum = if let Value::List(_) = parts {
            Vec::<Form>::from_value(&parts)?.into_iter().sum()
        } else {
            parts.form()?
        };
        Ok(Split::new([whole.form()?, sum], is_played_out))
    };
    match (&whole, &parts) {
        (Value::List(pool), Value::Function(_)) => {
            let failures = Failures::of(pool, timeout, |whole| {
                split(whole).map(|split: Split| split.fault())
            })?;
            Ok(Splits {
                smallest: failures.smallest_of(pool).into_iter().next(),
                pool: pool.clone(),
                failures,
                is_played_out,
            }
            .into())
        }
        (Value::List(_), _) => {
            fail!("with a pool, `parts` must be a function that lists the parts of one game")
        }
        _ => split(whole).map(Value::from),
    }
}

struct Split {
    games: [Form; 2],
    outcomes: [Outcome; 2],
    comparison: Option<Ordering>,
    is_played_out: bool,
}

impl Split {
    fn new(games: [Form; 2], is_played_out: bool) -> Split {
        let [whole, sum] = games.map(|game| if is_played_out { game.played_out() } else { game });
        Split {
            comparison: whole.compare(&sum),
            outcomes: [whole.outcome(), sum.outcome()],
            games: [whole, sum],
            is_played_out,
        }
    }

    /// 0 if only the value differs, and 1 if the winner does too.
    fn fault(&self) -> Option<usize> {
        (self.comparison != Some(Ordering::Equal))
            .then_some(usize::from(self.outcomes[0] != self.outcomes[1]))
    }

    fn verdict(&self) -> &'static str {
        self.fault().map_or("same value", |way| ["same winner only", "different winner"][way])
    }
}

impl Object for Split {
    fn kind(&self) -> &'static str {
        "split"
    }

    fn show(&self) -> Result<Document> {
        let meaning = [
            "the parts may stand for the whole in any sum",
            "the split tells who wins alone, but not in every sum",
            "the split is unsound",
        ];
        let mut document = Document::default();
        for ((title, game), outcome) in
            ["Whole: ", "Sum of the parts: "].into_iter().zip(&self.games).zip(self.outcomes)
        {
            document =
                document.line(title).value(game.clone()).words(" (").value(outcome).words(")");
        }
        Ok(document
            .line(format!(
                "Verdict: {}; {}.",
                self.verdict(),
                meaning[self.fault().map_or(0, |way| way + 1)]
            ))
            .line(method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("same_value", self.fault().is_none().into()),
            ("same_outcome", (self.fault() != Some(1)).into()),
            ("verdict", self.verdict().into()),
            ("comparison", self.comparison.into()),
            ("whole", self.games[0].clone().into()),
            ("sum", self.games[1].clone().into()),
            ("played_out", self.is_played_out.into()),
        ]
    }

    fn table(&self) -> Option<Table> {
        Some(Table::of_one_row(&self.fields()[..6]))
    }
}

struct Splits {
    pool: List,
    failures: Failures,
    smallest: Option<Value>,
    is_played_out: bool,
}

impl Splits {
    fn counts(&self) -> Vec<(&'static str, Value)> {
        let ([outcome_only, other], stopped) = (self.failures.counts, self.failures.stopped.count);
        vec![
            ("cases", self.pool.len().into()),
            ("same_value", (self.pool.len() - outcome_only - other - stopped).into()),
            ("same_outcome_only", outcome_only.into()),
            ("other_outcome", other.into()),
            ("stopped", stopped.into()),
        ]
    }

    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        let counterexample = Value::or_none(self.smallest.as_ref().map(show));
        let others =
            vec![("counterexample", counterexample), ("played_out", self.is_played_out.into())];
        [self.counts(), others].concat()
    }
}

impl Object for Splits {
    fn kind(&self) -> &'static str {
        "check of splits"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::default().table(Table::of_one_row(&self.counts()));
        if let Some(smallest) = &self.smallest {
            document = document
                .line("The smallest whose parts have another value is ")
                .value(as_given(smallest))
                .words(".");
        }
        Ok(self
            .failures
            .stopped
            .show(document, |index| self.pool.get(index))
            .line(method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(Value::clone)
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(as_given)
    }

    fn table(&self) -> Option<Table> {
        Some(Table::of_one_row(&self.json_fields()[..6]))
    }
}
