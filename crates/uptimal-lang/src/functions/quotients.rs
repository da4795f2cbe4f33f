//! Misère quotients and their certificates.

use super::own_rules::OwnRuleset;
use crate::declare::{FromValue, function};
use crate::failure::{Result, fail, raising};
use crate::value::{Document, Object, Record, Topic, Value};
use uptimal::rulesets::HeapGame;
use uptimal::{Quotient, Word};

/// The heaps whose images are printed. The field has them all.
const LISTED_HEAPS: u64 = 200;

pub fn topic() -> Topic {
    let functions = vec![
        function("quotient(ruleset, last)", quotient)
            .about(
                "The verified misère quotient of the positions whose heaps are at most `last`, or \
                 of all positions. The fields are `order`, `p_count`, `p_portion`, `generators`, \
                 `relations`, `pretending` (from heap 0), `growth`, `last_heap`, `is_full`, and \
                 for a full one `period` and `preperiod`.",
            )
            .example(
                "quotient(nim, 2)",
                "Misère quotient of the heaps up to 2, verified: order 6, with 2 P-elements.\n\
                 Generators: a (heap 1), b (heap 2)\n\
                 Relations: a^2 = 1, b^3 = b\n\
                 P-portion: a, b^2\n\
                 It grows at: heap 1 (order 2), heap 2 (order 6)\n\
                 Pretending function from heap 1: a, b",
            )
            .example(
                "[[q.order, q.period, q.preperiod] for q in [quotient(kayles)]]",
                "[[40, 12, 71]]",
            ),
        function("certificate(quotient)", |quotient: Quotient| quotient.certificate().to_json())
            .about("A quotient as JSON text, which `uptimal verify` rechecks.")
            .example(
                "certificate(quotient(nim, 1))[0..34]",
                "{\"format\":\"uptimal-misere-quotient\"",
            ),
    ];
    Topic { title: "Misère quotients", functions }
}

fn quotient(ruleset: Value, last: Option<u64>) -> Result<Quotient> {
    if crate::value::played_out::is_on() {
        fail!("a quotient is about all sums at once, so it cannot be played out");
    }
    let Some(own) = ruleset.as_object::<OwnRuleset>() else {
        return Ok(HeapGame::from_value(&ruleset)?.quotient(last)?);
    };
    let Some(last) = last else {
        fail!(
            "no theorem can prove a full quotient of your own ruleset: give the last heap of a \
             partial one"
        );
    };
    Ok(Quotient::of_rules(|heap| raising(own.heap_options(heap)), last)?)
}

impl FromValue for Quotient {
    const KIND: &'static str = "quotient";

    fn from_value(value: &Value) -> Result<Quotient> {
        value.as_object().cloned().ok_or_else(|| value.is_not("a quotient"))
    }
}

fn letter(generator: usize) -> String {
    let round = if generator < 26 { String::new() } else { format!("_{}", generator / 26) };
    format!("{}{round}", char::from(b'a' + (generator % 26) as u8))
}

fn spelled(word: &Word) -> String {
    let factor = |(generator, &power): (usize, &u32)| match power {
        0 => None,
        1 => Some(letter(generator)),
        _ => Some(format!("{}^{power}", letter(generator))),
    };
    Some(word.iter().enumerate().filter_map(factor).collect::<Vec<_>>().join(" "))
        .filter(|text| !text.is_empty())
        .unwrap_or("1".into())
}

/// Words split by commas, with their powers raised in LaTeX.
fn formulas(texts: impl Iterator<Item = String>) -> [String; 3] {
    let text = texts.collect::<Vec<_>>().join(", ");
    let raised = |factor: &str| {
        factor.split_once('^').map_or(factor.into(), |(base, power)| {
            let digits = power.trim_end_matches(',');
            format!("{base}^{{{digits}}}{}", &power[digits.len()..])
        })
    };
    let latex = text
        .split(' ')
        .map(raised)
        .collect::<Vec<String>>()
        .join(" ")
        .replace(", ", ",\\allowbreak\\ ");
    [text.clone(), text, latex]
}

fn images(quotient: &Quotient) -> impl Iterator<Item = String> {
    (0..=quotient.last_heap())
        .filter_map(|heap| quotient.image(heap))
        .map(|image| spelled(&quotient.word(image)))
}

fn relations(quotient: &Quotient) -> impl Iterator<Item = String> {
    quotient.relations().into_iter().map(|(a, b)| format!("{} = {}", spelled(&a), spelled(&b)))
}

fn p_portion(quotient: &Quotient) -> impl Iterator<Item = String> {
    quotient.p_portion().into_iter().map(|element| spelled(&quotient.word(element)))
}

impl Object for Quotient {
    fn kind(&self) -> &'static str {
        if self.period().is_some() { "quotient" } else { "partial quotient" }
    }

    fn show(&self) -> Result<Document> {
        let (scope, needed) = match self.period() {
            Some(period) => {
                (format!("all positions, with {period}"), period.preperiod + period.period - 1)
            }
            None => (format!("the heaps up to {}", self.last_heap()), self.last_heap()),
        };
        let generators = self
            .generators()
            .into_iter()
            .enumerate()
            .map(|(place, heap)| format!("{} (heap {heap})", letter(place)));
        let growth =
            self.growth().iter().map(|(heap, order)| format!("heap {heap} (order {order})"));
        Ok(Document::default()
            .line(format!(
                "Misère quotient of {scope}, verified: order {}, with {} P-elements.",
                self.order(),
                self.p_portion().len()
            ))
            .line(format!("Generators: {}", generators.collect::<Vec<_>>().join(", ")))
            .line("Relations: ")
            .styled(formulas(relations(self)))
            .line("P-portion: ")
            .styled(formulas(p_portion(self)))
            .line(format!("It grows at: {}", growth.collect::<Vec<_>>().join(", ")))
            .line("Pretending function from heap 1: ")
            .styled(formulas(images(self).skip(1).take(needed.min(LISTED_HEAPS) as usize)))
            .words(if needed > LISTED_HEAPS {
                ", and so on (see the field pretending)"
            } else {
                ""
            }))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let texts =
            |texts: &mut dyn Iterator<Item = String>| Value::from(texts.collect::<Vec<_>>());
        let growth: Vec<Record> = self
            .growth()
            .iter()
            .map(|&(heap, order)| Record(vec![("heap", heap.into()), ("order", order.into())]))
            .collect();
        let mut fields = vec![
            ("order", self.order().into()),
            ("p_count", self.p_portion().len().into()),
            ("p_portion", texts(&mut p_portion(self))),
            ("generators", self.generators().into()),
            ("relations", texts(&mut relations(self))),
            ("pretending", texts(&mut images(self))),
            ("growth", growth.into()),
            ("last_heap", self.last_heap().into()),
            ("is_full", self.period().is_some().into()),
        ];
        fields.extend(self.period().into_iter().flat_map(|period| {
            [("period", period.period.into()), ("preperiod", period.preperiod.into())]
        }));
        fields
    }
}
