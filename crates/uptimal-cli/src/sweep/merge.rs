//! `uptimal sweep --merge`: joining the shards of a sweep.

use super::state::{State, refusal};
use crate::journal::checksum;
use crate::saving::write_output;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use uptimal_lang::{Failure, Shard};

/// Joins finished shards, given in any order, into the files that the unsharded sweep writes. Gives how many
/// items were stopped.
pub fn merge(paths: &[PathBuf], output: &Path) -> Result<u64, Failure> {
    if output.exists() {
        return Err(refusal(output, "is there already"));
    }
    // A shell pattern for the shards may well catch their states too.
    let rows = paths.iter().filter(|path| path.extension().is_none_or(|end| end != "state"));
    let mut shards =
        rows.map(|path| Ok((State::read(path)?, path))).collect::<Result<Vec<_>, Failure>>()?;
    shards.sort_by_key(|(state, _)| state.shard);
    let (first, first_path) =
        shards.first().ok_or_else(|| Failure::new("there is no file of rows to merge"))?;
    for (number, (state, path)) in (1..).zip(&shards) {
        if (&state.job, state.shard.1) != (&first.job, first.shard.1) {
            return Err(Failure::new(format!(
                "{} and {} are not shards of one sweep",
                first_path.display(),
                path.display()
            )));
        }
        if state.shard.0 < number {
            return Err(Failure::new(format!("shard {} is given twice", state.shard.0)));
        }
        if !state.is_finished() {
            return Err(Failure::new(format!(
                "{} is unfinished: run its sweep again to resume it",
                path.display()
            )));
        }
    }
    if let Some(missing) = (1..=first.shard.1).find(|&number| {
        shards.get(number as usize - 1).is_none_or(|shard| shard.0.shard.0 != number)
    }) {
        return Err(Failure::new(format!("shard {missing} of {} is missing", first.shard.1)));
    }
    let mut whole = State { next: first.job.items, ..State::new(first.job.clone(), Shard::WHOLE) };
    write_output(output, |merged| {
        for (state, path) in &shards {
            let copy = |bytes: &[u8]| {
                whole.crc32 = checksum(whole.crc32, bytes);
                merged.write_all(bytes)
            };
            state
                .replay(path, &File::open(path)?, copy)
                .map_err(|failure| io::Error::other(failure.message().to_string()))?;
            (whole.bytes, whole.stopped) =
                (whole.bytes + state.bytes, whole.stopped.saturating_add(state.stopped));
        }
        whole.save(output)
    })
    .map_err(|error| Failure::new(format!("cannot merge into {}: {error}", output.display())))?;
    Ok(whole.stopped)
}
