//! Values and forms.

use crate::declare::{FromValue, Given, OrInfiniteNim, OrTransfinite, Unevaluated, function};
use crate::eval::operators;
use crate::failure::Result;
use crate::reports::{AsGiven, Asked, Written, as_given};
use crate::syntax::ast::Operator;
use crate::value::played_out::as_built;
use crate::value::{
    Document, Joined, Modulo, Object, STYLES, Topic, Value, nimber_of, order, simplified,
};
use uptimal::{Error, Form, Game, Limits, Player, limits};

pub fn topic() -> Topic {
    let functions = vec![
        function("value(game)", |Simplified(value)| value)
            .about(
                "The canonical form, which is what a game prints as. This forgets the form that \
                 was given.",
            )
            .example("value({-1|1}) : 1", "1"),
        function("compare(game, other)", |a: Value, b: Value| order::compare(&a, &b))
            .about("How two games compare: `<`, `>`, `=`, or `<>` if they are confused.")
            .example("compare(^, *)", "<>"),
        function("birthday(game)", |game: OrTransfinite<Game>| match game {
            OrTransfinite::Finite(game) => Ok(Value::from(game.birthday())),
            OrTransfinite::Transfinite(number) => number.birthday().map(Value::from),
        })
        .about("The height of the canonical form, which is an ordinal for a difference of ordinals.")
        .example("[birthday(3/4), birthday(omega - 5)]", "[3, omega + 5]"),
        function("left_options(game)", |game| options(game, Player::Left))
            .about("Left's options in the form as it was given.")
            .example("left_options({0,-1|})", "[0, -1]"),
        function("right_options(game)", |game| options(game, Player::Right))
            .about("Right's options in the form as it was given.")
            .example("right_options(^)", "[*]"),
        function("left_stop(game)", |game: Unevaluated| stop(game, Player::Left))
            .about(
                "The number that is reached if Left starts and play halts at the first number. In a \
                 stopper, play also halts at `on`, `off`, and a number plus `over` or `under`.",
            )
            .example("left_stop({3|2||1})", "2")
            .example("left_stop({1over|0})", "1over"),
        function("right_stop(game)", |game: Unevaluated| stop(game, Player::Right))
            .about("The number that is reached if Right starts and play halts at the first number.")
            .example("right_stop({3|2||1})", "1"),
        function("stop_count(game)", Game::stop_count)
            .about("How many lines of play lead from the canonical form to a first number.")
            .example("stop_count({3||2*|1*})", "5"),
        function("followers(game)", |form: Form| form.followers())
            .about("The game and every position that play can reach, in the form as it was given.")
            .example("followers(^^)", "[^^, 0, ^*, *]"),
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
        function("ordinal_sum(base, branch)", |base: OrTransfinite<Form>, branch: OrTransfinite<Form>| {
            operators::apply(Operator::Ordinal, &base.into(), &branch.into())
        })
            .about(
                "`base : branch`, in which a move in the base discards the branch. It reads the \
                 form of the base. For ordinals it is their usual sum.",
            )
            .example("ordinal_sum({-1|1}, 1)", "1/2")
            .example("[ordinal_sum(1, omega), ordinal_sum(omega, 1)]", "[omega, omega + 1]"),
        function("conway_product(game, other)", Game::conway_product)
            .about(
                "Conway's product of the canonical forms. On numbers it is the ordinary product, and on \
                 nimbers the nim product.",
            )
            .example("conway_product({3|1}, ^^)", "{^6|^^}"),
        function("same_form(game, other)", |Given(a, _), Given(b, _)| a.same_form(&b))
            .about("Whether two games have the same game tree.")
            .example("same_form(*2 + *2, 0)", "false"),
        function("form(game)", |Shown(shown)| shown)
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
        function("bars(game)", bars)
            .about("The canonical form with runs of up to four bars in place of inner braces, as in the books.")
            .example("bars({3|{2|{1|0}}})", "{3|||2||1|0}"),
        function("is_number(game)", |value: Value| match value {
            Value::Number(_) => Ok(true),
            _ if value.as_transfinite().is_some() => Ok(true),
            _ => value.form().map(|form| form.is_number()),
        })
        .about("Whether the value is a number.")
        .example("is_number({*|*})", "true"),
        function("is_nimber(game)", |game: OrInfiniteNim<Game>| match game {
            OrInfiniteNim::Form(game) => game.as_nimber().is_some(),
            OrInfiniteNim::Nim(_) => true,
        })
            .about("Whether the value is a nimber.")
            .example("is_nimber({^|v})", "true"),
        function("is_infinitesimal(game)", is_infinitesimal)
            .about(
                "Whether the game lies between all positive and all negative real numbers. For a short \
                 game that means that both stops are 0.",
            )
            .example("[is_infinitesimal(g) for g in [Tiny(2), over, 1 / omega, on]]", "[true, true, true, false]"),
        function("is_all_small(game)", Game::is_all_small)
            .about(
                "Whether, throughout the canonical form, either both players can move or neither \
                 can.",
            )
            .example("is_all_small(Tiny(2))", "false"),
        function("is_impartial(game)", |game: OrInfiniteNim<Given>| match game {
            OrInfiniteNim::Form(Given(form, _)) => form.is_impartial(),
            OrInfiniteNim::Nim(_) => true,
        })
            .about(
                "Whether both players have the same options throughout the form as it was given.",
            )
            .example("[is_impartial({*|*}), is_impartial({*|})]", "[true, false]"),
    ];
    Topic { title: "Values and forms", functions }
}

