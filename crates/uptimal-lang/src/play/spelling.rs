//! The words in which a move can be typed.

use uptimal::grid::GridMove;
use uptimal::{Action, HeapMove};

/// The words of what was typed. Dashes and spaces between cells are all the same, and so is case.
pub fn words(text: &str) -> Vec<String> {
    let text = text.to_lowercase();
    let is_between_names = |place: usize| text[..place].ends_with(|c: char| c.is_alphanumeric());
    let spaced: String = text
        .char_indices()
        .map(
            |(place, c)| {
                if (c == '-' && is_between_names(place)) || "(),".contains(c) { ' ' } else { c }
            },
        )
        .collect();
    spaced.split_whitespace().map(Into::into).collect()
}

/// Each way to type `action` in full, as [`words`] would give it.
pub fn spellings(action: &Action) -> Vec<Vec<String>> {
    let spelling = match action {
        Action::OnHeap(made) => return vec![on_heap(made, false), on_heap(made, true)],
        Action::OnGrid(made) => {
            let rest = match made {
                GridMove::Place(_, symbol) => words(&symbol.to_string()),
                GridMove::Split(_, _, count) => each([count]),
                GridMove::Act(_, deed) => words(deed),
                _ => Vec::new(),
            };
            [each(made.cells()), rest].concat()
        }
        Action::Vertex(vertex) => each([vertex]),
        Action::Edge(ends, colour) => [each(colour), each(ends)].concat(),
        Action::Number(number) => each([number]),
        Action::Take(count) => [each(["take"]), each([count])].concat(),
        Action::OnPair(before, after) => [each(before), each(["to"]), each(after)].concat(),
        Action::ToHeaps(heaps) => [each(["to"]), each(heaps)].concat(),
        // A pass, or a move that is known only by its description.
        _ => words(&action.to_string()),
    };
    vec![spelling]
}

/// `9 to 2 + 5`, which may go on to say which heap is meant.
fn on_heap(made: &HeapMove, names_heap: bool) -> Vec<String> {
    let mut spelling = vec![made.size.to_string(), "to".into()];
    let left: Vec<_> = made.left.iter().map(|heap| each([heap])).collect();
    spelling.extend(if left.is_empty() { each([0]) } else { left.join(&String::from("+")) });
    if names_heap {
        spelling.extend(["heap".into(), (made.place + 1).to_string()]);
    }
    spelling.extend(made.entails.then(|| "entailing".into()));
    spelling
}

fn each(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
