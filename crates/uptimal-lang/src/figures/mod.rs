//! From values to figures.

pub mod games;
pub mod numbers;
mod tables;

pub use uptimal_draw::{Figure, Marks};

use crate::census::CensusReport;
use crate::failure::{Result, fail};
use crate::reports::{Description, GoReport, NamedThermograph, ScoreReport};
use crate::value::order::has_own_order;
use crate::value::{Document, List, Object, Table, Value, abridged};
use uptimal::rulesets::{Graph, TopEntails};
use uptimal::scoring::Scoring;
use uptimal::{Form, Style};
use uptimal_draw::unstable::{Joining, LABEL_LENGTH, Label};
use uptimal_scoring::dots::Coins;
use uptimal_scoring::games::parts_of;

/// Writes a figure as the bytes of a file.
pub type Encoder = fn(&Figure) -> Result<Vec<u8>>;

/// The format that the name of a file asks for.
pub fn encoder(file: &std::path::Path) -> Result<Encoder> {
    Ok(match file.extension().unwrap_or_default().to_string_lossy().to_lowercase().as_str() {
        "svg" => |figure| Ok(figure.svg().into()),
        "png" => |figure| Ok(figure.png()?),
        "tex" | "tikz" => |figure| Ok(figure.tikz().into()),
        _ => fail!(
            "cannot tell the format of {}: its name must end in .svg, .png or .tex",
            file.display()
        ),
    })
}

impl Object for Figure {
    fn kind(&self) -> &'static str {
        "figure"
    }

    fn show(&self) -> Result<Document> {
        let text = self.text();
        Ok(Document::inline().styled([text.clone(), text, self.tikz().trim_end().into()]))
    }

    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("svg", self.svg().into()), ("tikz", self.tikz().into())]
    }
}

/// The figure that suits `value`.
pub fn of(value: &Value, marks: Marks) -> Result<Figure> {
    if let Some(figure) = natural(value, marks) {
        return figure;
    }
    if let Some(game) = value.as_object::<Scoring>() {
        return Ok(Figure::scoring(game, marks)?);
    }
    if let Some(table) = value.as_object::<Table>() {
        return tables::of(table);
    }
    if let Some(graph) = value.as_object::<Graph>() {
        return Ok(Figure::graphs(std::slice::from_ref(graph))?);
    }
    match (value.form(), value.list()) {
        (Ok(form), _) if form.parts().len() > 1 => games::boards(&form, marks),
        (Ok(form), _) if form.short_value().is_none() => games::graph(form),
        (Ok(form), _) => games::tree(form, None),
        (_, Ok(list)) => of_list(&list),
        (Err(why_not), _) if has_own_order(value) => Err(why_not),
        _ if let Ok((columns, rows)) = crate::output::rows::of(value)
            && !columns.is_empty()
            && value.as_object::<crate::value::Record>().is_none() =>
        {
            tables::of(&Table::named(columns, rows))
        }
        _ => Err(value.is_not(
            "something that can be drawn, such as a game, a thermograph, a table or a list",
        )),
    }
}

pub fn has_picture(form: &Form) -> bool {
    form.parts().iter().any(|part| part.picture().is_some())
}

fn has_board(game: &Scoring) -> bool {
    parts_of(game).iter().any(|part| part.picture().is_some() || Coins::board_of(part).is_some())
}

/// The figure that a worksheet or a notebook shows unasked, if there is one.
pub fn natural(value: &Value, marks: Marks) -> Option<Result<Figure>> {
    if let Some(go) = value.as_object().or(value.as_object::<GoReport>().map(|it| &it.board)) {
        return Some(Ok(Figure::go(go, marks)));
    }
    if let Some(game) = value.as_object().or(value.as_object::<ScoreReport>().map(|it| &it.game)) {
        return has_board(game).then(|| Ok(Figure::scoring(game, marks)?));
    }
    let form = value
        .as_object::<Description>()
        .map(|description| description.form.clone())
        .or_else(|| value.form().ok());
    let figure = value.as_object::<Figure>().cloned().map(Ok);
    figure
        .or_else(|| {
            value
                .as_object::<NamedThermograph>()
                .map(|graph| games::thermographs(vec![graph.clone()]))
        })
        .or_else(|| value.as_object::<CensusReport>().map(tables::of_census))
        .or_else(|| value.as_object::<TopEntails>().map(|game| games::entailing(game, marks)))
        .or_else(|| {
            form.filter(|form| has_picture(form) || value.as_object::<Description>().is_some())
                .map(|form| games::boards(&form, marks))
        })
}

fn of_list(list: &List) -> Result<Figure> {
    let Some(first) = list.iter()?.next() else { fail!("an empty list has nothing to draw") };
    if let List::NimValues(_) = list {
        return numbers::plot(list, Joining::Dots, 0.0, ["heap", "nim value"]);
    }
    if first.as_object::<NamedThermograph>().is_some() {
        let graph =
            |item: &Value| item.as_object().cloned().ok_or_else(|| item.is_not("a thermograph"));
        return games::thermographs(list.to_vec()?.iter().map(graph).collect::<Result<_>>()?);
    }
    if first.as_object::<Graph>().is_some() {
        // More than a figure takes, so that a large pool is refused before all its graphs are made.
        const ENOUGH: usize = 1000;
        let graph = |item: Value| item.as_object().cloned().ok_or_else(|| item.is_not("a graph"));
        return Ok(Figure::graphs(
            &list.iter()?.take(ENOUGH).map(graph).collect::<Result<Vec<_>>>()?,
        )?);
    }
    match first {
        Value::List(_) => numbers::cloud(list.clone().into(), None),
        _ if first.as_object::<crate::value::Record>().is_some() => {
            tables::of(&Table::of_rows(list, None, &Value::field)?)
        }
        _ if list.iter()?.all(|item| matches!(item, Value::Number(_))) => {
            numbers::plot(list, Joining::Line, 0.0, ["n", "value"])
        }
        _ => games::order(list.clone()),
    }
}

/// A value as a figure writes it.
fn label(value: &Value) -> Result<Label> {
    Ok(match value {
        Value::Text(text) => Label::words(text),
        Value::Game(form) => Label::value(form),
        Value::Number(number) => Label::formula(
            &number.styled(Style::Text).replace('-', "−"),
            &number.styled(Style::Latex),
        ),
        _ if let Some(genus) = value.as_object::<uptimal::Genus>() => Label::formula(
            &raised(&genus.to_string()),
            &abridged(value, Style::Latex, usize::MAX)?.0,
        ),
        _ => match abridged(value, Style::Latex, 10 * LABEL_LENGTH)? {
            (latex, false) => {
                Label::formula(&abridged(value, Style::Unicode, LABEL_LENGTH)?.0, &latex)
            }
            (_, true) => Label::words(&abridged(value, Style::Text, LABEL_LENGTH)?.0),
        },
    })
}

/// A genus with its tail as superscripts, if that is all single digits.
fn raised(genus: &str) -> String {
    let superscript = |digit: char| {
        uptimal_values::notation::literal::SUPERSCRIPTS.chars().nth(digit.to_digit(10)? as usize)
    };
    let written = |(base, tail): (&str, &str)| {
        Some(base.to_string() + &tail.chars().map(superscript).collect::<Option<String>>()?)
    };
    genus.split_once('^').and_then(written).unwrap_or_else(|| genus.into())
}
