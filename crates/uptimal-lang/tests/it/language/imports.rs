//! `import "file"`.

use crate::{run, session, transcript};
use std::sync::Arc;
use uptimal_lang::{Failure, Script, Session};

fn with_files() -> Session {
    session().with_files(Arc::new(|name| {
        Ok(match name {
            "lib/a.upt" => "import \"b.upt\"\ntwice(n) = 2 * n * one\ntwice(50)",
            "lib/b.upt" => "one = 1\r\ninverse(n) = 1 / n",
            "broken.upt" => "half = 1\n\nx = oops",
            "lib/c.upt" => "import \"../lib/./d.upt\"",
            "lib/../lib/./d.upt" => "import \"c.upt\"",
            _ if name.ends_with("link.upt") => "import \"link/link.upt\"",
            _ => return Err(Failure::new(format!("cannot read {name}"))),
        }
        .to_string())
    }))
}

fn failure_of(source: &str) -> Failure {
    with_files().run(Script::new("main.upt", source)).err().unwrap()
}

#[test]
fn definitions_come_from_files_beside_the_importer() {
    assert_eq!(
        transcript(&mut with_files(), "import \"lib/a.upt\"; import 'lib/b.upt'; twice(4)"),
        "8"
    );
    let beside = with_files().run(Script::new("lib/main.upt", "import \"b.upt\"; one"));
    assert_eq!(beside.unwrap().unwrap().as_word(), Some(1));
}

#[test]
fn a_fault_is_placed_in_its_own_file() {
    for (source, place) in [
        ("import \"broken.upt\"", "broken.upt:3:5"),
        ("import \"lib/a.upt\"\ninverse(0)", "lib/b.upt:2:14"),
        ("\nimport \"missing.upt\"", "main.upt:2:1"),
        ("import lib", "main.upt:1:8"),
        ("import \"lib/a.upt\" + 1", "main.upt:1:20"),
    ] {
        assert!(failure_of(source).rendered().contains(place), "{source}");
    }
    assert_eq!(failure_of("import \"broken.upt\"").json()["file"], "broken.upt");
    let printed = transcript(&mut with_files(), "import \"broken.upt\"\nhalf");
    assert!(printed.contains("unknown name `half`"), "{printed}");
}

#[test]
fn cycles_and_sessions_without_files_are_refused() {
    assert_eq!(
        failure_of("import \"lib/c.upt\"").message(),
        "these scripts import each other: lib/c.upt -> lib/../lib/./d.upt -> lib/../lib/c.upt"
    );
    assert_eq!(
        failure_of("import \"link.upt\"").message(),
        "imports are nested too deeply: the limit is 32"
    );
    assert_eq!(failure_of("import \"-\"").message(), "cannot read ./-");
    assert_eq!(run("import \"lib/a.upt\""), "error: expressions cannot read files here");
}
