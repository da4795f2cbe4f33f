//! The child processes that evaluate. One that runs away or crashes is killed, and costs one answer.

use super::http::{self, Refusal};
use super::worker::allowance;
use crate::arguments::Options;
use serde_json::Value as Json;
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use uptimal_page::{Allowance, FINISHED, WORN_OUT};

const MAX_BUSY: usize = 6;
/// How long after its own time limit a silent worker is killed.
const GRACE: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(50);

pub struct WorkerPool {
    arguments: Vec<String>,
    allowance: Allowance,
    /// Workers are kept between requests, with what they have already computed: one for worksheets, and one for the
    /// rest, so that to stop a game costs a worksheet nothing.
    idle: [Mutex<Option<Worker>>; 2],
    /// Each request in progress holds a clone.
    busy: Arc<()>,
}

struct Worker {
    process: Child,
    input: ChildStdin,
    lines: Receiver<String>,
}

impl Drop for Worker {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl WorkerPool {
    pub fn new(options: &Options) -> WorkerPool {
        let arguments = [
            options.timeout.map(|timeout| format!("--timeout={}", timeout.as_secs_f64())),
            options.max_memory.map(|memory| format!("--max-memory={memory}")),
            options.threads.map(|threads| format!("--threads={threads}")),
        ];
        WorkerPool {
            arguments: arguments.into_iter().flatten().collect(),
            allowance: allowance(options),
            idle: Default::default(),
            busy: Arc::default(),
        }
    }

    fn idle(&self, job: &Json) -> MutexGuard<'_, Option<Worker>> {
        self.idle[usize::from(job["job"] == "cell")].lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn idle_or_new(&self, job: &Json) -> io::Result<Worker> {
        if let Some(mut worker) = self.idle(job).take()
            && matches!(worker.process.try_wait(), Ok(None))
        {
            return Ok(worker);
        }
        let mut command = crate::launcher::command()?;
        let mut process = command
            .arg("serve-worker")
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (input, output) =
            process.stdin.take().zip(process.stdout.take()).ok_or(io::ErrorKind::BrokenPipe)?;
        let (sender, lines) = sync_channel(4);
        let worker = Worker { process, input, lines };
        std::thread::Builder::new().spawn(move || {
            BufReader::new(output)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        })?;
        Ok(worker)
    }

    /// Has a worker do `job`, and passes its lines of JSON on as they come.
    pub fn relay(&self, job: &Json, stream: &mut TcpStream) -> Result<(), Refusal> {
        let place = self.busy.clone();
        if Arc::strong_count(&place) > MAX_BUSY + 1 {
            return Err(Refusal(
                503,
                format!("{MAX_BUSY} computations are running already: stop one, or try again"),
            ));
        }
        let start = || {
            let mut worker = self.idle_or_new(job)?;
            worker.input.write_all(format!("{job}\n").as_bytes())?;
            Ok::<_, io::Error>(worker)
        };
        let worker = start()
            .map_err(|error| Refusal(500, format!("cannot start a computation: {error}")))?;
        // Once the answer has begun, a client that cannot be written to has left, and there is nobody to tell.
        let _ = self.pass_on(job, worker, stream);
        Ok(())
    }

    fn pass_on(&self, job: &Json, worker: Worker, stream: &mut TcpStream) -> io::Result<()> {
        http::begin(stream, "application/x-ndjson")?;
        let (mut heard, timeout) = (Instant::now(), self.allowance.time(job["seconds"].as_u64()));
        let (kind, error) = loop {
            match worker.lines.recv_timeout(TICK) {
                Ok(line) if line == FINISHED || line == WORN_OUT => {
                    *self.idle(job) = Some(worker).filter(|_| line == FINISHED);
                    return stream.write_all((line + "\n").as_bytes());
                }
                Ok(line) => {
                    stream.write_all((line + "\n").as_bytes())?;
                    heard = Instant::now();
                }
                Err(RecvTimeoutError::Disconnected) => {
                    break (
                        "crash",
                        "the computation ended abnormally, perhaps for want of memory".into(),
                    );
                }
                Err(_) if http::has_left(stream) => return Ok(()),
                Err(_) if heard.elapsed().saturating_sub(GRACE) > timeout => {
                    break ("timeout", uptimal::Error::Timeout(timeout).to_string());
                }
                Err(_) => {}
            }
        };
        writeln!(stream, "{}", serde_json::json!({"ok": false, "error": error, "kind": kind}))
    }
}
