//! The store of results.

use crate::{stderr, stdout, uptimal};
use assert_cmd::assert::Assert;
use redb::{Database, ReadableTable, TableDefinition};
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

const RESULTS: TableDefinition<&[u8], &[u8]> = TableDefinition::new("results");
const SAMPLE: &str = "tests/samples/store-1";
const VALUE: &str = "domineering(4, 6)";
const WINS: &str = "wins_first(domineering(7, 7), left)";

/// A folder in which commands share the file `store`.
struct Store(TempDir);

impl Store {
    fn new() -> Store {
        Store(tempfile::tempdir().unwrap())
    }

    fn of(bytes: &[u8]) -> Store {
        let store = Store::new();
        fs::write(store.path(), bytes).unwrap();
        store
    }

    fn sample() -> Store {
        Store::of(&fs::read(SAMPLE).unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("store")
    }

    fn run(&self, arguments: &[&str]) -> Assert {
        uptimal(arguments)
            .args(["--store", "store", "--threads", "1"])
            .current_dir(&self.0)
            .assert()
    }

    fn print(&self, script: &str) -> String {
        stdout(self.run(&[script]).success().stderr("")).trim_end().into()
    }

    fn start(&self, script: &str) -> Child {
        let mut command = Command::new(env!("CARGO_BIN_EXE_uptimal"));
        command.args([script, "--store", "store", "--threads", "1", "--timeout", "100"]);
        command.current_dir(&self.0).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn count(&self) -> usize {
        self.print("len(stored())").parse().unwrap()
    }

    /// Changes the key and the record of each result.
    fn rewrite(&self, change: impl Fn(&mut Vec<u8>, &mut Vec<u8>)) {
        let database = Database::open(self.path()).unwrap();
        let transaction = database.begin_write().unwrap();
        let mut table = transaction.open_table(RESULTS).unwrap();
        let entries = table.iter().unwrap().map(Result::unwrap);
        let entries: Vec<_> =
            entries.map(|(k, r)| (k.value().to_vec(), r.value().to_vec())).collect();
        table.retain(|_, _| false).unwrap();
        for (mut key, mut record) in entries {
            change(&mut key, &mut record);
            table.insert(&key[..], &record[..]).unwrap();
        }
        drop(table);
        transaction.commit().unwrap();
    }

    /// Gives every result a false answer with a true checksum, which shows where a later answer comes from.
    fn forge(&self) {
        self.rewrite(|key, record| {
            let mut body: serde_json::Value = serde_json::from_slice(&record[4..]).unwrap();
            body["answer"] = match body["answer"].as_bool() {
                Some(wins) => (!wins).into(),
                None => serde_json::json!({"games": [["text", "*77"]], "nodes": [["game", 0]], "value": [0]}),
            };
            *record = sealed(key, body.to_string().as_bytes());
        });
    }

    fn is_refused(&self, cause: &str) {
        let before = fs::read(self.path()).unwrap();
        let message = stderr(self.run(&[VALUE]).code(1).stdout(""));
        assert!(message.contains(cause) && message.contains("left as it is"), "{message}");
        assert!(fs::read(self.path()).unwrap() == before);
    }
}

fn sealed(key: &[u8], body: &[u8]) -> Vec<u8> {
    [&crc32fast::hash(&[key, body].concat()).to_le_bytes(), body].concat()
}

fn plainly(script: &str) -> String {
    stdout(uptimal(&[script]).assert().success()).trim_end().into()
}

#[test]
fn later_runs_take_their_answers_from_it() {
    let store = Store::new();
    let compared = "clobber(4, 5) + 1/2 - 1/2 >= vv";
    for script in [VALUE, WINS, compared] {
        let expected = plainly(script);
        assert_eq!([store.print(script), store.print(script)], [expected.clone(), expected]);
    }
    store.forge();
    assert_eq!(store.print(&format!("{VALUE}; 1 - {VALUE}; {WINS}")), "*77\n1*77\nfalse");
    assert_ne!(store.print(compared), plainly(compared));
    let rows = stdout(store.run(&["sweep", "[6]", "n -> domineering(4, n)"]).success());
    assert!(rows.contains("*77"), "{rows}");
}

#[test]
fn no_answer_depends_on_it() {
    let script = "b = domineering(4, 6); describe(b + nim(3) + {2|0}); describe(clobber(3, 4) - ^)
        for_both = g -> [outcome(g), left_stop(g), temperature(g), g > -1, wins_first(-g, left)]
        [for_both(g) for g in [b, -b, {b|0}, impartial(domineering(4, 5)), ordinal_sum(*, b), b - b + *]]
        outcome(b + on); kayles(20000); misere_outcome(impartial(domineering(3, 6)))";
    let (store, expected) = (Store::new(), plainly(script));
    assert_eq!([store.print(script), store.print(script)], [expected.clone(), expected]);
    assert!(store.count() > 0);
}

#[test]
fn cheap_results_are_kept_only_beside_costly_ones() {
    let store = Store::new();
    store.print("max([temperature(p) for p in positions(domineering, 3, 4)]); outcome(nim(5))");
    assert_eq!(store.count(), 0);
    store.print(&format!("{VALUE}; left_options({VALUE})[0]"));
    assert_eq!(store.count(), 2);
}

#[test]
fn changed_rules_get_no_stale_answer() {
    let grid =
        |rule: &str| format!("g = grid_game(left = '.|. -> #|#', right = '{rule}'); g(4, 6)");
    let removal = |step: u8| {
        let takes = |step| format!("[take([i, i + {step}]) for i in 0..(17 - {step})]");
        format!("removal_game(0..17, left = {} + {}, right = {})", takes(1), takes(5), takes(step))
    };
    for [before, after] in [[grid(".. -> ##"), grid("... -> ###")], [removal(2), removal(3)]] {
        let store = Store::new();
        store.print(&before);
        store.forge();
        assert_eq!(store.print(&before), "*77");
        assert_eq!(store.print(&after), plainly(&after));
    }
}

#[test]
fn results_of_another_edition_of_the_rules_are_not_used() {
    let store = Store::sample();
    store.forge();
    store.rewrite(|key, record| {
        key[0] = b'0';
        *record = sealed(key, &record[4..]);
    });
    assert_eq!(store.count(), 0);
    assert_eq!(store.print(VALUE), plainly(VALUE));
}

#[test]
fn rules_that_are_functions_are_not_stored_and_that_is_said_once() {
    let store = Store::new();
    let script = "r = ruleset(n -> [n - k for k in 1..3 if k <= n]); r(50001); r(100002)";
    let message = stderr(store.run(&[script]).success().stdout("*\n*2\n"));
    assert_eq!(message.matches("is not stored").count(), 1, "{message}");
    assert_eq!(store.count(), 0);
}

#[test]
fn the_sample_opens_and_its_results_are_still_true() {
    let store = Store::sample();
    let rows = stdout(store.run(&["stored()", "--json"]).success());
    let rows = &rows.parse::<serde_json::Value>().unwrap()["value"]["rows"];
    assert!(rows.as_array().unwrap().len() >= 2);
    for row in rows.as_array().unwrap() {
        let (game, answer) = (row[0].as_str().unwrap(), row[2].to_string().replace('"', ""));
        let question = match row[1].as_str().unwrap().strip_suffix(" wins first") {
            Some(player) => format!("wins_first({game}, {})", player.to_lowercase()),
            None => game.into(),
        };
        assert_eq!(plainly(&question), answer, "{question}");
    }
    store.forge();
    assert_eq!(store.print(&format!("{VALUE}; {WINS}")), "*77\nfalse");
}

#[test]
fn a_file_that_is_not_right_is_refused_and_left_alone() {
    let sample = fs::read(SAMPLE).unwrap();
    Store::of(b"my thesis").is_refused("is no store");
    Store::of(&sample[..sample.len() / 2]).is_refused("is damaged");
    let mut flipped = sample.clone();
    for at in (0..sample.len()).filter(|&at| sample[at..].starts_with(b"\"answer\":")) {
        flipped[at + 10] ^= 1;
    }
    Store::of(&flipped).is_refused("is damaged");

    let store = Store::sample();
    store.rewrite(|key, _| key.push(b' '));
    store.is_refused("the checksum of a result is wrong");

    for (table, cause) in [("other", "is no store"), ("uptimal-store", "has version 2")] {
        let store = Store::new();
        let database = Database::create(store.path()).unwrap();
        let transaction = database.begin_write().unwrap();
        let table = TableDefinition::<&str, u64>::new(table);
        transaction.open_table(table).unwrap().insert("version", 2).unwrap();
        transaction.commit().unwrap();
        // As a kill would leave it.
        #[cfg(unix)]
        Store::of(&fs::read(store.path()).unwrap()).is_refused(cause);
        drop(database);
        store.is_refused(cause);
    }
}

#[test]
fn other_places_are_refused() {
    let store = Store::new();
    assert!(stderr(store.run(&["serve"]).code(1)).contains("takes no --store"));
    assert!(stderr(store.run(&["save(1, 'store')"]).code(1)).contains("it is the store"));
    for path in [".", "no/store"] {
        uptimal(&["1", "--store", path]).current_dir(&store.0).assert().code(1);
    }
    assert!(stderr(uptimal(&["stored()"]).assert().code(1)).contains("no store is open"));
    assert_eq!(Store::of(b"").count(), 0);
}

#[cfg(unix)]
#[test]
fn a_store_whose_writer_was_killed_is_recovered() {
    let store = Store::sample();
    let count = store.count();
    let database = Database::open(store.path()).unwrap();
    let transaction = database.begin_write().unwrap();
    transaction.open_table(RESULTS).unwrap().insert(&b"half"[..], &b"written"[..]).unwrap();
    assert_eq!(Store::of(&fs::read(store.path()).unwrap()).count(), count);
}

#[test]
fn kills_lose_only_the_last_moments() {
    let store = Store::new();
    let mut child = store.start(&format!("{VALUE}; domineering(9, 9)"));
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    assert!((0..200).any(|_| {
        std::thread::sleep(Duration::from_millis(50));
        store.count() > 0
    }));
    child.kill().and_then(|()| child.wait()).unwrap();
    let mut count = store.count();
    for round in 0..12 {
        let script = format!(
            "[len(stored()) + birthday(kayles(90000 + 500 * {round} + n)) for n in 1..400]"
        );
        let mut child = store.start(&format!("{script}; domineering(9, 9)"));
        std::thread::sleep(Duration::from_millis(5 + 37 * round));
        child.kill().and_then(|()| child.wait()).unwrap();
        assert!(store.count() >= count);
        count = store.count();
    }
    assert_eq!(store.print(VALUE), plainly(VALUE));
}

#[test]
fn processes_share_it_from_the_start() {
    let store = Store::new();
    let scripts = [VALUE, "domineering(6, 4)", "domineering(3, 9)", VALUE];
    for (child, script) in scripts.map(|script| store.start(script)).into_iter().zip(scripts) {
        let output = child.wait_with_output().unwrap();
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        assert_eq!(String::from_utf8_lossy(&output.stdout).trim_end(), plainly(script));
    }
    assert_eq!(store.count(), 3);
    assert_eq!(fs::read_dir(&store.0).unwrap().count(), 1);
}

#[test]
fn it_waits_for_another_process_within_the_limits() {
    let store = Store::sample();
    let held = Database::open(store.path()).unwrap();
    store.run(&["1", "--timeout", "0.2"]).code(3);
    let child = store.start("1");
    std::thread::sleep(Duration::from_millis(300));
    drop(held);
    assert_eq!(child.wait_with_output().unwrap().stdout, b"1\n");
}

#[cfg(unix)]
#[test]
fn damage_during_a_run_gives_a_warning_and_the_right_answer() {
    let store = Store::sample();
    let mut child = Command::new(env!("CARGO_BIN_EXE_uptimal"))
        .args([&format!("0; len(read_games('-')); {VALUE}"), "--store", "store"])
        .current_dir(&store.0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).lines().next();
    fs::write(store.path(), "my thesis").unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).trim_end().ends_with(&plainly(VALUE)));
    assert!(String::from_utf8_lossy(&output.stderr).contains("going on without it"));
    assert_eq!(fs::read(store.path()).unwrap(), b"my thesis");
}

#[cfg(unix)]
#[test]
fn a_full_disk_costs_only_the_new_results() {
    let on_full_disk = |store: &Store, script: &str| {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args([
            "-c",
            "trap '' XFSZ; ulimit -f 8; exec \"$@\"",
            "sh",
            env!("CARGO_BIN_EXE_uptimal"),
        ]);
        shell.args([script, "--store", "store"]).current_dir(&store.0).assert()
    };
    let store = Store::new();
    on_full_disk(&store, "1").code(1);
    assert_eq!(fs::read_dir(&store.0).unwrap().count(), 0);
    let store = Store::sample();
    let count = store.count();
    assert!(
        stderr(on_full_disk(&store, "domineering(6, 4)").success()).contains("going on without")
    );
    assert_eq!(store.count(), count);
}
