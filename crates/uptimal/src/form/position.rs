//! A form that is one position of a ruleset.

use super::{Form, Kind, View};
use uptimal_rules::described::removal::{self, RemovalGame};
use uptimal_rules::games;
use uptimal_rules::heaps::TakeAndBreak;
use uptimal_rules::identity::Identity;
use uptimal_rules::picture::Picture;
use uptimal_rules::ruleset::{Keep, Position, Ruleset};
use uptimal_values::{Natural, Result};

impl From<Position> for Form {
    fn from(position: Position) -> Form {
        Form::build(Kind::Position(position))
    }
}

impl Form {
    /// The position of a built-in game that has this identity. It has the same moves as the one that gave the
    /// identity, but is not `==` to it if that was a larger graph or drawing, of which part had been played away.
    ///
    /// ```
    /// use uptimal::{Argument, Form, Identity};
    ///
    /// let board = Form::from_identity(&Identity::new("clobber", [Argument::Text("xxo".into())]))?;
    /// assert_eq!(board.value().to_string(), "^");
    /// # Ok::<(), uptimal::Error>(())
    /// ```
    pub fn from_identity(identity: &Identity) -> Result<Form> {
        games::restore(identity).map(Form::from)
    }

    /// What this form is called in every process, if it is one position, and its ruleset gives identities. Every game
    /// of [`rulesets`](crate::rulesets) does.
    pub fn identity(&self) -> Option<Identity> {
        self.as_position()?.identity()
    }

    /// What this form looks like, if it is one position or the negative of one, and its ruleset gives pictures.
    pub fn picture(&self) -> Option<Picture> {
        let (unsigned, negated) = self.unsigned();
        let picture = unsigned.as_position()?.picture()?;
        Some(if negated { picture.negative() } else { picture })
    }

    /// What has been worked out about it from the rules alone, in sentences, if it is one position of rules that tell.
    pub fn derived(&self) -> Vec<String> {
        self.as_position().map_or(Vec::new(), Position::derived)
    }

    /// The game, and the places of the cells that are gone, if this form is one position of a removal game.
    pub fn as_removal_game(&self) -> Option<(RemovalGame, Vec<usize>)> {
        removal::parts_of(self.as_position()?)
    }

    /// The rules and the position, if this form is one position of a ruleset of type `R`.
    pub fn as_position_of<R: Ruleset>(&self) -> Option<(&R, &R::Position)> {
        self.as_position()?.downcast()
    }

    pub(crate) fn as_position(&self) -> Option<&Position> {
        match self.view() {
            View::Built(Kind::Position(position)) => Some(position),
            _ => None,
        }
    }

    /// The game and the heaps, if this is a position of a take-and-break game.
    pub(crate) fn heaps(&self) -> Option<(TakeAndBreak, Vec<Natural>)> {
        self.as_position()?.heaps()
    }

    /// Whether this is a position whose rules give both players the same moves everywhere.
    pub(crate) fn has_impartial_rules(&self) -> bool {
        self.as_position().is_some_and(|position| position.rules().is_impartial())
    }

    /// Whether `by` wins moving first, if this is a position and a theorem of its ruleset tells.
    pub(crate) fn wins_alone(&self, by: uptimal_values::Player, misere: bool) -> Option<bool> {
        let position = self.as_position()?;
        position.rules().wins_alone(position.at(), by, misere)
    }

    /// This position, or its negative, without a frame of blocked cells that would slow the work on it.
    pub(crate) fn cropped(&self) -> Form {
        self.under_sign(|form| Some(form.as_position()?.cropped()?.into()))
            .unwrap_or_else(|| self.clone())
    }

    /// Visits the parts of a sum, with each position split by its ruleset.
    pub(crate) fn split(&self, keep: Keep, visit: &mut dyn FnMut(Form)) {
        for part in self.parts() {
            let (unsigned, negated) = part.unsigned();
            match unsigned.as_position() {
                Some(position) => {
                    position.parts(keep, &mut |piece| visit(Form::from(piece).negated_if(negated)))
                }
                None if part.is_empty() => {}
                None => visit(part),
            }
        }
    }

    /// The form that stands for this part, and whether it is its negative.
    pub(crate) fn normalized(&self) -> (Form, bool) {
        let (unsigned, negated) = self.unsigned();
        match unsigned.as_position().map(Position::normalized) {
            Some((normal, flipped)) => (normal.into(), negated != flipped),
            None => (unsigned.clone(), negated),
        }
    }

    /// The same form as normalised parts in a fixed order, so that tables meet it once.
    pub(crate) fn normal_parts(&self) -> Vec<Form> {
        let mut parts = Vec::new();
        self.split(Keep::Form, &mut |part| {
            let (normal, negated) = part.normalized();
            uptimal_values::limits::poll();
            uptimal_values::limits::push(&mut parts, normal.negated_if(negated));
        });
        parts.sort_by_key(uptimal_values::tables::hash_of);
        parts
    }

    /// The sum of those.
    pub(crate) fn normal(&self) -> Form {
        self.normal_parts().into_iter().sum()
    }
}
