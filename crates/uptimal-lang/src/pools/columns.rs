//! Finding the games in a file that may be a table, as `--format csv` or a spreadsheet writes it.

use crate::declare::FromValue;
use crate::failure::{Result, fail};
use crate::output::csv::{unprotected, unquoted};
use crate::value::Value;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The headings that are taken with no `column`: of expressions, and of drawings.
const USUAL_HEADINGS: [&[&str]; 2] =
    [&["value", "game", "position", "form"], &["board", "drawing", "position", "graph"]];

pub struct Column {
    /// The table's delimiter and the place of the column, unless each line is one cell.
    in_table: Option<(u8, usize)>,
    /// How many cells the first row has.
    width: usize,
    pub has_heading: bool,
}

impl Column {
    /// The column `wanted`, by its heading or its place, in a file that has this `first` line.
    pub fn of(first: &str, wanted: Option<Value>, has_drawings: bool) -> Result<Column> {
        let split =
            DELIMITERS.into_iter().rev().map(|delimiter| (delimiter, cells(first, delimiter)));
        let (delimiter, names) = split.max_by_key(|(_, cells)| cells.len()).unwrap_or_default();
        let is_usual = |name: &String| {
            USUAL_HEADINGS[usize::from(has_drawings)].contains(&&*name.to_lowercase())
        };
        let column = |place: usize, has_heading: bool| {
            Ok(Column {
                in_table: (names.len() > 1).then_some((delimiter, place)),
                width: names.len(),
                has_heading,
            })
        };
        let listed = names.join(", ");
        match wanted {
            Some(Value::Text(wanted)) => match names.iter().position(|name| *name == *wanted) {
                Some(place) => column(place, true),
                None => fail!("there is no column `{}`: the first line has {listed}", &*wanted),
            },
            Some(place) => match usize::from_value(&place)? {
                place if place < names.len() => column(place, is_usual(&names[place])),
                place => {
                    fail!("there is no column {place}: there are {}, counted from 0", names.len())
                }
            },
            None => {
                let is_word =
                    |name: &String| name.chars().all(|c| c.is_alphanumeric() || "_ ".contains(c));
                let words =
                    names.iter().filter(|name| name.starts_with(char::is_alphabetic)).count();
                let is_heading = names.iter().all(is_word);
                let usual: Vec<usize> =
                    (0..names.len()).filter(|&place| is_usual(&names[place])).collect();
                match usual[..] {
                    [place] if is_heading => column(place, true),
                    _ if is_heading && words > 1 => {
                        fail!(
                            "this is a table with the columns {listed}: choose one, as in column = \"{}\"",
                            names[names.len() - 1]
                        )
                    }
                    _ => Ok(Column { in_table: None, width: 1, has_heading: false }),
                }
            }
        }
    }

    /// Whether `line` is a row of this table, though it may look like a comment.
    pub fn is_row(&self, line: &str) -> bool {
        self.in_table.is_some_and(|(delimiter, _)| cells(line, delimiter).len() == self.width)
    }

    /// The text of this column in `line`.
    pub fn cell(&self, line: &str) -> Result<String> {
        let Some((delimiter, place)) = self.in_table else {
            // A comma here is part of the game, but for those that a spreadsheet ends a short row with.
            let cell =
                line.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c)).trim_start();
            return Ok(unprotected(unquoted(cell).as_deref().unwrap_or(cell).trim()));
        };
        let cells = cells(line, delimiter);
        if cells.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            fail!(
                "this row has {} cells, but the first has {}: put quotes round a cell with a `{}` in it",
                cells.len(),
                self.width,
                char::from(delimiter).escape_debug()
            );
        }
        match cells.into_iter().nth(place).filter(|cell| !cell.is_empty()) {
            Some(cell) => Ok(cell),
            None => fail!("this row has nothing in column {place}"),
        }
    }
}

/// The rows that are not blank, each with the number of its first line. A cell in quotes may hold line ends.
pub fn rows(text: &str) -> Vec<(u64, String)> {
    let is_open = |row: &str| {
        let bare = row.replace("\\\"", "").replace("\"\"", "");
        let mut pieces = bare.rsplit('"').skip(1);
        bare.matches('"').count() % 2 == 1
            && pieces.next().is_some_and(|before| {
                before.bytes().next_back().is_none_or(|byte| DELIMITERS.contains(&byte))
            })
    };
    let (mut rows, mut goes_on) = (Vec::<(u64, String)>::new(), false);
    for (number, line) in (1..).zip(text.split(['\n', '\r'])) {
        match rows.last_mut().filter(|_| goes_on) {
            Some((_, row)) => {
                *row += "\n";
                *row += line;
                goes_on = line.matches('"').count() % 2 == 0;
            }
            None if line.contains(|c: char| !c.is_whitespace() && !",;".contains(c)) => {
                goes_on = line.contains('"') && is_open(line);
                rows.push((number, line.into()));
            }
            None => {}
        }
    }
    rows
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| unprotected(cell.trim())).collect()
}
