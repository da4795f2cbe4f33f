//! Choosing one position to stand for all its translations, reflections and changes of colour.

use super::bits::Bits;
use super::layout::Layout;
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
    let bounds = grid.bounds(&union(&at));
    let (height, width) = (bounds.height, bounds.width);
    if height == 0 {
        return (at, false);
    }
    let at = at.map(|set| set.shr(bounds.start));
    if let Symmetry::None = symmetry {
        return (at, false);
    }
    let coloured = |at: [B; N], negated: bool| match colours {
        [] => (at, negated),
        _ => (swapped(at.clone(), colours), !negated).min((at, negated)),
    };
    // Bit 0 of a reflection is a half turn, and bit 1 a flip of the rows.
    let reflect = |set: &B, reflection: usize, height: usize, width: usize| {
        let set =
            if reflection & 1 == 1 { grid.half_turn(set, height, width) } else { set.clone() };
        if reflection & 2 == 2 && height > 1 { grid.flip_rows(&set, height) } else { set }
    };
    if let Symmetry::Facing = symmetry {
        let mirrored = at.each_ref().map(|set| reflect(set, 3, height, width));
        return (swapped(mirrored, colours), true).min((at, false));
    }
    // One set that no change of colour alters usually picks the image, and only that is made in full.
    let key =
        if colours.first().is_some_and(|pair| pair.0 == 0) { union(&at) } else { at[0].clone() };
    let may_transpose =
        !matches!(symmetry, Symmetry::Rows) && height >= width && height <= grid.columns;
    // Where both ways round fit the board, a part lies along its longer side.
    let (first, end) =
        (if may_transpose && height > width { 4 } else { 0 }, if may_transpose { 8 } else { 4 });
    let keys = [key.clone(), if may_transpose { grid.transpose(&key) } else { key }];
    let sizes = [(height, width), (width, height)];
    let (mut least, mut ties) = (None::<B>, 0u64);
    for way in first / 4..end / 4 {
        let (height, width) = sizes[way];
        let turned = reflect(&keys[way], 1, height, width);
        let images = [
            keys[way].clone(),
            turned.clone(),
            reflect(&keys[way], 2, height, width),
            reflect(&turned, 2, height, width),
        ];
        for (image, key) in (4 * way..).zip(images).take(if height > 1 { 4 } else { 2 }) {
            let order = least.as_ref().map_or(Ordering::Less, |least| key.cmp(least));
            ties =
                if order.is_lt() { 1 << image } else { ties | u64::from(order.is_eq()) << image };
            least = if order.is_lt() { Some(key) } else { least };
        }
    }
    let in_full = |image: usize| {
        let (height, width) = sizes[image / 4];
        let at = std::array::from_fn(|set| match (&least, image / 4) {
            (Some(least), _) if N == 1 => least.clone(),
            (_, 0) => reflect(&at[set], image, height, width),
            _ => reflect(&grid.transpose(&at[set]), image, height, width),
        });
        coloured(at, image >= 4 && matches!(symmetry, Symmetry::Crossed))
    };
    ties.members().map(in_full).min().expect("some image is the least")
}
