//! What Uptimal's own front ends need of forms, for proofs and checkpoints. None of it is kept from release to release.

mod proofs;
mod tables;

pub use proofs::{Branch, branches, follow, form_of, prove, sum_of, terms};
pub use tables::{OwnSpelling, Tables};
pub use uptimal_solvers::engines::watch as watch_tables;
pub use uptimal_solvers::progress::visited;
