//! Figures of numbers.

use super::Figure;
use crate::failure::{Result, fail, raising};
use crate::value::{List, Number, Table, Value};
use std::sync::Arc;
use uptimal::limits::reserve;
use uptimal_draw::unstable::{self, Joining, Plot};

/// The nearest floating-point number.
pub fn real(number: &Number) -> f64 {
    if let Some(small) = number.as_small() {
        return small as f64;
    }
    let (top, bottom) = number.parts();
    dashu_ratio::RBig::from_parts(top, bottom).to_f64().value()
}

fn coordinate(value: &Value) -> Result<f64> {
    Ok(real(&value.number()?))
}

pub fn point<const N: usize>(value: &Value) -> Result<[f64; N]> {
    let list = value.list().ok().filter(|list| list.len() == N.into());
    let list = list.ok_or_else(|| value.is_not(&format!("a point with {N} coordinates")))?;
    let mut point = [0.0; N];
    for (place, item) in list.iter()?.enumerate() {
        point[place] = coordinate(&item)?;
    }
    Ok(point)
}

fn length(list: &List) -> Result<u64> {
    match list.stored_count()? {
        0 => fail!("an empty list has nothing to draw"),
        count => Ok(count as u64),
    }
}

pub fn plot(list: &List, joining: Joining, start: f64, titles: [&str; 2]) -> Result<Figure> {
    let (count, has_points) = (length(list)?, matches!(list.get(0), Value::List(_)));
    let point = |index: u64| {
        raising(match list.get(index) {
            pair if has_points => point(&pair),
            height => coordinate(&height).map(|height| [start + index as f64, height]),
        })
    };
    Ok(Plot { count, point: &point, joining, titles: titles.map(Into::into), is_square: false }
        .draw()?
        .into_figure())
}

pub fn cloud(points: Value, axes: Option<Vec<Arc<str>>>) -> Result<Figure> {
    let columns = points
        .as_object::<Table>()
        .map(|table| table.columns.iter().map(|name| name.replace('_', " ").into()).collect());
    let (names, list): (Vec<Arc<str>>, _) = (axes.or(columns).unwrap_or_default(), points.list()?);
    let title = |k: usize| names.get(k).map_or(["x", "y", "z"][k], |name| name).into();
    let count = length(&list)?;
    let dimensions = list.get(0).list()?.len();
    if !names.is_empty() && dimensions != names.len().into() {
        fail!(
            "these points have {dimensions} coordinates, but the axes have {} names",
            names.len()
        );
    }
    let scene = match usize::try_from(dimensions) {
        Ok(2) => {
            let point = |index| raising(point(&list.get(index)));
            Plot {
                count,
                point: &point,
                joining: Joining::Dots,
                titles: [0, 1].map(title),
                is_square: true,
            }
            .draw()?
        }
        Ok(3) => {
            reserve(24 * count as usize);
            unstable::cloud(
                &list.iter()?.map(|item| point(&item)).collect::<Result<Vec<_>>>()?,
                [0, 1, 2].map(title),
            )?
        }
        _ => return Err(list.get(0).is_not("a point with 2 or 3 coordinates")),
    };
    Ok(scene.into_figure())
}
