//! When a search is saved, and how much of it.
//!
//! A kill loses the time between two saves, and that which the second takes. So saves start [`LEAST_INTERVAL`] apart,
//! or a twentieth of all the work so far, and each is kept to a quarter of that by leaving out the cheapest entries.

use super::checkpoint::{Checkpoint, Done};
use super::question::Answer;
use std::time::{Duration, Instant};
use uptimal::unstable::visited;
use uptimal_lang::Failure;
use uptimal_values::limits::releases;

const LEAST_INTERVAL: Duration = Duration::from_secs(4);

pub struct Saver<'a> {
    checkpoint: Checkpoint<'a>,
    /// What the earlier runs did.
    before: Done,
    started: Instant,
    last_save: Instant,
    least_effort: u8,
    /// How often the tables had been emptied for want of memory, when they were last looked at.
    releases: u32,
}

impl<'a> Saver<'a> {
    pub fn new(checkpoint: Checkpoint<'a>, before: Done) -> Saver<'a> {
        let now = Instant::now();
        Saver {
            checkpoint,
            before,
            started: now,
            last_save: now,
            least_effort: 0,
            releases: releases(),
        }
    }

    fn done(&self, answer: Option<Answer>) -> Done {
        let milliseconds = self.started.elapsed().as_millis() as u64;
        Done {
            nodes: self.before.nodes.saturating_add(visited()),
            milliseconds: self.before.milliseconds.saturating_add(milliseconds),
            answer,
        }
    }

    fn interval(&self) -> Duration {
        LEAST_INTERVAL.max(Duration::from_millis(self.done(None).milliseconds / 20))
    }

    pub fn save_if_due(&mut self) -> Result<(), Failure> {
        if self.last_save.elapsed() < self.interval() {
            return Ok(());
        }
        self.save(None)?;
        match self.last_save.elapsed() {
            took if took > self.interval() / 4 => self.least_effort += 1,
            took if took < self.interval() / 16 => {
                self.least_effort = self.least_effort.saturating_sub(1)
            }
            _ => {}
        }
        self.least_effort = self.least_effort.min(MOST_EFFORT);
        Ok(())
    }

    /// Tables that have just been emptied are not saved, since the last save holds far more.
    pub fn save(&mut self, answer: Option<Answer>) -> Result<(), Failure> {
        self.last_save = Instant::now();
        let were_emptied = std::mem::replace(&mut self.releases, releases()) != self.releases;
        match were_emptied && answer.is_none() {
            true => Ok(()),
            false => self.checkpoint.save(self.done(answer), self.least_effort),
        }
    }
}

/// Entries that took some hundreds of nodes are always saved, however slow the disk is.
const MOST_EFFORT: u8 = 9;
