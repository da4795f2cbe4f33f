//! Equality and order between values.

use super::{Key, List, Number, Object, Set, Value, brief};
use crate::failure::{Result, fail};
use std::cmp::Ordering;
use uptimal::limits::{check, descend, poll};
use uptimal::{Comparison, Game, Player};
use uptimal_values::limits::grow_stack;

fn is_game(value: &Value) -> bool {
    matches!(value, Value::Number(_) | Value::Game(_))
}

/// Whether `test` holds of the order between two values, if both are games. It asks only what it needs,
/// since each direction may take a search.
pub fn between_games(
    a: &Value,
    b: &Value,
    test: fn(&mut Comparison) -> bool,
) -> Result<Option<bool>> {
    let has_form =
        |value: &Value| is_game(value) && !matches!(value, Value::Number(Number::Ratio(_)));
    if !has_form(a) || !has_form(b) {
        return Ok(None);
    }
    Ok(Some(test(&mut Comparison::new(&a.form()?, &b.form()?))))
}

/// Whether two values are equal. Games are compared by value.
#[inline]
pub fn equal(a: &Value, b: &Value) -> Result<bool> {
    let plainly = match (a, b) {
        (Value::List(a), Value::List(b)) => equal_words(a, b),
        _ => a.as_word().zip(b.as_word()).map(|(a, b)| a == b),
    };
    plainly.map_or_else(|| equal_values(a, b), Ok)
}

/// Whether two short lists are equal, if integers that fit a word decide it. The cells of a board are such lists.
#[inline]
fn equal_words(a: &List, b: &List) -> Option<bool> {
    let (a, b) = (a.as_slice()?, b.as_slice()?);
    (a.len() == b.len() && a.len() <= 64).then_some(())?;
    for (a, b) in a.iter().zip(b) {
        if a.as_word()? != b.as_word()? {
            return Some(false);
        }
    }
    Some(true)
}

fn equal_values(a: &Value, b: &Value) -> Result<bool> {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => Ok(a.compare(b).is_eq()),
        _ if is_game(a) && is_game(b) => {
            let both = |order: &mut Comparison| {
                Player::BOTH.into_iter().all(|player| order.favours(player))
            };
            between_games(a, b, both)?
                .map_or_else(|| Ok(compare(a, b)? == Some(Ordering::Equal)), Ok)
        }
        (Value::List(a), Value::List(b)) if a.len() != b.len() => Ok(false),
        (Value::List(a), Value::List(b)) if let Some((a, b)) = a.ends().zip(b.ends()) => Ok(a == b),
        (Value::List(a), Value::List(b)) => descend(|| {
            for (a, b) in a.iter()?.zip(b.iter()?) {
                if !equal(&a, &b)? {
                    return Ok(false);
                }
            }
            Ok(true)
        }),
        (Value::Text(text), word @ (Value::Outcome(_) | Value::Order(_)))
        | (word @ (Value::Outcome(_) | Value::Order(_)), Value::Text(text)) => {
            Ok(**text == brief(word))
        }
        _ if let Some(order) = by_own_order(a, b) => Ok(order? == Some(Ordering::Equal)),
        _ if a.kind() == b.kind() => Ok(Key::by_value(a)? == Key::by_value(b)?),
        _ if a.is_none() || b.is_none() => Ok(false),
        (Value::Object(_), _) | (_, Value::Object(_)) => incomparable(a, b),
        // A user's positions may mix numbers, strings and lists.
        (Value::Text(_) | Value::List(_), _) | (_, Value::Text(_) | Value::List(_)) => Ok(false),
        _ => incomparable(a, b),
    }
}

/// Whether some item of `list` equals `wanted`.
pub fn contains(list: &List, wanted: &Value) -> Result<bool> {
    if let Some(items) = list.as_slice() {
        for item in items {
            poll();
            if equal(wanted, item)? {
                return Ok(true);
            }
        }
        return Ok(false);
    }
    if let Some([mut first, mut last]) = list.ends() {
        if let Value::Number(number) = wanted {
            return Ok(number.as_integer().is_some_and(|n| (first..=last).contains(&n)));
        }
        if !is_game(wanted) {
            return equal(wanted, &first.into());
        }
        while first <= last {
            let middle = (&first + &last) >> 1;
            match compare(wanted, &middle.clone().into())? {
                Some(Ordering::Less) => last = middle - 1u8,
                Some(Ordering::Greater) => first = middle + 1u8,
                // A game that is confused with one integer equals none.
                order => return Ok(order.is_some()),
            }
        }
        return Ok(false);
    }
    for item in list.iter()? {
        if equal(wanted, &item)? {
            return Ok(true);
        }
    }
    Ok(false)
}

