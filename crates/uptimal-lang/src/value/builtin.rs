//! A built-in function: its body, and what help and the manual say of it.

use super::{Arguments, Context, Value};
use crate::failure::Result;
use uptimal::rulesets::HeapGame;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arity {
    Required,
    Optional,
    /// Takes all the positional arguments that are left. Later parameters need their keywords.
    Many,
    /// Takes every keyword argument.
    Keywords,
}

pub struct Parameter {
    pub name: &'static str,
    pub kind: &'static str,
    pub arity: Arity,
}

/// It is given its own function, whose parameters the arguments are matched to.
pub type Body = Box<dyn Fn(&Builtin, &Context, &Arguments) -> Result<Value> + Send + Sync>;

pub struct Builtin {
    pub name: &'static str,
    pub parameters: Vec<Parameter>,
    /// The Rust type of the result, as a hint for type stubs.
    pub returns: &'static str,
    pub summary: &'static str,
    /// Expressions, with what they print.
    pub examples: Vec<(&'static str, &'static str)>,
    body: Body,
    /// The heap ruleset that this name stands for when it is not called.
    pub(crate) heap_game: Option<HeapGame>,
    /// What its bare name prints, if that is not its help.
    pub(crate) printed: Option<fn() -> String>,
    /// Whether a comprehension reaches it item by item, and so is never stored.
    pub(crate) streams: bool,
}

// Each function's declaration calls these, so to inline them would compile them hundreds of times.
impl Builtin {
    #[inline(never)]
    pub fn new(
        name: &'static str,
        parameters: Vec<Parameter>,
        returns: &'static str,
        body: Body,
    ) -> Builtin {
        Builtin {
            name,
            parameters,
            returns,
            summary: "",
            examples: Vec::new(),
            body,
            heap_game: None,
            printed: None,
            streams: false,
        }
    }

    #[inline(never)]
    pub fn about(mut self, summary: &'static str) -> Builtin {
        self.summary = summary;
        self
    }

    #[inline(never)]
    pub fn example(mut self, expression: &'static str, printed: &'static str) -> Builtin {
        self.examples.push((expression, printed));
        self
    }
}

impl Builtin {
    pub fn standing_for(self, heap_game: HeapGame) -> Builtin {
        Builtin { heap_game: Some(heap_game), ..self }
    }

    pub fn printing_as(self, printed: fn() -> String) -> Builtin {
        Builtin { printed: Some(printed), ..self }
    }

    pub fn streaming(self) -> Builtin {
        Builtin { streams: true, ..self }
    }

    #[inline]
    pub fn call(&self, context: &Context, arguments: Arguments) -> Result<Value> {
        (self.body)(self, context, &arguments)
    }

    /// The call with its parameters' names: `cool(game, tax)`.
    pub fn signature(&self) -> String {
        self.write_signature(false)
    }

    pub fn write_signature(&self, typed: bool) -> String {
        let parameters = self.parameters.iter().map(|parameter| {
            let mark = match parameter.arity {
                Arity::Required => "",
                Arity::Optional => "?",
                Arity::Many => "...",
                Arity::Keywords => " = ...",
            };
            let informative = typed && parameter.kind != parameter.name && parameter.kind != "any";
            let kind = if informative { format!(": {}", parameter.kind) } else { String::new() };
            format!("{}{mark}{kind}", parameter.name)
        });
        format!("{}({})", self.name, parameters.collect::<Vec<_>>().join(", "))
    }

    /// What `help(name)` prints.
    pub fn help(&self) -> String {
        format!(
            "{}\n{}\n\n{}",
            self.write_signature(true),
            self.summary,
            self.transcript().trim_end()
        )
    }

    /// The examples, as they look at the prompt.
    pub fn transcript(&self) -> String {
        self.examples
            .iter()
            .map(|(expression, printed)| format!("> {expression}\n{printed}\n"))
            .collect()
    }
}
