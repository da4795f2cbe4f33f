//! Arithmetic on numbers.

use crate::declare::{Many, function};
use crate::value::{Number, Topic};
use uptimal::{Integer, Natural};

pub fn topic() -> Topic {
    let functions = vec![
        function("pow(base, exponent)", |base: Number, exponent: Integer| base.pow(&exponent))
            .about("A power. `2^20` is not one: it is 2 plus 20 ups.")
            .example("[pow(2, 20), pow(2, -3)]", "[1048576, 1/8]"),
        function("abs(number)", |x: Number| {
            if x.compare(&0.into()).is_lt() { x.negative().canonical() } else { x.canonical() }
        })
        .about("The size of a number.")
        .example("abs(-3/4)", "3/4"),
        function("floor(number)", |x: Number| x.floor())
            .about("The greatest integer that is at most a number.")
            .example("floor(-7/2)", "-4"),
        function("ceil(number)", |x: Number| -x.negative().floor())
            .about("The least integer that is at least a number.")
            .example("ceil(7/3)", "3"),
        function("gcd(numbers)", |Many(numbers): Many<Natural>| {
            numbers
                .into_iter()
                .filter(|n| !n.is_zero())
                .try_fold(Natural::ZERO, |a, b| Number::gcd(&a, &b))
        })
        .about("The greatest common divisor.")
        .example("gcd(12, 18)", "6"),
        function("xor(numbers)", |Many(numbers): Many<Integer>| {
            numbers.into_iter().fold(Integer::ZERO, |a, b| a ^ b)
        })
        .about("The nim-sum: binary addition with no carrying.")
        .example("xor(5, 2, 4)", "3"),
        function("bit_and(numbers)", |Many(numbers): Many<Integer>| {
            numbers.into_iter().fold(Integer::NEG_ONE, |a, b| a & b)
        })
        .about("The binary digits that all the numbers have.")
        .example("bit_and(6, 3)", "2"),
        function("bit_or(numbers)", |Many(numbers): Many<Integer>| {
            numbers.into_iter().fold(Integer::ZERO, |a, b| a | b)
        })
        .about("The binary digits that any of the numbers has.")
        .example("bit_or(6, 3)", "7"),
        function("bit_length(number)", |n: Natural| dashu_base::BitTest::bit_len(&n))
            .about("How many binary digits a whole number has.")
            .example("bit_length(255)", "8"),
        function("mex(numbers)", mex)
            .about("The least non-negative integer that is missing.")
            .example("mex([0, 1, 3])", "2"),
    ];
    Topic { title: "Arithmetic", functions }
}

fn mex(Many(numbers): Many<Natural>) -> usize {
    let present: rustc_hash::FxHashSet<usize> =
        numbers.iter().filter_map(|n| n.try_into().ok()).collect();
    (0..present.len()).find(|n| !present.contains(n)).unwrap_or(present.len())
}
