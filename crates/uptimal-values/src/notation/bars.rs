//! The inside of braces, where the longest run of bars splits first: `{3|2||1}` is `{{3|2}|1}`.

/// A run of bars, and where it is in the source.
#[derive(Clone, Copy, Debug)]
pub struct Bars {
    /// How many bars.
    pub count: usize,
    /// The byte offset of the first.
    pub place: usize,
}

/// What to say of the run of bars that [`nest`] refuses.
pub const AMBIGUOUS: &str =
    "these bars are ambiguous: make one run longer, as in {3|2||1}, or add braces";

/// Nests `lists` of options, which have the runs `bars` between them, using `build` for each game.
/// With any bars the result is one game. The error is the second of two runs that tie.
pub fn nest<T>(
    lists: &mut [Vec<T>],
    bars: &[Bars],
    build: &mut impl FnMut(Vec<T>, Vec<T>) -> T,
) -> Result<Vec<T>, Bars> {
    let Some(longest) = bars.iter().map(|run| run.count).max() else {
        return Ok(std::mem::take(&mut lists[0]));
    };
    let split = bars.iter().position(|run| run.count == longest).unwrap_or_default();
    if let Some(&tie) = bars[split + 1..].iter().find(|run| run.count == longest) {
        return Err(tie);
    }
    let (before, after) = lists.split_at_mut(split + 1);
    let (left, right) = crate::limits::grow_stack(|| {
        Ok((nest(before, &bars[..split], build)?, nest(after, &bars[split + 1..], build)?))
    })?;
    Ok(vec![build(left, right)])
}
