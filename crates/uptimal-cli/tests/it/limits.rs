//! Past a limit the refusal is clear, and needs little time or memory.

use crate::{stderr, uptimal};

/// The caps would end these with exit code 3 if the work were started.
#[test]
fn what_is_too_large_is_refused_before_the_work() {
    for (expression, cause) in [
        ("domineering(100000, 100000)", "the limit is 16384 cells"),
        ("born_by(9)", "the last day listed is 3"),
        ("left_options(*1000000000000)", "the limit is 2097152"),
        ("nim_values(octal(\"0.6\"), pow(10, 15))", "the limit is 68719476736"),
        ("f(n) = f(n + 1); f(0)", "the limit is 200000 calls"),
        ("census(positions(domineering, 5, 5), mean)", "the limit is 1048576 items"),
        ("pow(10, pow(10, 10))", "limit"),
    ] {
        let message = stderr(
            uptimal(&[expression, "--timeout", "60", "--max-memory", "1500M"]).assert().code(1),
        );
        assert!(message.contains(cause), "{message}");
    }
}

/// Each step on a set this wide is long, so counting steps is not enough to notice the limit.
#[test]
fn a_very_large_board_still_stops() {
    uptimal(&["snort(complete(1500))", "--timeout", "2"]).assert().code(3);
}
