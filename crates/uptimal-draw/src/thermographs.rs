//! Thermographs on one frame, with values rising to the left as in the books.

use crate::frame::{Axis, Frame};
use crate::label::Label;
use crate::palette::series;
use crate::scene::{Mark, Point, Scene};
use uptimal::scoring::{KoThermograph, Rational};
use uptimal::{Error, Player, Result};

pub const MAX_GRAPHS: usize = 15;
/// The most room that the walls take, across and up.
const ROOM: Point = [340.0, 240.0];
/// Walls that would take less room than this at equal scales could not be read.
const LEAST_ROOM: Point = [20.0, 16.0];
const LEAST_WIDTH: f64 = 220.0;
/// The room beside the walls, and above them for the masts.
const SIDE: f64 = 24.0;
const MAST: f64 = 48.0;

/// The taxes that are shown start at 0, or at -1 if some temperature is not above 0.
pub fn draw(graphs: &[(Label, KoThermograph)]) -> Result<Scene> {
    let temperatures = || graphs.iter().map(|(_, graph)| graph.temperature());
    let Some(hottest) = temperatures().max().filter(|_| graphs.len() <= MAX_GRAPHS) else {
        return Err(Error::Invalid(format!(
            "one frame holds from 1 to {MAX_GRAPHS} thermographs, not {}",
            graphs.len()
        )));
    };
    let floor = Rational::from(if temperatures().all(|temperature| temperature > Rational::ZERO) {
        0
    } else {
        -1
    });
    let wall = |graph: &KoThermograph, player| {
        let above = graph.corners(player).into_iter().filter(|(_, tax)| *tax > floor);
        let top = (graph.mean(), graph.temperature());
        [(graph.wall(player, &floor), floor.clone())]
            .into_iter()
            .chain(above)
            .chain([top])
            .collect::<Vec<_>>()
    };
    let walls: Vec<_> =
        graphs.iter().map(|(_, graph)| Player::BOTH.map(|player| wall(graph, player))).collect();
    let corners = || walls.iter().flatten().flatten().cloned();
    let values: Vec<Rational> = graphs
        .iter()
        .map(|(_, graph)| graph.mean())
        .chain(corners().map(|corner| corner.0))
        .collect();
    let taxes: Vec<Rational> =
        temperatures().chain([Rational::ZERO]).chain(corners().map(|corner| corner.1)).collect();
    let (across, up) =
        (Scale::holding(&values), Scale::holding(&[&taxes[..], &[hottest]].concat()));
    let axis = |scale: &Scale, ends, title, ticks: &[Rational]| Axis {
        ends,
        title: Label::words(title),
        ticks: ticks.iter().map(|tick| (scale.share(tick), Label::fraction(tick))).collect(),
    };
    // A short game's wall is upright or has slope 1, so equal scales put it at 45 degrees.
    let shape = across.share(&(&across.low + &up.length)).clamp(1e-6, 1e6);
    let width = ROOM[0].min(ROOM[1] / shape);
    let is_true = width >= LEAST_ROOM[0] && width * shape >= LEAST_ROOM[1];
    let [width, height] = if is_true { [width, width * shape] } else { ROOM };
    let size = [(width + 2.0 * SIDE).max(LEAST_WIDTH), height + MAST];
    let spare = (size[0] - width) / 2.0 / width;
    let axes = [
        axis(&across, [1.0 + spare, -spare], "value", &values),
        axis(&up, [0.0, size[1] / height], "tax", &taxes),
    ];
    let names: Vec<&str> = graphs.iter().map(|(name, _)| name.plain.as_str()).collect();
    let (frame, mut scene) =
        Frame::new(axes, size, format!("The thermograph of {}", names.join(", and of ")));
    let mut legend = Vec::new();
    for (place, ((name, graph), walls)) in graphs.iter().zip(&walls).enumerate() {
        let at =
            |(value, tax): &(Rational, Rational)| frame.at([across.share(value), up.share(tax)]);
        for line in outline(graph, walls) {
            scene.line(line.iter().map(at).collect::<Vec<_>>(), series(place));
        }
        let mast = [up.share(&graph.temperature()), (size[1] - 4.0) / height]
            .map(|tax| frame.at([across.share(&graph.mean()), tax]));
        scene.arrow(mast.into(), series(place));
        let pieces = vec![
            name.clone().then(&Label::words(":")),
            Label::words("mean ").then(&Label::fraction(&graph.mean())).then(&Label::words(",")),
            Label::words("temperature ").then(&Label::fraction(&graph.temperature())),
        ];
        legend.push((Mark::Line(series(place)), pieces));
    }
    scene.legend(legend);
    if !is_true {
        scene.caption(Label::words("The axes differ in scale, so the walls are not at 45 degrees"));
    }
    Ok(scene)
}

/// A point of a wall, as its value and its tax.
type Corner = (Rational, Rational);

/// Lines that go once over both `walls`, since a dashed line that went back over itself would look solid. The first
/// goes up Left's wall, and on down Right's until that joins it in a mast.
fn outline(graph: &KoThermograph, walls: &[Vec<Corner>; 2]) -> Vec<Vec<Corner>> {
    let mut taxes = Vec::from_iter(walls.iter().flatten().map(|corner| &corner.1));
    taxes.sort_unstable();
    taxes.dedup();
    let is_open = |tax: &&Rational| graph.wall(Player::Left, tax) != graph.wall(Player::Right, tax);
    let corner = |tax: &Rational| (graph.wall(Player::Right, tax), tax.clone());
    let mut lines = vec![walls[0].clone()];
    for ends in taxes.windows(2).rev().filter(|ends| ends.iter().any(is_open)) {
        let (bottom, top) = (corner(ends[0]), corner(ends[1]));
        match lines.last_mut().filter(|line| line.last() == Some(&top)) {
            Some(line) => line.push(bottom),
            None => lines.push(vec![top, bottom]),
        }
    }
    lines
}

/// Places exact numbers between 0 and 1. It subtracts before it rounds, so that large means lose nothing.
struct Scale {
    low: Rational,
    length: Rational,
}

impl Scale {
    fn holding(values: &[Rational]) -> Scale {
        let [low, high] = [values.iter().min(), values.iter().max()]
            .map(|end| end.cloned().unwrap_or(Rational::ZERO));
        match low == high {
            true => Scale { low: &low - &Rational::from(1), length: 2.into() },
            false => Scale { length: &high - &low, low },
        }
    }

    fn share(&self, value: &Rational) -> f64 {
        const BITS: usize = 20;
        let part = (value - &self.low) / &self.length;
        ((part.numerator() << BITS) / part.denominator()).to_f64().value() / f64::from(1 << BITS)
    }
}
