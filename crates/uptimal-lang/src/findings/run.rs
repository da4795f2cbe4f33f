//! One run of a finding's script, and what can be asked of it afterwards.

use crate::failure::{Cause, Failure, Result};
use crate::figures::{self, Figure, Marks};
use crate::session::{Script, Session};
use crate::value::{Value, plain};

pub struct Run {
    session: Session,
    /// The last result.
    pub last: Option<Value>,
    /// The last result that is a figure, which is how a script with no `picture` shows one.
    last_figure: Option<Value>,
    picture_failure: Option<Failure>,
}

/// Sets a failure aside, unless it is the user's own wish to stop.
pub fn survived<T>(result: Result<T>) -> Result<Result<T>> {
    match result {
        Err(failure) if failure.cause() == Cause::Interrupted => Err(failure),
        other => Ok(other),
    }
}

/// Whether a statement defines `picture`, or only shows it.
fn is_the_picture(statement: &str) -> bool {
    let rest = statement.strip_prefix("picture").map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || (rest.starts_with('=') && !rest.starts_with("==")))
}

impl Run {
    /// A wider pool may be too large to draw, or leave no example to draw, and it still has a verdict. So the run goes
    /// on after a failure in the picture.
    pub fn of(name: &str, text: &str, session: Session) -> Result<Run> {
        let mut run = Run { session, last: None, last_figure: None, picture_failure: None };
        let mut script = Script::new(name, text);
        loop {
            let is_picture = script.upcoming().is_some_and(|(_, text)| is_the_picture(text));
            let Some(result) = run.session.step_with(&mut script, |value| Ok(value.clone())) else {
                return Ok(run);
            };
            match survived(result)? {
                Ok(None) => {}
                Ok(Some(value)) => {
                    if value.as_object::<Figure>().is_some() {
                        run.last_figure = Some(value.clone());
                    }
                    run.last = Some(value);
                }
                Err(failure) if is_picture => drop(run.picture_failure.get_or_insert(failure)),
                Err(failure) => return Err(failure),
            }
        }
    }

    fn given(&self, name: &str) -> Option<Value> {
        self.session.definition(name).filter(|value| !value.is_none())
    }

    pub fn holds(&self) -> Result<Option<bool>> {
        let holds = self.given("holds").map(|holds| self.session.work(|_| holds.boolean()));
        holds.transpose().map_err(|failure| failure.reworded(|why| format!("in `holds`, {why}")))
    }

    pub fn names_a_counterexample(&self) -> bool {
        self.given("counterexample").is_some()
    }

    /// The script's `counterexample`, if it does fail the script's `claim`.
    pub fn counterexample(&mut self) -> Result<Option<Value>> {
        let Some(case) = self.given("counterexample") else { return Ok(None) };
        let passes = self.session.evaluate("claim", "claim(counterexample)")?.boolean()?;
        Ok((!passes).then_some(case))
    }

    pub fn picture(&self) -> Result<Option<Figure>> {
        if let Some(failure) = &self.picture_failure {
            return Err(failure.clone());
        }
        let picture = self.given("picture").or_else(|| self.last_figure.clone());
        picture.map(|value| self.session.work(|_| figures::of(&value, Marks::IfQuick))).transpose()
    }

    /// `template`, with the value of each expression between `<<` and `>>` in its place.
    pub fn fill(&mut self, template: &str) -> Result<String> {
        let (mut filled, mut rest) = (String::new(), template);
        while let Some((words, after)) = rest.split_once("<<")
            && let Some((expression, after)) = after.split_once(">>")
        {
            let value = self.session.evaluate("header", expression)?;
            filled += words;
            filled += &self.session.work(|_| plain(&value))?;
            rest = after;
        }
        Ok(filled + rest)
    }
}
