//! The page's jobs, asked as the page asks them. The page itself is tested in browsers.

mod gallery;
mod play;
mod worksheet;

use serde_json::Value as Json;
use uptimal_page::{Allowance, Engine};

fn engine() -> Engine {
    Engine::new(Allowance {
        timeout: None,
        usual_memory: 8 << 30,
        most_memory: 8 << 30,
        threads: Some(1),
    })
}

/// The results and failures of a job, without the lines that tell of its progress.
fn answers(engine: &mut Engine, job: &Json) -> Vec<Json> {
    let mut lines: Vec<Json> = Vec::new();
    engine.answer(&job.to_string(), &mut |line| lines.push(serde_json::from_str(line).unwrap()));
    assert_eq!(lines.pop().unwrap()["finished"], true);
    lines.retain(|line| line["ok"].is_boolean());
    lines
}

fn ask(job: Json) -> Json {
    answers(&mut engine(), &job).pop().unwrap()
}

fn items(list: &Json) -> &[Json] {
    list.as_array().unwrap_or_else(|| panic!("this is no list: {list}"))
}
