//! The figures of games, from values of the language. `uptimal-draw` makes them.

use super::{Figure, Marks, label};
use crate::failure::Result;
use crate::reports::NamedThermograph;
use crate::value::order::{compare, has_own_order};
use crate::value::{List, Value};
use uptimal::Form;
use uptimal::rulesets::TopEntails;
use uptimal_draw::unstable::{self, check_order_size, named_thermographs, top_entails};

pub fn boards(form: &Form, marks: Marks) -> Result<Figure> {
    Ok(Figure::position(form, marks)?)
}

pub fn entailing(game: &TopEntails, marks: Marks) -> Result<Figure> {
    Ok(top_entails(game, marks)?)
}

pub fn thermographs(graphs: Vec<NamedThermograph>) -> Result<Figure> {
    Ok(named_thermographs(graphs.into_iter().map(|one| vec![one]).collect(), None)?)
}

pub fn tree(form: Form, depth: Option<usize>) -> Result<Figure> {
    Ok(Figure::game_tree(&form, depth)?)
}

pub fn graph(form: Form) -> Result<Figure> {
    Ok(Figure::game_graph(&form)?)
}

pub fn order(games: List) -> Result<Figure> {
    check_order_size(&games.len())?;
    let games = games.to_vec()?;
    if games.iter().any(has_own_order) {
        let row = |a| games.iter().map(|b| compare(a, b)).collect::<Result<Vec<_>>>();
        let orders = games.iter().map(row).collect::<Result<Vec<_>>>()?;
        let labels = games.iter().map(label).collect::<Result<Vec<_>>>()?;
        return Ok(unstable::order(games.len(), &|a, b| orders[a][b], &|a| labels[a].clone()));
    }
    let forms = games.iter().map(Value::form).collect::<Result<Vec<_>>>()?;
    Ok(Figure::partial_order(&forms)?)
}
