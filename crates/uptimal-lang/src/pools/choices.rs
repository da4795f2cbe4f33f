//! Pairs, multisets and subsets of a list.

use crate::failure::Result;
use crate::value::{List, Value};
use uptimal::Natural;
use uptimal::census::Pairing;
use uptimal::limits::poll;
use uptimal_values::limits::list_length;

pub fn pairs(list: List, ordered: Option<bool>) -> Result<List> {
    let pairing = if ordered == Some(true) { Pairing::Ordered } else { Pairing::Forward };
    let count = list.count()?;
    Ok(List::lazy(pairing.count(count), move |index| {
        pairing.places(count, index).map(|place| list.get(place)).into()
    }))
}

pub fn multisets(list: List, size: usize) -> Result<List> {
    Ok(chosen(list.count()?, size, move |_, place| list.get(place)))
}

/// A choice with no repeats is a multiset whose k-th place is moved on by k.
pub fn combinations(list: List, size: usize) -> Result<List> {
    let kinds = (list.count()? + 1).saturating_sub(size as u64);
    Ok(chosen(kinds, size, move |k, place| list.get(place + k)))
}

pub fn subsets(list: List) -> Result<List> {
    let count = list_length(&list.len(), "items to choose from");
    Ok(List::vast(Natural::ONE << count, move |index| {
        let members = (0..count).filter(|&place| dashu_base::BitTest::bit(index, place));
        Value::List(members.map(|place| list.get(place as u64)).collect())
    }))
}

/// The multisets of `size` places below `kinds`, where `item(k, place)` is the k-th item of one.
fn chosen(
    kinds: u64,
    size: usize,
    item: impl Fn(u64, u64) -> Value + Send + Sync + 'static,
) -> List {
    let size = list_length(&Natural::from(size), "items in one choice") as u64;
    List::vast(count_multisets(kinds, size), move |index| {
        // How many choices are left, with this one, once the earlier items are fixed.
        let mut remaining = count_multisets(kinds, size) - index;
        let mut open = kinds;
        let next = |k: u64| {
            // The fewest kinds, taken from the end, that still make that many.
            let mut low = 1;
            while low < open {
                let middle = low + (open - low) / 2;
                if count_multisets(middle, size - k) >= remaining {
                    open = middle
                } else {
                    low = middle + 1
                }
            }
            remaining -= count_multisets(open - 1, size - k);
            item(k, kinds - open)
        };
        Value::List((0..size).map(next).collect())
    })
}

fn count_multisets(kinds: u64, size: u64) -> Natural {
    if kinds == 0 {
        return u8::from(size == 0).into();
    }
    (1..=size.min(kinds - 1)).fold(Natural::ONE, |ways, k| {
        poll();
        ways * (kinds + size - k) / k
    })
}
