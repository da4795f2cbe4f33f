//! Leading each edge clear of the vertices that are not its ends. One that ran behind a vertex would pass for two.

use crate::scene::{Point, bounds, bow, distance, nearest_on, ring_through, towards};
use std::collections::BTreeMap;
use std::f64::consts::{PI, TAU};

/// The usual distance between neighbours.
pub const UNIT: f64 = 58.0;
/// How far an edge stays from the centre of a vertex.
pub const CLEARANCE: f64 = 18.0;
/// The least distance between vertices, in units. It leaves a way between any two, so every edge has a route.
pub const LEAST_APART: f64 = 0.7;
/// How far apart the middles of edges with the same ends are, where there is room.
const TWINS_APART: f64 = 20.0;
const BEND_STEP: f64 = 3.0;
const MAX_BENDS: u8 = 24;

/// The ends of an edge on the page.
pub struct Link(pub [Point; 2]);

impl Link {
    pub fn all(places: &[Point], ends: &[[usize; 2]]) -> Vec<Link> {
        ends.iter().map(|ends| Link(ends.map(|end| places[end]))).collect()
    }

    fn is_backwards(&self) -> bool {
        self.0[0] > self.0[1]
    }

    /// The ends in an order that its twins share.
    fn sorted(&self) -> [Point; 2] {
        if self.is_backwards() { [self.0[1], self.0[0]] } else { self.0 }
    }
}

/// A curve for each of `links` among these `vertices`, above the `ground` if there is one.
pub fn curves(vertices: &[Point], links: &[Link], ground: Option<f64>) -> Vec<Vec<Point>> {
    let mut bundles: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (place, link) in links.iter().enumerate() {
        let key = link.sorted().map(|end| end.map(|length| length.round() as i64));
        bundles.entry(key).or_default().push(place);
    }
    let [low, high] = bounds(vertices.iter().copied());
    let middle = [0, 1].map(|k| (low[k] + high[k]) / 2.0);
    let centre = [middle[0], ground.unwrap_or(middle[1])];
    let mut curves = vec![Vec::new(); links.len()];
    for twins in bundles.values() {
        let ends @ [from, to] = links[twins[0]].sorted();
        let others = vertices.iter().copied().filter(|vertex| !ends.contains(vertex)).collect();
        let field = Field { others, ground, centre };
        let mut taken = Vec::new();
        for (earlier, &place) in twins.iter().enumerate() {
            uptimal::limits::poll();
            let side = earlier as f64 - (twins.len() - 1) as f64 / 2.0;
            curves[place] = match from == to {
                true => field.ring(from, links, earlier),
                false => field.bow(ends, TWINS_APART * side, &mut taken),
            };
            if links[place].is_backwards() {
                curves[place].reverse();
            }
        }
    }
    curves
}

/// What one edge has to keep clear of.
struct Field {
    others: Vec<Point>,
    ground: Option<f64>,
    /// The middle of the picture, or of its ground. An edge that may bend either way bends away from it.
    centre: Point,
}

impl Field {
    fn is_clear(&self, curve: &[Point]) -> bool {
        let [low, high] = bounds(curve.iter().copied());
        let is_near = |vertex: &&Point| {
            (0..2).all(|k| low[k] - CLEARANCE < vertex[k] && vertex[k] < high[k] + CLEARANCE)
        };
        self.ground.is_none_or(|ground| high[1] <= ground + 1e-6)
            && !self.others.iter().filter(is_near).any(|&vertex| touches(curve, vertex))
    }

