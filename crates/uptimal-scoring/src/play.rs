//! A game for points in progress, and an opponent for it.

use crate::dots::Strings;
use crate::games::Scoring;
use crate::go::Go;
use std::time::Duration;
use uptimal_rules::action::{Action, GridMove};
use uptimal_values::limits::Limits;
use uptimal_values::{Dyadic, Error, Player, Result};

/// A position of either kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Position {
    /// A Go board. Here a player may pass, and no move may bring back an earlier board. The game ends when nobody gains
    /// by a move, or after two passes, and then regions that are no territory count for nobody.
    Go(Go),
    /// A sum of scoring games.
    Scoring(Scoring),
}

/// A move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    /// The place of the part that is played.
    pub part: usize,
    /// What it does.
    pub action: Action,
    /// The points or prisoners that its player gains.
    pub points: i64,
    /// Whether she must move again.
    pub again: bool,
    /// The whole position after it.
    pub result: Position,
}

/// What the engine would play.
pub struct Advice {
    /// The places of the best moves among all, or of one guess.
    pub places: Vec<usize>,
    /// Left's final lead with best play, or why that is unknown, as a sentence without its full stop.
    pub score: Result<Dyadic, &'static str>,
}

/// A game in progress, with its history.
#[derive(Clone)]
pub struct Match {
    start: Position,
    mover: Player,
    played: Vec<(Player, Play)>,
}

impl Match {
    /// The game from `start`, in which `first` moves first.
    pub fn new(start: Position, first: Player) -> Result<Match> {
        if let Position::Go(go) = &start {
            go.check_liberties()?;
        }
        Ok(Match { start, mover: first, played: Vec::new() })
    }

    /// The position before any move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The position now.
    pub fn position(&self) -> &Position {
        self.played.last().map_or(&self.start, |(_, made)| &made.result)
    }

    /// The player to move.
    pub fn mover(&self) -> Player {
        self.mover
    }

    /// The moves so far, each with the player who made it.
    pub fn history(&self) -> &[(Player, Play)] {
        &self.played
    }

    fn passes(&self) -> usize {
        self.played.iter().rev().take_while(|(_, made)| made.action == Action::Pass).count()
    }

    /// The moves of the player to move, whether or not the game is over.
    pub fn moves(&self) -> Vec<Play> {
        let by = self.mover;
        match self.position() {
            Position::Scoring(game) => {
                let moves = game.moves(by).into_iter();
                moves
                    .map(|it| {
                        let result = Position::Scoring(it.result);
                        Play {
                            part: it.part,
                            action: it.action,
                            points: it.points,
                            again: it.again,
                            result,
                        }
                    })
                    .collect()
            }
            Position::Go(go) => {
                let play = |action, after: Go| {
                    let points = by.view(after.prisoners() - go.prisoners());
                    Play { part: 0, action, points, again: false, result: Position::Go(after) }
                };
                let earlier =
                    || self.played.iter().map(|(_, made)| &made.result).chain([&self.start]);
                let is_new = |after: &Go| {
                    !earlier().any(
                        |old| matches!(old, Position::Go(old) if old.points() == after.points()),
                    )
                };
                let stones = go.open_cells().into_iter().filter_map(|cell| {
                    let action = Action::OnGrid(GridMove::Place(cell, ['x', 'o'][by.index()]));
                    Some(play(action, go.after(by, cell).filter(is_new)?))
                });
                stones.chain([play(Action::Pass, go.clone())]).collect()
            }
        }
    }

    /// Makes the move at this place in [`Match::moves`].
    pub fn play(&mut self, place: usize) -> Result<()> {
        let Some(made) = self.moves().into_iter().nth(place) else {
            return Err(Error::Invalid(format!(
                "move {} of this game is not legal",
                self.played.len() + 1
            )));
        };
        let by = self.mover;
        self.mover = if made.again { by } else { by.opponent() };
        self.played.push((by, made));
        Ok(())
    }

    /// Takes the last move back, and gives who made it.
    pub fn undo(&mut self) -> Option<Player> {
        self.mover = self.played.pop()?.0;
        Some(self.mover)
    }

