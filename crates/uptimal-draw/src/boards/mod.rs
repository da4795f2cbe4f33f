//! Positions as they lie on the table, with moves marked on them.

mod dots;
mod go;
mod graphs;
mod grids;
mod heaps;
mod small;
mod targets;
mod text;

pub use dots::part_text;
pub use go::{draw as draw_go, text as go_text};
pub use small::small;
pub use targets::{Gesture, gesture, pointing};
pub use text::text;

use crate::label::Label;
use crate::palette::{INK, PAPER, pen_of};
use crate::scene::{Anchor, MARGIN, Mark, Point, Scene, TEXT, bow, corners, distance, towards};
use std::collections::BTreeMap;
use uptimal::picture::{Picture, Tiling};
use uptimal::{Action, Error, Form, Move, Player, Result};
use uptimal_scoring::part::Part;

const MAX_PARTS: usize = 60;
/// Where a sum goes on in the next row.
const PAGE_WIDTH: f64 = 640.0;
/// The least width at which a name is wrapped, and the most lines that one under a board may take.
const NAME_WIDTH: f64 = 300.0;
const NAME_LINES: usize = 2;

/// Something on a board that a move can name.
struct Spot {
    centre: Point,
    /// The size of the ring that marks it.
    radius: f64,
    outline: Vec<Point>,
}

impl Spot {
    fn square(centre: Point, side: f64) -> Spot {
        Spot {
            centre,
            radius: 0.42 * side,
            outline: corners(centre.map(|k| k - side / 2.0), [side; 2]),
        }
    }
}

type Spots = BTreeMap<String, Spot>;

/// One part of a sum.
pub struct Board {
    /// What it looks like, if it has a board.
    pub picture: Option<Picture>,
    /// What a screen reader says.
    description: String,
    /// The lines of its name, which go under its picture or stand in its place.
    name: Vec<Label>,
    /// Moves by one player, or by either.
    marks: Vec<(Option<Player>, Gesture)>,
    cuts: Vec<graphs::Cut>,
    /// Its scene with the marks, if it is of a game that has a look of its own.
    ready: Option<Scene>,
}

/// Refuses a sum of too many parts.
pub fn check_count(parts: usize) -> Result<()> {
    if parts > MAX_PARTS {
        return Err(Error::TooLarge(format!(
            "a sum of {parts} parts is too large to draw: the limit is {MAX_PARTS}"
        )));
    }
    Ok(())
}

impl Board {
    /// `part` with these `moves` marked on it, each as one player's or as either's.
    pub fn new(part: &Form, moves: &[(Option<Player>, &Move)]) -> Board {
        let picture = part.picture();
        let (mut marks, mut cuts) = (Vec::new(), Vec::new());
        for &(by, made) in moves {
            match graphs::Cut::of(by, made) {
                Some(cut) => cuts.push(cut),
                None => marks.extend(picture.iter().map(|picture| (by, gesture(picture, made)))),
            }
        }
        let whole = Label::name(part).map(|name| name.wrapped(NAME_WIDTH, TEXT));
        let name = match &picture {
            // A list of edges only repeats the picture, and Hackenbush's has numbers that the picture lacks.
            Some(Picture::Graph { is_grounded: true, .. }) => Vec::from_iter(Label::ruleset(part)),
            Some(picture) => whole
                .filter(|lines| {
                    lines.len()
                        <= if matches!(picture, Picture::Graph { .. }) { 1 } else { NAME_LINES }
                })
                .unwrap_or_else(|| Vec::from_iter(Label::ruleset(part))),
            None => whole.unwrap_or_else(|| vec![Label::words("a game too long to write")]),
        };
        Board { picture, description: part.abridged(200), name, marks, cuts, ready: None }
    }

    /// A part of a scoring game. It has these `moves` marked on it.
    pub fn of_scoring(part: &Part, moves: &[(Option<Player>, &Action)]) -> Board {
        let description: String = part.to_string().chars().take(200).collect();
        let (picture, ready) = (part.picture(), dots::draw(part, moves));
        let marks = moves.iter().map(|&(by, action)| (by, pointing(action))).collect();
        let name = if picture.is_some() {
            Vec::new()
        } else {
            Label::words(&description).wrapped(NAME_WIDTH, TEXT)
        };
        Board { picture, description, name, marks, cuts: Vec::new(), ready }
    }

    fn captions(&self) -> &[Label] {
        if self.picture.is_some() { &self.name } else { &[] }
    }

    pub fn draw(&self) -> Result<Scene> {
        let (mut scene, spots) = match &self.picture {
            _ if let Some(scene) = &self.ready => (scene.clone(), Spots::new()),
            Some(Picture::Grid { columns, squares, tiling }) => {
                grids::draw(*columns, squares, *tiling)
            }
            Some(Picture::Heaps(sizes)) => heaps::draw(sizes)?,
            Some(picture @ Picture::Graph { .. }) => graphs::draw(picture, &self.cuts)?,
            _ => (card(&self.name), Spots::new()),
        };
        scene.description = self.description.clone();
        let is_numbered =
            matches!(self.picture, Some(Picture::Grid { tiling: Tiling::Numbered, .. }));
        self.marks
            .iter()
            .for_each(|(by, gesture)| mark(&mut scene, &spots, *by, gesture, is_numbered));
        self.picture.iter().for_each(|picture| graphs::tag(&mut scene, picture, &spots));
        Ok(scene)
    }
}

