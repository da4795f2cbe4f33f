//! Sylver Coinage: name a positive integer that is no sum of those named. Naming 1 loses.

use crate::action::{Action, listed};
use crate::argument::Argument;
use crate::boards::bits::{Bits, Wide};
use crate::entry::{Constructor, Entry, Kind, Topic};
use crate::identity::Identity;
use crate::picture::{Picture, Square};
use crate::ruleset::{Facets, Identified, Position, Presentation, Ruleset};
use uptimal_values::{Error, Player, Result, limits};

/// The largest that the product of the least and the greatest number may be, which bounds the gaps.
const MAX_SPAN: usize = 1 << 22;

/// What this file adds to the catalogue.
pub const ENTRIES: &[Entry] = &[Entry {
    name: "sylver",
    title: "Sylver Coinage",
    rules: "Sylver Coinage after these numbers: name a positive integer that is no sum of those named; naming \
            1 loses. Until they are coprime the answer is unknown.",
    plainly: "Name a number that cannot be made by adding up numbers that have been named, each as often as \
            you like. Nobody may name 1.",
    opening: &["[5, 7]"],
    examples: &[("winning_moves(sylver(4, 5), left)", "[11]")],
    ..Entry::new(
        Topic::Other,
        &[Kind::Many.named("numbers")],
        Constructor::Position(|given| sylver(&given.counts(0)?)),
    )
}];

/// The position of Sylver Coinage after these numbers have been named. Since nobody names 1 by choice, it is the
/// game in normal play on the other gaps.
pub fn sylver(named: &[usize]) -> Result<Position> {
    Ok(Position::of(Sylver, gaps(named)?))
}

/// The numbers that may still be named, in rising order.
pub fn sylver_gaps(named: &[usize]) -> Result<Vec<usize>> {
    Ok(gaps(named)?.members().collect())
}

fn gaps(named: &[usize]) -> Result<Wide> {
    if let Some(small) = named.iter().find(|&&number| number < 2) {
        return Err(Error::invalid(format!(
            "{small} cannot have been named: the numbers are at least 2, since naming 1 ends the game"
        )));
    }
    let divisor = named.iter().map(|&number| Wide::from(number)).reduce(dashu_base::Gcd::gcd);
    if divisor != Some(Wide::ONE) {
        return Err(Error::invalid(
            "unknown: until the numbers named are coprime there are infinitely many gaps, and no search can \
             try them all",
        ));
    }
    let span = named
        .iter()
        .min()
        .zip(named.iter().max())
        .and_then(|(least, greatest)| least.checked_mul(*greatest))
        .filter(|&span| span <= MAX_SPAN);
    let span = span.ok_or_else(|| {
        Error::TooLarge(format!(
            "these numbers are too large: the limit for the least times the greatest is {MAX_SPAN}"
        ))
    })?;
    Ok(named.iter().fold(Wide::low(span).toggled(0), |gaps, &number| after_naming(&gaps, number)))
}

fn after_naming(gaps: &Wide, number: usize) -> Wide {
    let all = Wide::low(gaps.span().max(1));
    let steps = std::iter::successors(Some(number), |step| Some(2 * step))
        .take_while(|&step| step < gaps.span());
    all.without(&steps.fold(all.without(gaps), |sums, step| sums.or(&sums.shl(step)).and(&all)))
}

/// The least numbers that leave these gaps.
fn generators(gaps: &Wide) -> Vec<usize> {
    let (mut left, mut named) = (Wide::low(2 * gaps.span() + 2).toggled(0), Vec::new());
    while let Some(number) = left.without(gaps).first() {
        named.push(number);
        left = after_naming(&left, number);
    }
    named
}

/// A position is its set of gaps.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Sylver;

impl Ruleset for Sylver {
    type Position = Wide;
    type Move = Action;

    fn moves(&self, gaps: &Wide, _: Player, mut visit: impl FnMut(Action, Wide)) {
        for number in gaps.members().filter(|&number| number > 1) {
            if gaps.span() > 1 << 12 {
                limits::check();
            }
            visit(Action::Number(number as u64), after_naming(gaps, number));
        }
    }

    fn is_short(&self, _: &Self::Position) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self, gaps: &Wide) -> Option<usize> {
        Some(gaps.count())
    }

    fn small_size(&self) -> usize {
        4
    }

    fn name(&self, gaps: &Wide) -> String {
        format!("sylver({})", listed(&generators(gaps), ", "))
    }

    fn facets(&self) -> Facets<'_, Wide> {
        Facets::none().presentation(self).identity(self)
    }
}

impl Presentation<Wide> for Sylver {
    fn picture(&self, gaps: &Wide) -> Option<Picture> {
        let square =
            |at| if at == 1 || gaps.has(at as usize) { Square::Empty } else { Square::Blocked };
        Picture::numbers(gaps.span().max(2) as u64, square)
    }
}

impl Identified<Wide> for Sylver {
    fn identity(&self, gaps: &Wide) -> Option<Identity> {
        Some(Identity::new("sylver", [Argument::counts(generators(gaps))]))
    }
}
