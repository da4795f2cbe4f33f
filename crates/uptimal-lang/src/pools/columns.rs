//! Finding the games in a file that may be a table, as `--format csv` or a spreadsheet writes it.

use crate::failure::{Result, fail};
use crate::output::csv::{unprotected, unquoted};
use crate::registry::FromValue;
use crate::value::Value;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// The headings that are taken with no `column`: of expressions, and of drawings.
const USUAL_HEADINGS: [&[&str]; 2] =
    [&["value", "game", "position", "form"], &["board", "drawing", "position", "graph"]];

pub struct Column {
    /// The table's delimiter and the place of the column, unless each line is one cell.
    in_table: Option<(u8, usize)>,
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
            Ok(Column { in_table: (names.len() > 1).then_some((delimiter, place)), has_heading })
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
                    _ => Ok(Column { in_table: None, has_heading: false }),
                }
            }
        }
    }

    /// The text of this column in `line`.
    pub fn cell(&self, line: &str) -> Result<String> {
        let Some((delimiter, place)) = self.in_table else {
            // A comma here is part of the game, but for those that a spreadsheet ends a short row with.
            let cell =
                line.trim_end_matches(|c: char| c.is_whitespace() || ",;".contains(c)).trim_start();
            return Ok(unprotected(unquoted(cell).as_deref().unwrap_or(cell).trim()));
        };
        match cells(line, delimiter).into_iter().nth(place).filter(|cell| !cell.is_empty()) {
            Some(cell) => Ok(cell),
            None => fail!("this row has nothing in column {place}"),
        }
    }
}

fn cells(line: &str, delimiter: u8) -> Vec<String> {
    let reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(line.as_bytes());
    let record = reader.into_records().flatten().next().unwrap_or_default();
    record.iter().map(|cell| unprotected(cell.trim())).collect()
}
