//! The addresses of `uptimal serve`. Those under `/api` belong to the page alone, and may change.

use super::{assert_none, sample};
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

fn get(host: &str, path: &str) -> io::Result<String> {
    let mut stream = TcpStream::connect(host)?;
    stream.write_all(format!("GET {path} HTTP/1.1\r\nHost: {host}\r\n\r\n").as_bytes())?;
    let lines = BufReader::new(stream).lines().map_while(Result::ok);
    Ok(lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n").to_lowercase())
}

#[test]
fn the_page_keeps_its_addresses() {
    let routes = sample("routes");
    let mut server = Command::new(env!("CARGO_BIN_EXE_uptimal"))
        .args(["serve", "--port", "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    // Nothing may panic until the server is stopped.
    let url = BufReader::new(server.stdout.take().unwrap()).lines().next();
    let url = url.and_then(Result::ok).unwrap_or_default();
    let host = url.trim_start_matches("http://").trim_end_matches('/');
    let check = |route: &String| {
        let (path, kind) = route.split_once(' ').unwrap_or_default();
        let head = get(host, path).unwrap_or_else(|error| error.to_string());
        let is_kept =
            head.starts_with("http/1.1 200") && head.contains(&format!("content-type: {kind}"));
        (!is_kept).then(|| format!("{route}: {head}"))
    };
    let faults: Vec<String> = routes.iter().filter_map(check).collect();
    server.kill().and_then(|()| server.wait()).unwrap();
    assert_none(faults);
}
