//! The thermographs of games.

use crate::figure::Figure;
use crate::label::Label;
use crate::scene::{MARGIN, SAMPLE, TEXT, TEXT_WIDTH};
use crate::thermographs;
use uptimal::{Error, Form, Result, Thermograph};

impl Figure {
    /// The thermographs of several games on one frame, with values rising to the left as in the books. The axes
    /// have one scale, unless that would leave the walls too small to see, and then the figure says so.
    ///
    /// It fails if there is no game, if there are too many to tell apart, or if one is loopy.
    ///
    /// ```
    /// use uptimal::Form;
    /// use uptimal_draw::Figure;
    ///
    /// let games: [Form; 2] = ["{2|0}".parse()?, "{3|1||0}".parse()?];
    /// assert!(Figure::thermographs(&games)?.svg().contains("{2|0}: mean 1, temperature 1"));
    /// assert!(Figure::thermographs(&[]).is_err());
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn thermographs(games: &[Form]) -> Result<Figure> {
        let with_graph = |game: &Form| match game.short_value() {
            Some(value) => Ok((game.clone(), value.thermograph())),
            None => Err(Error::Invalid(format!(
                "{} is loopy, and has no thermograph",
                game.abridged(60)
            ))),
        };
        named_thermographs(games.iter().map(with_graph).collect::<Result<_>>()?, None)
    }
}

/// The same for thermographs that have been computed, each with the game that names it. Any `labels` replace those
/// names, and there must be one for each.
pub fn named_thermographs(
    graphs: Vec<(Form, Thermograph)>,
    labels: Option<&[&str]>,
) -> Result<Figure> {
    if let Some(labels) = labels.filter(|labels| labels.len() != graphs.len()) {
        return Err(Error::Invalid(format!(
            "each thermograph needs one label, but the labels number {} and the thermographs {}",
            labels.len(),
            graphs.len()
        )));
    }
    let name = |place: usize, game: &Form| match labels {
        Some(labels) => Label::words(labels[place]),
        None => Label::name_within(game, TEXT_WIDTH - 3.0 * MARGIN - SAMPLE, TEXT)
            .unwrap_or_else(|| Label::words(&format!("game {}", place + 1))),
    };
    let labelled =
        graphs.into_iter().enumerate().map(|(place, (game, graph))| (name(place, &game), graph));
    Ok(thermographs::draw(&labelled.collect::<Vec<_>>())?.into_figure())
}
