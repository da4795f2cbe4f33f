//! The hydra: cut off a head, and unless its parent is the root, chop number n adds n more copies of what is
//! left of the parent to the grandparent. It always dies, but no bound on the number of chops is in sight.

use dashu_base::BitTest;
use std::fmt;
use uptimal_values::{Error, Natural, Result, limits};

const MAX_DEPTH: usize = 200;
const MAX_BITS: usize = 1 << 22;
const MAX_STEPS: usize = 1 << 20;

/// A rooted tree, written with one pair of brackets for each node. It prints as its ordinal.
///
/// ```
/// use uptimal::rulesets::Hydra;
///
/// let hydra: Hydra = "((()())())".parse()?;
/// assert_eq!((hydra.to_string(), hydra.chops()?), ("w^2 + 1".into(), 11u8.into()));
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Hydra {
    /// Each kind of branch and how many there are, the greatest first. This is Cantor's normal form, so the
    /// derived order is that of the ordinals.
    branches: Vec<(Hydra, Natural)>,
}

impl Hydra {
    /// The number of chops that kill it, if each is made by always entering the branch of greatest ordinal.
    pub fn chops(&self) -> Result<Natural> {
        let (mut hydra, mut chops) = (self.clone(), Natural::ZERO);
        for _ in 0..MAX_STEPS {
            limits::check();
            let Some((branch, count)) = hydra.branches.first().cloned() else { return Ok(chops) };
            if chops.bit_len() + count.bit_len() > MAX_BITS {
                break;
            }
            if branch.branches.iter().any(|(above, _)| !above.branches.is_empty()) {
                chops += 1u8;
                hydra.chop(&chops);
                continue;
            }
            // The copies of a branch that has only heads are chopped one after another, so their offspring are the
            // sum of an arithmetic progression.
            hydra.branches.remove(0);
            if let Some(shorter) = branch.without_a_head() {
                hydra.grow(shorter, &count * (&chops * 2u8 + &count + 3u8) / 2u8);
            }
            chops += count;
        }
        Err(Error::TooLarge(format!(
            "this hydra dies, but its chops are too many to count: the limits are {MAX_BITS} bits and {MAX_STEPS} steps"
        )))
    }

    fn without_a_head(mut self) -> Option<Hydra> {
        self.take_greatest().map(|_| self)
    }

    /// Makes chop `number` in a hydra whose greatest branch is no head.
    fn chop(&mut self, number: &Natural) {
        let Some(mut branch) = self.take_greatest() else { return };
        if branch.branches.first().is_some_and(|(above, _)| above.branches.is_empty()) {
            branch.take_greatest();
            self.grow(branch, number + 1u8);
        } else {
            branch.chop(number);
            self.grow(branch, Natural::ONE);
        }
    }

    fn take_greatest(&mut self) -> Option<Hydra> {
        let (branch, count) = self.branches.first_mut()?;
        *count -= 1u8;
        Some(if count.is_zero() { self.branches.remove(0).0 } else { branch.clone() })
    }

    fn grow(&mut self, branch: Hydra, count: Natural) {
        match self.branches.binary_search_by(|(other, _)| branch.cmp(other)) {
            Ok(place) => self.branches[place].1 += count,
            Err(place) => self.branches.insert(place, (branch, count)),
        }
    }
}

impl std::str::FromStr for Hydra {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hydra> {
        let (mut open, mut whole) = (Vec::<Hydra>::new(), None);
        for (place, c) in (1..).zip(text.chars()).filter(|(_, c)| !c.is_whitespace()) {
            match c {
                '(' if open.len() == MAX_DEPTH => {
                    return Err(Error::TooLarge(format!(
                        "this hydra is too tall: the limit is {MAX_DEPTH}"
                    )));
                }
                '(' if whole.is_none() => open.push(Hydra::default()),
                ')' if let Some(closed) = open.pop() => match open.last_mut() {
                    Some(parent) => parent.grow(closed, Natural::ONE),
                    None => whole = Some(closed),
                },
                _ => {
                    return Err(Error::invalid(format!(
                        "`{}` at character {place} does not fit: a hydra is one pair of brackets with more \
                         inside, such as (()())",
                        c.escape_debug()
                    )));
                }
            }
        }
        whole.ok_or_else(|| Error::invalid("a bracket of this hydra is missing or never closed"))
    }
}

impl fmt::Display for Hydra {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let term = |(exponent, count): &(Hydra, Natural)| {
            let power = match exponent.to_string() {
                text if text == "0" => return count.to_string(),
                text if text == "1" => "w".into(),
                text if text.contains([' ', '^']) => format!("w^({text})"),
                text => format!("w^{text}"),
            };
            if count.is_one() { power } else { format!("{power} * {count}") }
        };
        let terms: Vec<String> = self.branches.iter().map(term).collect();
        f.write_str(if terms.is_empty() { "0".into() } else { terms.join(" + ") }.as_str())
    }
}
