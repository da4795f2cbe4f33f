//! As much of HTTP/1.1 as the page needs: one request to a connection, which `httparse` parses.
//!
//! The server keeps hold of each socket, because it must see a client leave while a computation is silent, and must
//! put a deadline on a slow request. `tiny_http` hides the socket, and `hyper` needs an asynchronous runtime, which
//! every user would have to compile.

mod admission;
mod connection;
mod request;
mod response;

pub use connection::has_left;
pub use request::Request;
pub use response::{Refusal, begin, send, send_head};
