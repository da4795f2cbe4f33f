//! Compounds, passes, entailing moves, auctions, and games with no bound in sight.

use super::Exhibit;
use super::games;
use crate::declare::{Many, function};
use crate::failure::Result;
use crate::value::{Builtin, Document, Object, Topic, Value};
use std::sync::Arc;
use uptimal::rulesets::{self, Hydra, TopEntails};
use uptimal::{Compound, Form, Player, Richman};
use uptimal_rules::entry;

/// Top Entails has no value, and so no entry in the catalogue of games. But it can be played.
pub fn top_entails_exhibit() -> Exhibit {
    Exhibit {
        name: "top_entails",
        title: "Top Entails".into(),
        plainly: "Split a row of coins in two, or take the coin at its end. If you take a coin, your opponent must \
                  make the next move in that same row. So whoever takes a lone coin wins at once."
            .into(),
        opening: vec!["[5, 6]"],
    }
}

pub fn topic() -> Topic {
    let mut functions = vec![
        compound("conjunctive(games)", Compound::Conjunctive)
            .about(
                "The compound in which a turn is a move in every game. The least remoteness \
                 decides it.",
            )
            .example("outcome(conjunctive(subtraction(1, 2)(3), nim(5)))", "N"),
        compound("continued_conjunctive(games)", Compound::ContinuedConjunctive)
            .about(
                "The compound in which a turn is a move in every game where the player has one. \
                 For impartial games the greatest suspense decides it.",
            )
            .example("outcome(continued_conjunctive(subtraction(1, 2)(3), nim(5)))", "P"),
        compound("selective(games)", Compound::Selective)
            .about(
                "The compound in which a turn is a move in any of the games, but in at least one.",
            )
            .example("outcome(selective(*, *))", "N"),
        duration("remoteness(game, player, misere)", Form::remoteness)
            .about(
                "How many moves the game lasts if the winner hurries and the loser delays. \
                 `player` starts, and is Left by default.",
            )
            .example("[remoteness(subtraction(1, 2)(n)) for n in 0..6]", "[0, 1, 1, 2, 3, 3, 4]"),
        duration("suspense(game, player, misere)", Form::suspense)
            .about("How many moves the game lasts if the winner delays and the loser hurries.")
            .example("suspense(nim(2, 2))", "2"),
        function("longest_play(game, player)", |form: Form, player: Option<Player>| {
            form.longest_play(player.unwrap_or(Player::Left))
        })
        .about(
            "The most moves that the game can last. In Sylver Coinage the naming of 1 comes after \
             these.",
        )
        .example("longest_play(sylver(4, 5)) + 1", "6"),
        function("with_pass(game, may_end)", |form: Form, may_end: Option<bool>| {
            form.with_pass(may_end != Some(false))
        })
        .about(
            "The game with one pass that either player may use once. With `may_end = false` it is \
             not allowed when it would leave the opponent with no move.",
        )
        .example("[with_pass(nim(3)), with_pass(nim(3), may_end = false)]", "[*2, *4]"),
        function("top_entails(heaps, lapse)", |Many(heaps): Many<usize>, lapse: Option<bool>| {
            TopEntails::new(heaps, lapse == Some(true))
        })
        .about(
            "Top Entails: split a heap in two, or take its top coin, after which the opponent \
             must move in that heap. Taking a lone coin wins, unless `lapse = true`. It has an \
             outcome and winning moves, and adds to impartial games, but it has no value.",
        )
        .example(
            "[outcome(top_entails(2, 2)), outcome(top_entails(2, 2, lapse = true))]",
            "[P, N]",
        ),
        function("richman(game)", |form: Form| form.richman().threshold)
            .about(
                "The share of all the money that Left needs more than, if each move is auctioned \
                 and whoever wins the bid must move.",
            )
            .example("[richman(0), richman(1), richman({-1|})]", "[1/2, 1/4, 3/8]"),
        function("richman_play(game)", |form: Form| form.richman())
            .about(
                "The Richman `threshold`, with the best `bid`, and `left_move` and `right_move` \
                 where there is one.",
            )
            .example("richman_play({1|-1}).bid", "1/4"),
    ];
    functions.extend(games::of(entry::Topic::Other));
    functions.extend([
        function("sylver_gaps(numbers)", |Many(named): Many<usize>| rulesets::sylver_gaps(&named))
            .about("The numbers that may still be named.")
            .example("sylver_gaps(4, 5)", "[1, 2, 3, 6, 7, 11]"),
        function("hydra_chops(hydra)", |text: Arc<str>| text.parse::<Hydra>()?.chops())
            .about(
                "How many chops kill a hydra, written with one pair of brackets for each node. \
                 Chop n takes a head in the branch of greatest ordinal, and unless its parent is \
                 the root, adds n more copies of what is left of the parent.",
            )
            .example("hydra_chops(\"(((())()))\")", "230"),
        function("hydra_ordinal(hydra)", |text: Arc<str>| {
            text.parse::<Hydra>().map(|hydra| hydra.to_string())
        })
        .about("The ordinal of a hydra, which every chop lowers, with `w` for omega.")
        .example("hydra_ordinal(\"(((())()))\")", "w^(w + 1)"),
    ]);
    Topic { title: "Other sums and other endings", functions }
}

