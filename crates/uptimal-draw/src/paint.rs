//! What shapes are drawn with: colours and pens.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// The colour that is `share` of the way to `other`.
    pub fn towards(self, other: Colour, share: f64) -> Colour {
        let mixed = |k: usize| f64::from(self.0[k]) * (1.0 - share) + f64::from(other.0[k]) * share;
        Colour([0, 1, 2].map(|k| mixed(k).round() as u8))
    }

    pub fn pen(self, width: f64) -> Pen {
        Pen { colour: self, width, dash: Dash::Solid }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub colour: Colour,
    pub width: f64,
    pub dash: Dash,
}

impl Pen {
    /// The lengths of a dash and of a gap. The round ends lengthen each dash by the pen's width.
    pub fn pattern(&self) -> Option<[f64; 2]> {
        match self.dash {
            Dash::Solid => None,
            Dash::Dashed => Some([2.2 * self.width, 2.0 * self.width]),
            Dash::Dotted => Some([0.1, 1.7 * self.width]),
        }
    }
}
