//! Walls: continuous, piecewise linear functions of the tax, with whole slopes.

use crate::dyadic::Dyadic;
use smallvec::{SmallVec, smallvec};

/// The line through (`from`, `value`), which holds until the next piece starts.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub from: Dyadic,
    pub value: Dyadic,
    pub slope: i8,
}

impl Piece {
    fn at(&self, tax: &Dyadic) -> Dyadic {
        match self.slope {
            0 => self.value.clone(),
            slope => &self.value + &(&(tax - &self.from) * &i32::from(slope).into()),
        }
    }

    fn starting_at(&self, tax: &Dyadic) -> Piece {
        Piece { from: tax.clone(), value: self.at(tax), slope: self.slope }
    }

    /// Where this line, which starts with `other` and is no lower there, falls to meet it.
    fn falls_to(&self, other: &Piece) -> Option<Dyadic> {
        let gap = &self.value - &other.value;
        match other.slope - self.slope {
            1 => Some(&self.from + &gap),
            2 => Some(&self.from + &gap.half()),
            _ => None,
        }
    }
}

/// Pieces in order of tax. The last goes on for ever, and neighbours differ in slope.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Wall(pub SmallVec<[Piece; 2]>);

impl Wall {
    pub fn vertical(from: Dyadic, value: Dyadic) -> Wall {
        Wall(smallvec![Piece { from, value, slope: 0 }])
    }

    pub fn at(&self, tax: &Dyadic) -> Dyadic {
        self.0.iter().rfind(|piece| piece.from <= *tax).unwrap_or(&self.0[0]).at(tax)
    }

    /// The function t -> -self(t) + slope·t.
    pub fn mirrored(&self, slope: i8) -> Wall {
        let tilt = Dyadic::from(i32::from(slope));
        let mirror = |piece: &Piece| Piece {
            from: piece.from.clone(),
            value: &(&piece.from * &tilt) - &piece.value,
            slope: slope - piece.slope,
        };
        Wall(self.0.iter().map(mirror).collect())
    }

    /// The pointwise maximum.
    pub fn max(&self, other: &Wall) -> Wall {
        let mut result = Wall(SmallVec::new());
        for (a, b, end) in self.spans_with(other) {
            let (high, low) =
                if (&a.value, a.slope) >= (&b.value, b.slope) { (a, b) } else { (b, a) };
            let crossing = high.falls_to(&low).filter(|tax| end.is_none_or(|end| tax < end));
            result.push(high);
            if let Some(tax) = crossing {
                result.push(low.starting_at(&tax));
            }
        }
        result
    }

    /// The least tax at which this wall, which starts no lower than `other`, meets it.
    pub fn meets(&self, other: &Wall) -> Dyadic {
        let meeting = |(a, b, end): (Piece, Piece, Option<&Dyadic>)| match a.value <= b.value {
            true => Some(a.from),
            false => a.falls_to(&b).filter(|tax| end.is_none_or(|end| tax <= end)),
        };
        self.spans_with(other).find_map(meeting).expect("the two scaffolds lean towards each other")
    }

    /// This wall up to `tax`, and a mast from there on.
    pub fn with_mast(mut self, tax: &Dyadic) -> Wall {
        let value = self.at(tax);
        self.0.retain(|piece| piece.from < *tax);
        self.push(Piece { from: tax.clone(), value, slope: 0 });
        self
    }

    fn push(&mut self, piece: Piece) {
        if self.0.last().is_none_or(|last| last.slope != piece.slope) {
            self.0.push(piece);
        }
    }

    /// The stretches on which both walls are straight: their two lines, and where the stretch ends.
    fn spans_with<'a>(
        &'a self,
        other: &'a Wall,
    ) -> impl Iterator<Item = (Piece, Piece, Option<&'a Dyadic>)> {
        let mut rest = [&self.0[..], &other.0[..]];
        let mut start = Some(&self.0[0].from);
        std::iter::from_fn(move || {
            let [a, b] = rest.map(|pieces| start.map(|tax| pieces[0].starting_at(tax)));
            let end = rest.iter().filter_map(|pieces| pieces.get(1)).map(|piece| &piece.from).min();
            for pieces in &mut rest {
                if pieces.get(1).is_some_and(|next| Some(&next.from) == end) {
                    *pieces = &pieces[1..];
                }
            }
            start = end;
            Some((a?, b?, end))
        })
    }
}
