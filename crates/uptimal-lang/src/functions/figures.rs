//! Figures.

use crate::declare::{Many, function};
use crate::failure::Result;
use crate::figures::{self, Figure, Marks, games, numbers};
use crate::reports::Titled;
use crate::value::{List, Topic, Value};
use std::sync::Arc;
use uptimal::{Integer, Player};
use uptimal_draw::unstable::{Joining, named_thermographs};

type Text = Option<Arc<str>>;

pub fn topic() -> Topic {
    let functions = vec![
        function("draw(value, title, moves)", draw)
            .about(
                "The figure that suits a value. A position has its winning moves marked if they \
                 are found within 5 seconds; `moves = true` waits for them, and `moves = false` \
                 leaves them out. A figure prints as text, or as TikZ in LaTeX, and has the \
                 fields `svg` and `tikz`.",
            )
            .example(
                "draw(clobber(\"xo|.x\"), moves = false)",
                "clobber(\"xo|.x\")\n  a b\n1 x o\n2 . x",
            ),
        function("thermographs(games, labels, komaster)", thermographs)
            .about(
                "The thermographs of several games on one frame. `labels` lists a text for each, \
                 which names it in the legend. A game with kos is drawn with each player as \
                 `komaster`, unless one is given.",
            )
            .example("thermographs({2|0}, {3|1||0}, {2|0} + {3|1||0}).svg[0..3]", "<svg")
            .example("thermographs({2|0}, {3|1||0}, labels = [\"G\", \"H\"]).svg[0..3]", "<svg"),
        function("game_tree(game, depth)", games::tree)
            .about(
                "The tree of a form, with each position's board and value. Options with the same \
                 game tree are drawn once. It goes `depth` moves down, or as far as stays readable.",
            )
            .example("game_tree(^).svg[0..3]", "<svg"),
        function("game_graph(game)", games::graph)
            .about("Every position that play can reach, once each, with an arrow for each move.")
            .example("game_graph(over).svg[0..3]", "<svg"),
        function("partial_order(games)", games::order)
            .about("The diagram of which games exceed which.")
            .example("partial_order(born_by(2)).svg[0..3]", "<svg"),
        function("plot(list, step, start, x, y)", plot)
            .about(
                "A line through a list of numbers, which are counted from `start`, or of [x, y] \
                 pairs. With `step = true` it is a staircase. `x` and `y` name the axes.",
            )
            .example(
                "plot([misere_classes(dawsons_chess, n) for n in 3..9], step = true, start = 3, x \
                 = \"largest heap\", y = \"classes\").svg[0..3]",
                "<svg",
            ),
        function("cloud(points, axes)", numbers::cloud)
            .about(
                "A list or a table of points in two or three dimensions. `axes` lists their names.",
            )
            .example(
                "cloud([[a, b, bit_and(a, b)] for a in 0..31 for b in 0..31]).svg[0..3]",
                "<svg",
            ),
    ];
    Topic { title: "Figures", functions }
}

fn draw(value: Value, title: Text, moves: Option<bool>) -> Result<Figure> {
    let figure = figures::of(
        &value,
        moves.map_or(Marks::IfQuick, |moves| if moves { Marks::Always } else { Marks::None }),
    )?;
    Ok(figure.titled(title.as_deref()))
}

fn thermographs(
    Many(games): Many<Titled>,
    labels: Option<Vec<Arc<str>>>,
    komaster: Option<Player>,
) -> Result<Figure> {
    let labels: Option<Vec<&str>> =
        labels.as_ref().map(|labels| labels.iter().map(|label| &**label).collect());
    let graphs = games.iter().map(|game| game.thermographs(komaster));
    Ok(named_thermographs(graphs.collect::<Result<_>>()?, labels.as_deref())?)
}

fn plot(
    list: List,
    step: Option<bool>,
    start: Option<Integer>,
    x: Text,
    y: Text,
) -> Result<Figure> {
    let joining = if step == Some(true) { Joining::Steps } else { Joining::Line };
    let titles = [x.as_deref().unwrap_or("n"), y.as_deref().unwrap_or("value")];
    numbers::plot(&list, joining, start.unwrap_or_default().to_f64().value(), titles)
}
