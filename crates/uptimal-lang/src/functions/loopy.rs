//! Loopy games.

use crate::declare::function;
use crate::failure::Result;
use crate::reports::list_of;
use crate::value::{Context, Document, Object, Topic, Value, simplified};
use std::sync::Arc;
use uptimal::{Form, LoopyNimValue, Player, rulesets};

pub fn topic() -> Topic {
    let functions = vec![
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
        function("backsliding_toads_and_frogs(board)", |board: Arc<str>| {
            rulesets::backsliding_toads_and_frogs(&*board)
        })
        .about("Toads and Frogs in which a piece may also slide one cell backwards.")
        .example("backsliding_toads_and_frogs(\"t.\")", "on"),
        super::boards::on_grid("fox_and_geese(board, columns)", |grid| {
            rulesets::fox_and_geese(grid)
        })
        .about(
            "Fox and Geese: Left moves a goose `g` one step diagonally up, and Right the fox `f` \
             one step along any diagonal. The usual board has the geese on the bottom row and the \
             fox at the top.",
        )
        .example("fox_and_geese(\"f.|..\")", "off"),
    ];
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
