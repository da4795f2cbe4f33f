//! Thermographs on one frame, with values rising to the left as in the books.

use crate::frame::{Axis, Frame};
use crate::label::Label;
use crate::palette::series;
use crate::scene::{Mark, Scene};
use uptimal::{Dyadic, Error, Player, Result, Thermograph};

pub const MAX_GRAPHS: usize = 15;

/// The taxes that are shown start at 0, or at -1 if some temperature is not above 0.
pub fn draw(graphs: &[(Label, Thermograph)]) -> Result<Scene> {
    let temperatures = || graphs.iter().map(|(_, graph)| graph.temperature().clone());
    let Some(hottest) = temperatures().max().filter(|_| graphs.len() <= MAX_GRAPHS) else {
        return Err(Error::Invalid(format!(
            "one frame holds from 1 to {MAX_GRAPHS} thermographs, not {}",
            graphs.len()
        )));
    };
    let floor = Dyadic::from(if temperatures().all(|temperature| temperature > Dyadic::ZERO) {
        0
    } else {
        -1
    });
    let wall = |graph: &Thermograph, player| {
        let above = graph.corners(player).into_iter().filter(|(_, tax)| *tax > floor);
        let top = (graph.mean().clone(), graph.temperature().clone());
        [(graph.wall(player, &floor), floor.clone())]
            .into_iter()
            .chain(above)
            .chain([top])
            .collect::<Vec<_>>()
    };
    let walls: Vec<_> =
        graphs.iter().map(|(_, graph)| Player::BOTH.map(|player| wall(graph, player))).collect();
    let corners = || walls.iter().flatten().flatten().cloned();
    let values: Vec<Dyadic> = graphs
        .iter()
        .map(|(_, graph)| graph.mean().clone())
        .chain(corners().map(|corner| corner.0))
        .collect();
    let taxes: Vec<Dyadic> =
        temperatures().chain([Dyadic::ZERO]).chain(corners().map(|corner| corner.1)).collect();
    let (across, up) =
        (Scale::holding(&values), Scale::holding(&[&taxes[..], &[hottest]].concat()));
    let axis = |scale: &Scale, ends, title, ticks: &[Dyadic]| Axis {
        ends,
        title: Label::words(title),
        ticks: ticks.iter().map(|tick| (scale.share(tick), Label::number(tick))).collect(),
    };
    let axes =
        [axis(&across, [1.12, -0.12], "value", &values), axis(&up, [0.0, 1.4], "tax", &taxes)];
    let names: Vec<&str> = graphs.iter().map(|(name, _)| name.plain.as_str()).collect();
    let (frame, mut scene) =
        Frame::new(axes, [400.0, 250.0], format!("The thermograph of {}", names.join(", and of ")));
    let mut legend = Vec::new();
    for (place, ((name, graph), walls)) in graphs.iter().zip(&walls).enumerate() {
        let at = |(value, tax): &(Dyadic, Dyadic)| frame.at([across.share(value), up.share(tax)]);
        scene.line(
            walls[0].iter().chain(walls[1].iter().rev()).map(at).collect::<Vec<_>>(),
            series(place),
        );
        let mast = [up.share(graph.temperature()), 1.36]
            .map(|tax| frame.at([across.share(graph.mean()), tax]));
        scene.arrow(mast.into(), series(place));
        let facts = [
            Label::words(": mean "),
            Label::number(graph.mean()),
            Label::words(", temperature "),
            Label::number(graph.temperature()),
        ];
        legend.push((Mark::Line(series(place)), facts.iter().fold(name.clone(), Label::then)));
    }
    scene.legend(legend);
    Ok(scene)
}

/// Places exact numbers between 0 and 1. It subtracts before it rounds, so that large means lose nothing.
struct Scale {
    low: Dyadic,
    length: Dyadic,
}

impl Scale {
    fn holding(values: &[Dyadic]) -> Scale {
        let [low, high] = [values.iter().min(), values.iter().max()]
            .map(|end| end.cloned().unwrap_or(Dyadic::ZERO));
        match low == high {
            true => Scale { low: &low - &Dyadic::from(1), length: 2.into() },
            false => Scale { length: &high - &low, low },
        }
    }

    fn share(&self, value: &Dyadic) -> f64 {
        const BITS: usize = 20;
        let part = value - &self.low;
        let scaled = (part.numerator() << (self.length.exponent() + BITS))
            / (self.length.numerator() << part.exponent());
        scaled.to_f64().value() / f64::from(1 << BITS)
    }
}
