//! Moves as people type them.

use super::Match;
use uptimal::Move;
use uptimal::internal::picture;
use uptimal_draw::boards::gesture;

/// Dashes and spaces between cells are all the same, and so is case.
fn words(text: &str) -> Vec<String> {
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

impl Match {
    /// The moves that `text` may mean: a label or its start, perhaps after a part's number and a colon.
    pub fn read(&self, text: &str) -> Vec<Move> {
        let numbered = text
            .split_once(':')
            .and_then(|(part, rest)| Some((part.trim().parse::<usize>().ok()?, rest)));
        let typed = words(numbered.map_or(text, |(_, rest)| rest));
        let mut moves = self.moves();
        moves.retain(|made| {
            !typed.is_empty() && numbered.is_none_or(|(part, _)| part == made.part() + 1)
        });
        let pictures: Vec<_> = self.position().parts().iter().map(picture).collect();
        let is_exact = |made: &&Move| {
            let by_spots = || {
                pictures[made.part()]
                    .as_ref()
                    .is_some_and(|picture| gesture(picture, made).ways.contains(&typed))
            };
            words(made.label()) == typed || words(&made.to_string()) == typed || by_spots()
        };
        let exact: Vec<Move> = moves.iter().filter(is_exact).cloned().collect();
        moves.retain(|made| words(made.label()).starts_with(&typed));
        if exact.is_empty() { moves } else { exact }
    }
}
