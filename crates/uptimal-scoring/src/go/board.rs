//! A Go board, its regions, and plain play on it.

use std::fmt;
use uptimal_rules::Cell;
use uptimal_rules::boards::text::{Drawing, check_size, meaningless};
use uptimal_values::{Dyadic, Error, Player, Result, limits};

/// The most prisoners, and the largest komi.
const MAX_POINTS: i64 = 1_000_000;

/// What is on one point of a Go board. Black is Left, and White is Right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Point {
    /// Nothing: `.`.
    Empty,
    /// It is not part of the board: `#`.
    Off,
    /// A stone that is never captured: `x` or `o`.
    Immortal(Player),
    /// A stone that can be: `X` or `O`.
    Mortal(Player),
}

const SYMBOLS: [(char, Point); 6] = [
    ('x', Point::Immortal(Player::Left)),
    ('o', Point::Immortal(Player::Right)),
    ('X', Point::Mortal(Player::Left)),
    ('O', Point::Mortal(Player::Right)),
    ('.', Point::Empty),
    ('#', Point::Off),
];

/// What Go players call Left and Right.
pub const COLOURS: [&str; 2] = ["Black", "White"];

impl Point {
    /// Its symbol in a drawing.
    pub fn symbol(self) -> char {
        SYMBOLS.iter().find(|known| known.1 == self).map_or('#', |known| known.0)
    }

    /// Whether play can change it.
    fn is_open(self) -> bool {
        matches!(self, Point::Empty | Point::Mortal(_))
    }
}

/// A Go endgame. A stone that is connected to an immortal one of its colour is immortal too. Nobody passes, suicide is
/// not allowed, and each prisoner is a point.
///
/// A *region* is a connected set of empty points and mortal stones, and the board is the sum of its regions. One that
/// touches the immortal stones of just one colour is that player's territory: a point for each empty point, and two for
/// each of the opponent's stones.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Go {
    pub(super) columns: usize,
    pub(super) points: Vec<Point>,
    pub(super) prisoners: i64,
    pub(super) komi: Dyadic,
}

impl Go {
    /// The board with this drawing, whose rows are split by `|` or by line ends.
    pub fn new(drawing: &str) -> Result<Go> {
        let Drawing { columns, cells, .. } = Drawing::parse(drawing)?;
        let mut go = Go::empty(0, columns);
        for (index, symbol) in cells.into_iter().enumerate() {
            let known = SYMBOLS.iter().find(|known| known.0 == symbol);
            let refusal = || meaningless(symbol, go.cell(index), "go", &SYMBOLS.map(|it| it.0));
            go.points.push(known.ok_or_else(refusal)?.1);
        }
        (0..go.points.len()).for_each(|index| go.connect(index));
        Ok(go)
    }

    pub(super) fn empty(rows: usize, columns: usize) -> Go {
        let points = vec![Point::Empty; rows * columns];
        Go { columns: columns.max(1), points, prisoners: 0, komi: Dyadic::ZERO }
    }

    /// The same board, when Black has taken so many more prisoners than White, and White gets this `komi`.
    pub fn with_points(self, prisoners: i64, komi: Dyadic) -> Result<Go> {
        let most = Dyadic::from(MAX_POINTS);
        if prisoners.unsigned_abs() > MAX_POINTS.unsigned_abs() || komi > most || -&komi > most {
            return Err(Error::TooLarge(format!(
                "the prisoners and the komi are limited to {MAX_POINTS}"
            )));
        }
        Ok(Go { prisoners, komi, ..self })
    }

    /// The same board, on which the group at the point with this `name` is mortal.
    pub fn with_mortal(mut self, name: &str) -> Result<Go> {
        let is_named =
            |&index: &usize| self.cell(index).to_string().eq_ignore_ascii_case(name.trim());
        match (0..self.points.len()).find(is_named).map(|index| (index, self.points[index])) {
            Some((index, Point::Immortal(owner) | Point::Mortal(owner))) => {
                self.paint(index, Point::Mortal(owner));
                Ok(self)
            }
            _ => Err(Error::Invalid(format!(
                "there is no stone at `{}`: the points run from a1 at the top left to {}",
                String::from_iter(name.chars().take(20)).escape_debug(),
                self.cell(self.points.len().saturating_sub(1))
            ))),
        }
    }

    /// The sum of two boards, as one that has `other` below this, after a row that is off the board.
    pub fn above(&self, other: &Go) -> Result<Go> {
        let columns = self.columns.max(other.columns);
        let [top, bottom] = [self, other].map(|go| go.points.chunks(go.columns));
        let rows = Vec::from_iter(top.chain([&[][..]]).chain(bottom));
        check_size(rows.len(), columns)?;
        let padded = |row: &&[Point]| [row, &vec![Point::Off; columns - row.len()][..]].concat();
        Go { points: rows.iter().flat_map(padded).collect(), ..Go::empty(0, columns) }
            .with_points(self.prisoners + other.prisoners, &self.komi + &other.komi)
    }

    /// The board on which Black and White have changed sides.
    pub fn negative(&self) -> Go {
        let swapped = |&point| match point {
            Point::Immortal(owner) => Point::Immortal(owner.opponent()),
            Point::Mortal(owner) => Point::Mortal(owner.opponent()),
            other => other,
        };
        let points = self.points.iter().map(swapped).collect();
        Go { points, columns: self.columns, prisoners: -self.prisoners, komi: -&self.komi }
    }

    /// The drawing that [`Go::new`] reads.
    pub fn drawing(&self) -> String {
        let row = |points: &[Point]| String::from_iter(points.iter().map(|point| point.symbol()));
        Vec::from_iter(self.points.chunks(self.columns).map(row)).join("|")
    }

