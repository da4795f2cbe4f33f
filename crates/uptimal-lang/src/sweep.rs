//! A function over a pool, row by row.

use crate::failure::{Failure, Result, catching};
use crate::output::json::structure;
use crate::reports::as_given;
use crate::value::{Context, List, Value, brief};
use serde_json::json;
use std::ops::Range;
use std::time::Duration;
use uptimal::census::Survey;
use uptimal_values::threads::in_order;

pub struct Sweep {
    pub pool: List,
    pub function: Value,
    /// It is given the result, or the item and the result if it has two parameters.
    pub filter: Option<Value>,
    /// For each item.
    pub timeout: Option<Duration>,
}

/// The JSON Lines of a stretch of the pool.
#[derive(Default)]
pub struct Rows {
    /// The index after the stretch.
    pub next: u64,
    pub text: String,
    /// How many of the rows are of items that a limit stopped. No filter leaves those out.
    pub stopped: u64,
}

impl Sweep {
    /// Works on all cores, and hands the rows to `take` in the pool's order.
    pub fn run(
        &self,
        context: &Context,
        indices: Range<u64>,
        mut take: impl FnMut(Rows) -> Result<()>,
    ) -> Result<()> {
        let work = |mut stretch: Range<u64>| {
            let mut rows = Rows { next: stretch.end, ..Rows::default() };
            stretch.try_for_each(|index| self.add_row(context, index, &mut rows))?;
            Ok::<_, Failure>(rows)
        };
        let mut result = Ok(());
        in_order(indices, &work, &mut |rows| {
            result = rows.and_then(&mut take);
            result.is_ok()
        });
        result
    }

    /// A checksum of items from all over the pool, or of all of them if they are few.
    pub fn probe(&self) -> Result<u32> {
        const PROBES: u64 = 1000;
        let (count, mut hasher) = (self.pool.count()?, crc32fast::Hasher::new());
        for index in (0..count).step_by(count.div_ceil(PROBES).max(1) as usize) {
            hasher.update(brief(&self.pool.get(index)).as_bytes());
        }
        Ok(hasher.finalize())
    }

    fn add_row(&self, context: &Context, index: u64, rows: &mut Rows) -> Result<()> {
        let item = self.pool.get(index);
        let kept = || {
            let result = context.call(&self.function, [item.clone()])?;
            let passes = match &self.filter {
                Some(filter @ Value::Function(function)) if function.arity() > 1 => {
                    context.call(filter, [item.clone(), result.clone()])?
                }
                Some(filter) => context.call(filter, [result.clone()])?,
                None => true.into(),
            };
            passes.boolean()?.then(|| structure(&result, 0)).transpose()
        };
        let survey = Survey::default().timeout(self.timeout);
        let (field, json) = match survey.attempt(|| Ok(vec![item.clone()]), || catching(kept))? {
            Ok(None) => return Ok(()),
            Ok(Some(result)) => ("result", result),
            Err(reason) => ("stopped", reason.into()),
        };
        rows.stopped += u64::from(field == "stopped");
        rows.text += &json!({"index": index, "item": structure(&as_given(&item), 0)?, field: json})
            .to_string();
        rows.text.push('\n');
        Ok(())
    }
}