fn options(Given(form, universe): Given, player: Player) -> Vec<Value> {
    form.options(player).into_iter().map(|option| Joined(universe).whole(option)).collect()
}

/// What `form` gives for its argument.
struct Shown(Value);

impl FromValue for Shown {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Shown> {
        Ok(Shown(match value {
            Value::Object(object) if object.call_text().is_some() => as_given(value),
            _ => AsGiven(as_built(value.any_form()?)).into(),
        }))
    }
}

/// What `value` gives for its argument.
struct Simplified(Value);

impl FromValue for Simplified {
    const KIND: &'static str = "game";

    fn from_value(value: &Value) -> Result<Simplified> {
        Ok(Simplified(match value {
            _ if value.as_transfinite().is_some() => value.clone(),
            _ if let Some(game) = value.as_infinite_nim() => nimber_of(game),
            _ if let Some(modulo) = value.as_object::<Modulo>() => modulo.value()?.into(),
            _ => simplified(&value.form()?)?.into(),
        }))
    }
}

/// The result of `work`, unless it meets a cycle. To look for one beforehand would take the value of a large board.
fn if_short<T>(work: impl FnOnce() -> T) -> Option<T> {
    match Limits::default().run(work) {
        Err(Error::Cycle(_)) => None,
        result => Some(result.unwrap_or_else(|error| limits::stop(error))),
    }
}

fn stop(Unevaluated(game): Unevaluated, first: Player) -> Result<Value> {
    Ok(match Asked::Stop(first).of(&game, |game| if_short(|| game.stop(first))) {
        Some(stop) => stop.into(),
        None => game.loopy_stop(first)?.into(),
    })
}

fn is_infinitesimal(game: OrTransfinite<Unevaluated>) -> uptimal::Result<bool> {
    match game {
        OrTransfinite::Finite(Unevaluated(game)) => {
            if_short(|| game.is_infinitesimal()).map_or_else(|| game.is_loopy_infinitesimal(), Ok)
        }
        OrTransfinite::Transfinite(number) => Ok(number.is_infinitesimal()),
    }
}

fn bars(game: Game) -> Result<Written> {
    let [plain, unicode, latex] = STYLES.map(|style| game.styled(style).with_bars().whole());
    Ok(Written { texts: [plain?, unicode?, latex?], game: game.into() })
}

struct Named(Game);

impl Object for Named {
    fn kind(&self) -> &'static str {
        "script"
    }

    fn show(&self) -> Result<Document> {
        let [plain, unicode, latex] = STYLES.map(|style| self.0.styled(style).named());
        let lines = plain.into_iter().zip(unicode).zip(latex);
        Ok(lines.fold(Document::default(), |document, ((plain, unicode), latex)| {
            document.line("").styled([plain, unicode, latex])
        }))
    }
}
