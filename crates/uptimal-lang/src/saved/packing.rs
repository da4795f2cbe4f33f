//! A form as a list of steps that build it again, in which shared subgames stay shared.
//!
//! A step is a list that starts with its kind, and refers to earlier steps by their places. Pickles, saved values
//! and the store hold these lists, so the meaning of a kind never changes.

use crate::declare::FromValue;
use crate::failure::{Failure, Result, fail};
use crate::functions::library;
use crate::functions::own_rules::OwnRules;
use crate::functions::scripted;
use crate::session::Session;
use crate::value::{Context, Function, Value};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use uptimal::limits::{descend, poll};
use uptimal::{Error, Form, Game, Identity, LoopyOption, Player, Structure};
use uptimal_values::game::Stored;
use uptimal_values::notation::literal::{overlong_number, too_many_digits};

const MAX_STEPS: usize = 1 << 24;
const MAX_NAME: usize = 1 << 20;

/// A position of rules written in Python is a step `own`, which Python turns into a step `game`, unless `expand` has it
/// written out move by move. So is any position that neither its identity nor its text builds.
pub fn pack(form: Form, expand: bool) -> Result<Vec<Value>> {
    let mut packer = Packer::new(expand);
    packer.place(&form)?;
    Ok(packer.steps)
}

/// The steps of any number of forms, which share their subgames.
pub(super) struct Packer {
    pub steps: Vec<Value>,
    places: FxHashMap<Form, usize>,
    expand: bool,
}

fn step<const N: usize>(kind: &str, operands: [Value; N]) -> Value {
    [kind.into()].into_iter().chain(operands).collect::<Vec<_>>().into()
}

fn too_large() -> Failure {
    let message =
        format!("this game is too large to pickle or save: the limit is {MAX_STEPS} positions");
    Error::TooLarge(message).into()
}

impl Packer {
    pub fn new(expand: bool) -> Packer {
        Packer { steps: Vec::new(), places: FxHashMap::default(), expand }
    }

    /// The place of the step that builds `form`.
    pub fn place(&mut self, form: &Form) -> Result<Value> {
        if let Some(&place) = self.places.get(form) {
            return Ok(place.into());
        }
        let step = descend(|| self.step(form))?;
        self.places.insert(form.clone(), self.steps.len());
        self.steps.push(step);
        if self.steps.len() > MAX_STEPS {
            Err(too_large())
        } else {
            Ok((self.steps.len() - 1).into())
        }
    }

    fn braces(&mut self, kind: &str, [left, right]: [Vec<Form>; 2]) -> Result<Value> {
        let mut places = |side: Vec<Form>| {
            side.iter().map(|option| self.place(option)).collect::<Result<Vec<_>>>()
        };
        Ok(step(kind, [places(left)?.into(), places(right)?.into()]))
    }

    fn step(&mut self, form: &Form) -> Result<Value> {
        Ok(match form.structure() {
            // A number, ups and a nimber may have countless options, but has a short text.
            Structure::Canonical(game) if game.is_nus() => {
                let text = game.to_string();
                if overlong_number(&text).is_some() {
                    return Err(too_many_digits().into());
                }
                step("text", [text.into()])
            }
            Structure::Canonical(game) => self.braces(
                "value",
                Player::BOTH.map(|by| game.options(by).into_iter().map(Form::from).collect()),
            )?,
            Structure::Options(sides) => self.braces("options", sides)?,
            Structure::Sum(a, b) => step("sum", [self.place(&a)?, self.place(&b)?]),
            Structure::Negative(inner) => step("negative", [self.place(&inner)?]),
            Structure::Ordinal(base, branch) => {
                step("ordinal", [self.place(&base)?, self.place(&branch)?])
            }
            Structure::Sides(onside, offside) => {
                step("sides", [self.place(&onside)?, self.place(&offside)?])
            }
            _ => self.position(form)?,
        })
    }

    fn position(&mut self, form: &Form) -> Result<Value> {
        let is_foreign =
            |function: &Value| matches!(function, Value::Function(Function::Foreign(_)));
        let own = form.as_position_of::<OwnRules>();
        if let Some((rules, at)) = own.map(|(evaluator, at)| (evaluator.functions(), at))
            && !self.expand
            && rules.iter().all(is_foreign)
        {
            return Ok(step("own", [rules.to_vec().into(), at.value.clone()]));
        }
        if let Some(call) = scripted::call_of(form, MAX_NAME) {
            return Ok(step("text", [call.into()]));
        }
        if let Some(step) = own.is_none().then(|| named(form)).flatten() {
            return Ok(step);
        }
        match form.short_value() {
            Some(_) => self.braces("options", Player::BOTH.map(|player| form.options(player))),
            None => graph(form),
        }
    }
}

