//! Writing an answer: whole, as a stream, or as a refusal.

use super::connection::Timed;
use std::io::{self, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const HEADERS: &str = "\
    Connection: close\r\n\
    Cache-Control: no-store\r\n\
    X-Content-Type-Options: nosniff\r\n\
    Referrer-Policy: no-referrer\r\n\
    Content-Security-Policy: default-src 'self'; img-src 'self' blob:; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'\r\n";

/// A status, and why.
pub struct Refusal(pub u16, pub String);

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        Refusal(400, format!("the request did not arrive whole: {error}"))
    }
}

impl Refusal {
    pub fn send(&self, stream: &mut TcpStream) -> io::Result<()> {
        let body = serde_json::json!({"ok": false, "error": self.1}).to_string();
        send(stream, self.0, "application/json", body.as_bytes())?;
        // To close with input unread would reset the connection, and the client would not see the reason.
        stream.shutdown(Shutdown::Write)?;
        io::copy(&mut Timed(stream, Instant::now() + Duration::from_secs(1)), &mut io::sink())
            .map(drop)
    }
}

/// Starts an answer whose body ends when the connection does.
pub fn begin(stream: &mut TcpStream, kind: &str) -> io::Result<()> {
    stream.set_nodelay(true)?;
    stream.write_all(
        format!("HTTP/1.1 200 OK\r\nContent-Type: {kind}; charset=utf-8\r\n{HEADERS}\r\n")
            .as_bytes(),
    )
}

pub fn send(stream: &mut TcpStream, status: u16, kind: &str, body: &[u8]) -> io::Result<()> {
    stream.set_nodelay(true)?;
    send_head(stream, status, kind, body)?;
    stream.write_all(body)
}

/// All that [`send`] writes but for the `body` itself.
pub fn send_head(stream: &mut TcpStream, status: u16, kind: &str, body: &[u8]) -> io::Result<()> {
    let reason = if status == 200 { "OK" } else { "Refused" };
    let head = format!(
        "HTTP/1.1 {status} {reason}\r\nContent-Type: {kind}; charset=utf-8\r\nContent-Length: {}\r\n{HEADERS}\r\n",
        body.len()
    );
    stream.write_all(head.as_bytes())
}
