//! Running statements one after another, each under the limits.

use crate::eval::Context;
use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::registry;
use crate::syntax::ast::Statement;
use crate::syntax::{Source, Span, Symbol, parser, statements};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use uptimal::Limits;

/// Source text, and how far it has been run.
pub struct Script {
    source: Arc<Source>,
    place: usize,
}

impl Script {
    /// `name` is what error messages call the text.
    pub fn new(name: &str, text: &str) -> Script {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Script { source: Arc::new(Source { name: name.to_string(), text }), place: 0 }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The text, with plain line ends.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// A failure at these bytes of the text.
    pub fn failure(&self, message: String, bytes: std::ops::Range<usize>) -> Failure {
        Failure::new(message).at(Span { start: bytes.start, end: bytes.end }).within(&self.source)
    }
}

/// The names that a user has defined, and the settings that statements run under.
pub struct Session {
    context: Context,
    limits: Limits,
    output: Output,
}

impl Session {
    pub fn new(limits: Limits, output: Output) -> Session {
        Session { context: Context::default(), limits, output }
    }

    /// Every name that an expression can use.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.context.names().chain(registry::names()).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Runs the next statement, and gives what it prints, if anything. After a failure the script goes
    /// on from the next line. Gives `None` at the end.
    pub fn step(&mut self, script: &mut Script) -> Option<Result<Option<String>>> {
        let source = script.source.clone();
        let (span, fault) = statements::next(&source.text, script.place)?;
        script.place = span.end;
        let result = match fault {
            Some(fault) => Err(fault),
            None => self.guarded(|session| {
                let statement = parser::parse(&source, span, &|name| session.context.defines(name));
                let statement = statement.inspect_err(|failure| {
                    script.place = statements::end_of_malformed(&source.text, span, failure.span());
                })?;
                session.execute(statement)
            }),
        };
        Some(result.map_err(|failure| {
            script.place = statements::end_of_line(&source.text, script.place);
            failure.at(span).within(&source)
        }))
    }

    /// The boundary that limits, and failures inside a user's ruleset, unwind to.
    fn guarded<T>(&mut self, work: impl FnOnce(&mut Session) -> Result<T>) -> Result<T> {
        let limits = self.limits.clone();
        match catch_unwind(AssertUnwindSafe(|| limits.run(|| work(self)))) {
            Ok(result) => result?,
            Err(payload) => Err(payload.downcast::<Failure>().map_or_else(
                |_| Failure::new("internal error: this is a fault in Uptimal, please report it"),
                |failure| *failure,
            )),
        }
    }

    fn execute(&mut self, statement: Statement) -> Result<Option<String>> {
        let value = self.context.evaluate(&statement.expression)?;
        let Some(name) = statement.name else {
            // Stored first, so that a value too large to print can still be asked about.
            self.context.define(Symbol::new("_"), value.clone());
            return self.output.write(&value).map(Some);
        };
        self.context.define(name, value);
        Ok(None)
    }
}
