//! The preimages of up to 64 sets under one map, at once.
//!
//! With the sets transposed, one word says which of them hold an element, and the map only moves whole words.

use super::monoid::Element;

/// For each of `sets`, which lie one after another, the z for which it holds `map[z]`.
pub fn preimages(sets: &[u64], map: &[Element]) -> Vec<u64> {
    let words = map.len().div_ceil(64);
    let (mut holders, mut result) = (sets.to_vec(), vec![0; 64 * words]);
    holders.resize(64 * words, 0);
    transpose(&mut holders, words);
    for (word, images) in map.chunks(64).enumerate() {
        for (row, &image) in result.chunks_exact_mut(words).zip(images) {
            row[word] = holders[usize::from(image % 64) * words + usize::from(image / 64)];
        }
    }
    transpose(&mut result, words);
    result
}

/// Transposes each square of bits that one column of the 64 `rows` makes. The columns go side by side, as vectors.
fn transpose(rows: &mut [u64], words: usize) {
    let (mut width, mut mask) = (32, u64::from(u32::MAX));
    while width > 0 {
        for block in rows.chunks_exact_mut(2 * width * words) {
            let (upper, lower) = block.split_at_mut(width * words);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let moved = (*upper >> width ^ *lower) & mask;
                (*upper, *lower) = (*upper ^ moved << width, *lower ^ moved);
            }
        }
        width /= 2;
        mask ^= mask << width;
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn they_are_those_of_the_definition() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (order, count) in [(1usize, 1), (63, 64), (64, 13), (200, 40)] {
            let words = order.div_ceil(64);
            let map: Vec<u16> = (0..order).map(|_| rng.u16(..order as u16)).collect();
            let sets: Vec<u64> = (0..count * words).map(|_| rng.u64(..)).collect();
            let has = |sets: &[u64], set: usize, element: usize| {
                sets[set * words + element / 64] >> (element % 64) & 1
            };
            let found = super::preimages(&sets, &map);
            for (set, z) in (0..count).flat_map(|set| (0..order).map(move |z| (set, z))) {
                assert_eq!(has(&found, set, z), has(&sets, set, map[z].into()));
            }
        }
    }
}
