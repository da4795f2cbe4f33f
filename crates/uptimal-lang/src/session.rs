//! Running statements one after another, each under the limits.

mod imports;
mod partial;

use crate::failure::{Failure, Result};
use crate::output::Output;
use crate::source::{Source, Span, line_of};
use crate::stopped::{Note, noting};
use crate::syntax::{Symbol, parser, statements};
use crate::value::{Context, Disk, Library, ReadFile, Value, watch};
use crate::warnings::warn;
use partial::within_limits;
use std::sync::Arc;
use uptimal::Limits;

/// Source text, and how far it has been run.
#[derive(Clone)]
pub struct Script {
    source: Arc<Source>,
    place: usize,
    /// The names of the scripts that are importing it, from the outermost.
    importers: Vec<String>,
}

impl Script {
    /// `name` is what error messages call the text. If it is a path, imports start from its folder.
    pub fn new(name: &str, text: &str) -> Script {
        Script::imported_by(Vec::new(), name, text)
    }

    fn imported_by(importers: Vec<String>, name: &str, text: &str) -> Script {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let source = Source { is_imported: !importers.is_empty(), ..Source::new(name, text) };
        Script { source: Arc::new(source), place: 0, importers }
    }

    pub fn name(&self) -> &str {
        &self.source.name
    }

    /// The text, with plain line ends.
    pub fn text(&self) -> &str {
        &self.source.text
    }

    /// The line, counted from 1, on which the last statement that was run ends.
    pub fn line(&self) -> usize {
        line_of(self.text(), self.place)
    }

    /// The line on which the next statement starts, and its text.
    pub fn upcoming(&self) -> Option<(usize, &str)> {
        let (span, _) = statements::next(self.text(), self.place)?;
        Some((line_of(self.text(), span.start), self.text()[span.range()].trim()))
    }

    /// The name that the next statement defines, if it starts as a definition does.
    pub fn upcoming_name(&self, library: &'static Library) -> Option<&'static str> {
        let (span, _) = statements::next(self.text(), self.place)?;
        parser::defined_name(&self.source, span, library).map(Symbol::as_str)
    }

    /// Goes past the next statement without running it. A fault in its brackets takes the rest of its line.
    pub fn skip(&mut self) {
        self.place =
            statements::next(self.text(), self.place).map_or(self.place, |next| next.0.end);
    }

    /// A failure at these bytes of the text.
    pub fn failure(&self, message: String, bytes: std::ops::Range<usize>) -> Failure {
        Failure::new(message).at(Span { start: bytes.start, end: bytes.end }).within(&self.source)
    }
}

/// The names that a user has defined, and the settings that statements run under.
#[derive(Clone)]
pub struct Session {
    context: Context,
    limits: Limits,
    output: Output,
    /// The text of each script that has been imported.
    imported: Vec<Arc<str>>,
}

impl Session {
    pub fn new(library: &'static Library, limits: Limits, output: Output) -> Session {
        Session { limits, output, ..Context::new(library).into() }
    }

    /// Every name that an expression can use.
    pub fn names(&self) -> Vec<&'static str> {
        let mut names: Vec<_> = self.context.names().collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// Lets expressions read files, which they otherwise cannot.
    pub fn with_files(self, read: ReadFile) -> Session {
        Session { context: self.context.with_files(Some(read)), ..self }
    }

    /// Lets expressions that can read files also save and load values.
    pub fn with_disk(self, disk: &'static dyn Disk) -> Session {
        Session { context: self.context.with_disk(disk), ..self }
    }

    /// The same definitions under other limits.
    pub fn limited(&self, limits: Limits) -> Session {
        Session { limits, ..self.clone() }
    }

    pub fn output(&self) -> Output {
        self.output
    }

    pub fn define(&mut self, name: &str, value: Value) {
        self.context.define(Symbol::new(name), value);
    }

    /// What the user has defined under `name`.
    pub fn definition(&self, name: &str) -> Option<Value> {
        self.context.definition(Symbol::new(name)).cloned()
    }

    /// Does `work` under the limits.
    pub fn work<T>(&self, work: impl FnOnce(&Context) -> Result<T>) -> Result<T> {
        within_limits(&self.limits, self.output, || work(&self.context))
    }

    /// Runs the next statement, and gives what it prints, if anything. After a failure the script goes
    /// on from the next line. Gives `None` at the end.
    pub fn step(&mut self, script: &mut Script) -> Option<Result<Option<String>>> {
        let output = self.output;
        self.step_with(script, |value| output.write(value))
    }

    /// The same, where `show` makes what a result is shown as.
    pub fn step_with<T>(
        &mut self,
        script: &mut Script,
        show: impl FnOnce(&Value) -> Result<T>,
    ) -> Option<Result<Option<T>>> {
        let source = script.source.clone();
        let (span, fault) = statements::next(&source.text, script.place)?;
        script.place = span.end;
        let result = match fault {
            Some(fault) => Err(fault),
            None => within_limits(&self.limits.clone(), self.output, || {
                if let Some(file) = parser::import(&source.text, span) {
                    return self.import(script, &file?).map(|()| None);
                }
                let is_defined = |name| self.context.defines(name);
                let statement = parser::parse(&source, span, self.context.library(), &is_defined);
                let statement = statement.inspect_err(|failure| {
                    script.place = statements::end_of_malformed(&source.text, span, failure.span());
                })?;
                if let Some(name) = statement.name
                    && let Some(warning) =
                        statements::left_behind(&source.text, span, name.as_str())
                {
                    warn(format!("in {}, {warning}", source.name));
                }
                watch(statement.read_by_functions);
                let value = self.context.evaluate(&statement.expression)?;
                if let (Some(name), Value::Object(object)) = (statement.name, &value) {
                    object.christen(name.as_str());
                }
                // Stored first, so that a value too large to print can still be asked about.
                self.context
                    .define(statement.name.unwrap_or_else(|| Symbol::new("_")), value.clone());
                // A report that there is no time to write may have facts that are quick to.
                let note = |_: &()| {
                    matches!(value, Value::Object(_)).then(|| Arc::new(value.clone()) as Note)
                };
                statement
                    .name
                    .is_none()
                    .then(|| noting(&mut (), |()| show(&value), note))
                    .transpose()
            }),
        };
        Some(result.map_err(|failure| {
            script.place = statements::end_of_line(&source.text, script.place);
            failure.at(span).within(&source)
        }))
    }

    /// Runs a whole script without printing, and gives its last result, if it has one.
    pub fn run(&mut self, mut script: Script) -> Result<Option<Value>> {
        let mut last = None;
        while let Some(result) = self.step_with(&mut script, |value| Ok(value.clone())) {
            last = result?.or(last);
        }
        Ok(last)
    }

    /// The last result of `text`, which messages call `name`.
    pub fn evaluate(&mut self, name: &str, text: &str) -> Result<Value> {
        self.run(Script::new(name, text))?.ok_or_else(|| {
            Failure::new(format!("the {name} has no result: it must end with an expression"))
        })
    }
}

impl From<Context> for Session {
    fn from(context: Context) -> Session {
        Session {
            context,
            limits: Limits::default(),
            output: Output::default(),
            imported: Vec::new(),
        }
    }
}
