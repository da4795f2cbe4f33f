//! Loopy games.

use super::games;
use crate::declare::function;
use crate::failure::Result;
use crate::reports::list_of;
use crate::value::{Context, Document, Object, Topic, Value, simplified};
use std::sync::Arc;
use uptimal::{Form, LoopyNimValue, Player};
use uptimal_rules::entry;

pub fn topic() -> Topic {
    let mut functions = vec![
        function("loopy(definitions)", |context: Context, text: Arc<str>| {
            context.loopy_definitions(&text)
        })
        .about("The loopy game with these named positions, which starts at the first.")
        .example("outcome(loopy(\"a={b|0}; b={a,1|}\"))", "N"),
        function("onside(game)", |form: Form| form.side(Player::Left))
            .about("The canonical stopper that equals the game if Left wins all endless play.")
            .example("onside({0|dud})", "1"),
        function("offside(game)", |form: Form| form.side(Player::Right))
            .about("The canonical stopper that equals the game if Right wins all endless play.")
            .example("offside({0|dud})", "{0|off}"),
        function("is_stopper(game)", |form: Form| {
            form.is_stopper() || simplified(&form).is_ok_and(|simple| simple.is_stopper())
        })
        .about("Whether the game equals one with no endless run of alternating moves.")
        .example("[is_stopper(over), is_stopper(dud)]", "[true, false]"),
        function("drawing_moves(game, player)", |form: Form, player: Player| {
            list_of(form.drawing_moves(player))
        })
        .about("The moves after which a player cannot be beaten, but cannot win either.")
        .example("drawing_moves({pass,-1|pass}, left)", "[pass]"),
    ];
    functions.extend(games::of(entry::Topic::Loopy));
    Topic { title: "Loopy games", functions }
}

pub fn constants() -> [(&'static str, Value); 6] {
    let games = [
        ("on", Form::on()),
        ("off", Form::off()),
        ("over", Form::over()),
        ("under", Form::under()),
        ("upon", Form::upon()),
        ("dud", Form::dud()),
    ];
    games.map(|(name, form)| (name, form.into()))
}

impl Object for LoopyNimValue {
    fn kind(&self) -> &'static str {
        "infinite nim value"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        match self {
            LoopyNimValue::Infinite(options) => {
                vec![("options", options.iter().cloned().collect::<Vec<_>>().into())]
            }
            LoopyNimValue::Finite(_) => Vec::new(),
        }
    }
}
