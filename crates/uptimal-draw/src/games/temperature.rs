//! The thermographs of games.

use crate::figure::Figure;
use crate::label::Label;
use crate::thermographs;
use uptimal::{Error, Form, Result, Thermograph};

impl Figure {
    /// The thermographs of several games on one frame, with values rising to the left as in the books.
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
        named_thermographs(games.iter().map(with_graph).collect::<Result<_>>()?)
    }
}

/// The same for thermographs that have been computed, each with the game that names it.
pub fn named_thermographs(graphs: Vec<(Form, Thermograph)>) -> Result<Figure> {
    let labelled: Vec<_> =
        graphs.into_iter().map(|(game, graph)| (Label::name(&game), graph)).collect();
    Ok(thermographs::draw(&labelled)?.into_figure())
}
