//! Sets and maps. Their members are kept in the order of `sort`, so that equal ones print and iterate alike.

use super::{Document, Key, List, Object, Table, Value, brief, order};
use crate::failure::{Result, fail};
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Ordering;
use std::sync::{Arc, OnceLock};
use uptimal::limits::{poll, reserve};
use uptimal_values::limits::grow_stack;
use uptimal_values::tables::hash_of;

/// Up to this many members, to look at each is faster than to hash.
const FEW: usize = 24;

/// Values of which no two are `==`.
pub struct Set {
    /// A stored list.
    members: List,
    keys: Vec<Key>,
    places: OnceLock<FxHashMap<Key, usize>>,
}

impl Set {
    /// The first of `items` with each value.
    pub fn new(items: &[Value]) -> Result<Set> {
        Ok(Set::with_origins(items)?.0)
    }

    /// The same, and where each member was among the `items`.
    fn with_origins(items: &[Value]) -> Result<(Set, Vec<usize>)> {
        reserve(items.len() * 4 * size_of::<Key>());
        let key = |item| {
            poll();
            Key::by_value(item)
        };
        let keys = items.iter().map(key).collect::<Result<Vec<Key>>>()?;
        let mut origins: Vec<usize> = (0..items.len()).collect();
        if items.iter().all(|item| item.as_word().is_some()) {
            origins.sort_by_key(|&place| items[place].as_word());
            origins.dedup_by_key(|place| items[*place].as_word());
        } else {
            let mut seen = FxHashSet::default();
            origins.retain(|&place| seen.insert(&keys[place]));
            let distinct: Vec<Value> = origins.iter().map(|&place| items[place].clone()).collect();
            origins =
                order::sorted_places(&distinct)?.into_iter().map(|rank| origins[rank]).collect();
        }
        let members = origins.iter().map(|&place| items[place].with_canonical_numbers());
        let keys = origins.iter().map(|&place| keys[place].clone()).collect();
        Ok((
            Set { members: members.collect::<Result<_>>()?, keys, places: OnceLock::new() },
            origins,
        ))
    }

    pub fn members(&self) -> &[Value] {
        self.members.as_slice().unwrap_or_default()
    }

    fn place(&self, key: &Key) -> Option<usize> {
        if self.keys.len() <= FEW {
            return self.keys.iter().position(|other| other == key);
        }
        reserve(if self.places.get().is_some() { 0 } else { 3 * size_of_val(&self.keys[..]) });
        self.places.get_or_init(|| self.keys.iter().cloned().zip(0..).collect()).get(key).copied()
    }

    pub fn contains(&self, value: &Value) -> Result<bool> {
        Ok(self.place(&Key::by_value(value)?).is_some())
    }

    pub fn union(&self, others: &List) -> Result<Set> {
        Set::new(&[self.members(), &others.to_vec()?].concat())
    }

    /// The members that are among `others`, if that is `wanted`, or else those that are not.
    pub fn filtered(&self, others: &List, wanted: bool) -> Result<Set> {
        let mut is_kept = vec![!wanted; self.keys.len()];
        for other in others.iter()? {
            if let Some(place) = self.place(&Key::by_value(&other)?) {
                is_kept[place] = wanted;
            }
        }
        let kept = || (0..self.keys.len()).filter(|&place| is_kept[place]);
        let members: Vec<Value> = kept().map(|place| self.members()[place].clone()).collect();
        // The order of two confused games depends on the other members.
        if !self.keys.iter().all(is_of_integers) {
            return Set::new(&members);
        }
        let keys = kept().map(|place| self.keys[place].clone()).collect();
        Ok(Set { members: members.into(), keys, places: OnceLock::new() })
    }

    /// Their order by inclusion.
    pub fn compare(&self, other: &Set) -> Option<Ordering> {
        let order = self.keys.len().cmp(&other.keys.len());
        let (smaller, larger) = if order.is_gt() { (other, self) } else { (self, other) };
        smaller.keys.iter().all(|key| larger.place(key).is_some()).then_some(order)
    }
}

fn is_of_integers(key: &Key) -> bool {
    matches!(key, Key::Small(_) | Key::Packed(_))
}