fn incomparable<T>(a: &Value, b: &Value) -> Result<T> {
    fail!("cannot compare the {} {} with the {} {}", a.kind(), brief(a), b.kind(), brief(b))
}

/// The order of numbers and games, of strings, of lists item by item, and of sets by inclusion.
/// `None` is "confused with".
pub fn compare(a: &Value, b: &Value) -> Result<Option<Ordering>> {
    Ok(match (a, b) {
        (Value::Number(a), Value::Number(b)) => Some(a.compare(b)),
        // No stop equals a fraction that is not dyadic, so the stops decide.
        (Value::Game(game), Value::Number(ratio @ Number::Ratio(_))) => {
            let [left, right] = stops(game.value()).map(|stop| stop.compare(ratio));
            (left == right).then_some(left)
        }
        (Value::Number(Number::Ratio(_)), Value::Game(_)) => compare(b, a)?.map(Ordering::reverse),
        _ if is_game(a) && is_game(b) => a.form()?.compare(&b.form()?),
        (Value::Text(a), Value::Text(b)) => Some(str::cmp(a, b)),
        (Value::List(a), Value::List(b)) => {
            for (a, b) in a.iter()?.zip(b.iter()?) {
                match descend(|| compare(&a, &b))? {
                    Some(Ordering::Equal) => {}
                    decided => return Ok(decided),
                }
            }
            Some(a.len().cmp(&b.len()))
        }
        _ if let Some((a, b)) = a.as_object::<Set>().zip(b.as_object()) => a.compare(b),
        _ => by_own_order(a, b).unwrap_or_else(|| incomparable(a, b))?,
    })
}

/// The comparison, if one of the two is an object that has an order of its own.
fn by_own_order(a: &Value, b: &Value) -> Option<Result<Option<Ordering>>> {
    let own = |a: &Value, b| if let Value::Object(object) = a { object.compare(b) } else { None };
    own(a, b).or_else(|| Some(own(b, a)?.map(|order| order.map(Ordering::reverse))))
}

/// The order of an object that compares as the game that it stands for.
pub fn by_value(object: &dyn Object, other: &Value) -> Option<Result<Option<Ordering>>> {
    let is_comparable =
        is_game(other) || matches!(other, Value::Object(it) if it.is_only_a_value());
    is_comparable.then(|| match object.form() {
        Some(form) => compare(&form.into(), other),
        None => fail!("cannot compare this {}{}", object.kind(), object.why_no_form()),
    })
}

/// Whether `value` is such an object, or a list that holds one.
pub fn has_own_order(value: &Value) -> bool {
    match value {
        Value::List(list) => {
            descend(|| list.as_slice().is_some_and(|items| items.iter().any(has_own_order)))
        }
        Value::Object(object) => object.has_own_order(),
        _ => false,
    }
}

fn stops(game: Game) -> [Number; 2] {
    Player::BOTH.map(|first| game.stop(first).into())
}