    /// The clear curve that is nearest to the `wanted` bend, and is not near one that a twin has `taken`.
    fn bow(&self, [from, to]: [Point; 2], wanted: f64, taken: &mut Vec<f64>) -> Vec<Point> {
        let length = distance(from, to);
        // Edges along one row get heights by their lengths, so that they do not run together.
        let is_in_line = |&vertex: &Point| distance(vertex, nearest_on(from, to, vertex)) < 1.0;
        let least =
            if self.others.iter().any(is_in_line) { 10.0 + 6.0 * length / UNIT } else { 0.0 };
        let [left, right] =
            [1.0, -1.0].map(|side| distance(towards(from, to, length / 2.0, side), self.centre));
        let outwards = if left > right - 1e-6 { 1.0 } else { -1.0 };
        let sides =
            if wanted == 0.0 { [outwards, -outwards] } else { [wanted.signum(), -wanted.signum()] };
        let bends = (0..MAX_BENDS)
            .map(|step| least.min(UNIT) + BEND_STEP * f64::from(step))
            .take_while(|&more| more < 0.6 * length)
            .flat_map(|more| sides.map(|side| wanted + side * more));
        let is_free =
            |bend: &f64| taken.iter().all(|other| (bend - other).abs() > 0.6 * TWINS_APART);
        let bend = bends.filter(is_free).find(|&bend| self.is_clear(&bow(from, to, bend)));
        taken.push(bend.unwrap_or(wanted));
        bend.map_or_else(|| self.skirting(bow(from, to, wanted)), |bend| bow(from, to, bend))
    }

    /// A loop at `at`, around `earlier` ones, on the side that is furthest from the other edges there.
    fn ring(&self, at: Point, links: &[Link], earlier: usize) -> Vec<Point> {
        let neighbours: Vec<Point> = (links.iter().filter(|link| link.0.contains(&at)))
            .filter_map(|link| link.0.into_iter().find(|&end| end != at))
            .map(|end| towards(at, end, 1.0, 0.0))
            .collect();
        let room =
            |away: Point| neighbours.iter().map(|&end| distance(away, end)).fold(1.2, f64::min);
        let mut ways = [0, 1, -1, 2, -2, 3, -3, 4].map(|eighth| {
            let (sin, cos) = (f64::from(eighth) * TAU / 8.0).sin_cos();
            [at[0] + sin, at[1] - cos]
        });
        ways.sort_by_key(|&away| (-100.0 * room(away)).round() as i64);
        let ring = |away| ring_through(at, away, 14.0 + 6.0 * earlier as f64);
        let clear = ways.into_iter().map(ring).find(|ring| self.is_clear(ring));
        clear.unwrap_or_else(|| self.skirting(ring([at[0], at[1] - 1.0])))
    }

    /// The last resort: `curve` with a hop round each vertex in its way. The circles that the hops follow do not meet,
    /// so no hop runs into another vertex.
    fn skirting(&self, curve: Vec<Point>) -> Vec<Point> {
        const RADIUS: f64 = CLEARANCE + 1.0;
        let in_the_way: Vec<Point> =
            self.others.iter().copied().filter(|&vertex| touches(&curve, vertex)).collect();
        let mut route = vec![curve[0]];
        // The vertex whose circle the curve is in, if any, and the point before.
        let (mut inside, mut last) = (None, curve[0]);
        for ends in curve.windows(2) {
            let length = distance(ends[0], ends[1]);
            let steps = (length / 2.0).ceil().max(1.0) as usize;
            for step in 1..=steps {
                let point = towards(ends[0], ends[1], length * step as f64 / steps as f64, 0.0);
                let now =
                    in_the_way.iter().copied().find(|&vertex| distance(point, vertex) < RADIUS);
                match (inside, now) {
                    (None, Some(_)) => route.push(last),
                    (Some(vertex), None) => {
                        route.extend(hop(vertex, RADIUS, [route[route.len() - 1], point]));
                        route.push(point);
                    }
                    (None, None) if step == steps => route.push(point),
                    _ => {}
                }
                (inside, last) = (now, point);
            }
        }
        route
    }
}

fn touches(curve: &[Point], vertex: Point) -> bool {
    curve.windows(2).any(|ends| distance(vertex, nearest_on(ends[0], ends[1], vertex)) < CLEARANCE)
}

/// The shorter arc round `centre`, from the direction of one of `ends` to that of the other.
fn hop(centre: Point, radius: f64, ends: [Point; 2]) -> impl Iterator<Item = Point> {
    let [first, last] = ends.map(|end| (end[1] - centre[1]).atan2(end[0] - centre[0]));
    let turn = (last - first + PI).rem_euclid(TAU) - PI;
    let steps = (turn.abs() / 0.3).ceil().max(1.0) as usize;
    (0..=steps).map(move |step| {
        let (sin, cos) = (first + turn * step as f64 / steps as f64).sin_cos();
        [centre[0] + radius * cos, centre[1] + radius * sin]
    })
}
