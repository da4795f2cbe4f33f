//! Continuous, piecewise linear functions of the tax, with rational corners. Unlike the wall of a short game, one may
//! have any whole slope, and may turn either way.

use dashu_ratio::RBig;
use uptimal_values::Dyadic;

/// An exact fraction.
pub type Rational = RBig;

/// `number` as a fraction.
pub fn rational(number: &Dyadic) -> Rational {
    RBig::from_parts(number.numerator().clone(), number.denominator())
}

/// The line through (`from`, `value`), which holds until the next piece starts.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Piece {
    from: Rational,
    value: Rational,
    slope: Rational,
}

impl Piece {
    fn at(&self, tax: &Rational) -> Rational {
        &self.value + (tax - &self.from) * &self.slope
    }

    fn starting_at(&self, tax: &Rational) -> Piece {
        Piece { from: tax.clone(), value: self.at(tax), slope: self.slope.clone() }
    }

    /// Whether this is the higher of two lines that start together, just after their start.
    fn exceeds(&self, other: &Piece) -> bool {
        (&self.value, &self.slope) > (&other.value, &other.slope)
    }
}

/// Pieces in order of tax. The last goes on for ever, and neighbours differ in slope.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Curve(Vec<Piece>);

impl Curve {
    /// The curve through these corners, as (value, tax), which is vertical above the last.
    pub fn through(corners: &[(Rational, Rational)]) -> Curve {
        let mut curve = Curve::default();
        for (place, (value, from)) in corners.iter().enumerate() {
            let next = corners.get(place + 1);
            let slope = next.map_or(RBig::ZERO, |(end, to)| (end - value) / (to - from));
            curve.push(Piece { from: from.clone(), value: value.clone(), slope });
        }
        curve
    }

    pub fn corners(&self) -> Vec<(Rational, Rational)> {
        self.0.iter().map(|piece| (piece.value.clone(), piece.from.clone())).collect()
    }

    pub fn at(&self, tax: &Rational) -> Rational {
        self.piece_at(tax).at(tax)
    }

    fn piece_at(&self, tax: &Rational) -> &Piece {
        self.0.iter().rfind(|piece| piece.from <= *tax).unwrap_or(&self.0[0])
    }

    /// The function t -> `sign`·self(t) + `shift` + `slope`·t.
    pub fn mapped(&self, sign: i64, shift: i64, slope: i64) -> Curve {
        let [sign, shift, slope] = [sign, shift, slope].map(RBig::from);
        let piece = |piece: &Piece| Piece {
            from: piece.from.clone(),
            value: &sign * &piece.value + &shift + &slope * &piece.from,
            slope: &sign * &piece.slope + &slope,
        };
        Curve(self.0.iter().map(piece).collect())
    }

    pub fn negative(&self) -> Curve {
        self.mapped(-1, 0, 0)
    }

    /// The pointwise maximum.
    pub fn max(&self, other: &Curve) -> Curve {
        let mut result = Curve::default();
        for [a, b] in self.spans_with(other) {
            result.push(if a.exceeds(&b) { a } else { b });
        }
        result
    }

    /// The pointwise minimum.
    pub fn min(&self, other: &Curve) -> Curve {
        self.negative().max(&other.negative()).negative()
    }

    /// The two walls that stand on this Left scaffold and on `right`, unless they start on the wrong sides.
    ///
    /// Where Left's is the higher they are the walls. Elsewhere both walls are one mast, which rises straight up except
    /// where a scaffold pushes it aside.
    pub fn walls(&self, right: &Curve) -> Option<[Curve; 2]> {
        (self.0[0].value >= right.0[0].value).then_some(())?;
        let (spans, mut walls) = (self.spans_with(right), <[Curve; 2]>::default());
        for (place, [left, right]) in spans.iter().enumerate() {
            if left.exceeds(right) {
                walls[0].push(left.clone());
                walls[1].push(right.clone());
                continue;
            }
            let foot = walls[0].0.last().unwrap_or(left).at(&left.from);
            let [left, right] = [left, right].map(|line| Curve(vec![line.clone()]));
            let mast = Curve::through(&[(foot, left.0[0].from.clone())]).max(&left).min(&right);
            let end = spans.get(place + 1).map(|next| &next[0].from);
            for piece in mast.0.iter().filter(|piece| end.is_none_or(|end| piece.from < *end)) {
                walls.iter_mut().for_each(|wall| wall.push(piece.clone()));
            }
        }
        Some(walls)
    }

    fn push(&mut self, piece: Piece) {
        if self.0.last().is_none_or(|last| last.slope != piece.slope) {
            self.0.push(piece);
        }
    }

    /// The two lines on each stretch where both curves are straight and do not cross.
    fn spans_with(&self, other: &Curve) -> Vec<[Piece; 2]> {
        let mut starts: Vec<&Rational> =
            self.0.iter().chain(&other.0).map(|piece| &piece.from).collect();
        starts.sort_unstable();
        starts.dedup();
        let lines = |tax: &Rational| [self, other].map(|one| one.piece_at(tax).starting_at(tax));
        let mut spans = Vec::new();
        for (place, &start) in starts.iter().enumerate() {
            let [a, b] = lines(start);
            let crossing = (a.slope != b.slope)
                .then(|| start + (&a.value - &b.value) / (&b.slope - &a.slope))
                .filter(|tax| tax > start && starts.get(place + 1).is_none_or(|&end| tax < end));
            spans.push([a, b]);
            spans.extend(crossing.map(|tax| lines(&tax)));
        }
        spans
    }
}
