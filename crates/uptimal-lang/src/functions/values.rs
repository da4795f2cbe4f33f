//! Values and forms.

use crate::declare::{Unevaluated, function};
use crate::failure::Result;
use crate::reports::{AsGiven, Asked};
use crate::value::played_out::as_built;
use crate::value::{Document, Object, Topic, Value, order, simplified};
use uptimal::{Dyadic, Form, Game, Player, Style};

pub fn topic() -> Topic {
    let functions = vec![
        function("value(game)", |form: Form| simplified(&form))
            .about(
                "The canonical form, which is what a game prints as. This forgets the form that \
                 was given.",
            )
            .example("value({-1|1}) : 1", "1"),
        function("compare(game, other)", |a: Value, b: Value| order::compare(&a, &b))
            .about("How two games compare: `<`, `>`, `=`, or `<>` if they are confused.")
            .example("compare(^, *)", "<>"),
        function("birthday(game)", Game::birthday)
            .about("The height of the canonical form.")
            .example("birthday(3/4)", "3"),
        function("left_options(game)", |form: Form| form.options(Player::Left))
            .about("Left's options in the form as it was given.")
            .example("left_options({0,-1|})", "[0, -1]"),
        function("right_options(game)", |form: Form| form.options(Player::Right))
            .about("Right's options in the form as it was given.")
            .example("right_options(^)", "[*]"),
        function("left_stop(game)", |game: Unevaluated| stop(game, Player::Left))
            .about("The number that is reached if Left starts and play halts at the first number.")
            .example("left_stop({3|2||1})", "2"),
        function("right_stop(game)", |game: Unevaluated| stop(game, Player::Right))
            .about("The number that is reached if Right starts and play halts at the first number.")
            .example("right_stop({3|2||1})", "1"),
        function("incentives(game, player)", |game: Game, player: Option<Player>| {
            player.map_or_else(|| game.incentives(), |player| game.incentives_for(player))
        })
        .about("The maximal gains G^L - G and G - G^R from one move, of one player or of both.")
        .example("incentives(^)", "[^*]"),
        function("reduced(game)", Game::reduced)
            .about(
                "The reduced canonical form: the simplest game that differs from this one by an \
                 infinitesimal.",
            )
            .example("reduced({2*|^})", "{2|0}"),
        function("ordinal_sum(base, branch)", Form::ordinal_sum)
            .about(
                "`base : branch`, in which a move in the base discards the branch. It reads the \
                 form of the base.",
            )
            .example("ordinal_sum({-1|1}, 1)", "1/2"),
        function("same_form(game, other)", |a: Form, b: Form| a.same_form(&b))
            .about("Whether two games have the same game tree.")
            .example("same_form(*2 + *2, 0)", "false"),
        function("form(game)", |form: Form| AsGiven(as_built(form)))
            .about(
                "A game that prints as it was given, and is equal only to those with the same \
                 game tree.",
            )
            .example("form({0,-1|} + *)", "{0,-1|} + *")
            .example("len(distinct([0, * + *, {*|*}], by = form))", "2"),
        function("played_out(game)", |form: Form| form.played_out())
            .about(
                "The same game tree, solved move by move: no part is solved by itself, and no \
                 symmetry of a board or formula is used. It is slow, and is for testing a law \
                 against play itself.",
            )
            .example("nim_value(played_out(nim(5, 2, 4)))", "3"),
        function("summands(game)", |form: Form| as_built(form).parts())
            .about("The parts of a sum, as they were given.")
            .example("summands(nim(1, 2) + {2|0})", "[*3, {2|0}]"),
        function("named(game)", Named)
            .about(
                "The canonical form with its shared subgames named, as a script that gives it \
                 back. It stays short where the plain text would be huge.",
            )
            .example(
                "named({3|1||0} : *2)",
                "g1 = {{3|1}|0}\ng2 = {{3|1},g1|0,g1}\n{{3|1},g1,g2|0,g1,g2}",
            ),
        function("is_number(game)", |value: Value| match value {
            Value::Number(_) => Ok(true),
            _ => value.form().map(|form| form.is_number()),
        })
        .about("Whether the value is a number.")
        .example("is_number({*|*})", "true"),
        function("is_nimber(game)", |game: Game| game.as_nimber().is_some())
            .about("Whether the value is a nimber.")
            .example("is_nimber({^|v})", "true"),
        function("is_infinitesimal(game)", |Unevaluated(game)| game.is_infinitesimal())
            .about("Whether both stops are 0.")
            .example("is_infinitesimal(Tiny(2))", "true"),
        function("is_all_small(game)", Game::is_all_small)
            .about(
                "Whether, throughout the canonical form, either both players can move or neither \
                 can.",
            )
            .example("is_all_small(Tiny(2))", "false"),
        function("is_impartial(game)", |form: Form| form.is_impartial())
            .about(
                "Whether both players have the same options throughout the form as it was given.",
            )
            .example("[is_impartial({*|*}), is_impartial({*|})]", "[true, false]"),
    ];
    Topic { title: "Values and forms", functions }
}

fn stop(Unevaluated(game): Unevaluated, first: Player) -> Dyadic {
    Asked::Stop(first).of(&game, |game| game.stop(first))
}

struct Named(Game);

impl Object for Named {
    fn kind(&self) -> &'static str {
        "script"
    }

    fn show(&self) -> Result<Document> {
        let [plain, unicode, latex] =
            [Style::Text, Style::Unicode, Style::Latex].map(|style| self.0.styled(style).named());
        let lines = plain.into_iter().zip(unicode).zip(latex);
        Ok(lines.fold(Document::default(), |document, ((plain, unicode), latex)| {
            document.line("").styled([plain, unicode, latex])
        }))
    }
}
