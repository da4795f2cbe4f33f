//! All that the engines have found, as bytes from which another process can go on.
//!
//! It is a list of rulesets, each with its tables: the values of the fold, and the entries of the searches. A table
//! holds only what is proved, so it can be copied while the search goes on, and any of it may be left out.

use crate::engines::{engines, watched};
use crate::stowage::{Reader, Setting, Writer};
use std::io;

/// Writes the tables of the rulesets that have been [watched](crate::engines::watch). It leaves out the entries whose
/// searches took under 2^(`least_effort` - 1) nodes, and the positions that cannot be written.
pub fn save(setting: Setting, least_effort: u8, file: &mut dyn io::Write) -> io::Result<()> {
    let mut out = Writer::new(setting, file, least_effort);
    for like in watched() {
        if out.start_rules(&like) {
            engines(&like).save(&mut out);
        }
    }
    out.end_items();
    out.finish()
}

/// Puts what [`save`] wrote into the tables. It gives `None` if the bytes are malformed, and trusts what they say.
pub fn load(setting: Setting, bytes: &[u8]) -> Option<()> {
    let mut input = Reader::new(setting, bytes);
    input.items(|input| engines(&input.start_rules()?).load(input))?;
    (input.left() == 0).then_some(())
}
