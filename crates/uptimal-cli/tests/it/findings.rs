//! `uptimal findings`.

use crate::{stderr, stdout, uptimal};

/// Recomputing a finding also checks its verdict, and that its counterexample fails its claim.
#[test]
fn the_page_of_findings_is_what_the_scripts_give() {
    let page = stdout(uptimal(&["findings", "--markdown"]).assert().success());
    assert!(
        page == include_str!("../../../../docs/findings.md"),
        "see: uptimal findings --markdown"
    );
    assert_eq!(page.matches("**Claim.**").count(), 40);
    assert!(!page.contains("<<") && page.contains("**Counterexample.**"));
}

#[test]
fn a_script_runs_as_it_is_printed() {
    let script = stdout(uptimal(&["findings", "nogo-one-row", "--script"]).assert().success());
    assert!(
        stdout(uptimal(&["run", "-"]).write_stdin(script).assert().success()).contains("PNNPNNNNN")
    );
    let json = stdout(
        uptimal(&["findings", "--json", "fibonacci-nim-no-grundy-value"]).assert().success(),
    );
    assert_eq!(
        json,
        "{\"fibonacci-nim-no-grundy-value\":{\"heap_6_caps_1_to_6\":[1,1,1,1,4,4]}}\n"
    );
    assert!(
        stderr(uptimal(&["findings", "hidra"]).assert().code(1)).contains("did you mean `hydra`")
    );
}
