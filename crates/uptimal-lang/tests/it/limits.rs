//! A front end's own time limit, such as play's time to think, when it strikes inside a user's rules.

use crate::session;
use std::time::Duration;
use uptimal::Limits;

#[test]
fn a_limit_inside_the_rules_reaches_whoever_set_it() {
    let slow = "count([true for k in 1..300000]) > 0";
    let tests = [
        slow.to_string(),
        // Past the boundaries of a deep recursion.
        "deep(5000)".into(),
        "check([1], k -> deep(5000), play_out = true).holds".into(),
        "all([deep(2000) for k in 1..3])".into(),
        "nim_value(ruleset(m -> [m - 1 for k in [1] if m > 0 and deep(2000)])(1)) == 1".into(),
    ];
    for test in tests {
        let mut session = session();
        let script = format!(
            "deep(d) = if d == 0 then {slow} else deep(d - 1)
            ruleset(n -> [n - k for k in 1..2 if k <= n and (n != 1 or {test})])(5)"
        );
        let form = session.evaluate("test", &script).unwrap().form().unwrap();
        let hurried = Limits::default().timeout(Duration::from_millis(10));
        assert_eq!(session.work(|_| Ok(hurried.attempt(|| form.value()))).unwrap(), None, "{test}");
        // Nothing that was cut short is remembered.
        assert_eq!(session.work(|_| Ok(form.value().to_string())).unwrap(), "*2", "{test}");
    }
}

#[test]
fn a_fault_in_the_rules_is_still_reported() {
    let mut session = session();
    let form = session.evaluate("test", "ruleset(n -> [n / 0])(1)").unwrap().form().unwrap();
    let patient = Limits::default().timeout(Duration::from_secs(60));
    let failure = session.work(|_| Ok(patient.attempt(|| form.value()))).unwrap_err();
    assert_eq!(failure.message(), "division by zero (in the rules, at the position 1)");
}