/// The places of `keys` in rising order. No game comes after one that exceeds it, and the order of
/// games that are confused is the same in every run.
pub fn sorted_places(keys: &[Value]) -> Result<Vec<usize>> {
    let mut ranks = keys.iter().map(Rank::of).collect::<Result<Vec<Rank>>>()?;
    let mut places: Vec<usize> = (0..keys.len()).collect();
    let sort = |places: &mut [usize], ranks: &[Rank]| {
        places.sort_by(|&a, &b| descend(|| ranks[a].cmp(&ranks[b])))
    };
    sort(&mut places, &ranks);
    // Among games with the same stops, one that exceeds another exceeds more of them.
    let same_stops = |&a: &usize, &b: &usize| match (&ranks[a], &ranks[b]) {
        (Rank::Game(a), Rank::Game(b)) => a.cmp_stops(b).is_eq(),
        _ => false,
    };
    let groups: Vec<Vec<usize>> = places.chunk_by(same_stops).map(<[usize]>::to_vec).collect();
    for group in groups.iter().filter(|group| group.len() > 1) {
        let game_at = |rank: &Rank| if let Rank::Game(rank) = rank { rank.game } else { None };
        if group.iter().all(|&place| game_at(&ranks[place]).is_none()) {
            continue;
        }
        let games = group.iter().map(|&place| keys[place].game()).collect::<Result<Vec<Game>>>()?;
        let distinct: rustc_hash::FxHashSet<Game> = games.iter().copied().collect();
        for (&place, game) in group.iter().zip(games) {
            check();
            if let Rank::Game(rank) = &mut ranks[place] {
                rank.exceeds = distinct.iter().filter(|&&other| other < game).count();
            }
        }
    }
    sort(&mut places, &ranks);
    let is_loopy = |pair| matches!(pair, (&Value::Game(_), &Rank::Text(_)));
    if keys.iter().any(has_own_order) || keys.iter().zip(&ranks).any(is_loopy) {
        sort_by_comparing(&mut places, keys);
    }
    Ok(places)
}

/// A rank knows nothing of the order of loopy games, or of an object's own, so such keys are compared with each other.
fn sort_by_comparing(places: &mut [usize], keys: &[Value]) {
    let order = |a: &Value, b: &Value| descend(|| compare(a, b)).ok().flatten();
    if keys.iter().all(|key| matches!(key, Value::Number(_)) || key.as_transfinite().is_some()) {
        return places.sort_by(|&a, &b| order(&keys[a], &keys[b]).unwrap_or(Ordering::Equal));
    }
    let exceeds = |key: &Value, other: &Value| order(key, other) == Some(Ordering::Greater);
    places.sort_by_cached_key(|&place| {
        keys.iter().filter(|other| exceeds(&keys[place], other)).count()
    });
}

/// A total order on values.
enum Rank {
    Game(GameRank),
    List(Vec<Rank>),
    Text(String),
}

struct GameRank {
    stops: [Number; 2],
    exceeds: usize,
    /// The game, unless it is a number.
    game: Option<Game>,
}

impl GameRank {
    fn cmp_stops(&self, other: &GameRank) -> Ordering {
        self.stops[0].compare(&other.stops[0]).then_with(|| self.stops[1].compare(&other.stops[1]))
    }
}

impl Rank {
    fn of(value: &Value) -> Result<Rank> {
        Ok(match value {
            Value::Number(number) => Rank::Game(GameRank {
                stops: [number.clone(), number.clone()],
                exceeds: 0,
                game: None,
            }),
            Value::Game(form) if let Some(game) = form.short_value() => Rank::Game(GameRank {
                stops: stops(game),
                exceeds: 0,
                game: game.as_number().is_none().then_some(game),
            }),
            Value::List(list) => {
                Rank::List(descend(|| list.to_vec()?.iter().map(Rank::of).collect::<Result<_>>())?)
            }
            _ if let Some(members) = value.as_items() => Rank::of(&members.into())?,
            Value::Text(text) => Rank::Text(text.to_string()),
            _ => Rank::Text(super::plain(value)?),
        })
    }

    fn cmp(&self, other: &Rank) -> Ordering {
        let class = |rank: &Rank| match rank {
            Rank::Game(_) => 0,
            Rank::List(_) => 1,
            Rank::Text(_) => 2,
        };
        match (self, other) {
            (Rank::Game(a), Rank::Game(b)) => a
                .cmp_stops(b)
                .then(a.exceeds.cmp(&b.exceeds))
                .then_with(|| match (a.game, b.game) {
                    (Some(a), Some(b)) => a.cmp_structure(&b),
                    (a, b) => a.is_some().cmp(&b.is_some()),
                }),
            (Rank::List(a), Rank::List(b)) => {
                let mut orders = a.iter().zip(b).map(|(a, b)| descend(|| a.cmp(b)));
                orders.find(|order| order.is_ne()).unwrap_or(a.len().cmp(&b.len()))
            }
            (Rank::Text(a), Rank::Text(b)) => a.cmp(b),
            _ => class(self).cmp(&class(other)),
        }
    }
}

impl Drop for Rank {
    fn drop(&mut self) {
        if let Rank::List(items) = self {
            grow_stack(|| items.clear());
        }
    }
}