/// The key of `items` in any order. Values that only print alike are not ordered by `sort`, but integers are.
fn unordered(items: &List, by_form: bool) -> Result<Key> {
    if let Some(packed) = super::packed::Packed::of(items) {
        return Ok(Key::Packed(packed));
    }
    let mut keys =
        items.iter()?.map(|item| Key::new(&item, by_form)).collect::<Result<Vec<_>>>()?;
    if !keys.iter().all(is_of_integers) {
        keys.sort_by_cached_key(hash_of);
    }
    Ok(Key::list(keys))
}

fn as_call(name: &str, items: List) -> Result<Document> {
    Ok(Document::inline().name(name).symbol("(").value(items).symbol(")"))
}

impl Object for Set {
    fn kind(&self) -> &'static str {
        "set"
    }

    fn show(&self) -> Result<Document> {
        as_call("set", self.members.clone())
    }

    fn identity(&self, by_form: bool) -> Result<Key> {
        unordered(&self.members, by_form)
    }

    fn list(&self) -> Option<List> {
        Some(self.members.clone())
    }
}

/// A value for each member of a set, which are its keys.
pub struct Map {
    keys: Arc<Set>,
    values: Vec<Value>,
}

impl Map {
    /// From pairs of a key and its value. A later pair replaces an earlier one.
    pub fn new(pairs: &List) -> Result<Map> {
        let (mut keys, mut values) = (Vec::new(), Vec::new());
        for pair in pairs.to_vec()?.into_iter().rev() {
            match &pair {
                Value::List(items) if items.len() == 2u8.into() => {
                    keys.push(items.get(0));
                    values.push(items.get(1));
                }
                _ => return Err(pair.is_not("a pair [key, value]")),
            }
        }
        let (keys, origins) = Set::with_origins(&keys)?;
        let values = origins.into_iter().map(|place| values[place].clone()).collect();
        Ok(Map { keys: Arc::new(keys), values })
    }

    pub fn keys(&self) -> &Set {
        &self.keys
    }

    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// The same keys with other `values`, one for each.
    pub fn with_values(&self, values: Vec<Value>) -> Map {
        Map { keys: self.keys.clone(), values }
    }

    pub fn items(&self) -> List {
        let pair = |(key, value): (&Value, &Value)| Value::from([key.clone(), value.clone()]);
        self.keys.members().iter().zip(&self.values).map(pair).collect()
    }

    pub fn get(&self, key: &Value) -> Result<Value> {
        match self.keys.place(&Key::by_value(key)?) {
            Some(place) => Ok(self.values[place].clone()),
            None => fail!("this map has no key {}", brief(key)),
        }
    }

    /// This with `value` for `key`, which may be a new one.
    pub fn with(&self, key: Value, value: Value) -> Result<Map> {
        let Some(place) = self.keys.place(&Key::by_value(&key)?) else {
            return self.updated(&vec![Value::from([key, value])].into());
        };
        let mut values = self.values.clone();
        values[place] = value;
        Ok(self.with_values(values))
    }

    pub fn updated(&self, pairs: &List) -> Result<Map> {
        Map::new(&[self.items().to_vec()?, pairs.to_vec()?].concat().into())
    }

    /// The entries whose keys [`Set::filtered`] keeps.
    pub fn filtered(&self, others: &List, wanted: bool) -> Result<Map> {
        let keys = self.keys.filtered(others, wanted)?;
        let values = keys.members().iter().map(|key| self.get(key)).collect::<Result<_>>()?;
        Ok(Map { keys: Arc::new(keys), values })
    }
}

impl Object for Map {
    fn kind(&self) -> &'static str {
        "map"
    }

    fn show(&self) -> Result<Document> {
        as_call("map", self.items())
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let keys = self.keys.members.clone();
        vec![
            ("keys", keys.into()),
            ("values", self.values.clone().into()),
            ("items", self.items().into()),
        ]
    }

    fn table(&self) -> Option<Table> {
        Some(Table::new(&["key", "value"], self.items()))
    }

    fn identity(&self, by_form: bool) -> Result<Key> {
        unordered(&self.items(), by_form)
    }

    fn list(&self) -> Option<List> {
        self.keys.list()
    }

    fn pairs(&self) -> Option<List> {
        Some(self.items())
    }
}

impl Drop for Map {
    fn drop(&mut self) {
        grow_stack(|| self.values.clear());
    }
}