fn compound(signature: &'static str, compound: Compound) -> Builtin {
    function(signature, move |Many(games): Many<Form>| compound.of(games))
}

fn duration(signature: &'static str, of: fn(&Form, Player, bool) -> u64) -> Builtin {
    function(signature, move |form: Form, player: Option<Player>, misere: Option<bool>| {
        of(&form, player.unwrap_or(Player::Left), misere == Some(true))
    })
}

/// What `describe` says of a position that has entailing moves.
pub struct Entailing(pub TopEntails);

impl Object for Entailing {
    fn kind(&self) -> &'static str {
        "description"
    }

    fn show(&self) -> Result<Document> {
        let values: Vec<String> = self
            .0
            .heap_values()
            .iter()
            .map(|value| value.map_or("loony".into(), |value| format!("*{value}")))
            .collect();
        let moves = self.0.winning_moves();
        Ok(Document::default()
            .line(format!(
                "It has no ordinary value. Its heaps play as: {}. A loony heap is won by the \
                 mover whatever is beside it.",
                values.join(", ")
            ))
            .line(format!("Outcome: {}", self.0.outcome().in_words()))
            .line(if moves.is_empty() {
                "There is no winning move.".into()
            } else {
                format!("Winning moves: {}", moves.join("; "))
            }))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![
            ("outcome", self.0.outcome().into()),
            ("left_moves", self.0.winning_moves().into()),
            ("right_moves", self.0.winning_moves().into()),
        ]
    }
}

impl Object for TopEntails {
    fn kind(&self) -> &'static str {
        "game with entailing moves and no value"
    }

    fn show(&self) -> Result<Document> {
        Ok(Document::inline().name(self.to_string()))
    }
}

impl Object for Richman {
    fn kind(&self) -> &'static str {
        "auction"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::default()
            .line("Left wins with more than ")
            .value(self.threshold.clone())
            .words(" of the money.");
        document = match self.bid.is_negative() {
            true => document
                .line("Moving is a burden here: the recursion's bid is ")
                .value(self.bid.clone())
                .words(
                    ", so this is no ordinary auction. The players would pay to be spared the \
                     move.",
                ),
            false => document.line("Each should bid ").value(self.bid.clone()).words(" of it."),
        };
        for (player, best) in Player::BOTH.into_iter().zip(&self.moves) {
            document = document
                .line(format!("{player}'s best move: "))
                .values(best.clone(), "there is none");
        }
        Ok(document)
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let moves = ["left_move", "right_move"]
            .into_iter()
            .zip(&self.moves)
            .filter_map(|(name, best)| Some((name, best.clone()?.into())));
        [("threshold", self.threshold.clone().into()), ("bid", self.bid.clone().into())]
            .into_iter()
            .chain(moves)
            .collect()
    }
}
