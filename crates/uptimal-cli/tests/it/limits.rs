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

/// A quarter of the sizes that the benchmark runs, in a quarter of its memory and what the program starts with.
/// The first fits only if what the allocator keeps after it was freed is not counted.
#[test]
fn long_lines_and_large_loops_fit_their_memory() {
    let line = "R = ruleset(n -> [n - 1 for k in [1] if n > 0])";
    for (expression, memory, answer) in [
        (format!("{line}; outcome(R(60000))"), "100M", "P\n"),
        (
            "outcome(ruleset(n -> [(n + 1) % 250000, (n * 7 + 3) % 250000])(0))".into(),
            "250M",
            "D\n",
        ),
        ("sum([k for k in 1..10000000])".into(), "100M", "50000005000000\n"),
    ] {
        let run = uptimal(&[&expression, "--max-memory", memory, "--threads", "2"]).assert();
        assert_eq!(crate::stdout(run.success()), answer);
    }
}

/// The process reads its own peak, as the last line of its script.
#[cfg(target_os = "linux")]
#[test]
fn what_is_built_in_one_step_keeps_to_the_memory_limit() {
    for expression in
        ["outcome(snort(complete(4096)))", "complete(4096).vertices", "left_options(*2000000)"]
    {
        let script = format!(
            "{expression}\nfirst([s for s in read_games(\"/proc/self/status\", text) if s[0..4] == \"VmHWM\"])"
        );
        let run = uptimal(&["run", "-", "--keep-going", "--max-memory", "100M"])
            .write_stdin(script)
            .assert();
        let printed = crate::stdout(run.code(3));
        let kilobytes: u64 = printed.split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!(kilobytes < 110 << 10, "{expression}: {printed}");
    }
}
