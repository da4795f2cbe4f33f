//! What the page's gallery is told of a game.

/// The fields mean what they do in the entry of a built-in game.
pub struct Exhibit {
    pub name: &'static str,
    pub title: String,
    pub plainly: String,
    pub opening: Vec<&'static str>,
}
