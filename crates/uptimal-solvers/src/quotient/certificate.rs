//! Checking a misère quotient from its table alone. This file shares no code with the search.

use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashSet};
use uptimal_values::limits::poll;
use uptimal_values::{Error, Result};

const FORMAT: &str = "uptimal-misere-quotient";
const VERSION: u64 = 1;

/// A claim that a monoid is the misère quotient of some heaps, with all that it takes to check it.
///
/// ```
/// use uptimal::{Certificate, rulesets::HeapGame};
///
/// let saved = HeapGame::kayles().quotient(Some(9))?.certificate().to_json();
/// assert!(Certificate::from_json(&saved)?.verify().is_ok());
/// # Ok::<(), uptimal::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Certificate {
    pub(super) rules: CertifiedRules,
    /// The period and the preperiod, if the claim is about all heaps.
    pub(super) period: Option<[u64; 2]>,
    /// The image of each heap from 1.
    pub(super) images: Vec<usize>,
    pub(super) p_portion: Vec<usize>,
    /// Element 0 is the identity.
    pub(super) table: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "snake_case")]
pub(super) enum CertifiedRules {
    /// Amounts that may be taken with their digits, then digits that repeat, and whether two parts must differ.
    Code { takes: Vec<(u64, u8)>, repeating: Vec<u8>, repeating_from: u64, unequal: bool },
    /// What each move leaves, for each heap from 1.
    Options(Vec<Vec<Vec<u64>>>),
}

macro_rules! require {
    ($condition:expr, $($message:tt)*) => {
        if !$condition {
            return Err(Error::Invalid(format!($($message)*)));
        }
    };
}

impl CertifiedRules {
    fn options(&self, heap: u64) -> Vec<Vec<u64>> {
        let (takes, repeating, from, unequal) = match self {
            CertifiedRules::Options(listed) => return listed[heap as usize - 1].clone(),
            CertifiedRules::Code { takes, repeating, repeating_from, unequal } => {
                (takes, repeating, *repeating_from, *unequal)
            }
        };
        let mut options = Vec::new();
        for (take, digit) in takes
            .iter()
            .copied()
            .chain((from..=heap).zip(repeating.iter().copied().cycle()))
            .filter(|take| take.0 <= heap)
        {
            let (left, allows) = (heap - take, |parts: u8| digit >> parts & 1 == 1);
            options.extend((allows(0) && left == 0).then(Vec::new));
            options.extend((allows(1) && left > 0).then(|| vec![left]));
            options.extend(
                (1..=left / 2)
                    .filter(|a| allows(2) && !(unequal && 2 * a == left))
                    .map(|a| vec![a, left - a]),
            );
            for a in (1..=left / 3).filter(|_| allows(3)) {
                poll();
                options.extend((a..=(left - a) / 2).map(|b| vec![a, b, left - a - b]));
            }
        }
        options
    }

    fn name(&self) -> String {
        let CertifiedRules::Code { takes, repeating, repeating_from, unequal } = self else {
            return "the listed moves".into();
        };
        let last = takes
            .iter()
            .map(|take| take.0)
            .chain([repeating_from.saturating_sub(1)])
            .max()
            .unwrap_or(0);
        if last > 100 {
            return format!("the game whose amounts and digits are {takes:?}");
        }
        let digit = |amount: u64| {
            takes.iter().filter(|take| take.0 == amount).fold(0, |digit, take| digit | take.1)
        };
        let written =
            |digits: &[u8]| digits.iter().map(|digit| format!("{digit:X}")).collect::<String>();
        let repeating =
            if repeating.is_empty() { String::new() } else { format!("({})", written(repeating)) };
        let (digits, unequal) = (
            Vec::from_iter((1..=last).map(digit)),
            if *unequal { " with unequal parts" } else { "" },
        );
        format!("{:X}.{}{repeating}{unequal}", digit(0), written(&digits))
    }
}