    /// What Left gains as the game ends, if it ends here.
    fn last_points(&self) -> Option<Dyadic> {
        match self.position() {
            Position::Go(go) => go.standstill().or((self.passes() >= 2).then_some(Dyadic::ZERO)),
            Position::Scoring(game) => {
                let atoms = game.parts.iter().map(|part| part.atom(self.mover));
                game.moves(self.mover).is_empty().then(|| atoms.sum::<i64>().into())
            }
        }
    }

    /// Left's points and Right's, and whether the game is over. In Go they include territory and komi.
    pub fn tally(&self) -> ([Dyadic; 2], bool) {
        let (mut tally, last) = ([Dyadic::ZERO, Dyadic::ZERO], self.last_points());
        let mut give =
            |to: Player, points: Dyadic| tally[to.index()] = &tally[to.index()] + &points;
        let lead = match (&self.start, self.position()) {
            (Position::Go(start), Position::Go(now)) => {
                Player::BOTH
                    .into_iter()
                    .zip(now.territory())
                    .for_each(|(to, it)| give(to, it.into()));
                give(Player::Right, now.komi().clone());
                start.prisoners()
            }
            (Position::Scoring(start), _) => start.lead,
            _ => 0,
        };
        self.played.iter().for_each(|(by, made)| give(*by, made.points.into()));
        for lead in [lead.into(), last.clone().unwrap_or_default()] {
            let leader = if Dyadic::is_negative(&lead) { Player::Right } else { Player::Left };
            give(leader, leader.view(lead));
        }
        (tally, last.is_some())
    }

    /// The best move, or all of them, as far as the engine sees in so much `time`. The game must not be over.
    pub fn advise(&self, time: Duration, wants_all: bool) -> Advice {
        let (moves, by) = (self.moves(), self.mover);
        let limits = Limits::default().timeout(time);
        let unknown = |place, why| Advice { places: vec![place], score: Err(why) };
        let too_large = "This position is too large to solve in time";
        match self.position() {
            Position::Scoring(game) => {
                match limits.attempt(|| game.best(by, if wants_all { usize::MAX } else { 1 })) {
                    Some((score, best)) => {
                        let is_best = |made: &Play| {
                            best.iter().any(|it| (it.part, &it.action) == (made.part, &made.action))
                        };
                        Advice {
                            places: (0..moves.len())
                                .filter(|&place| is_best(&moves[place]))
                                .collect(),
                            score: Ok(score.into()),
                        }
                    }
                    None => unknown(self.guess(), too_large),
                }
            }
            Position::Go(go) => {
                let (regions, score) =
                    limits.attempt(|| (go.regions(), go.final_score(by).ok())).unwrap_or_default();
                let at = |cell| moves.iter().position(|made| made.action.cells() == [cell]);
                let urgent =
                    Vec::from_iter(regions.iter().filter_map(|it| at(it.moves[by.index()]?)));
                let pass = moves.len() - 1;
                let Some(score) = score else {
                    return unknown(*urgent.first().unwrap_or(&pass), too_large);
                };
                let mut best = Vec::from_iter(score.moves.iter().copied().filter_map(at));
                // Of equal moves, the one that a strong player would choose comes first.
                best.sort_by_key(|place| {
                    urgent.iter().position(|other| other == place).unwrap_or(usize::MAX)
                });
                let counted = go.count();
                match score.low == score.high && !best.is_empty() {
                    false => unknown(*urgent.first().unwrap_or(&pass), "The score depends on a ko"),
                    true if self.passes() == 1
                        && by.view(counted.clone()) > by.view(score.low.clone()) =>
                    {
                        Advice { places: vec![pass], score: Ok(counted) }
                    }
                    true => Advice { places: best, score: Ok(score.low) },
                }
            }
        }
    }

    /// The place of the move that earns most, and in Dots and Boxes then gives away least.
    pub fn guess(&self) -> usize {
        let moves = self.moves();
        let coins = if let Position::Scoring(game) = self.position() { game.coins() } else { None };
        let strings = coins.map(|coins| Strings::new(&coins));
        let gift = |place: usize| {
            strings.as_ref().map_or(0, |it| it.reduced(Some(it.uncut[place])).capture.coins)
        };
        // Equal moves are spread over the board, and not taken along its edge.
        let order = |place: usize| (place % 1021 + 1) * (moves.len() % 1021 + 3) * 773 % 1021;
        (0..moves.len())
            .min_by_key(|&place| (-moves[place].points, gift(place), order(place)))
            .unwrap_or(0)
    }
}