fn card(name: &[Label]) -> Scene {
    let mut lines = Scene::default();
    name.iter().for_each(|line| lines.stack(Scene::of_text(line.clone(), 14.0)));
    let size = [lines.width + 20.0, lines.height + 18.0];
    let mut scene = Scene::new(size[0] + 2.0 * MARGIN, size[1] + 2.0 * MARGIN, "");
    scene.add(Mark::Polygon(PAPER, Some(INK.pen(0.8))), corners([MARGIN; 2], size));
    scene.place(lines, [MARGIN + 10.0, MARGIN + 9.0]);
    scene
}

/// One spot gets a ring, a domino gets a bar, and a piece that travels gets an arrow.
fn mark(
    scene: &mut Scene,
    spots: &Spots,
    by: Option<Player>,
    gesture: &Gesture,
    is_numbered: bool,
) {
    let path: Vec<&Spot> =
        gesture.ways.first().into_iter().flatten().filter_map(|name| spots.get(name)).collect();
    let pen = pen_of(by, 2.4);
    if path.len() == 1 || !gesture.heaps.is_empty() {
        // The players' rings differ in size, so that both show.
        let spare = if by == Some(Player::Right) { 3.5 } else { 0.0 };
        return path.iter().for_each(|spot| {
            scene.add(Mark::Discs(spot.radius + spare, None, Some(pen_of(by, 1.6))), [spot.centre])
        });
    }
    for (step, ends) in path.windows(2).enumerate() {
        let (from, to) = (ends[0].centre, ends[1].centre);
        let aside = match (gesture.ways.len() > 1, by) {
            (true, Some(Player::Left)) => 2.0,
            (true, Some(Player::Right)) => -2.0,
            (true, None) => 0.0,
            // An arrow leaves the numbers of the squares that it passes clear.
            (false, _) if is_numbered => 11.0,
            (false, _) => 3.5,
        };
        // An arrow starts at the rim of its piece, and leaves what is written there clear.
        let start = if gesture.ways.len() == 1 && step == 0 { 11.0 } else { 4.0 };
        let [from, to] =
            [start, distance(from, to) - 3.0].map(|along| towards(from, to, along, aside));
        scene.line([from, to], PAPER.pen(4.4));
        match (gesture.ways.len() > 1, step) {
            (true, _) => scene.line([from, to], pen),
            (false, 0) => scene.arrow(bow(from, to, 0.0), pen),
            (false, _) => scene.arrow(bow(from, to, 0.0), pen_of(by, 1.0)),
        }
    }
}

/// The parts side by side with plus signs between them, over a legend of the marks.
pub fn sum(boards: &[Board], legend: Vec<(Option<Player>, Label)>) -> Result<Scene> {
    const PLUS: f64 = 24.0;
    let names: Vec<&str> = boards.iter().map(|board| board.description.as_str()).collect();
    let mut rows: Vec<Vec<(Scene, &Board)>> = Vec::new();
    for board in boards {
        let mut scene = board.draw()?;
        scene.widen(
            board.captions().iter().map(|caption| caption.width(TEXT) + MARGIN).fold(0.0, f64::max),
        );
        let has_room = |row: &&mut Vec<(Scene, &Board)>| {
            row.iter().map(|part| part.0.width + PLUS).sum::<f64>() + scene.width <= PAGE_WIDTH
        };
        match rows.last_mut().filter(has_room) {
            Some(row) => row.push((scene, board)),
            None => rows.push(vec![(scene, board)]),
        }
    }
    let mut page = Scene::new(0.0, 0.0, names.join(" + "));
    for row in rows {
        let (top, height) = (page.height, row.iter().map(|part| part.0.height).fold(0.0, f64::max));
        let mut left = 0.0;
        for (scene, board) in row {
            if left > 0.0 || top > 0.0 {
                page.text(
                    [left + PLUS / 2.0, top + height / 2.0],
                    Label::formula("+", "+"),
                    18.0,
                    Anchor::Middle,
                );
                left += PLUS;
            }
            // Pictures of Hackenbush stand on one ground.
            let stands = matches!(board.picture, Some(Picture::Graph { is_grounded: true, .. }));
            let (width, y) =
                (scene.width, top + (height - scene.height) * if stands { 1.0 } else { 0.5 });
            page.place(scene, [left, y]);
            for (line, caption) in board.captions().iter().enumerate() {
                let y = top + height + 4.0 + 17.0 * line as f64;
                page.text([left + width / 2.0, y], caption.clone(), TEXT, Anchor::Middle);
                page.height = page.height.max(y + 20.0);
            }
            left += width;
        }
    }
    page.legend(
        legend.into_iter().map(|(by, label)| (Mark::Line(pen_of(by, 1.8)), vec![label])).collect(),
    );
    if let Some(key) = boards.iter().find_map(|board| graphs::key(board.picture.as_ref()?)) {
        page.caption(Label::words(key));
    }
    Ok(page)
}