impl Certificate {
    /// The certificate as JSON, with its format and version.
    pub fn to_json(&self) -> String {
        let fields = serde_json::to_string(self).expect("it has only numbers and lists");
        format!("{{\"format\":\"{FORMAT}\",\"version\":{VERSION},{}", &fields[1..])
    }

    /// Reads what [`Certificate::to_json`] wrote. This does not check the claim.
    pub fn from_json(text: &str) -> Result<Certificate> {
        let malformed = |error: serde_json::Error| {
            Error::Invalid(format!("it is not a certificate of a misère quotient: {error}"))
        };
        let mut json: serde_json::Map<String, serde_json::Value> =
            serde_json::from_str(text).map_err(malformed)?;
        let (format, version) =
            (json.remove("format").unwrap_or_default(), json.remove("version").unwrap_or_default());
        require!(
            format == FORMAT,
            "it is not a certificate of a misère quotient: its format is not {FORMAT}"
        );
        require!(
            version == VERSION,
            "it has version {version}, but this Uptimal reads version {VERSION}"
        );
        serde_json::from_value(json.into()).map_err(malformed)
    }

    /// Checks the claim, and says what it proves. The error names the first thing that is false.
    pub fn verify(&self) -> Result<String> {
        if let CertifiedRules::Code { takes, repeating, repeating_from, .. } = &self.rules {
            let overlaps = !repeating.is_empty()
                && (*repeating_from == 0 || takes.iter().any(|take| take.0 >= *repeating_from));
            require!(
                !overlaps
                    && takes.iter().map(|take| &take.1).chain(repeating).all(|&digit| digit < 16),
                "its rules are not a code"
            );
        }
        self.check_monoid()?;
        self.check_outcomes()?;
        let heaps = match self.period {
            Some([period, preperiod]) => self
                .check_period(period, preperiod)
                .map(|()| format!("all heaps, with period {period} from heap {preperiod}"))?,
            None => format!("heaps up to {}", self.images.len()),
        };
        Ok(format!(
            "the misère quotient of {} for {heaps}: order {}, with {} P-elements",
            self.rules.name(),
            self.table.len(),
            self.p_portion.len()
        ))
    }

    /// For each element x, whether xz is a P-element for each z.
    fn lost_beside(&self) -> Vec<Vec<bool>> {
        let p_portion: HashSet<&usize> = self.p_portion.iter().collect();
        self.table
            .iter()
            .map(|row| row.iter().map(|product| p_portion.contains(product)).collect())
            .collect()
    }

    /// The table is a commutative monoid that the images generate, and no two elements behave alike.
    fn check_monoid(&self) -> Result<()> {
        let (table, order) = (&self.table, self.table.len());
        require!(
            order > 0 && table.iter().all(|row| row.len() == order),
            "the table is not square"
        );
        require!(
            table.iter().flatten().chain(&self.images).chain(&self.p_portion).all(|&x| x < order),
            "an element is not below the order, {order}"
        );
        require!(self.p_portion.is_sorted_by(|a, b| a < b), "the P-portion is not in rising order");
        require!((0..order).all(|x| table[0][x] == x), "element 0 is not the identity");
        let generators: BTreeSet<usize> = self.images.iter().copied().collect();
        for (x, y) in (0..order).flat_map(|x| (0..order).map(move |y| (x, y))) {
            poll();
            require!(table[x][y] == table[y][x], "the table is not commutative at {x}, {y}");
            // By Light's test, it is enough to have a generator in the middle.
            require!(
                generators.iter().all(|&g| table[table[x][g]][y] == table[x][table[g][y]]),
                "the table is not associative at {x}, {y}"
            );
        }
        let (mut reached, mut pending) = (HashSet::from([0]), vec![0]);
        while let Some(x) = pending.pop() {
            pending.extend(generators.iter().map(|&g| table[x][g]).filter(|&y| reached.insert(y)));
        }
        require!(reached.len() == order, "the heaps do not generate every element");
        require!(
            self.lost_beside().into_iter().collect::<HashSet<_>>().len() == order,
            "the monoid is not reduced: two elements behave alike"
        );
        Ok(())
    }

