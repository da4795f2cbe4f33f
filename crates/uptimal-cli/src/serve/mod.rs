//! `uptimal serve`: the web page, for this machine alone.

mod assets;
mod http;
mod pool;
mod shelf;
pub mod worker;

use crate::arguments::Options;
use crate::runner::{Exit, Runner, print};
use http::{Refusal, Request};
use pool::WorkerPool;
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::sync::Arc;
use uptimal_lang::Failure;

const MAX_CONNECTIONS: usize = 128;

pub fn run(runner: &Runner, options: &Options, port: u16) -> Exit {
    let bound = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
        .and_then(|listener| Ok((listener.local_addr()?.port(), listener)));
    let (port, listener) = match bound {
        Ok(bound) => bound,
        Err(error) => {
            return runner.report(&Failure::new(format!(
                "cannot listen on port {port}: {error}; --port 0 picks a free one"
            )));
        }
    };
    let workers = Arc::new(WorkerPool::new(options));
    print(&format!("http://127.0.0.1:{port}/"));
    crate::runner::warn("Open that address in a browser. Ctrl-C stops the server.");
    for mut stream in listener.incoming().flatten() {
        if Arc::strong_count(&workers) > MAX_CONNECTIONS {
            let _ = Refusal(503, "too many connections".into()).send(&mut stream);
            continue;
        }
        let workers = workers.clone();
        // With no thread to be had, the connection is closed, and the next may fare better.
        let _ = std::thread::Builder::new().spawn(move || {
            if let Err(refusal) = answer(&mut stream, port, &workers) {
                let _ = refusal.send(&mut stream);
            }
        });
    }
    Exit::Done
}

fn answer(stream: &mut TcpStream, port: u16, workers: &WorkerPool) -> Result<(), Refusal> {
    let request = Request::read(stream, port)?;
    let json = match (request.method.as_str(), request.path.as_str()) {
        ("POST", "/api/job") => return workers.relay(&request.json()?, stream),
        ("POST", "/api/work") => request.json::<shelf::Change>()?.apply()?,
        ("GET", "/api/work") => shelf::list()?,
        (method @ ("GET" | "HEAD"), path) => {
            let (kind, bytes) =
                assets::find(path).ok_or_else(|| Refusal(404, "there is no such page".into()))?;
            let send = if method == "GET" { http::send } else { http::send_head };
            return Ok(send(stream, 200, kind, bytes)?);
        }
        _ => return Err(Refusal(405, "this address does not take that method".into())),
    };
    Ok(http::send(stream, 200, "application/json", json.to_string().as_bytes())?)
}
