//! The guards of `uptimal serve`. The page itself is tested in a browser, under `web/tests`.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

struct Server {
    process: Child,
    host: String,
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
        let mut process = command
            .args(["serve", "--port", "0"])
            .args(options)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let url = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(url.starts_with("http://127.0.0.1:"));
        Server { process, host: url[7..].trim_end_matches('/').into() }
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
        self.post("/api/run", &json!({"source": source})).last().unwrap()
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
        ("POST /api/run HTTP/1.1\r\nHost: HOST\r\nOrigin: http://other.example\r\n\r\n", "403"),
        ("POST /api/run HTTP/1.1\r\nHost: HOST\r\nOrigin: null\r\n\r\n", "403"),
        ("POST /api/run HTTP/1.1\r\nHost: HOST\r\nContent-Length: 999999999\r\n\r\n", "413"),
        ("POST /api/run HTTP/1.1\r\nHost: HOST\r\nContent-Length: 1\r\n\r\n{", "400"),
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
    let mut answer = server.post("/api/run", &json!({"source": "domineering(9, 9)"}));
    assert_eq!(answer.next().unwrap()["line"], 1);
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
fn every_move_on_a_board_can_be_clicked() {
    let server = Server::start(&[]);
    for expression in [
        "cram(2, 3)",
        "clobber(2, 2)",
        "amazons(\"x..|..o\")",
        "konane(4, 4)",
        "nogo(2, 2)",
        "fission(3, 3)",
        "king_dirt(\"x..\", 1, 1)",
        "sheep([[3, 0, 0, -2]])",
        "toads_and_frogs(\"tf.\")",
        "toppling_dominoes(\"lre\")",
        "ski_jumps(\"L..|R..|...\")",
        "col(cycle(4))",
        "arc_kayles(path(4))",
        "hackenbush(\"lre\")",
        "nim(2, 2, 100)",
        "kayles(5, 5)",
        "grundys_game(7)",
        "wythoff(2, 3)",
        "moore(2)(1, 2, 3)",
        "welter(1, 4)",
        "fibonacci_nim(6)",
        "sylver(4, 5)",
        "top_entails(3, 1)",
        "-domineering(2, 2)",
    ] {
        let table = server.post("/api/play", &json!({"expression": expression})).last().unwrap();
        let (svg, moves) =
            (table["parts"][0]["svg"].as_str().unwrap(), table["moves"].as_array().unwrap());
        assert!(!moves.is_empty(), "{expression}");
        for made in moves {
            let spots =
                made["ways"][0].as_array().unwrap_or_else(|| panic!("{expression}: {made}"));
            assert!(
                spots.iter().all(|spot| svg.contains(&format!("data-target={spot}"))),
                "{expression}: {made}"
            );
        }
    }
}