    /// No move joins two P-positions, and every other position with a move has one to a P-position.
    fn check_outcomes(&self) -> Result<()> {
        let (table, lost, order) = (&self.table, self.lost_beside(), self.table.len());
        require!(!lost[0][0], "the identity is a P-element, but a player with no move wins");
        require!(
            !matches!(&self.rules, CertifiedRules::Options(listed) if listed.len() != self.images.len()),
            "the moves are not listed for each heap"
        );
        // For some positions: the image, and the z beside which the position is called N but has no winning move.
        // The others have no more such z than one of these with the same image.
        let mut states: Vec<(usize, Vec<bool>)> =
            vec![(0, lost[0].iter().map(|lost| !lost).collect())];
        let mut by_image: Vec<Vec<usize>> = vec![Vec::new(); order];
        for (heap, &image) in (1..).zip(&self.images) {
            let options = self.rules.options(heap);
            require!(
                options.iter().flatten().all(|part| (1..heap).contains(part)),
                "a move from heap {heap} leaves a heap that is not smaller"
            );
            require!(
                !options.is_empty() || image == 0,
                "heap {heap} has no move, but is not the identity"
            );
            let image_of = |parts: &Vec<u64>| {
                parts.iter().fold(0, |x, &part| table[x][self.images[part as usize - 1]])
            };
            let images: BTreeSet<usize> = options.iter().map(image_of).collect();
            let wins_beside: Vec<bool> =
                (0..order).map(|z| images.iter().any(|&option| lost[option][z])).collect();
            require!(
                (0..order).all(|z| !(lost[image][z] && wins_beside[z])),
                "a move in heap {heap} leads from a P-position to another"
            );
            let mut next = 0;
            while let Some((x, danger)) = states.get(next).filter(|_| !options.is_empty()) {
                poll();
                let in_danger = |z: usize| {
                    danger[table[image][z]]
                        && !lost[image][table[*x][z]]
                        && !wins_beside[table[*x][z]]
                };
                let (y, danger) =
                    (table[*x][image], (0..order).map(in_danger).collect::<Vec<bool>>());
                require!(
                    !danger[0],
                    "an N-position whose largest heap is {heap} has no winning move"
                );
                let covers = |&state: &usize| {
                    danger.iter().zip(&states[state].1).all(|(new, kept)| *kept || !new)
                };
                if danger.contains(&true) && !by_image[y].iter().any(covers) {
                    by_image[y].push(states.len());
                    states.push((y, danger));
                } else if next == 0 {
                    break;
                }
                next += 1;
            }
        }
        Ok(())
    }

    /// The periodicity theorem of Plambeck and Siegel.
    fn check_period(&self, period: u64, preperiod: u64) -> Result<()> {
        let CertifiedRules::Code { takes, repeating, unequal: false, .. } = &self.rules else {
            return Err(Error::invalid("no periodicity theorem covers these rules"));
        };
        require!(
            repeating.is_empty() && period > 0 && preperiod > 0,
            "no periodicity theorem covers this claim"
        );
        let parts = if takes.iter().any(|take| take.1 >= 8) { 3 } else { 2 };
        let needed = parts * (u128::from(period) + u128::from(preperiod))
            + u128::from(takes.iter().map(|take| take.0).max().unwrap_or(0));
        require!(
            self.images.len() as u128 >= needed,
            "proving this period needs the heaps up to {needed}"
        );
        let repeating = &self.images[preperiod as usize - 1..];
        require!(
            repeating.iter().zip(&repeating[period as usize..]).all(|(a, b)| a == b),
            "the images do not have period {period} from heap {preperiod}"
        );
        Ok(())
    }
}
