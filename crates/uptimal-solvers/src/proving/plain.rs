//! Proofs that use no lemma: every line of play goes to its end, on the sum as it was given.

use super::order::likeliest_first;
use super::strategy::{Guide, Writer, first_winning};
use uptimal_proofs::goals::Goals;
use uptimal_proofs::goals::sum::{Move, Sum, Sums};
use uptimal_proofs::lookup::is_shown;
use uptimal_values::limits::Halt;

/// Adds to `steps` a plain proof that the mover `wins` the `sum`, or that she loses it. `is_lost` tells whether the
/// mover loses any other sum.
pub fn write_plainly(
    sums: &mut Sums,
    sum: Sum,
    wins: bool,
    steps: &mut Vec<u8>,
    is_lost: &dyn Fn(&Sum) -> bool,
) -> Result<(), Halt> {
    Writer::new(AsGiven { sums, is_lost }, steps).write(sum, wins)
}

struct AsGiven<'a> {
    sums: &'a mut Sums,
    is_lost: &'a dyn Fn(&Sum) -> bool,
}

impl Guide for AsGiven<'_> {
    type Goals = Sums;

    fn goals(&mut self) -> &mut Sums {
        self.sums
    }

    fn choose(&mut self, sum: &Sum, moves: &[Move]) -> Result<Option<usize>, Halt> {
        let glance = |guide: &mut Self, place: usize| {
            let mut next = guide.sums.after(sum, &moves[place]);
            is_shown(guide.sums, &mut next, false).then_some(true)
        };
        let solve =
            |guide: &mut Self, place| Ok((guide.is_lost)(&guide.sums.after(sum, &moves[place])));
        first_winning(self, likeliest_first(sum, moves), glance, solve)
    }

    fn name(&self, sum: &Sum) -> String {
        let names: Vec<String> = sum.parts.iter().map(|part| part.0.to_string()).collect();
        names.join(" + ")
    }
}
