//! Waiting on a client, but not for ever.

use std::io::{self, Read};
use std::net::TcpStream;
use std::time::{Duration, Instant};

/// How long a whole request may take to arrive, and one write to leave.
pub const PATIENCE: Duration = Duration::from_secs(10);

/// A stream that gives up at a deadline, however slowly its bytes drip in.
pub struct Timed<'a>(pub &'a TcpStream, pub Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}

/// Whether the client has closed the connection, which is how the page stops a computation.
pub fn has_left(stream: &TcpStream) -> bool {
    let peeked = stream
        .set_read_timeout(Some(Duration::from_millis(1)))
        .and_then(|()| stream.peek(&mut [0]));
    peeked.map_or_else(
        |error| !matches!(error.kind(), io::ErrorKind::WouldBlock | io::ErrorKind::TimedOut),
        |count| count == 0,
    )
}
