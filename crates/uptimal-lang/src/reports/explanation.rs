//! `explain`: the simplification of a form, in words.

use crate::failure::Result;
use crate::value::{Document, Object, Record, Value};
use uptimal::{Explanation, Game, Player, Step};

impl Object for Explanation {
    fn kind(&self) -> &'static str {
        "explanation"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::default();
        for (player, options) in Player::BOTH.into_iter().zip(&self.options) {
            document = match options.is_empty() {
                true => document.line(format!("{player} has no options.")),
                false => document
                    .line(format!("{player}'s options are worth "))
                    .values(options.clone(), "")
                    .words("."),
            };
        }
        document = self.steps.iter().fold(document, tell);
        document = document.line(match self.steps.is_empty() {
            true => "No option is dominated or reversible, so this is the canonical form: ",
            false => "What is left is the canonical form: ",
        });
        Ok(conclude(document, self.value).words("."))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let [left, right] = self.options.clone();
        vec![
            ("left_options", left.into()),
            ("right_options", right.into()),
            ("steps", self.steps.iter().map(record).collect::<Vec<_>>().into()),
            ("value", self.value.into()),
        ]
    }
}

fn tell(document: Document, step: &Step) -> Document {
    match step {
        Step::Dominated { player, option, by } => document
            .line(format!("{player}'s option "))
            .value(*option)
            .words(" is dominated by ")
            .value(*by)
            .words(", so delete it."),
        Step::Reversible { player, option, through, replacements } => document
            .line(format!("{player}'s option "))
            .value(*option)
            .words(" reverses through ")
            .value(*through)
            .words(format!(
                ", which is at least as good for {} as the whole game, so replace it by ",
                player.opponent()
            ))
            .values(replacements.clone(), "nothing")
            .words("."),
        _ => document,
    }
}

/// The canonical form, with its options spelled out first if its name hides them.
fn conclude(document: Document, value: Game) -> Document {
    if value.styled(uptimal::Style::Text).shortened(20).starts_with('{') {
        return document.value(value);
    }
    let side = |document: Document, player| {
        let options = value.options(player).into_iter().enumerate();
        options.fold(document, |document, (place, option)| {
            document.words(if place == 0 { "" } else { "," }).value(option)
        })
    };
    side(side(document.words("{"), Player::Left).words("|"), Player::Right)
        .words("} = ")
        .value(value)
}

fn record(step: &Step) -> Record {
    let head = |kind: &str, player: &Player, option: &Game| {
        vec![("kind", kind.into()), ("player", (*player).into()), ("option", (*option).into())]
    };
    Record(match step {
        Step::Dominated { player, option, by } => {
            [head("dominated", player, option), vec![("by", (*by).into())]].concat()
        }
        Step::Reversible { player, option, through, replacements } => {
            let rest =
                vec![("through", (*through).into()), ("replacements", replacements.clone().into())];
            [head("reversible", player, option), rest].concat()
        }
        _ => Vec::new(),
    })
}
