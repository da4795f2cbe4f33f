//! The limits that an engine's host sets, within which its user may choose.

use std::time::Duration;

const USUAL_TIME: Duration = Duration::from_secs(60);
const MOST_TIME: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(Clone, Copy)]
pub struct Allowance {
    /// The time for one statement, if the host insists on one.
    pub timeout: Option<Duration>,
    /// In bytes.
    pub usual_memory: u64,
    pub most_memory: u64,
    pub threads: Option<usize>,
}

impl Allowance {
    /// The time for one statement, if the user has chosen so many `seconds`.
    pub fn time(&self, seconds: Option<u64>) -> Duration {
        let wanted = seconds.map(Duration::from_secs).or(self.timeout);
        wanted.unwrap_or(USUAL_TIME).min(self.timeout.unwrap_or(MOST_TIME))
    }

    pub(crate) fn memory(&self, megabytes: Option<u32>) -> u64 {
        megabytes.map_or(self.usual_memory, |wanted| u64::from(wanted) << 20).min(self.most_memory)
    }
}
