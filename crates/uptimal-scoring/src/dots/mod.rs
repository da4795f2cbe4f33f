//! Dots and Boxes, as Strings and Coins: each box is a coin, and each line that is not drawn is a string that joins two
//! coins, or a coin to the ground. Whoever cuts a coin's last string takes it, and must move again.

mod bags;
mod coins;
mod core;
mod layout;
mod nimstring;
mod search;
mod strings;
mod table;

pub use coins::Coins;
pub use nimstring::Nimstring;
pub use search::Solver;
pub(crate) use strings::Strings;
