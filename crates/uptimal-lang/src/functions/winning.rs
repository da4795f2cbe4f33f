//! Who wins, and where to move.

use super::other_sums::Entailing;
use crate::declare::{FromValue, function};
use crate::failure::{Failure, Result};
use crate::reports::{BinaryColumns, Description, list_of};
use crate::value::{Topic, Value, played_out};
use uptimal::internal::entailing_form;
use uptimal::rulesets::TopEntails;
use uptimal::{Form, Player};

pub fn topic() -> Topic {
    let functions = vec![
        function("describe(game)", |game: Playable| match game { Playable::Form(form) => Value::from(Description::of(form)), Playable::Entailing(game) => Entailing(game).into() })
            .about("Each part's value, the canonical form, the outcome, the mean, the temperature and each player's winning moves. The fields are `parts`, `value`, `outcome`, `mean`, `temperature`, `left_moves` and `right_moves`.")
            .example("describe(nim(1, 2) + {2|0}).outcome", "L"),
        function("outcome(game)", |game: Playable| match game { Playable::Form(form) => form.outcome(), Playable::Entailing(game) => game.outcome() })
            .about("Who wins: `L` or `R` whoever starts, `N` the next player, or `P` the previous one. With draws it is `D`, or the results if Left and if Right starts: `LD`, `DL`, `RD` or `DR`.")
            .example("[outcome(g) for g in [1, -1, *, 0]]", "[L, R, N, P]"),
        function("wins_first(game, player, misere)", |game: Playable, player: Player, misere: Option<bool>| game.choose(misere, |form, misere| if misere { form.misere_wins_first(player) } else { form.wins_first(player) }, |game| game.outcome().wins_first(player)))
            .about("Whether a player wins moving first.")
            .example("wins_first(^, right)", "false"),
        function("winning_moves(game, player, misere)", |game: Playable, player: Player, misere: Option<bool>| game.choose(misere, |form, misere| list_of(if misere { form.misere_winning_moves(player) } else { form.winning_moves(player) }), |game| game.winning_moves().into_iter().map(Value::from).collect()))
            .about("Every move with which a player wins, on the boards as they were given. A move has a `label`, the `part` that it is in (counted from 0), that part `after` it, and the whole `result`.")
            .example("winning_moves(domineering(2, 2), left)", "[a1-a2, b1-b2]")
            .example("winning_moves(nim(1, 1, 5), left, misere = true)", "[5 to 1]")
            .example("len(winning_moves(nim(1000000000000) + 1, left))", "1000000000000"),
        function("winning_move(game, player, misere)", |game: Playable, player: Player, misere: Option<bool>| {
            let in_form = |form: Form, misere| if misere { form.misere_winning_move(player) } else { form.winning_move(player) }.map(Value::from);
            game.choose(misere, in_form, |game| game.winning_moves().into_iter().next().map(Value::from))?.ok_or_else(|| Failure::new(format!("{player} has no winning move")))
        })
        .about("One move with which a player wins. It is an error if there is none: ask `wins_first` beforehand.")
        .example("winning_move(nim(5, 2, 4), left)", "2 to 1")
        .example("form(winning_move(nim(5, 2, 4), left).result)", "nim(5, 1, 4)"),
        function("moves(game, player)", |form: Form, player: Player| list_of(form.moves(player)))
            .about("Every move that a player has, with the same fields as a winning move.")
            .example("moves(clobber(\"xox\"), left)", "[c1-b1, a1-b1]"),
        function("opponent(player)", Player::opponent)
            .about("The other player.")
            .example("opponent(left)", "right"),
        function("explain(game)", |form: Form| BinaryColumns::of(&form).map_or_else(|| form.explain().into(), Value::from))
            .about("How the form simplifies: which option is dominated by which, and which reverses through what. The fields are `left_options`, `right_options`, `steps` and `value`. For heaps of impartial games it shows the binary columns, and the fields are `nim_values`, `nim_sum`, `moves` and `value`.")
            .example("explain({0,-1|1})", "Left's options are worth 0, -1.\nRight's options are worth 1.\nLeft's option -1 is dominated by 0, so delete it.\nWhat is left is the canonical form: {0|1} = 1/2."),
    ];
    Topic { title: "Play", functions }
}

/// A game that can be played, though it may have no form.
enum Playable {
    Form(Form),
    Entailing(TopEntails),
}

impl FromValue for Playable {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Playable> {
        Ok(match value.as_object::<TopEntails>() {
            Some(game) if played_out::is_on() => Playable::Form(entailing_form(game).played_out()),
            Some(game) => Playable::Entailing(game.clone()),
            None => Playable::Form(value.form()?),
        })
    }
}

impl Playable {
    fn choose<T>(
        self,
        misere: Option<bool>,
        of_form: impl FnOnce(Form, bool) -> T,
        entailing: impl FnOnce(TopEntails) -> T,
    ) -> Result<T> {
        match (self, misere == Some(true)) {
            (Playable::Form(form), misere) => Ok(of_form(form, misere)),
            (Playable::Entailing(game), false) => Ok(entailing(game)),
            (Playable::Entailing(_), true) => {
                Err(Failure::new("the theory of entailing moves covers only normal play"))
            }
        }
    }
}
