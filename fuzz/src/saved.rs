//! The readers of saved values and of the store.

use crate::limits;
use redb::{Database, TableDefinition};
use uptimal_lang::saved::{file, from_json, to_json};
use uptimal_lang::value::Disk;
use uptimal_lang::{Output, Session, library};
use uptimal_system::disk::LocalDisk;
use uptimal_system::store;

const STORE: &[u8] = include_bytes!("../../crates/uptimal-cli/tests/samples/store-1");

fn session() -> Session {
    Session::new(library(), limits(), Output::default())
}

/// The contents are also read without their checksum, which would keep the fuzzer from them. What is read must print,
/// and what is saved again must load.
pub fn value(text: &str) {
    let session = session();
    drop(session.work(|_| file::read(text)));
    let Ok(json) = text.parse::<serde_json::Value>() else { return };
    let Ok(value) = session.work(|_| from_json(json.get("contents").unwrap_or(&json))) else {
        return;
    };
    drop(session.work(|_| Output { json: true, ..Output::default() }.write(&value)));
    if let Ok(json) = session.work(|_| to_json(&value))
        && let Err(failure) = session.work(|_| from_json(&json))
    {
        let is_a_limit = failure.cause() != uptimal_lang::Cause::Input || failure.is_too_large();
        assert!(is_a_limit, "{}", failure.message());
    }
}

/// An input that starts with a brace is added to the sample as a result, with a true checksum. Any other is a list of
/// changes to its bytes, each a place and a mask. A file that is refused must be left as it was.
pub fn store(input: &[u8]) {
    let path = std::env::temp_dir().join(format!("uptimal-fuzz-{}.store", std::process::id()));
    let (mut bytes, is_result) = (STORE.to_vec(), input.starts_with(b"{"));
    for change in input.chunks_exact(3).filter(|_| !is_result) {
        bytes[usize::from(u16::from_le_bytes([change[0], change[1]])) % STORE.len()] ^= change[2];
    }
    std::fs::write(&path, &bytes).unwrap();
    if is_result {
        let key = [&b"1 value x"[..], b"1 left x"][input.len() % 2];
        let record = [&crc32fast::hash(&[key, input].concat()).to_le_bytes(), input].concat();
        let database = Database::open(&path).unwrap();
        let transaction = database.begin_write().unwrap();
        let results = TableDefinition::<&[u8], &[u8]>::new("results");
        transaction.open_table(results).unwrap().insert(key, &record[..]).unwrap();
        transaction.commit().unwrap();
    }
    match store::open(&path) {
        Ok(()) => drop(session().work(|_| LocalDisk.stored())),
        Err(_) => assert!(!is_result && std::fs::read(&path).unwrap() == bytes),
    }
    store::close();
    std::fs::remove_file(path).unwrap();
}
