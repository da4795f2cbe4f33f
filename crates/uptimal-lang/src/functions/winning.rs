//! Who wins, and where to move.

use super::dots::Nimstring;
use super::other_sums::Entailing;
use super::{grid_games, scoring};
use crate::declare::{FromValue, function};
use crate::failure::{Failure, Result, fail};
use crate::play;
use crate::reports::{Asked, BinaryColumns, Description, PointMove, list_of, nim_moves};
use crate::value::{List, Record, Topic, Value, played_out};
use uptimal::rulesets::{TopEntails, TransfiniteNim};
use uptimal::scoring::Go;
use uptimal::{Form, Player, Surreal};
use uptimal_scoring::play::Position;

pub fn topic() -> Topic {
    let functions = vec![
        function("describe(game)", |Described(description): Described| description)
        .about(
            "Each part's value, the canonical form, the outcome, the stops, the mean, the temperature and \
             each player's winning moves. The fields are `parts`, `value`, `outcome`, `mean`, \
             `temperature`, `left_moves`, `right_moves`, `left_stop` and `right_stop`. If a limit stops it, it \
             gives what it has proved. Of a ruleset from `grid_game` it says what follows \
             from the rules, and the fields are `impartial`, `ends`, `all_small`, `symmetries`, `negations` and \
             `idle`. Of a game for points it gives `left_score`, `right_score`, `left_moves` and `right_moves`.",
        )
        .example("describe(grid_game(left = \".|. -> #|#\", right = \".. -> ##\")).ends", "true")
        .example("describe(nim(1, 2) + {2|0}).outcome", "L"),
        function("outcome(game)", |game: Playable| match game {
            Playable::Form(form) | Playable::Valued(form) => Asked::Outcome.of(&form, Form::outcome),
            Playable::Entailing(game) => game.outcome(),
            Playable::Nim(game) => game.outcome(false),
            Playable::Number(number) => number.outcome(),
            Playable::Nimstring(game) => game.outcome(),
        })
        .about(
            "Who wins: `L` or `R` whoever starts, `N` the next player, or `P` the previous one. \
             With draws it is `D`, or the results if Left and if Right starts: `LD`, `DL`, `RD` \
             or `DR`.",
        )
        .example("[outcome(g) for g in [1, -1, *, 0]]", "[L, R, N, P]"),
function("wins_first(game, player, misere)", wins_first)
        .about("Whether a player wins moving first.")
        .example("wins_first(^, right)", "false"),
function("winning_moves(game, player, misere)", winning_moves)
        .about(
            "Every move with which a player wins, on the boards as they were given. A move has a \
             `label`, the `part` that it is in (counted from 0), that part `after` it, and the \
             whole `result`.",
        )
        .example("winning_moves(domineering(2, 2), left)", "[a1-a2, b1-b2]")
        .example("winning_moves(nim(1, 1, 5), left, misere = true)", "[5 to 1]")
        .example("len(winning_moves(nim(1000000000000) + 1, left))", "1000000000000"),
function("winning_move(game, player, misere)", winning_move)
        .about(
            "One move with which a player wins. It is an error if there is none: ask `wins_first` \
             beforehand.",
        )
        .example("winning_move(nim(5, 2, 4), left)", "2 to 1")
        .example("form(winning_move(nim(5, 2, 4), left).result)", "nim(5, 1, 4)"),
        function("moves(game, player)", |Movable(moves), player: Player| moves(player))
            .about(
                "Every move that a player has, with the same fields as a winning move, or in a game for points \
                 those of `best_moves`.",
            )
            .example("moves(clobber(\"xox\"), left)", "[c1-b1, a1-b1]"),
        function("sensible_options(game, player)", |form: Form, player| form.sensible_options(player))
            .about(
                "Enough of a player's options to keep the value: for each option of the canonical form, one \
                 that is at least as good. They are positions of the game as it was given.",
            )
            .example("[form(g) for g in sensible_options(domineering(2, 3), left)]", "[domineering(\".#.|.#.\")]"),
        function("sensible_moves(game, player)", |form: Form, player| list_of(form.sensible_moves(player)))
            .about("A move to each of the sensible options.")
            .example("sensible_moves(domineering(2, 3), left)", "[b1-b2]"),
        function("sensible_lines(game, player)", |form: Form, player| form.sensible_lines(player))
            .about(
                "For each option of the canonical form, the positions on a line of play that reaches its value. \
                 A line is longer than one move where a move reverses.",
            )
            .example("sensible_lines({{5|{1|-5}}|-3}, left)", "[[{5|{1|-5}}, {1|-5}, 1]]"),
        function("opponent(player)", Player::opponent)
            .about("The other player.")
            .example("opponent(left)", "right"),
        function("explain(game)", |form: Form| {
            BinaryColumns::of(&form).map_or_else(|| form.explain().into(), Value::from)
        })
        .about(
            "How the form simplifies: which option is dominated by which, and which reverses \
             through what. The fields are `left_options`, `right_options`, `steps` and `value`. \
             For heaps of impartial games it shows the binary columns, and the fields are \
             `nim_values`, `nim_sum`, `moves` and `value`.",
        )
        .example(
            "explain({0,-1|1})",
            "Left's options are worth 0, -1.\n\
             Right's options are worth 1.\n\
             Left's option -1 is dominated by 0, so delete it.\n\
             What is left is the canonical form: {0|1} = 1/2.",
        ),
    ];
    Topic { title: "Play", functions }
}

/// What `describe` gives for its argument.
struct Described(Value);

