//! Lists, which are either stored or made item by item.

use super::Value;
use crate::failure::{Result, fail};
use std::sync::Arc;
use uptimal::limits::{poll, reserve};
use uptimal::{Integer, Natural, NimValues};
use uptimal_values::limits::grow_stack;

/// The most items in a list that is stored or printed.
pub const MAX_STORED: u64 = 1 << 28;
/// The most items that anything goes through one by one: far more than could ever finish.
const MAX_WALKED: u64 = 1 << 40;

/// A list whose items are made on demand.
pub struct Pool {
    len: Natural,
    /// The item at an index, which is below the length.
    get: Box<dyn Fn(&Natural) -> Value + Send + Sync>,
    /// Whether `get` takes indices that do not fit a word.
    is_vast: bool,
    /// The first item, if each of the others is one more than the last.
    first: Option<Integer>,
    /// Whether its items are the nim values of the heaps from 0 on.
    is_by_heap: bool,
}

#[derive(Clone)]
pub enum List {
    Stored(Arc<Items>),
    /// Integers that fit a word: the first, and how many.
    Range(i64, u64),
    NimValues(Arc<NimValues>),
    Lazy(Arc<Pool>),
}

pub struct Items(Vec<Value>);

impl Drop for Items {
    fn drop(&mut self) {
        if self.0.iter().all(|item| item.as_word().is_some()) {
            // They own nothing, and a call to drop each would be much of the cost of a position.
            self.0.drain(..).for_each(std::mem::forget);
        } else {
            grow_stack(|| self.0.clear());
        }
    }
}

impl List {
    pub fn lazy(
        len: impl Into<Natural>,
        get: impl Fn(u64) -> Value + Send + Sync + 'static,
    ) -> List {
        let get = Box::new(move |index: &Natural| get(index.try_into().unwrap_or_default()));
        List::Lazy(Arc::new(Pool {
            len: len.into(),
            get,
            is_vast: false,
            first: None,
            is_by_heap: false,
        }))
    }

    /// A list that is too long to go through, but from which any item can still be taken.
    pub fn vast(len: Natural, get: impl Fn(&Natural) -> Value + Send + Sync + 'static) -> List {
        List::Lazy(Arc::new(Pool {
            len,
            get: Box::new(get),
            is_vast: true,
            first: None,
            is_by_heap: false,
        }))
    }

    /// The nim values of the heaps from 0 on, which are exported beside their heaps.
    pub fn by_heap(values: Vec<Natural>) -> List {
        let len = values.len().into();
        let get = move |index: &Natural| values[usize::try_from(index).unwrap_or(0)].clone().into();
        let get = Box::new(get);
        List::Lazy(Arc::new(Pool { len, get, is_vast: false, first: None, is_by_heap: true }))
    }

    pub fn is_by_heap(&self) -> bool {
        matches!(self, List::NimValues(_)) || matches!(self, List::Lazy(pool) if pool.is_by_heap)
    }

    /// The integers from `first` to `last`, both included.
    pub fn range(first: Integer, last: Integer) -> List {
        let len = Natural::try_from(&last - &first + Integer::ONE).unwrap_or_default();
        match (i64::try_from(&first), i64::try_from(&last), u64::try_from(&len)) {
            (Ok(first), Ok(_), Ok(len)) => List::Range(first, len),
            _ => {
                let start = first.clone();
                let get = Box::new(move |index: &Natural| (&start + index).into());
                List::Lazy(Arc::new(Pool {
                    len,
                    get,
                    is_vast: true,
                    first: Some(first),
                    is_by_heap: false,
                }))
            }
        }
    }

    /// The first and the last item, if this is a range that is not empty.
    pub fn ends(&self) -> Option<[Integer; 2]> {
        let first = match self {
            List::Range(first, _) => Integer::from(*first),
            List::Lazy(pool) => pool.first.clone()?,
            _ => return None,
        };
        let last = &first + self.len() - 1u8;
        (first <= last).then_some([first, last])
    }

    pub fn len(&self) -> Natural {
        match self {
            List::Stored(items) => items.0.len().into(),
            List::Range(_, len) => (*len).into(),
            List::NimValues(values) => Natural::from(values.last_heap()) + 1u8,
            List::Lazy(pool) => pool.len.clone(),
        }
    }

    /// The items, if they are stored.
    #[inline]
    pub fn as_slice(&self) -> Option<&[Value]> {
        if let List::Stored(items) = self { Some(&items.0) } else { None }
    }

    /// The length, if the list is short enough to go through.
    #[inline]
    pub fn count(&self) -> Result<u64> {
        match self {
            List::Stored(items) => Ok(items.0.len() as u64),
            List::Range(_, len @ ..=MAX_WALKED) => Ok(*len),
            _ => self.len_within(MAX_WALKED, "go through"),
        }
    }

    /// The length, if the list is short enough to store or print.
    pub fn stored_count(&self) -> Result<usize> {
        Ok(self.len_within(MAX_STORED, "store or print")? as usize)
    }

    fn len_within(&self, most: u64, purpose: &str) -> Result<u64> {
        match u64::try_from(self.len()) {
            Ok(len) if len <= most => Ok(len),
            _ => crate::failure::refuse!(
                "a list of {} items is too long to {purpose}: the limit is {most}",
                super::brief(&self.len().into())
            ),
        }
    }

    /// The item at `index`, which is below the length.
    #[inline]
    pub fn get(&self, index: u64) -> Value {
        match self {
            List::Stored(items) => items.0[index as usize].clone(),
            List::Range(first, _) => first.wrapping_add_unsigned(index).into(),
            List::NimValues(values) => values.get(index).unwrap_or_default().into(),
            List::Lazy(pool) => (pool.get)(&index.into()),
        }
    }

    /// The item at a user's index. Negative ones count from the end.
    pub fn at(&self, index: &Integer) -> Result<Value> {
        let place = self.place_of(index)?;
        match (u64::try_from(&place), self) {
            (Ok(place), _) => Ok(self.get(place)),
            (_, List::Lazy(pool)) if pool.is_vast => Ok((pool.get)(&place)),
            _ => fail!("index {index} is too large: the limit is {}", u64::MAX),
        }
    }

    /// The place that a user's index means.
    pub fn place_of(&self, index: &Integer) -> Result<Natural> {
        let len = self.len();
        let place = if *index < Integer::ZERO { index + &len } else { index.clone() };
        match Natural::try_from(place) {
            Ok(place) if place < len => Ok(place),
            _ => {
                fail!("index {index} is outside this list of {len} items, which are counted from 0")
            }
        }
    }

    pub fn iter(&self) -> Result<impl DoubleEndedIterator<Item = Value>> {
        Ok((0..self.count()?).map(|index| {
            poll();
            self.get(index)
        }))
    }

    pub fn to_vec(&self) -> Result<Vec<Value>> {
        reserve(self.stored_count()? * size_of::<Value>());
        Ok(self.iter()?.collect())
    }
}

impl From<Vec<Value>> for List {
    fn from(items: Vec<Value>) -> List {
        List::Stored(Arc::new(Items(items)))
    }
}

impl FromIterator<Value> for List {
    fn from_iter<I: IntoIterator<Item = Value>>(items: I) -> List {
        Vec::from_iter(items).into()
    }
}
