//! Games that are given by what each move needs and removes.

use super::own_rules::for_players;
use super::scoring::{Points, WithAwards};
use crate::declare::{FromValue, function};
use crate::failure::{Cause, Failure, Result, fail};
use crate::session::Session;
use crate::value::{
    Builtin, Context, Document, Key, List, Object, Value, abridged, brief, played_out,
};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use uptimal::Style;
use uptimal::grid::Cell;
use uptimal::rulesets::{self, Cells, Graph, RemovalGame, Take};
use uptimal::scoring::Scoring;
use uptimal_rules::described::placements::Placements;
use uptimal_scoring::games::described::Board;
use uptimal_scoring::games::parts_of;
use uptimal_scoring::part::Part;

/// Larger numbers and pairs are drawn as any other names are.
const LAST_NUMBER: usize = 999;
const LAST_COORDINATE: usize = 127;
const LONGEST_NAME: usize = 1000;

pub fn functions() -> Vec<Builtin> {
    vec![
        function("removal_game(cells, moves, left, right, name)", removal_game)
            .about(
                "A game of your own whose moves remove things, with every cell present. `cells` is a list, or a graph \
                 for its vertices. The moves are a list of `take(...)`: for both players, or for `left` and `right`. \
                 Cells that are pairs `[row, column]` are drawn as a board, unless they could be edges. The position \
                 is written as `name`, if that is given. A move in an `award` earns points.",
            )
            .example("removal_game(path(9), [take(e) for e in path(9).edges])", "0")
            .example("removal_game([\"a\", \"b\"], [take([\"a\", \"b\"])], [take([\"a\"])])", "*"),
        function("take(cells, removes, needs, at)", take)
            .about(
                "A move of `removal_game`, which is legal if all that it `needs` is present and something that it \
                 `removes` is. `take(cells)` needs and removes the same cells. A move is named, and clicked, by the \
                 cells `at`, or else by those that it needs, or if there are none by those that it removes.",
            )
            .example("removal_game(0..2, [take(needs = [u], removes = u..2) for u in 0..2])", "*3"),
        function("remove_cells(game, cells)", remove_cells)
            .about("A position of a removal game without these cells.")
            .example("remove_cells(node_kayles(path(5)), [2])", "0"),
    ]
}

/// A `take` whose cells have not been looked up yet.
#[derive(Clone)]
struct Taken {
    needs: List,
    removes: List,
    at: Option<List>,
}

fn take(
    cells: Option<List>,
    removes: Option<List>,
    needs: Option<List>,
    at: Option<List>,
) -> Result<Taken> {
    let (needs, removes) = match (cells, needs, removes) {
        (Some(cells), None, None) => (cells.clone(), cells),
        (Some(needs), None, Some(removes)) | (None, Some(needs), Some(removes)) => (needs, removes),
        (None, None, Some(removes)) => (Vec::new().into(), removes),
        _ => fail!(
            "a move is take(cells), or take(needs = [...], removes = [...]): an argument is missing or extra"
        ),
    };
    Ok(Taken { needs, removes, at })
}

impl Object for Taken {
    fn kind(&self) -> &'static str {
        "take"
    }

    fn show(&self) -> Result<Document> {
        let mut document = Document::inline().name("take");
        for ((name, cells), before) in self.fields().into_iter().zip(["(", ", ", ", "]) {
            document = document.symbol(before).name(name).symbol(" = ").value(cells);
        }
        Ok(document.symbol(")"))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        let lists = [
            ("needs", Some(&self.needs)),
            ("removes", Some(&self.removes)),
            ("at", self.at.as_ref()),
        ];
        lists.into_iter().filter_map(|(name, cells)| Some((name, cells?.clone().into()))).collect()
    }
}

impl FromValue for Taken {
    const KIND: &'static str = "any";

    fn from_value(value: &Value) -> Result<Taken> {
        value.as_object().cloned().ok_or_else(|| value.is_not("a move, such as take([0, 1])"))
    }
}

/// The cells of a game, and the place of each.
struct Listed(Cells, FxHashMap<Key, usize>);

impl FromValue for Listed {
    const KIND: &'static str = "any";

    fn from_value(value: &Value) -> Result<Listed> {
        let (cells, values) = match value.as_object::<Graph>() {
            Some(graph) => (
                Cells::Graph(graph.clone()),
                graph.vertices().iter().map(|&vertex| vertex.into()).collect(),
            ),
            None => {
                let list = value.list().map_err(|_| value.is_not("a list of cells, or a graph"))?;
                Cells::check_count(list.stored_count()?)?;
                let values = list.to_vec()?;
                (kind_of(&values)?, values)
            }
        };
        let places = values.iter().zip(0..).map(|(cell, place)| Ok((Key::by_form(cell)?, place)));
        Ok(Listed(cells, places.collect::<Result<_>>()?))
    }
}

fn kind_of(cells: &[Value]) -> Result<Cells> {
    let up_to = |last: usize, value: &Value| match value {
        Value::Number(number) => {
            usize::try_from(number.as_small()?).ok().filter(|&number| number <= last)
        }
        _ => None,
    };
    let square = |cell: &Value| match cell {
        Value::List(pair) if pair.len() == 2u8.into() => {
            let [row, column] = [0, 1].map(|place| up_to(LAST_COORDINATE, &pair.get(place)));
            Some(Cell { row: row?, column: column? })
        }
        _ => None,
    };
    if let Some(numbers) = cells.iter().map(|cell| up_to(LAST_NUMBER, cell)).collect() {
        return Ok(Cells::Numbers(numbers));
    }
    // The edges of a graph are pairs too, but no edge has two equal ends.
    let is_board = |squares: &Vec<Cell>| squares.iter().any(|cell| cell.row == cell.column);
    match cells.iter().map(square).collect::<Option<_>>().filter(is_board) {
        Some(squares) => Ok(Cells::Squares(squares)),
        None => Ok(Cells::Named(cells.iter().map(written).collect::<Result<_>>()?)),
    }
}