impl FromValue for Described {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Described> {
        if let Some(derived) = grid_games::derived(value) {
            return Ok(Described(derived.into()));
        }
        if let Some(position) = play::position(value) {
            return Ok(Described(scoring::report(position)));
        }
        Ok(Described(match Playable::from_value(value)? {
            Playable::Form(form) | Playable::Valued(form) => Description::of(form).into(),
            Playable::Entailing(game) => Entailing(game).into(),
            Playable::Nim(game) => {
                let moves = ("winning_moves", nim_moves(&game, false).into());
                Record(vec![
                    ("value", value.clone()),
                    ("outcome", game.outcome(false).into()),
                    moves,
                ])
                .into()
            }
            Playable::Nimstring(game) => {
                let moves = ("winning_moves", game.winning_moves().into());
                Record(vec![("value", value.clone()), ("outcome", game.outcome().into()), moves])
                    .into()
            }
            Playable::Number(number) => {
                Record(vec![("value", value.clone()), ("outcome", number.outcome().into())]).into()
            }
        }))
    }
}

/// What lists each player's moves in a game.
struct Movable(Box<dyn Fn(Player) -> List>);

impl FromValue for Movable {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Movable> {
        let listed = |moves: Vec<PointMove>| moves.into_iter().map(Value::from).collect();
        Ok(Movable(match play::position(value) {
            Some(Position::Go(board)) => Box::new(move |by| {
                let cells =
                    Vec::from_iter((0..board.points().len()).map(|index| board.cell(index)));
                listed(PointMove::on_board(&board, by, &cells))
            }),
            Some(Position::Scoring(game)) => {
                Box::new(move |by| listed(PointMove::in_sum(&game, game.moves(by))))
            }
            None => {
                let form = Form::from_value(value)?;
                Box::new(move |by| list_of(form.moves(by)))
            }
        }))
    }
}

/// A game that can be played, though it may have no form.
enum Playable {
    Form(Form),
    Entailing(TopEntails),
    Nim(TransfiniteNim),
    Number(Surreal),
    Nimstring(Nimstring),
    /// A Go board, as the sum of its values.
    Valued(Form),
}

impl FromValue for Playable {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Playable> {
        Ok(match value.as_object::<TopEntails>() {
            Some(game) if played_out::is_on() => Playable::Form(game.to_play().played_out()),
            Some(game) => Playable::Entailing(game.clone()),
            None if let Some(game) = value.as_infinite_nim() => Playable::Nim(game.clone()),
            None if let Some(number) = value.as_transfinite() => Playable::Number(number.clone()),
            None if let Some(game) = value.as_object::<Nimstring>() => {
                Playable::Nimstring(game.clone())
            }
            None if value.as_object::<Go>().is_some() => Playable::Valued(value.form()?),
            None => Playable::Form(value.form()?),
        })
    }
}

impl Playable {
    /// The game, and whether it is played by the misère rule.
    fn under_rule(self, misere: Option<bool>) -> Result<(Playable, bool)> {
        let misere = misere == Some(true);
        if misere && matches!(self, Playable::Entailing(_)) {
            fail!("the theory of entailing moves covers only normal play");
        }
        if misere && matches!(self, Playable::Number(_)) {
            fail!("a transfinite number is only a value of normal play, and has no form");
        }
        if misere && matches!(self, Playable::Nimstring(_) | Playable::Valued(_)) {
            fail!("Go and Nimstring are solved only in normal play");
        }
        Ok((self, misere))
    }
}

fn wins_first(game: Playable, player: Player, misere: Option<bool>) -> Result<bool> {
    Ok(match game.under_rule(misere)? {
        (Playable::Form(form), false) => {
            Asked::Win(player).of(&form, |form| form.wins_first(player))
        }
        (Playable::Form(form), true) => form.misere_wins_first(player),
        (Playable::Valued(form), _) => form.wins_first(player),
        (Playable::Nimstring(game), _) => game.outcome().wins_first(player),
        (Playable::Entailing(game), _) => game.outcome().wins_first(player),
        (Playable::Nim(game), misere) => game.outcome(misere).wins_first(player),
        (Playable::Number(number), _) => number.outcome().wins_first(player),
    })
}

fn winning_moves(game: Playable, player: Player, misere: Option<bool>) -> Result<List> {
    Ok(match game.under_rule(misere)? {
        (Playable::Form(form), false) => {
            list_of(Asked::Win(player).of(&form, |form| form.winning_moves(player)))
        }
        (Playable::Form(form), true) => list_of(form.misere_winning_moves(player)),
        (Playable::Entailing(game), _) => {
            game.winning_moves().into_iter().map(Value::from).collect()
        }
        (Playable::Nim(game), misere) => nim_moves(&game, misere).into_iter().collect(),
        (Playable::Nimstring(game), _) => game.winning_moves().into(),
        (Playable::Valued(_), _) => fail!("Go is played for points: ask for best_moves(G, player)"),
        (Playable::Number(_), _) => fail!("a transfinite number has too many moves to list"),
    })
}

fn winning_move(game: Playable, player: Player, misere: Option<bool>) -> Result<Value> {
    let found = match game.under_rule(misere)? {
        (Playable::Form(form), false) => {
            Asked::Win(player).of(&form, |form| form.winning_move(player)).map(Value::from)
        }
        (Playable::Form(form), true) => form.misere_winning_move(player).map(Value::from),
        (Playable::Entailing(game), _) => game.winning_moves().into_iter().next().map(Value::from),
        (other, misere) => winning_moves(other, player, Some(misere))?.iter()?.next(),
    };
    found.ok_or_else(|| Failure::new(format!("{player} has no winning move")))
}
