//! `uptimal verify`: checking a proof, the certificate of a period, or a saved misère quotient.

use crate::arguments::VerifyRun;
use crate::runner::{Exit, Runner, print};
use crate::{progress, proofs};
use serde_json::{Value as Json, json};
use std::path::Path;
use uptimal::Certificate;
use uptimal_lang::Failure;
use uptimal_lang::failure::guarded;
use uptimal_proofs::file::Proof;
use uptimal_proofs::lemmas::Lemma;
use uptimal_proofs::period;
use uptimal_system::files;

pub(crate) fn run(runner: &Runner, run: &VerifyRun) -> Exit {
    let report = files::read_bytes(&run.file, Proof::MAX_BYTES).and_then(|bytes| {
        runner.catch_interrupts();
        progress::showing(|| guarded(&runner.limits, || report(&run.file, &bytes, run.plain)))
    });
    match report {
        Ok(report) if runner.json => runner.print_result(&report.to_string()),
        Ok(report) => print(report["text"].as_str().unwrap_or_default()),
        Err(failure) => runner.report(&failure),
    }
}

/// What the file at `path`, which holds these `bytes`, shows. The field `text` has it in words.
pub fn report(path: &Path, bytes: &[u8], must_be_plain: bool) -> Result<Json, Failure> {
    let name = files::name(path);
    if Proof::is_started_by(bytes) {
        return Ok(proofs::verify(&name, bytes, must_be_plain)?.report());
    }
    let refuse =
        |cause: &dyn std::fmt::Display| Failure::new(format!("{name} is not verified: {cause}"));
    let text = files::decode(bytes).ok_or_else(|| refuse(&"it is no proof and no certificate"))?;
    if must_be_plain {
        return Err(refuse(
            &"only a proof of who wins can be plain, since certificates rest on theorems",
        ));
    }
    let report = match text.contains(period::FORMAT) {
        true => period_report(&text),
        false => Certificate::from_json(&text)
            .and_then(|certificate| certificate.verify())
            .map(|claim| json!({"ok": true, "text": format!("Verified: {claim}.")})),
    };
    report.map_err(|error| refuse(&error))
}

fn period_report(text: &str) -> uptimal::Result<Json> {
    let certificate = period::Certificate::from_json(text)?;
    let (code, through) = certificate.check()?;
    let period::Certificate { period, preperiod, uptimal, .. } = certificate;
    let statement = format!("the nim values of {code} have period {period} from heap {preperiod}");
    let (lemma, says) = Lemma::Period.in_words();
    let text = format!(
        "Verified: {statement}.\nIt computed the values through heap {through}, and trusts this lemma:\n  \
         {lemma}: {says}"
    );
    Ok(json!({
        "ok": true, "text": text, "statement": statement, "period": period, "preperiod": preperiod,
        "through": through, "lemmas": [{"lemma": lemma, "says": says}], "written_by": uptimal,
    }))
}
