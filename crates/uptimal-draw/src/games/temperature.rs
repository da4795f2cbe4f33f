//! The thermographs of games.

use crate::figure::Figure;
use crate::label::Label;
use crate::scene::{MARGIN, SAMPLE, TEXT, TEXT_WIDTH};
use crate::thermographs;
use uptimal::scoring::KoThermograph;
use uptimal::{Error, Form, Player, Result};

/// The room that a legend needs to say who is komaster.
const KOMASTER_WIDTH: f64 = 120.0;

impl Figure {
    /// The thermographs of several games on one frame, with values rising to the left as in the books. The axes
    /// have one scale, unless that would leave the walls too small to see, and then the figure says so.
    ///
    /// A game with kos is drawn with each player as komaster. It fails if there is no game, if there are too many to
    /// tell apart, or if one has any other cycle.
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
        let graphs = games.iter().map(|game| NamedThermograph::each(game, None));
        named_thermographs(graphs.collect::<Result<_>>()?, None)
    }
}

/// A thermograph, with what names it in a legend.
#[derive(Clone)]
pub struct NamedThermograph {
    /// Its game.
    pub game: Form,
    /// What stands for the game's own name.
    pub title: Option<String>,
    /// Who wins the kos, if it has any.
    pub komaster: Option<Player>,
    /// Its walls.
    pub graph: KoThermograph,
}

impl NamedThermograph {
    /// That of `game`. If it has kos and no `komaster` is given, there is one for each player, unless they agree.
    pub fn each(game: &Form, komaster: Option<Player>) -> Result<Vec<NamedThermograph>> {
        let named =
            |komaster, graph| NamedThermograph { game: game.clone(), title: None, komaster, graph };
        if let Some(value) = game.short_value() {
            return Ok(vec![named(None, (&value.thermograph()).into())]);
        }
        let players = Player::BOTH.into_iter().filter(|&by| komaster.is_none_or(|it| it == by));
        let all = players.map(|by| Ok(named(Some(by), game.ko_thermograph(by)?)));
        Ok(match &all.collect::<Result<Vec<_>>>()?[..] {
            [left, right] if left.graph == right.graph => vec![named(None, left.graph.clone())],
            all => all.to_vec(),
        })
    }
}

/// The same for the thermographs of each game, which have been computed. Any `labels` replace the games' names, and
/// there must be one for each game.
pub fn named_thermographs(
    games: Vec<Vec<NamedThermograph>>,
    labels: Option<&[&str]>,
) -> Result<Figure> {
    if let Some(labels) = labels.filter(|labels| labels.len() != games.len()) {
        return Err(Error::Invalid(format!(
            "each thermograph needs one label, but the labels number {} and the thermographs {}",
            labels.len(),
            games.len()
        )));
    }
    let labelled = |place: usize, NamedThermograph { game, title, komaster, graph }| {
        let room = TEXT_WIDTH - 3.0 * MARGIN - SAMPLE - komaster.map_or(0.0, |_| KOMASTER_WIDTH);
        let name = match labels {
            Some(labels) => Label::words(labels[place]),
            None => title
                .map_or_else(|| Label::name_within(&game, room, TEXT), |it| Some(Label::words(&it)))
                .filter(|name| name.width(TEXT) <= room)
                .unwrap_or_else(|| Label::words(&format!("game {}", place + 1))),
        };
        let with_komaster = |by| name.clone().then(&Label::words(&format!(", {by} as komaster")));
        (komaster.map_or_else(|| name.clone(), with_komaster), graph)
    };
    let all = games.into_iter().enumerate();
    let all = all.flat_map(|(place, own)| own.into_iter().map(move |one| labelled(place, one)));
    Ok(thermographs::draw(&all.collect::<Vec<_>>())?.into_figure())
}
