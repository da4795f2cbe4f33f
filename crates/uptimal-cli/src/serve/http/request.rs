//! Reading a request, within limits on its size and its time.

use super::admission::admit;
use super::connection::{PATIENCE, Timed};
use super::response::Refusal;
use std::io::{self, Read};
use std::net::TcpStream;
use std::time::Instant;

const MAX_HEAD: usize = 16 << 10;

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