fn written(cell: &Value) -> Result<String> {
    match abridged(cell, Style::Text, LONGEST_NAME)? {
        (text, false) if text.len() <= LONGEST_NAME => Ok(text),
        _ => fail!("the cell {} is too long: the limit is {LONGEST_NAME} characters", brief(cell)),
    }
}

fn removal_game(
    Listed(cells, places): Listed,
    both: Option<WithAwards<Taken>>,
    left: Option<WithAwards<Taken>>,
    right: Option<WithAwards<Taken>>,
    name: Option<Arc<str>>,
) -> Result<Value> {
    let looked_up = |moves: Vec<Taken>, title: &str| {
        let take = |(number, made): (usize, Taken)| {
            let place = |cell: Value, verb: &str| {
                places.get(&Key::by_form(&cell)?).copied().ok_or_else(|| {
                    Failure::new(format!(
                        "{title} {number} {verb} {}, which is not one of the cells",
                        brief(&cell)
                    ))
                })
            };
            let each = |cells: &List, verb| {
                cells.iter()?.map(|cell| place(cell, verb)).collect::<Result<Vec<_>>>()
            };
            let at = made.at.as_ref().map_or(Ok(Vec::new()), |at| each(at, "is named by"))?;
            Ok(Take::new(each(&made.needs, "needs")?, each(&made.removes, "removes")?).at(at))
        };
        (1..).zip(moves).map(take).collect::<Result<Vec<_>>>()
    };
    let (first, right) = for_players([both, left, right], "a game needs moves")?;
    let points = Points::of(&first, right.as_ref())?;
    let game = match right {
        None => RemovalGame::impartial(cells, looked_up(first.rules, "move")?)?,
        Some(right) => RemovalGame::new(
            cells,
            looked_up(first.rules, "Left's move")?,
            looked_up(right.rules, "Right's move")?,
        )?,
    };
    Ok(match points {
        Some(points) => {
            let call = format!("removal_game({}, {})", game.cells(), points.arguments);
            points.start(Placements::of_removals(&game, &[]), call, name.as_deref()).into()
        }
        None => {
            rulesets::removal_game(&name.iter().fold(game, |game, name| game.named(name))).into()
        }
    })
}

/// The position, if `value` is one of a described game that is played for points.
fn for_points(value: &Value) -> Option<&Board> {
    let game = value.as_object::<Scoring>().filter(|game| game.lead() == 0)?;
    if let [only] = parts_of(game) { only.position().filter(|_| !only.is_negative()) } else { None }
}

fn as_removal_game(value: &Value) -> Option<(RemovalGame, Vec<usize>)> {
    if let Some(Board { rules, cells }) = for_points(value) {
        return rules.placements.removals(cells).map(|(game, gone)| (game.clone(), gone));
    }
    played_out::as_built(value.form().ok()?).as_removal_game()
}

/// The cell at `place` as it was given. Of a named cell a game keeps only the text, which stands in for one that does
/// not read back.
fn given(cells: &Cells, place: usize) -> Result<Value> {
    if let Some(number) = cells.number(place) {
        return Ok(number.into());
    }
    if let Cells::Squares(squares) = cells {
        return Ok(vec![squares[place].row, squares[place].column].into());
    }
    let text = cells.written(place);
    match Session::from(Context::new(super::library())).evaluate("cell", &text) {
        Ok(cell) if written(&cell).is_ok_and(|again| again == text) => Ok(cell),
        Err(failure) if failure.cause() != Cause::Input => Err(failure),
        _ => Ok(text.into()),
    }
}

/// The cells that are left, if `value` is a position of a removal game.
pub fn cells_left(value: &Value) -> Option<Result<Vec<Value>>> {
    let (game, gone) = as_removal_game(value)?;
    let left = (0..game.cells().count()).filter(|place| gone.binary_search(place).is_err());
    Some(left.map(|place| given(game.cells(), place)).collect())
}

/// A cell is given as it was to `removal_game`, or by its name in a string.
fn remove_cells(position: Value, cells: Vec<Value>) -> Result<Value> {
    let (game, mut gone) = as_removal_game(&position)
        .ok_or_else(|| position.is_not("one position of a removal game"))?;
    let all = 0..game.cells().count();
    let by_name = all.clone().map(|place| Ok((written(&game.cells().name(place).into())?, place)));
    let by_value = all.map(|place| Ok((game.cells().written(place), place)));
    let places: FxHashMap<String, usize> = by_name.chain(by_value).collect::<Result<_>>()?;
    for cell in &cells {
        gone.push(*places.get(&written(cell)?).ok_or_else(|| cell.is_not("a cell of this game"))?);
    }
    Ok(match for_points(&position) {
        Some(Board { rules, .. }) => {
            let cells = Placements::of_removals(&game, &gone).start;
            Scoring::from(Part::new(Board { rules: rules.clone(), cells })).into()
        }
        None => rulesets::remove_cells(&game, &gone)?.into(),
    })
}
