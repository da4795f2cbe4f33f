//! Testing a claim that a board falls into independent parts.

use super::check::faults;
use super::wording::{exported, method, with_stopped};
use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::reports::as_given;
use crate::value::{Context, Document, List, Object, Table, Value};
use std::cmp::Ordering;
use std::time::Duration;
use uptimal::census::Check;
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
            let found =
                faults(pool, timeout, |whole| split(whole).map(|split: Split| split.fault()))?;
            Ok(Splits { pool: pool.clone(), found, is_played_out }.into())
        }
        (Value::List(_), _) => {
            fail!("with a pool, `parts` must be a function that lists the parts of one game")
        }
        _ => split(whole).map(Value::from),
    }
}

/// How a game differs from the sum of its supposed parts.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Differs {
    /// The same player wins both.
    InValue,
    InWinner,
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

    fn fault(&self) -> Option<Differs> {
        let is_same_winner = self.outcomes[0] == self.outcomes[1];
        (self.comparison != Some(Ordering::Equal)).then_some(if is_same_winner {
            Differs::InValue
        } else {
            Differs::InWinner
        })
    }

    /// The verdict, and what it means.
    fn verdict(&self) -> [&'static str; 2] {
        match self.fault() {
            None => ["same value", "the parts may stand for the whole in any sum"],
            Some(Differs::InValue) => {
                ["same winner only", "the split tells who wins alone, but not in every sum"]
            }
            Some(Differs::InWinner) => ["different winner", "the split is unsound"],
        }
    }
}

impl Object for Split {
    fn kind(&self) -> &'static str {
        "split"
    }

    fn show(&self) -> Result<Document> {
        let [verdict, meaning] = self.verdict();
        let mut document = Document::default();
        for ((title, game), outcome) in
            ["Whole: ", "Sum of the parts: "].into_iter().zip(&self.games).zip(self.outcomes)
        {
            document =
                document.line(title).value(game.clone()).words(" (").value(outcome).words(")");
        }
        Ok(document
            .line(format!("Verdict: {verdict}; {meaning}."))
            .line(method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("same_value", self.fault().is_none().into()),
            ("same_outcome", (self.fault() != Some(Differs::InWinner)).into()),
            ("verdict", self.verdict()[0].into()),
            ("comparison", self.comparison.into()),
            ("whole", self.games[0].clone().into()),
            ("sum", self.games[1].clone().into()),
            ("played_out", self.is_played_out.into()),
        ]
    }

    fn table(&self) -> Option<Table> {
        exported(self.fields())
    }
}

struct Splits {
    pool: List,
    found: Check<Value, Differs>,
    is_played_out: bool,
}

impl Splits {
    fn counts(&self) -> Vec<(&'static str, Value)> {
        let count = |way| self.found.faults.get(&way).copied().unwrap_or(0);
        let (outcome_only, other) = (count(Differs::InValue), count(Differs::InWinner));
        let stopped = self.found.stopped.count;
        vec![
            ("cases", self.pool.len().into()),
            ("same_value", (self.pool.len() - outcome_only - other - stopped).into()),
            ("same_outcome_only", outcome_only.into()),
            ("other_outcome", other.into()),
            ("stopped", stopped.into()),
        ]
    }

    fn fields_shown(&self, show: fn(&Value) -> Value) -> Vec<(&'static str, Value)> {
        let counterexample = Value::or_none(self.found.smallest.first().map(show));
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
        if let Some(smallest) = self.found.smallest.first() {
            document = document
                .line("The smallest whose parts have another value is ")
                .value(as_given(smallest))
                .words(".");
        }
        Ok(with_stopped(document, &self.found.stopped, |index| self.pool.get(index))
            .line(method(self.is_played_out)))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(Value::clone)
    }

    fn json_fields(&self) -> Vec<(&'static str, Value)> {
        self.fields_shown(as_given)
    }

    fn table(&self) -> Option<Table> {
        exported(self.json_fields())
    }
}
