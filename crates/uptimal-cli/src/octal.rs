//! `uptimal octal`: a long run of nim values.

use crate::arguments::OctalRun;
use crate::checkpoint::{self, Checkpoint};
use crate::progress::Meter;
use crate::runner::{Exit, Runner};
use crate::saving::write_output;
use serde_json::json;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use uptimal::rulesets::HeapGame;
use uptimal::{NimValues, Period, Periodicity, RareHeaps};
use uptimal_lang::Failure;
use uptimal_proofs::period::{Certificate, Colouring};
use uptimal_rules::heaps::Code;
use uptimal_system::provenance;

/// Each stretch of heaps is sized to take about this long, and is saved when it is done.
const STRETCH: Duration = Duration::from_millis(500);
const LISTED_RARE_HEAPS: usize = 20;

pub fn run(runner: &Runner, run: &OctalRun) -> Exit {
    runner.catch_interrupts();
    match runner.limits.run(|| report(run, runner.json)).map_err(Failure::from).flatten() {
        Ok(report) => runner.print_result(&report),
        Err(failure) => runner.report(&failure),
    }
}

fn report(run: &OctalRun, as_json: bool) -> Result<String, Failure> {
    let game = if matches!(run.code.as_str(), "grundy" | "grundys_game") {
        HeapGame::grundys_game()
    } else {
        HeapGame::octal(&run.code)?
    };
    if run.to > NimValues::MAX_HEAP {
        // The library words the refusal.
        game.nim_values(run.to)?;
    }
    if let Some(first) = run.from.filter(|&first| first > run.to) {
        return Err(Failure::new(format!("--from {first} is past the last heap, {}", run.to)));
    }
    run.proof.iter().try_for_each(|path| crate::proofs::check_path(path))?;
    let values = compute(&game, run)?;
    if let Some(path) = &run.export {
        write(run, path, |file| export(&values, run.from.unwrap_or(0), path, file))?;
    }
    let (periodicity, rare, (heap, largest)) =
        (game.period(Some(run.to))?, game.rare_heaps(run.to)?, values.largest());
    if let Some(path) = &run.proof {
        certify(run, periodicity, &rare, path)?;
    }
    let text = format!(
        "{game} to heap {}\nLargest value: {largest}, first at heap {heap}\n{}\n{periodicity}",
        run.to,
        describe_rare(&rare)
    );
    if !as_json {
        return Ok(text);
    }
    let observed =
        if let Periodicity::Unproved { observed, .. } = periodicity { observed } else { None };
    let report = json!({
        "ok": true, "text": text, "game": game.to_string(), "to": run.to, "largest": largest, "largest_at": heap,
        "mask": rare.mask, "flipped_parity": rare.flipped_parity, "rare_heaps": rare.heaps,
        "proved": periodicity.proved().map(period_json), "observed": observed.map(period_json),
    });
    Ok(report.to_string())
}

fn period_json(period: Period) -> serde_json::Value {
    json!({"period": period.period, "preperiod": period.preperiod, "saltus": period.saltus})
}

fn compute(game: &HeapGame, run: &OctalRun) -> Result<NimValues, Failure> {
    let mut saved = None;
    if let Some(folder) = &run.checkpoint {
        let (checkpoint, bytes) = Checkpoint::open(folder, &game.to_string())?;
        game.restore(checkpoint::decode(&bytes)).map_err(|error| {
            Failure::new(format!(
                "the checkpoint {} is damaged: {error}; it has been left as it is",
                folder.display()
            ))
        })?;
        saved = Some(checkpoint);
    }
    let mut last = saved.as_ref().map_or(0, Checkpoint::heaps).min(run.to);
    let (mut meter, mut stretch) = (Meter::new(last, run.to, "heaps"), 1024);
    loop {
        let started = Instant::now();
        last = run.to.min(last + stretch);
        let values = game.nim_values(last)?;
        let quick = started.elapsed() < STRETCH;
        let done = last == run.to || values.is_periodic();
        if let Some(checkpoint) = saved.as_mut().filter(|checkpoint| checkpoint.heaps() <= last) {
            checkpoint.save((checkpoint.heaps()..=last).filter_map(|heap| values.get(heap)))?;
        }
        meter.show(last);
        if done {
            return Ok(game.nim_values(run.to)?);
        }
        stretch = if quick { 2 * stretch } else { (stretch * 3 / 4).max(16) };
    }
}

fn describe_rare(rare: &RareHeaps) -> String {
    let flipped = rare.flipped_parity.map_or(String::new(), |parity| {
        format!(", flipped at {} heaps", ["even", "odd"][parity as usize])
    });
    let listed = match &rare.heaps[..] {
        [] => String::new(),
        [.., last] if rare.heaps.len() > LISTED_RARE_HEAPS => format!(", the last at {last}"),
        heaps => format!(": {}", heaps.iter().map(u64::to_string).collect::<Vec<_>>().join(", ")),
    };
    format!("Rare heaps: {} under the mask {:#b}{flipped}{listed}", rare.heaps.len(), rare.mask)
}

fn write(
    run: &OctalRun,
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let file = path.display();
    if run.checkpoint.as_ref().is_some_and(|folder| checkpoint::owns(folder, path)) {
        return Err(Failure::new(format!(
            "{file} is part of the checkpoint: export to another file"
        )));
    }
    write_output(path, write).map_err(|error| Failure::new(format!("cannot write {file}: {error}")))
}

fn export(values: &NimValues, first: u64, path: &Path, file: &mut dyn Write) -> io::Result<()> {
    let is_csv = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("csv"));
    let (header, between) = if is_csv { ("heap,nim_value\n", ',') } else { ("", ' ') };
    file.write_all(header.as_bytes())?;
    values
        .iter()
        .enumerate()
        .skip(first as usize)
        .inspect(|_| uptimal::limits::poll())
        .try_for_each(|(heap, value)| writeln!(file, "{heap}{between}{value}"))
}

/// Writes the certificate of a period that the theorem of Guy and Smith proves.
fn certify(
    run: &OctalRun,
    periodicity: Periodicity,
    rare: &RareHeaps,
    path: &Path,
) -> Result<(), Failure> {
    let code = Code::parse(&run.code).ok().filter(Code::has_periodicity_theorem);
    let Some((code, period)) = code.zip(periodicity.proved()) else {
        let cause = "there is a certificate only for a period that the values prove, in a game with a finite code";
        return Err(Failure::new(format!("{cause}. {periodicity}")));
    };
    let colouring = Colouring { mask: rare.mask, flipped_parity: rare.flipped_parity };
    let certificate =
        Certificate::new(provenance::json(), &code, (period.period, period.preperiod), colouring);
    write(run, path, |file| writeln!(file, "{}", serde_json::to_string_pretty(&certificate)?))
}
