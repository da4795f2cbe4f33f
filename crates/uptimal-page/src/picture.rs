//! Pictures and moves as JSON. The page draws the boards itself, so that they follow its colours and answer to touch.

use serde_json::{Value as Json, json};
use uptimal::grid::GridMove;
use uptimal::picture::{Marked, Picture, Square, Tiling};
use uptimal::{Action, Form, Move, Natural, Player};
use uptimal_draw::unstable::{graph_layout, pointing};
use uptimal_lang::failure::Result;
use uptimal_lang::functions::own_rules::{OwnRules, Parts};
use uptimal_lang::functions::scripted;
use uptimal_lang::{Value, structure};

const MAX_PILES: usize = 8;
const LARGEST_PILE: i64 = 100;

fn side(player: Option<Player>) -> Json {
    player.map(|player| player.to_string()).into()
}

/// Sizes are digits, since they may be too large for JavaScript's numbers.
fn sizes(heaps: &[Natural]) -> Json {
    heaps.iter().map(Natural::to_string).collect()
}

/// What `part` looks like, or null if it has no board.
pub fn of(part: &Form) -> Result<Json> {
    match (part.picture(), scripted::position_of(part)) {
        (Some(picture), _) => json(&picture),
        (_, Some((_, position))) => Ok(json!({"kind": "pieces", "pieces": pieces(position)?})),
        _ => Ok(piles(part).map(|heaps| json!({"kind": "heaps", "heaps": heaps})).into()),
    }
}

/// Whether the page can draw `part`.
pub fn has_board(part: &Form) -> bool {
    part.picture().is_some() || scripted::position_of(part).is_some() || piles(part).is_some()
}

/// The position of a user's `ruleset`, if it is one count or a few. Most such games are played with piles, and in the
/// others each number is still written under its pile.
fn piles(part: &Form) -> Option<Vec<String>> {
    let position = &part.as_position_of::<OwnRules>()?.1.value;
    let count = |value: &Value| {
        value.as_word().filter(|count| (0..=LARGEST_PILE).contains(count)).map(|k| k.to_string())
    };
    match position {
        Value::List(list) if (1usize.into()..=MAX_PILES.into()).contains(&list.len()) => {
            list.iter().ok()?.map(|item| count(&item)).collect()
        }
        _ => Some(vec![count(position)?]),
    }
}

/// The position of a game in the library that is a `ruleset`: a strip, or the sizes of some cakes.
fn pieces(position: &Value) -> Result<Vec<Json>> {
    match position.as_object() {
        Some(Parts(parts)) => Ok(parts.iter().map(pieces).collect::<Result<Vec<_>>>()?.concat()),
        None => Ok(vec![structure(position, 0)?]),
    }
}

pub fn json(picture: &Picture) -> Result<Json> {
    Ok(match picture {
        Picture::Grid { columns, squares, tiling } => {
            let square = |square: &Square| match square {
                Square::Empty => json!("."),
                Square::Piece(owner, text) => json!({"owner": side(*owner), "text": text}),
                _ => json!("#"),
            };
            let tiling = match tiling {
                Tiling::Hexagonal => "hexagonal",
                Tiling::Numbered => "numbered",
                _ => "lettered",
            };
            let squares: Json = squares.iter().map(square).collect();
            json!({"kind": "grid", "columns": columns, "squares": squares, "tiling": tiling})
        }
        Picture::Heaps(heaps) => json!({"kind": "heaps", "heaps": sizes(heaps)}),
        Picture::Graph { vertices, edges, is_grounded, is_directed, .. }
            if let Some(layout) = graph_layout(picture)? =>
        {
            fn marked<T: Into<Json> + Copy>((one, at): (&Marked<T>, Json)) -> Json {
                let (label, owner) = (one.label.into(), side(one.owner));
                json!({"label": label, "owner": owner, "is_present": one.is_present, "at": at})
            }
            let point = |point: &[f64; 2]| Json::from(point.map(|k| (k * 10.0).round() / 10.0));
            let curves = layout.curves.iter().map(|curve| curve.iter().map(point).collect());
            let places = layout.places.iter().map(point);
            json!({
                "kind": "graph",
                "size": layout.size,
                "vertices": vertices.iter().zip(places).map(marked).collect::<Json>(),
                "edges": edges.iter().zip(curves).map(marked).collect::<Json>(),
                "is_grounded": is_grounded,
                "is_directed": is_directed,
            })
        }
        _ => Json::Null,
    })
}

/// What `made` does on `board`, the picture of its part: its kind, the spots that it names, and what that kind has.
pub fn action(made: &Move, board: Option<&Picture>) -> Result<Json> {
    // The page has its own ways to point at heaps.
    let is_pointed_at = board.is_some_and(|board| !matches!(board, Picture::Heaps(_)));
    let mut json =
        deed(made.part(), made.action(), is_pointed_at, board, &|| made.after().picture());
    if json["kind"] == "other" && !is_pointed_at {
        json["after"] = of(made.after())?;
    }
    Ok(json)
}

/// The same for an `action` in the part at this place, which then looks as `after` gives.
pub fn deed(
    part: usize,
    action: &Action,
    is_pointed_at: bool,
    board: Option<&Picture>,
    after: &dyn Fn() -> Option<Picture>,
) -> Json {
    let mut json = match action {
        Action::OnGrid(GridMove::Place(..)) => json!({"kind": "place"}),
        Action::OnGrid(GridMove::Cover(..)) => json!({"kind": "cover"}),
        Action::OnGrid(GridMove::Step { .. }) => json!({"kind": "step"}),
        Action::OnGrid(GridMove::StepAndShoot(..)) => json!({"kind": "shoot"}),
        Action::OnGrid(GridMove::Split(_, _, count)) => json!({"kind": "split", "count": count}),
        Action::OnGrid(GridMove::Act(_, deed)) => json!({"kind": "act", "deed": deed}),
        Action::Rewrite(changes) => {
            let symbols: String = changes.iter().map(|change| change.1).collect();
            json!({"kind": "rewrite", "symbols": symbols})
        }
        Action::Pick(_) => json!({"kind": "pick"}),
        Action::Vertex(_) => json!({"kind": "vertex"}),
        Action::Edge(_, colour) => json!({"kind": "edge", "colour": colour}),
        Action::Number(_) => json!({"kind": "number"}),
        Action::OnHeap(on) => {
            json!({"kind": "heap", "heap": on.place, "left": sizes(&on.left), "entails": on.entails})
        }
        _ => json!({"kind": "other"}),
    };
    // A tile is named by its ends, and a bite of Chomp by its corner.
    if matches!(json["kind"].as_str(), Some("cover" | "rewrite"))
        && let Some(Picture::Grid { squares: before, .. }) = board
        && let Some(Picture::Grid { squares: after, .. }) = after()
    {
        let is_blocked =
            |&(_, (old, new)): &(usize, (&Square, &Square))| old != new && *new == Square::Blocked;
        json["blocks"] =
            before.iter().zip(&after).enumerate().filter(is_blocked).map(|one| one.0).collect();
    }
    let ways = if is_pointed_at { pointing(action).ways } else { Vec::new() };
    json["is_ordered"] = (ways.len() == 1).into();
    json["spots"] = ways.into_iter().next().unwrap_or_default().into();
    json["label"] = action.to_string().into();
    json["part"] = part.into();
    json
}
