//! Values as the cases of a survey, and failures as its errors.

use crate::failure::{Cause, Failure};
use crate::value::{Value, brief};
use uptimal::census::{Case, CaseError, Extent, Limit, joint_extent};
use uptimal::limits::descend;
use uptimal::scoring::Scoring;
use uptimal_scoring::games::parts_of;
use uptimal_scoring::part::Part;

impl Case for Value {
    fn extent(&self) -> Extent {
        let of_all = |values: &mut dyn Iterator<Item = Value>| {
            descend(|| joint_extent(values.map(|value| value.extent())))
        };
        if let Some(game) = self.as_object::<Scoring>() {
            let size = parts_of(game).iter().map(Part::size).fold(0, u64::saturating_add);
            return Extent { size, material: game.lead().unsigned_abs(), ..Extent::default() };
        }
        match (self, self.any_form()) {
            (_, Ok(form)) => form.extent(),
            (Value::Text(text), _) => Extent { size: text.len() as u64, ..Extent::default() },
            (Value::List(list), _) if let Ok(mut items) = list.iter() => of_all(&mut items),
            (Value::Object(object), _) => {
                of_all(&mut object.fields().into_iter().map(|field| field.1))
            }
            _ => Extent::default(),
        }
    }
}

impl CaseError<Value> for Failure {
    fn limit(&self) -> Option<Limit> {
        match self.cause() {
            Cause::Timeout => Some(Limit::Time),
            Cause::Memory => Some(Limit::Memory),
            Cause::Interrupted => Some(Limit::Interrupt),
            Cause::Input => self.is_too_large().then_some(Limit::Size),
        }
    }

    fn in_case(self, items: &[Value]) -> Failure {
        let case = if let [item] = items { brief(item) } else { brief(&items.to_vec().into()) };
        self.reworded(|message| format!("{message} (in the case {case})"))
    }

    fn with_progress(self, progress: String) -> Failure {
        self.reworded(|message| format!("{message}; {progress}"))
    }
}
