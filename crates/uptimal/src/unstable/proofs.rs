//! Between forms and the sums that proofs are about.

use crate::form::any_form::AnyForm;
use crate::form::{Form, Kind, View};
use uptimal_proofs::goals::sum::Sum;
use uptimal_proofs::ledger::Ledger;
use uptimal_proofs::statement::Term;
use uptimal_rules::games;
use uptimal_solvers::proving;
use uptimal_values::limits::Halt;
use uptimal_values::tables::recurse_freely;
use uptimal_values::{Error, Game, Player, Result};

/// The longest text of a value that a statement may have.
const MAX_TEXT: usize = 1 << 20;

/// Whether `form` is made of values alone.
fn has_no_position(form: &Form) -> bool {
    recurse_freely(form.clone(), |form, has_none| match form.view() {
        View::Canonical(_) => true,
        View::Built(Kind::Options(sides)) => sides.iter().flatten().cloned().all(has_none),
        View::Built(Kind::Sum(a, b) | Kind::Ordinal { base: a, branch: b }) => {
            has_none(a.clone()) && has_none(b.clone())
        }
        View::Built(Kind::Negative(inner)) => has_none(inner.clone()),
        View::Built(Kind::Position(_)) => false,
    })
}

/// The summands of `form`, if each is a value or a position that its identity makes again.
pub fn terms(form: &Form) -> Option<Vec<Term>> {
    let term = |part: &Form| {
        if has_no_position(part) {
            let text = part.value().styled(Default::default()).within(MAX_TEXT)?;
            return text.parse::<Game>().is_ok().then_some(Term::Value(text));
        }
        let (unsigned, negated) = part.unsigned();
        let identity = unsigned.identity().filter(|identity| games::restore(identity).is_ok())?;
        Some(Term::of_identity(&identity, negated))
    };
    form.value_parts()?.iter().map(term).collect()
}

/// The form that those `terms` make.
pub fn restored(terms: &[Term]) -> Result<Form> {
    let mut no_script = |_: &str| unreachable!("they are values and positions");
    terms.iter().map(|term| Ok(form_of(&term.sum(&mut no_script)?))).sum()
}

/// `form` as positions plus a value. Braces that hold positions are played as they stand, as one position.
pub fn sum_of(form: &Form) -> Sum {
    let mut sum = Sum::of_value(Game::zero());
    for part in form.value_parts().unwrap_or_else(|| form.parts()) {
        match part.unsigned() {
            _ if has_no_position(&part) => sum.rest += part.value(),
            (unsigned, negated) => {
                let position = unsigned.as_position().cloned();
                let position = position.unwrap_or_else(|| AnyForm::position(unsigned.clone()));
                sum.parts.push((position, negated));
            }
        }
    }
    sum
}

pub fn form_of(sum: &Sum) -> Form {
    let parts =
        sum.parts.iter().map(|(part, negated)| Form::from(part.clone()).negated_if(*negated));
    parts.chain([sum.rest.into()]).sum()
}

/// The steps of a proof of the `claims` about `sum`: whether Left wins moving first, and whether Right does. If it
/// `is_plain`, they use no lemma.
pub fn prove(sum: &Sum, claims: [Option<bool>; 2], is_plain: bool) -> Result<Vec<u8>> {
    let (mut ledger, mut steps) = (Ledger::new(is_plain), Vec::new());
    let is_lost = |sum: &Sum| form_of(sum).is_won_second_by(Player::Right);
    for first in Player::BOTH {
        let Some(wins) = claims[first.index()] else { continue };
        let sum = first.view(sum.clone());
        let written = match is_plain {
            true => proving::write_plainly(&mut ledger.sums, sum, wins, &mut steps, &is_lost),
            false => proving::write(&mut ledger, sum, wins, &mut steps),
        };
        written.map_err(|halt| match halt {
            Halt::Cycle(_) => {
                Error::invalid("play can loop, and a proof covers only play that ends")
            }
            halt => halt.raise(),
        })?;
    }
    Ok(steps)
}
