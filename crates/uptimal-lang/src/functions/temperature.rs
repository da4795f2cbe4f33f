//! Temperature theory.

use crate::declare::{Unevaluated, function};
use crate::failure::{Result, fail};
use crate::reports::{NamedThermograph, low_and_high, thermograph};
use crate::value::{Number, Topic};
use uptimal::scoring::{KoThermograph, Rational};
use uptimal::{Dyadic, Form, Game, Player, Style};
use uptimal_rules::action::listed;

pub fn topic() -> Topic {
    let functions = vec![
        function("mean(game, komaster)", |Unevaluated(game), komaster| {
            heat(&game, komaster, "mean", Form::short_mean, KoThermograph::mean)
        })
            .about(
                "What each of many copies of the game is worth. A game with simple kos may need its \
                 `komaster`, the player who can win them. Without one, both must give the same answer.",
            )
            .example("mean({4|1})", "5/2")
            .example("mean(loopy(\"a={b|0}; b={1|a}\"))", "1/3"),
        function("temperature(game, komaster)", |Unevaluated(game), komaster| {
            heat(&game, komaster, "temperature", Form::short_temperature, KoThermograph::temperature)
        })
            .about(
                "How urgent it is to move. The number m/2^k in lowest terms has temperature \
                 -1/2^k. For `komaster` see `mean`.",
            )
            .example("[temperature(g) for g in [{4|1}, ^, 1/4, 3]]", "[3/2, 0, -1/4, -1]"),
        function("mean_bounds(game)", |Unevaluated(game)| low_and_high(game.mean_bounds()))
            .about(
                "The least and the most that the mean can be, as proved by searches that need the \
                 value of no large board. They are equal where the mean is known.",
            )
            .example("mean_bounds(domineering(8, 8) + {4|1})", "[5/2, 5/2]"),
        function("temperature_bounds(game)", |Unevaluated(game)| {
            low_and_high(game.temperature_bounds())
        })
        .about(
            "The same for the temperature. The second is `none` where no upper bound is proved, \
             as for most hot boards.",
        )
        .example("temperature_bounds(domineering(2, 8))", "[1/2, none]")
        .example("temperature_bounds(domineering(2, 7))", "[1, 1]"),
        function("thermograph(game, komaster)", thermograph)
            .about(
                "Both walls, exactly, from tax -1 up. The fields are `mean`, `temperature`, and \
                 `left` and `right`, which list each wall's corners as [value, tax]. For `komaster` see `mean`.",
            )
            .example(
                "thermograph({3|1||0})",
                "Mean 1, temperature 1. The walls are straight between these rows, and \
                 vertical above them.\n\
                 tax  left  right\n\
                 -1   1     -1\n\
                 1    1     1",
            ),
        function("walls(game, tax, komaster)", walls)
            .about("The Left and Right walls of the thermograph at a tax of at least -1.")
            .example("walls({4|1}, 1)", "[3, 2]")
            .example("walls(loopy(\"a={b|0}; b={9|a}\"), 1, komaster = left)", "[7, 1]"),
        function("cool(game, tax)", |game: Game, tax: Dyadic| game.cool(&tax))
            .about(
                "The game with every move taxed, by more than -1. Cooling by exactly the temperature \
                 leaves an infinitesimal. Only a negative tax changes a number.",
            )
            .example("[cool({1|-1}, t) for t in [1/2, 1, 2]]", "[+-1/2, *, 0]")
            .example("cool(1/4, -1/4)", "1/4*"),
        function("freeze(game)", Game::freeze)
            .about("The game cooled by its own temperature.")
            .example("freeze({4|1})", "5/2*"),
        function("heat(game, bonus)", Game::heat)
            .about(
                "The game with a bonus, which may be any game, paid for every move. Numbers never \
                 heat.",
            )
            .example("heat(^, 1)", "{1|{0|-2}}"),
        function("overheat(game, unit, bonus)", Game::overheat)
            .about(
                "The game overheated from `unit` to `bonus`: the integer n becomes n copies of \
                 the unit, and every other move is paid the bonus.",
            )
            .example("overheat(1/2, 1*, 1)", "{1|*}"),
    ];
    Topic { title: "Temperature", functions }
}

fn heat(
    game: &Form,
    komaster: Option<Player>,
    name: &str,
    of_short: fn(&Form) -> Option<Dyadic>,
    of_ko: fn(&KoThermograph) -> Rational,
) -> Result<Number> {
    match of_short(game) {
        Some(number) => Ok(number.into()),
        None => Ok(agreed(game, komaster, name, &|graph| vec![of_ko(graph)])?.remove(0)),
    }
}

/// What `read` finds in the thermograph of `game`, if that does not depend on a komaster who is not given.
fn agreed(
    game: &Form,
    komaster: Option<Player>,
    name: &str,
    read: &dyn Fn(&KoThermograph) -> Vec<Rational>,
) -> Result<Vec<Number>> {
    let graphs = NamedThermograph::each(game, komaster)?;
    let mut answers = Vec::from_iter(graphs.iter().map(|named| read(&named.graph)));
    if let [left, right] = &answers[..]
        && left != right
    {
        let [left, right] = [left, right].map(|numbers| listed(numbers, " and "));
        fail!(
            "the ko decides the {name}: {left} with komaster = left, but {right} with komaster = right. Give one \
             of those"
        );
    }
    Ok(answers.remove(0).into_iter().map(Number::from).collect())
}

fn walls(
    Unevaluated(game): Unevaluated,
    tax: Number,
    komaster: Option<Player>,
) -> Result<Vec<Number>> {
    if tax.compare(&(-1i64).into()).is_lt() {
        fail!("the tax must be at least -1, but it is {}", tax.styled(Style::Text));
    }
    if let Some((game, tax)) = game.short_value().zip(tax.as_dyadic()) {
        return Ok(game.walls(&tax).map(Number::from).into());
    }
    let (top, bottom) = tax.parts();
    let tax = Rational::from_parts(top, bottom);
    agreed(&game, komaster, "walls", &|graph| Player::BOTH.map(|by| graph.wall(by, &tax)).into())
}