    /// How many points make a row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// What is on each point, row by row.
    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// How many more prisoners Black has taken than White.
    pub fn prisoners(&self) -> i64 {
        self.prisoners
    }

    /// The points that White gets.
    pub fn komi(&self) -> &Dyadic {
        &self.komi
    }

    /// The point at this place in [`Go::points`].
    pub fn cell(&self, index: usize) -> Cell {
        Cell { row: index / self.columns, column: index % self.columns }
    }

    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.columns + cell.column
    }

    pub(super) fn neighbours(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        let (column, columns, count) = (index % self.columns, self.columns, self.points.len());
        let beside = [(column > 0).then(|| index - 1), (column + 1 < columns).then_some(index + 1)];
        let all = beside.into_iter().chain([index.checked_sub(columns), Some(index + columns)]);
        all.flatten().filter(move |&other| other < count)
    }

    /// The points that `first` is connected to through those that pass `test`, in order.
    fn flood(&self, first: usize, test: &dyn Fn(Point) -> bool) -> Vec<usize> {
        let (mut found, mut is_found, mut done) = (vec![first], vec![false; self.points.len()], 0);
        limits::poll_after(self.points.len() as u64 / 64);
        is_found[first] = true;
        while let Some(&index) = found.get(done) {
            let joined = self.neighbours(index).filter(|&other| test(self.points[other]));
            found.extend(joined.filter(|&other| !std::mem::replace(&mut is_found[other], true)));
            done += 1;
        }
        found.sort_unstable();
        found
    }

    fn group(&self, stone: usize) -> Vec<usize> {
        self.flood(stone, &|point| point == self.points[stone])
    }

    /// Puts `point` on the whole group of `stone`, and gives its size.
    pub(super) fn paint(&mut self, stone: usize, point: Point) -> i64 {
        let group = self.group(stone);
        group.iter().for_each(|&index| self.points[index] = point);
        group.len() as i64
    }

    /// Whether any of these points has `point` beside it.
    pub(super) fn touches(&self, indices: &[usize], point: Point) -> bool {
        indices
            .iter()
            .flat_map(|&index| self.neighbours(index))
            .any(|other| self.points[other] == point)
    }

    /// Makes the group at `index` immortal, if the stone there touches an immortal one of its colour.
    fn connect(&mut self, index: usize) {
        if let Point::Mortal(owner) = self.points[index]
            && self.touches(&[index], Point::Immortal(owner))
        {
            self.paint(index, Point::Immortal(owner));
        }
    }

    /// Whether a mortal stone is at `index`, whose group has no liberty.
    pub(super) fn is_smothered(&self, index: usize) -> bool {
        matches!(self.points[index], Point::Mortal(_))
            && !self.touches(&[index], Point::Empty)
            && !self.touches(&self.group(index), Point::Empty)
    }

    /// The error for the first group among these points that has no liberty.
    pub(super) fn smothered(&self, indices: &[usize]) -> Option<Error> {
        let stone = indices.iter().find(|&&index| self.is_smothered(index))?;
        Some(Error::Invalid(format!("the group at {} has no liberty", self.cell(*stone))))
    }

    pub(crate) fn check_liberties(&self) -> Result<()> {
        self.smothered(&Vec::from_iter(0..self.points.len())).map_or(Ok(()), Err)
    }

    /// The board after `by` has played at `cell`, unless that is taken, off the board or suicide. It is not asked
    /// whether a ko is retaken.
    pub fn after(&self, by: Player, cell: Cell) -> Option<Go> {
        let index = (cell.column < self.columns && cell.row < self.points.len())
            .then(|| self.index(cell))?;
        (self.points.get(index) == Some(&Point::Empty)).then_some(())?;
        let mut go = self.clone();
        go.points[index] = Point::Mortal(by);
        go.connect(index);
        for other in self.neighbours(index) {
            if go.points[other] == Point::Mortal(by.opponent()) && go.is_smothered(other) {
                go.prisoners += by.view(go.paint(other, Point::Empty));
            }
        }
        (!go.is_smothered(index)).then_some(go)
    }

    /// The points of each region.
    pub(super) fn areas(&self) -> Vec<Vec<usize>> {
        let (mut areas, mut is_met) = (Vec::new(), vec![false; self.points.len()]);
        for first in 0..self.points.len() {
            if self.points[first].is_open() && !is_met[first] {
                let area = self.flood(first, &Point::is_open);
                area.iter().for_each(|&index| is_met[index] = true);
                areas.push(area);
            }
        }
        areas
    }

    /// The owner of a region and her points there, if it is territory.
    pub(super) fn owner(&self, area: &[usize]) -> Option<(Player, i64)> {
        let owner = match Player::BOTH.map(|player| self.touches(area, Point::Immortal(player))) {
            [true, false] => Player::Left,
            [false, true] => Player::Right,
            _ => return None,
        };
        let worth = |&index: &usize| match self.points[index] {
            Point::Mortal(other) => 2 * i64::from(other != owner),
            _ => 1,
        };
        Some((owner, area.iter().map(worth).sum()))
    }
}

impl fmt::Display for Go {
    /// Writes the call that makes it in the language.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "go(\"{}\"", self.drawing())?;
        if self.prisoners != 0 {
            write!(f, ", prisoners = {}", self.prisoners)?;
        }
        if !self.komi.is_zero() {
            write!(f, ", komi = {}", self.komi)?;
        }
        f.write_str(")")
    }
}
