//! As much of HTTP/1.1 as the page needs: one request to a connection, from this machine's own page.

use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD: usize = 16 << 10;
const MAX_BODY: usize = 256 << 10;
/// How long a whole request may take to arrive, and one write to leave.
const PATIENCE: Duration = Duration::from_secs(10);
const HEADERS: &str = "Connection: close\r\nCache-Control: no-store\r\nX-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n\
    Content-Security-Policy: default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n";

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

/// A stream that gives up at a deadline, however slowly its bytes drip in.
struct Timed<'a>(&'a TcpStream, Instant);

impl Read for Timed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}

pub struct Request {
    pub method: String,
    pub path: String,
    body: Vec<u8>,
}

impl Request {
    pub fn read(stream: &TcpStream, port: u16) -> Result<Request, Refusal> {
        stream.set_write_timeout(Some(PATIENCE))?;
        let mut source = Timed(stream, Instant::now() + PATIENCE);
        let (mut bytes, mut chunk) = (Vec::new(), [0; 4096]);
        loop {
            match source.read(&mut chunk)? {
                0 => return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
                count => bytes.extend(&chunk[..count]),
            }
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut head = httparse::Request::new(&mut headers);
            match head
                .parse(&bytes)
                .map_err(|error| Refusal(400, format!("this is not HTTP: {error}")))?
            {
                httparse::Status::Partial if bytes.len() <= MAX_HEAD => {}
                httparse::Status::Partial => {
                    return Err(Refusal(
                        431,
                        format!("the headers are too large: the limit is {MAX_HEAD} bytes"),
                    ));
                }
                httparse::Status::Complete(length) => {
                    let mut body = vec![0; admit(head.headers, port)?];
                    bytes[length..].chain(source).read_exact(&mut body)?;
                    let path = head.path.and_then(|path| path.split('?').next());
                    return Ok(Request {
                        method: head.method.unwrap_or_default().into(),
                        path: path.unwrap_or_default().into(),
                        body,
                    });
                }
            }
        }
    }

    pub fn json<T: serde::de::DeserializeOwned>(&self) -> Result<T, Refusal> {
        serde_json::from_slice(&self.body)
            .map_err(|error| Refusal(400, format!("the request is malformed: {error}")))
    }
}

/// The length of the body, if the request is one to answer. A foreign Host is how DNS rebinding shows, and a foreign
/// Origin is another site's page.
fn admit(headers: &[httparse::Header], port: u16) -> Result<usize, Refusal> {
    let all = |name: &'static str| {
        headers
            .iter()
            .filter(move |header| header.name.eq_ignore_ascii_case(name))
            .map(|header| String::from_utf8_lossy(header.value).to_lowercase())
    };
    let is_ours = |host: &str| {
        ["127.0.0.1", "localhost"]
            .iter()
            .any(|name| host == format!("{name}:{port}") || (port == 80 && host == *name))
    };
    if all("host").count() != 1 || !all("host").all(|host| is_ours(&host)) {
        return Err(Refusal(
            403,
            format!("this server answers only to the Host 127.0.0.1:{port} or localhost:{port}"),
        ));
    }
    if !all("origin").all(|origin| origin.strip_prefix("http://").is_some_and(is_ours)) {
        return Err(Refusal(
            403,
            "this server answers only its own page, and the Origin is another".into(),
        ));
    }
    if all("transfer-encoding").next().is_some() {
        return Err(Refusal(411, "a request must give its Content-Length".into()));
    }
    match all("content-length").next().map_or(Ok(0), |length| length.parse()) {
        Ok(length) if length <= MAX_BODY => Ok(length),
        Ok(_) => Err(Refusal(
            413,
            format!("the request is too large: the limit is {} KiB", MAX_BODY >> 10),
        )),
        Err(_) => Err(Refusal(400, "the Content-Length is not a number".into())),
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
    let reason = if status == 200 { "OK" } else { "Refused" };
    let head = format!(
        "HTTP/1.1 {status} {reason}\r\nContent-Type: {kind}; charset=utf-8\r\nContent-Length: {}\r\n{HEADERS}\r\n",
        body.len()
    );
    stream.write_all(&[head.as_bytes(), body].concat())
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