/// The step that builds a position from its identity, or else from its text, if either does. An identity leaves out
/// how the position was written, such as the name of its graph, so the text is preferred where only that keeps it.
fn named(form: &Form) -> Option<Value> {
    let name = form.abridged(MAX_NAME);
    let by_text = || {
        read(&name).is_ok_and(|named| named == *form).then(|| step("text", [name.as_str().into()]))
    };
    let restored = |identity| Some((Form::from_identity(&identity).ok()?, identity));
    let Some((again, identity)) = form.identity().and_then(restored) else { return by_text() };
    let by_identity =
        step("identity", [String::from_utf8_lossy(&identity.to_bytes()).as_ref().into()]);
    if again.abridged(MAX_NAME) == name {
        Some(by_identity)
    } else {
        by_text().or(Some(by_identity))
    }
}

/// Every position that a loopy `form` reaches, each with the places of its options in this list.
fn graph(form: &Form) -> Result<Value> {
    let graph = form.game_graph(MAX_STEPS).ok_or_else(too_large)?;
    Ok(step("graph", [graph.options.into()]))
}

/// The value of `text`, which sees no definition of the user's and no file.
pub(super) fn evaluate(text: &str) -> Result<Value> {
    Session::from(Context::new(library())).evaluate("saved text", text)
}

fn read(text: &str) -> Result<Form> {
    evaluate(text)?.form()
}

/// The game that the last of a pickle's `steps` builds.
pub fn unpack(steps: Vec<Vec<Value>>) -> Result<Value> {
    Ok(Value::Game(forms(&steps, "pickle")?.pop().unwrap_or_default()))
}

/// What each of `steps` builds. Messages call them a `source`.
pub(super) fn forms(steps: &[Vec<Value>], source: &str) -> Result<Vec<Form>> {
    let mut forms: Vec<Form> = Vec::new();
    for step in steps {
        poll();
        let Some((kind, operands)) = step.split_first() else {
            fail!("this {source} is damaged: a step is empty")
        };
        let earlier = |place: &Value| {
            forms
                .get(usize::from_value(place)?)
                .cloned()
                .ok_or_else(|| place.is_not("an earlier step"))
        };
        let side = |places: &Value| {
            places.list()?.iter()?.map(|place| earlier(&place)).collect::<Result<Vec<_>>>()
        };
        let form = match (&*Arc::<str>::from_value(kind)?, operands) {
            ("text", [text]) => read(&Arc::<str>::from_value(text)?)?,
            ("identity", [bytes]) => Form::from_identity(&Identity::from_bytes(
                Arc::<str>::from_value(bytes)?.as_bytes(),
            )?)?,
            ("game", [game]) => game.form()?,
            ("value", [left, right]) => {
                Game::new(side(left)?.iter().map(Form::value), side(right)?.iter().map(Form::value))
                    .into()
            }
            ("options", [left, right]) => Form::new(side(left)?, side(right)?),
            ("sum", [a, b]) => earlier(a)? + earlier(b)?,
            ("negative", [inner]) => -earlier(inner)?,
            ("ordinal", [base, branch]) => earlier(base)?.ordinal_sum(earlier(branch)?),
            ("sides", [onside, offside]) => {
                Form::with_sides(&earlier(onside)?, &earlier(offside)?)?
            }
            ("graph", [nodes]) => {
                // Without the type of `side`, inference on macOS recurses for ever into a trait of objc2.
                let options = |sides: &[Vec<usize>], side: usize| {
                    sides
                        .get(side)
                        .into_iter()
                        .flatten()
                        .map(|&node| LoopyOption::Node(node))
                        .collect()
                };
                Form::loopy(
                    Vec::<Vec<Vec<usize>>>::from_value(nodes)?
                        .iter()
                        .map(|sides| [0, 1].map(|side| options(sides, side)))
                        .collect(),
                )?
            }
            (kind, _) => {
                fail!(
                    "this {source} has a step `{kind}` that this version of Uptimal does not know"
                )
            }
        };
        forms.push(form);
    }
    Ok(forms)
}
