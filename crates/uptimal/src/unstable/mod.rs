//! What Uptimal's own front ends need of forms, for proofs, checkpoints and clusters. None of it is kept.

mod proofs;
mod tables;
mod top;

pub use proofs::{form_of, prove, restored, sum_of, terms};
pub use tables::{OwnSpelling, Tables};
pub use top::Top;
pub use uptimal_solvers::engines::watch as watch_tables;
pub use uptimal_solvers::progress::visited;
