//! What the operators do.

use crate::failure::{Result, fail};
use crate::syntax::ast::{Comparison, Operator};
use crate::value::order::{compare, equal};
use crate::value::{List, Value};
use std::cmp::Ordering;
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Misere};

#[inline]
pub fn apply(operator: Operator, a: &Value, b: &Value) -> Result<Value> {
    Ok(match operator {
        Operator::Add => add(a, b)?,
        Operator::Subtract => add(a, &negative(b)?)?,
        Operator::PlusMinus => (a.form()? + Form::switch([b.form()?])).into(),
        Operator::Sides => Form::with_sides(&a.form()?, &b.form()?)?.into(),
        Operator::Ordinal => a.form()?.ordinal_sum(b.form()?).into(),
        Operator::Multiply => multiply(a, b)?,
        Operator::Divide => a.number()?.divide(&b.number()?)?.into(),
        Operator::Remainder => a.number()?.remainder(&b.number()?)?.into(),
        Operator::Range => List::range(a.integer()?, b.integer()?).into(),
        Operator::And | Operator::Or => unreachable!("the evaluator short-circuits these"),
    })
}

#[inline]
pub fn add(a: &Value, b: &Value) -> Result<Value> {
    Ok(match (a, b) {
        (Value::Number(a), Value::Number(b)) => a.add(b)?.into(),
        (Value::List(a), Value::List(b)) => [a.to_vec()?, b.to_vec()?].concat().into(),
        (Value::Text(a), Value::Text(b)) => {
            uptimal::internal::reserve(2 * (a.len() + b.len()));
            [&**a, &**b].concat().into()
        }
        (entailing, other) | (other, entailing)
            if let Some(entailing) = entailing.as_object::<TopEntails>() =>
        {
            other
                .as_object()
                .map_or_else(
                    || Ok::<_, crate::Failure>(entailing.beside(other.form()?)?),
                    |other| Ok(entailing.plus(other)?),
                )?
                .into()
        }
        _ => match (a.as_object::<Misere>(), b.as_object::<Misere>()) {
            (Some(a), Some(b)) => (*a + *b).into(),
            _ => (a.form()? + b.form()?).into(),
        },
    })
}

#[inline]
pub fn negative(value: &Value) -> Result<Value> {
    Ok(match value {
        Value::Number(number) => number.negative().into(),
        _ => (-value.form()?).into(),
    })
}

/// A product of numbers, or so many copies of a game.
fn multiply(a: &Value, b: &Value) -> Result<Value> {
    if let (Value::Number(a), Value::Number(b)) = (a, b) {
        return Ok(a.multiply(b)?.into());
    }
    for (count, game) in [(a, b), (b, a)] {
        if let Value::Number(count) = count
            && let Some(count) = count.as_integer()
        {
            return Ok(game.form()?.times(count).into());
        }
    }
    match (a.number(), b.number()) {
        (Ok(a), Ok(b)) => Ok(a.multiply(&b)?.into()),
        (Ok(count), _) if count.as_integer().is_some() => multiply(&count.into(), b),
        (Err(failure), _) | (_, Err(failure)) => Err(failure.reworded(|message| {
            format!(
                "{message}. A game can be multiplied only by an integer; see also norton(G, unit)"
            )
        })),
    }
}

#[inline]
pub fn holds(comparison: Comparison, a: &Value, b: &Value) -> Result<bool> {
    Ok(match comparison {
        Comparison::Equal => equal(a, b)?,
        Comparison::Unequal => !equal(a, b)?,
        Comparison::Less => compare(a, b)? == Some(Ordering::Less),
        Comparison::Greater => compare(a, b)? == Some(Ordering::Greater),
        Comparison::AtMost => compare(a, b)?.is_some_and(Ordering::is_le),
        Comparison::AtLeast => compare(a, b)?.is_some_and(Ordering::is_ge),
        Comparison::Confused => compare(a, b)?.is_none(),
        Comparison::LessOrConfused => !holds(Comparison::AtLeast, a, b)?,
        Comparison::GreaterOrConfused => !holds(Comparison::AtMost, a, b)?,
        Comparison::In => {
            for item in b.list()?.iter()? {
                if equal(a, &item)? {
                    return Ok(true);
                }
            }
            false
        }
    })
}

/// An item of a list or a character of a string. A list of indices gives a list, or a string, of them.
pub fn index(owner: &Value, index: &Value) -> Result<Value> {
    let list = match owner {
        Value::Text(text) => text.chars().map(|c| c.to_string().into()).collect(),
        Value::Function(function) => {
            fail!("`{}` is a function: call it with round brackets", function.text())
        }
        _ => owner.list()?,
    };
    let Value::List(indices) = index else { return list.at(&index.integer()?) };
    let items = indices
        .to_vec()?
        .iter()
        .map(|index| list.at(&index.integer()?))
        .collect::<Result<Vec<_>>>()?;
    match owner {
        Value::Text(_) => items.iter().try_fold("".into(), |text, item| add(&text, item)),
        _ => Ok(items.into()),
    }
}
