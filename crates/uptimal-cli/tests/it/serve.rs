//! The guards of `uptimal serve`. The page itself is tested in a browser, under `web/tests`.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

struct Server {
    process: Child,
    host: String,
    work: tempfile::TempDir,
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

impl Server {
    fn start(options: &[&str]) -> Server {
        let mut command = Command::new(env!("CARGO_BIN_EXE_uptimal"));
        let work = tempfile::tempdir().unwrap();
        let mut process = command
            .env("UPTIMAL_WORK", work.path().join("work"))
            .args(["serve", "--port", "0"])
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(url.starts_with("http://127.0.0.1:"));
        Server { process, host: url[7..].trim_end_matches('/').into(), work }
    }

    fn send(&self, request: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.replace("HOST", &self.host).as_bytes()).unwrap();
        BufReader::new(stream)
    }

    fn post(&self, path: &str, body: &Value) -> impl Iterator<Item = Value> + use<> {
        let body = body.to_string();
        let answer = self.send(&format!(
            "POST {path} HTTP/1.1\r\nHost: HOST\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ));
        answer
            .lines()
            .map(Result::unwrap)
            .skip_while(|line| !line.is_empty())
            .skip(1)
            .map(|line| serde_json::from_str(&line).unwrap())
    }

    fn run(&self, source: &str) -> Value {
        let job = json!({"job": "cell", "cells": [source], "only": [source.matches(';').count(), "text"]});
        self.post("/api/job", &job).find(|line| line["ok"].is_boolean()).unwrap()
    }
}

#[test]
fn only_its_own_page_is_answered() {
    let server = Server::start(&[]);
    for (request, status) in [
        ("GET / HTTP/1.1\r\nHost: HOST\r\n\r\n", "200"),
        ("GET /main.js HTTP/1.1\r\nHost: HOST\r\nOrigin: http://HOST\r\n\r\n", "200"),
        ("GET / HTTP/1.1\r\nHost: other.example\r\n\r\n", "403"),
        ("GET / HTTP/1.1\r\n\r\n", "403"),
        ("GET /api/work HTTP/1.1\r\nHost: other.example\r\n\r\n", "403"),
        ("PUT / HTTP/1.1\r\nHost: HOST\r\n\r\n", "405"),
        ("POST /api/job HTTP/1.1\r\nHost: HOST\r\nOrigin: http://other.example\r\n\r\n", "403"),
        ("POST /api/job HTTP/1.1\r\nHost: HOST\r\nOrigin: null\r\n\r\n", "403"),
        ("POST /api/job HTTP/1.1\r\nHost: HOST\r\nContent-Length: 999999999\r\n\r\n", "413"),
        ("POST /api/job HTTP/1.1\r\nHost: HOST\r\nContent-Length: 1\r\n\r\n{", "400"),
        ("GET /../Cargo.toml HTTP/1.1\r\nHost: HOST\r\n\r\n", "404"),
        (&format!("GET / HTTP/1.1\r\nHost: HOST\r\nPadding: {}", "x".repeat(40_000)), "431"),
        ("\0\0\0", "400"),
    ] {
        let mut answer = String::new();
        server.send(request).read_to_string(&mut answer).unwrap();
        assert_eq!(&answer[9..12], status, "{request:.80}");
    }
}

#[test]
fn expressions_reach_no_file_and_no_earlier_request() {
    let server = Server::start(&[]);
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("games.txt");
    std::fs::write(&file, "1\n").unwrap();
    assert!(
        server.run(&format!("read_games({file:?})"))["error"].as_str().unwrap().contains("file")
    );
    assert_eq!(server.run("secret = 5; secret")["text"], "5");
    assert_eq!(server.run("secret")["ok"], false);
}

#[test]
fn the_options_are_the_pages_limits() {
    let server = Server::start(&["--timeout", "600", "--max-memory", "3G"]);
    let catalogue = server.post("/api/job", &json!({"job": "catalogue"})).next().unwrap();
    assert_eq!(catalogue["usual"]["seconds"], 600.0);
    assert!(catalogue["usual"]["megabytes"].as_u64() > Some(2048));
    assert_eq!(catalogue["most"], catalogue["usual"]);
}

#[test]
fn a_runaway_costs_one_answer() {
    let server = Server::start(&["--timeout", "0.5", "--max-memory", "200M"]);
    assert_eq!(server.run("domineering(9, 9)")["kind"], "timeout");
    assert_eq!(server.run("sort(1..200000000)")["kind"], "memory");
    assert_eq!(server.run("1 + 1")["text"], "2");
}

#[cfg(target_os = "linux")]
#[test]
fn a_crash_costs_one_answer() {
    let server = Server::start(&[]);
    let mut answer =
        server.post("/api/job", &json!({"job": "cell", "cells": ["domineering(9, 9)"]}));
    assert_eq!(answer.next().unwrap()["working"]["line"], 1);
    let is_worker = |process: &std::fs::DirEntry| {
        std::fs::read_to_string(process.path().join("status"))
            .is_ok_and(|status| status.contains(&format!("\nPPid:\t{}\n", server.process.id())))
    };
    let worker = std::fs::read_dir("/proc").unwrap().flatten().find(is_worker).unwrap();
    assert!(
        Command::new("sh")
            .args(["-c", "kill -9 $0"])
            .arg(worker.file_name())
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(answer.next().unwrap()["kind"], "crash");
    assert_eq!(server.run("1 + 1")["text"], "2");
}

#[test]
fn head_gives_all_that_get_does_but_the_body() {
    let server = Server::start(&[]);
    let [get, head] = ["GET", "HEAD"].map(|method| {
        std::io::read_to_string(server.send(&format!("{method} / HTTP/1.1\r\nHost: HOST\r\n\r\n")))
            .unwrap()
    });
    assert!(get.strip_prefix(&head).unwrap().starts_with("<!doctype html>"));
}

#[test]
fn saved_work_is_replaced_only_by_one_who_has_seen_it() {
    let server = Server::start(&[]);
    let change = |id: &str, record: Value, seen: &[&str]| {
        server.post("/api/work", &json!({"id": id, "record": record, "seen": seen})).last().unwrap()
    };
    let file = server.work.path().join("work/one.json");
    assert_eq!(change("one", json!({"stamp": "a"}), &[])["is_made"], true);
    assert_eq!(change("one", json!({"stamp": "b"}), &["a"])["is_made"], true);
    assert_eq!(change("one", json!({"stamp": "c"}), &["a"])["is_made"], false);
    assert_eq!(change("one", Value::Null, &["a"])["is_made"], false);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "{\"stamp\":\"b\"}\n");
    assert_eq!(change("one", Value::Null, &["b"])["is_made"], true);
    assert!(!file.exists());

    std::fs::write(&file, "{\"stamp\": \"cut sh").unwrap();
    assert_eq!(change("one", json!({"stamp": "d"}), &["b"])["is_made"], false);
    let listed =
        std::io::read_to_string(server.send("GET /api/work HTTP/1.1\r\nHost: HOST\r\n\r\n"))
            .unwrap();
    assert!(listed.contains("\"records\":[],\"damaged\":[\""), "{listed}");

    assert_eq!(change("../beside", json!({"stamp": "e"}), &[])["ok"], false);
    assert!(!server.work.path().join("beside.json").exists());
}
