//! Choosing one position to stand for all its translations, reflections and changes of colour.

use super::bits::Bits;
use super::layout::{Bounds, Layout};
use std::cmp::Ordering;

/// Which changes of the board keep a game's form, or negate it. Translations always keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Symmetry {
    /// Reflections keep it, and so does transposing.
    Square,
    /// Reflections keep it, and transposing negates it.
    Crossed,
    /// Reflections keep it.
    Rows,
    /// The players face each other along the rows: exchanging colours negates it only in a mirror.
    Facing,
    /// Nothing else keeps it.
    None,
}

/// The pairs of sets that hold the two players' pieces of one kind.
pub type Colours = &'static [(usize, usize)];

/// The cells that are in any of the sets.
#[inline]
pub fn union<B: Bits, const N: usize>(at: &[B; N]) -> B {
    at.iter().fold(B::default(), |all, set| all.or(set))
}

#[inline]
fn swapped<B: Bits, const N: usize>(mut at: [B; N], colours: Colours) -> [B; N] {
    colours.iter().for_each(|&(a, b)| at.swap(a, b));
    at
}

/// The least image of `at`, and whether its form is the negative of that of `at`.
#[inline(always)]
pub(super) fn normalize<B: Bits, const N: usize>(
    grid: &Layout<B>,
    at: [B; N],
    symmetry: Symmetry,
    colours: Colours,
) -> ([B; N], bool) {
    /// On a word it pays to compile this for each game's own symmetry. Wider boards share one copy.
    #[inline(never)]
    fn shared<B: Bits, const N: usize>(
        grid: &Layout<B>,
        at: [B; N],
        symmetry: Symmetry,
        colours: Colours,
    ) -> ([B; N], bool) {
        least_image(grid, at, symmetry, colours)
    }
    if const { B::IS_WORD } {
        least_image(grid, at, symmetry, colours)
    } else {
        shared(grid, at, symmetry, colours)
    }
}

#[inline(always)]
fn least_image<B: Bits, const N: usize>(
    grid: &Layout<B>,
    at: [B; N],
    symmetry: Symmetry,
    colours: Colours,
) -> ([B; N], bool) {
    let Some((frame, at)) = Frame::round(grid, &at) else { return (at, false) };
    let images = match symmetry {
        Symmetry::None => return (at, false),
        Symmetry::Facing => {
            let mirrored = at.each_ref().map(|set| frame.image(set, MIRROR));
            return (swapped(mirrored, colours), true).min((at, false));
        }
        Symmetry::Rows => UNTRANSPOSED,
        Symmetry::Square | Symmetry::Crossed => u8::MAX,
    };
    let coloured = |at: [B; N], negated: bool| match colours {
        [] => (at, negated),
        _ => (swapped(at.clone(), colours), !negated).min((at, negated)),
    };
    // One set that no change of colour alters usually picks the image, and only that is made in full.
    let key =
        if colours.first().is_some_and(|pair| pair.0 == 0) { union(&at) } else { at[0].clone() };
    // To flip one row changes nothing.
    let (least, ties) = frame.least(key, if frame.height > 1 { images } else { images & 0x33 });
    let transposing_negates = matches!(symmetry, Symmetry::Crossed);
    if N == 1 {
        let is_transposed = ties & u64::from(UNTRANSPOSED) == 0;
        return (at.map(|_| least.clone()), transposing_negates && is_transposed);
    }
    let in_full = |image: usize| {
        let at = std::array::from_fn(|set| frame.image(&at[set], image));
        coloured(at, image >= 4 && transposing_negates)
    };
    ties.members().map(in_full).min().expect("some image is the least")
}

