//! The positions that play can reach, as a tree.

use super::MAX_NODES;
use super::play::{by_whom, too_large};
use crate::boards;
use crate::figure::Figure;
use crate::label::Label;
use crate::networks::{Arc, tree};
use crate::scene::{Scene, TEXT};
use std::time::Duration;
use uptimal::limits::time_left;
use uptimal::{Form, Limits, Player, Result};

/// A tree with no given depth stops before it has more nodes than this, or is wider than a page can show.
const READABLE_NODES: usize = 60;
const READABLE_WIDTH: f64 = 800.0;
/// How long the options of one position are compared, unless that is over half of the time that is left.
const COMPARING: Duration = Duration::from_secs(3);

impl Figure {
    /// The tree of `form`, with the board and the value of each position. It goes `depth` moves down, or as far as
    /// stays readable. Options of one player that have the [same form](Form::same_form), as mirror images do, are drawn
    /// once, with their number.
    ///
    /// It fails if that depth has too many positions to draw.
    ///
    /// ```
    /// use uptimal::rulesets::domineering;
    /// use uptimal_draw::Figure;
    ///
    /// let board = domineering((2, 2))?;
    /// assert!(Figure::game_tree(&board, Some(1))?.svg().contains("Play goes on below"));
    /// assert!(!Figure::game_tree(&board, None)?.svg().contains("Play goes on below"));
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn game_tree(form: &Form, depth: Option<usize>) -> Result<Figure> {
        let is_short = form.short_value().is_some();
        let is_impartial = is_short && form.is_impartial() && form.as_canonical().is_none();
        let options = |node: &Form| by_whom(Player::BOTH.map(|by| node.options(by)), is_impartial);
        let mut merger = Merger { is_on: is_short, has_given_up: false };
        let (mut nodes, mut arcs) = (vec![node(form, 1, true)], Vec::new());
        // A terminal cannot show boards so small, so it gets the same tree without them.
        let mut values = vec![node(form, 1, false)];
        let (mut row, mut moves, mut has_merged) = (vec![form.clone()], 0, false);
        while !row.is_empty() && depth.is_none_or(|depth| moves < depth) {
            let may_stop = depth.is_none() && moves > 0;
            let room =
                if may_stop { READABLE_NODES } else { MAX_NODES }.saturating_sub(nodes.len());
            let mut next = Vec::new();
            for (place, parent) in row.iter().enumerate() {
                if next.len() <= room {
                    let from = nodes.len() - row.len() + place;
                    next.extend(
                        merger.merged(options(parent), room).into_iter().map(|kept| (from, kept)),
                    );
                }
            }
            match next.len() > room {
                true if may_stop => break,
                true => return Err(too_large("tree")),
                false => {}
            }
            let before = nodes.len();
            for (from, kept) in &next {
                arcs.push(Arc { from: *from, to: nodes.len(), by: kept.by });
                nodes.push(node(&kept.option, kept.count, true));
            }
            if may_stop && !next.is_empty() && tree::draw(&nodes, &arcs).width > READABLE_WIDTH {
                nodes.truncate(before);
                arcs.truncate(before - 1);
                break;
            }
            values.extend(next.iter().map(|(_, kept)| node(&kept.option, kept.count, false)));
            has_merged |= next.iter().any(|(_, kept)| kept.count > 1);
            (row, moves) = (next.into_iter().map(|(_, kept)| kept.option).collect(), moves + 1);
        }
        let mut captions = Vec::new();
        if has_merged {
            captions
                .push("Options with the same game tree are drawn once, with their number".into());
        }
        if merger.has_given_up {
            captions.push("Some options were too large to compare, and may repeat".into());
        }
        if row.iter().any(|node| !options(node).is_empty()) {
            captions.push(match moves {
                0 => "Play goes on below this position".into(),
                1 => "Play goes on below the first move".into(),
                _ => format!("Play goes on below the first {moves} moves"),
            });
        }
        let [scene, plain] = [nodes, values].map(|nodes| {
            let mut scene = tree::draw(&nodes, &arcs);
            captions.iter().for_each(|caption| scene.caption(Label::words(caption)));
            scene
        });
        Ok(scene.with_text(plain.terminal()))
    }
}

/// A position's board over its value, under the `count` of the options that it stands for.
fn node(form: &Form, count: usize, with_board: bool) -> Scene {
    let mut scene = Scene::default();
    if count > 1 {
        scene = Scene::new(62.0, 15.0, "");
        scene.note([31.0, 8.0], &format!("{count} options"));
    }
    scene.stack(with_board.then(|| boards::small(form)).flatten().unwrap_or_default());
    scene.stack(Scene::of_text(Label::value(form), TEXT));
    scene
}

/// An option that stands for `count` of one player's.
struct Kept {
    by: Option<Player>,
    option: Form,
    count: usize,
}

/// Finds the options that have one game tree. Equal values would not do: the branches left out would differ from the
/// one that is drawn.
struct Merger {
    is_on: bool,
    has_given_up: bool,
}

impl Merger {
    /// One of each class of `options`. It may stop once it has more than `most`.
    fn merged(&mut self, options: Vec<(Option<Player>, Form)>, most: usize) -> Vec<Kept> {
        let mut classes: Vec<Kept> = Vec::new();
        for (by, option) in options {
            if classes.len() > most {
                break;
            }
            match classes
                .iter_mut()
                .find(|kept| kept.by == by && self.are_same(&kept.option, &option))
            {
                Some(kept) => kept.count += 1,
                None => classes.push(Kept { by, option, count: 1 }),
            }
        }
        classes
    }

    fn are_same(&mut self, a: &Form, b: &Form) -> bool {
        if !self.is_on || self.has_given_up || a.short_value() != b.short_value() {
            return false;
        }
        // A game tree has none of the shortcuts that make a value quick.
        let time = time_left().map_or(COMPARING, |left| COMPARING.min(left / 2));
        let answer = Limits::default().timeout(time).attempt(|| a.same_form(b));
        self.has_given_up = answer.is_none();
        answer == Some(true)
    }
}
