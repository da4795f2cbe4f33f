//! The child processes that evaluate. One that runs away or crashes is killed, and costs one answer.

use super::http::{self, Refusal};
use super::worker::{FINISHED, Job, WORN_OUT};
use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::num::NonZeroUsize;
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

const MAX_BUSY: usize = 6;
/// How long after its own time limit a silent worker is killed.
const GRACE: Duration = Duration::from_secs(5);
const TICK: Duration = Duration::from_millis(50);

pub struct WorkerPool {
    arguments: Vec<String>,
    timeout: Duration,
    /// One worker is kept between requests, with what it has already computed.
    idle: Mutex<Option<Worker>>,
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
    pub fn new(timeout: Duration, memory: u64, threads: Option<NonZeroUsize>) -> WorkerPool {
        let limits =
            [format!("--timeout={}", timeout.as_secs_f64()), format!("--max-memory={memory}")];
        let arguments = limits
            .into_iter()
            .chain(threads.map(|threads| format!("--threads={threads}")))
            .collect();
        WorkerPool { arguments, timeout, idle: Mutex::default(), busy: Arc::default() }
    }

    fn idle_or_new(&self) -> io::Result<Worker> {
        if let Some(mut worker) = self.idle.lock().unwrap_or_else(PoisonError::into_inner).take()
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
    pub fn relay(&self, job: Job, stream: &mut TcpStream) -> Result<(), Refusal> {
        let place = self.busy.clone();
        if Arc::strong_count(&place) > MAX_BUSY + 1 {
            return Err(Refusal(
                503,
                format!("{MAX_BUSY} computations are running already: stop one, or try again"),
            ));
        }
        let start = || {
            let mut worker = self.idle_or_new()?;
            writeln!(worker.input, "{}", serde_json::to_string(&job)?)?;
            Ok::<_, io::Error>(worker)
        };
        let worker = start()
            .map_err(|error| Refusal(500, format!("cannot start a computation: {error}")))?;
        // Once the answer has begun, a client that cannot be written to has left, and there is nobody to tell.
        let _ = self.pass_on(worker, stream);
        Ok(())
    }

    fn pass_on(&self, worker: Worker, stream: &mut TcpStream) -> io::Result<()> {
        http::begin(stream, "application/x-ndjson")?;
        let mut heard = Instant::now();
        let (kind, error) = loop {
            match worker.lines.recv_timeout(TICK) {
                Ok(line) if line == FINISHED => {
                    *self.idle.lock().unwrap_or_else(PoisonError::into_inner) = Some(worker);
                    return Ok(());
                }
                Ok(line) if line == WORN_OUT => return Ok(()),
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
                Err(_) if heard.elapsed().saturating_sub(GRACE) > self.timeout => {
                    break ("timeout", uptimal::Error::Timeout(self.timeout).to_string());
                }
                Err(_) => {}
            }
        };
        writeln!(stream, "{}", serde_json::json!({"ok": false, "error": error, "kind": kind}))
    }
}