/// The least of the images of a whole board that is not moved: its reflections, and their transposes too if it is
/// square and `transposes`.
#[inline(never)]
pub(crate) fn least_reflection<B: Bits, const N: usize>(
    grid: &Layout<B>,
    at: [B; N],
    transposes: bool,
) -> [B; N] {
    let frame = Frame { grid, height: grid.rows, width: grid.columns };
    let least = |at: [B; N]| {
        let [turned, flipped] =
            [1, 2].map(|image| at.each_ref().map(|set| frame.reflected(set, image)));
        let mirrored = turned.each_ref().map(|set| frame.reflected(set, 2));
        at.min(turned).min(flipped).min(mirrored)
    };
    let is_square = transposes && grid.rows == grid.columns;
    let transposed = is_square.then(|| at.each_ref().map(|set| grid.transpose(set)));
    transposed.into_iter().chain([at]).map(least).min().expect("a board is its own image")
}

/// The image that exchanges left and right. The eight images of a rectangle are numbered by what is done to it, in this
/// order: bit 2 exchanges its rows and columns, bit 0 gives it a half turn, and bit 1 reverses the order of its rows.
const MIRROR: usize = 3;
/// The set of the four images that keep rows as rows.
const UNTRANSPOSED: u8 = 0x0f;

/// Where `image` takes a step of so many rows and columns.
pub(crate) fn image_of_step(image: usize, (down, right): (i32, i32)) -> (i32, i32) {
    let (down, right) = if image & 4 == 0 { (down, right) } else { (right, down) };
    let (down, right) = if image & 1 == 0 { (down, right) } else { (-down, -right) };
    (if image & 2 == 0 { down } else { -down }, right)
}

/// The smallest rectangle round a part, at the top left of its board.
pub(crate) struct Frame<'a, B> {
    grid: &'a Layout<B>,
    height: usize,
    width: usize,
}

impl<'a, B: Bits> Frame<'a, B> {
    /// The frame of `at`, and `at` moved into it, unless it has no cell.
    #[inline(always)]
    pub fn round<const N: usize>(grid: &'a Layout<B>, at: &[B; N]) -> Option<(Self, [B; N])> {
        let Bounds { start, height, width } = grid.bounds(&union(at));
        (height > 0)
            .then(|| (Frame { grid, height, width }, at.each_ref().map(|set| set.shr(start))))
    }

    /// The image of `set` with this number.
    #[inline(always)]
    pub fn image(&self, set: &B, image: usize) -> B {
        match image / 4 {
            0 => self.reflected(set, image),
            _ => self.reflected(&self.grid.transpose(set), image),
        }
    }

    /// The same, where `set` has been transposed already if the image asks for that.
    #[inline(always)]
    fn reflected(&self, set: &B, image: usize) -> B {
        let (height, width) =
            if image < 4 { (self.height, self.width) } else { (self.width, self.height) };
        let set =
            if image & 1 == 1 { self.grid.half_turn(set, height, width) } else { set.clone() };
        if image & 2 == 2 && height > 1 { self.grid.flip_rows(&set, height) } else { set }
    }

    /// The least of the `images` of `key`, which is a set of numbers that has 0, and the set of those that give it.
    #[inline(always)]
    pub fn least(&self, key: B, images: u8) -> (B, u64) {
        let may_transpose =
            images > UNTRANSPOSED && self.height >= self.width && self.height <= self.grid.columns;
        // Where both ways round fit the board, a part lies along its longer side.
        let first = usize::from(may_transpose && self.height > self.width);
        let keys = [key.clone(), if may_transpose { self.grid.transpose(&key) } else { key }];
        let (mut least, mut ties) = (None::<B>, 0u64);
        for (way, key) in keys.iter().enumerate().take(1 + usize::from(may_transpose)).skip(first) {
            let turned = self.reflected(key, 4 * way + 1);
            let flipped = self.reflected(key, 4 * way + 2);
            let mirrored = self.reflected(&turned, 4 * way + 2);
            for (image, key) in (4 * way..).zip([key.clone(), turned, flipped, mirrored]) {
                if images >> image & 1 == 1 {
                    let order = least.as_ref().map_or(Ordering::Less, |least| key.cmp(least));
                    let tie = u64::from(order.is_eq()) << image;
                    ties = if order.is_lt() { 1 << image } else { ties | tie };
                    least = if order.is_lt() { Some(key) } else { least };
                }
            }
        }
        (least.expect("some image is allowed"), ties)
    }
}
