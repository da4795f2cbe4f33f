//! Figures of tables.

use super::{Figure, label, numbers};
use crate::census::{CensusReport, ONE_SIDED, method};
use crate::failure::{Result, refuse};
use crate::value::{Table, Value, plain};
use uptimal::{Genus, Natural};
use uptimal_draw::unstable::{self, Label, MAX_CELLS};

fn check_size(cells: Natural) -> Result<()> {
    if cells > MAX_CELLS.into() {
        refuse!("a table of {cells} cells is too large to draw: the limit is {MAX_CELLS}");
    }
    Ok(())
}

/// A table of losing positions is drawn as points. In any other, the rows with a wild genus are shaded.
pub fn of(table: &Table) -> Result<Figure> {
    if matches!(table.columns.len(), 2 | 3)
        && table.columns.iter().all(|name| name.starts_with("heap_"))
    {
        return numbers::cloud(table.clone().into(), None);
    }
    check_size(table.rows.len() * table.columns.len())?;
    let head = |head: Value| match head {
        Value::Text(name) => Ok((Label::words(&name.replace('_', " ")), false)),
        value => Ok((label(&value)?, false)),
    };
    let mut rows = vec![table.heads().into_iter().map(head).collect::<Result<_>>()?];
    for row in table.rows.iter()? {
        let values = row.list()?.to_vec()?;
        let is_wild = values
            .iter()
            .any(|value| value.as_object::<Genus>().is_some_and(|genus| !genus.is_tame()));
        rows.push(values.iter().map(|value| Ok((label(value)?, is_wild))).collect::<Result<_>>()?);
    }
    Ok(unstable::table(&rows, false, "wild").with_text(plain(&table.clone().into())?))
}

pub fn of_census(report: &CensusReport) -> Result<Figure> {
    let census = &report.census;
    check_size(Natural::from(census.quantities.len()).pow(2))?;
    let square = report.square();
    let is_unsettled = |row: usize, column: usize| {
        Some(
            !census.cells[report.cell_at(row.checked_sub(1)?, column.checked_sub(1)?)?]
                .is_settled(),
        )
    };
    let row = |(row, values): (usize, Value)| {
        let cell = |(column, value): (usize, Value)| {
            Ok((label(&value)?, is_unsettled(row, column) == Some(true)))
        };
        values.list()?.iter()?.enumerate().map(cell).collect::<Result<Vec<_>>>()
    };
    let rows = square.rows.iter()?.enumerate().map(row).collect::<Result<Vec<_>>>()?;
    let mut scene = unstable::table(&rows, true, "unsettled: the parts do not decide the whole");
    if report.is_played_out {
        scene.caption(Label::words(method(true)));
    }
    if report.is_one_sided() {
        scene.caption(Label::words(ONE_SIDED));
    }
    if census.stopped.count > 0 {
        scene.caption(Label::words(&format!(
            "{} pairs were stopped by a limit, and are not shown.",
            census.stopped.count
        )));
    }
    scene.description = report.headline();
    Ok(scene.with_text(plain(&square.into())?))
}
