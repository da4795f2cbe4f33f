//! Orders that look random, and are the same in every run.

/// The numbers below `count`, in an order that depends on `seed`.
pub fn shuffled(count: usize, seed: u64) -> Vec<usize> {
    // The last step of SplitMix64.
    let mixed = |mut word: u64| {
        word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    };
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_cached_key(|&place| mixed(mixed(seed + 1) ^ place as u64));
    order
}
