//! A whole board as the sum of its regions.

use super::board::Go;
use super::region::{Open, Worth, too_large};
use super::stops::Stops;
use crate::ko::KoGraph;
use std::cmp::Reverse;
use uptimal_rules::Cell;
use uptimal_values::limits::Turn;
use uptimal_values::{Dyadic, Error, Game, Player, Result};

/// The steps that a report gives to one region, and to one final score. Each takes some seconds.
const REPORT_STEPS: u64 = 20_000_000;

/// A region that is no territory yet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Region {
    /// Its empty points and its mortal stones, row by row.
    pub cells: Vec<Cell>,
    /// How many of them are empty.
    pub empty: usize,
    /// What it is worth to Black.
    pub worth: Worth,
    /// Black's best move in it and White's: the one to make when the rest of the board is as hot as it is.
    pub moves: [Option<Cell>; 2],
}

/// Black's points less White's at the end, with best play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FinalScore {
    /// What Black is sure of, though White win every ko.
    pub low: Dyadic,
    /// What White can hold Black to, though Black win every ko. If no ko matters it is the same.
    pub high: Dyadic,
    /// The first moves that keep what their player is sure of.
    pub moves: Vec<Cell>,
}

/// All that is known of a board. A region that cannot be solved does not hold up the others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Endgame {
    /// The points in Black's territory and in White's.
    pub territory: [i64; 2],
    /// The other regions, hottest first.
    pub regions: Vec<Region>,
    /// The final score if Black starts and if White does, or why it is unknown.
    pub scores: [Result<FinalScore>; 2],
}

/// The sum of the regions of `go` that have a value with its points, and the graph of each other region.
pub fn ko_graphs(go: &Go) -> Result<(Vec<Game>, Vec<KoGraph>)> {
    let (points, regions) = go.counted();
    let (mut values, mut graphs) = (vec![points.into()], Vec::new());
    for region in &regions {
        match region.value()? {
            Some(value) => values.push(value),
            None => graphs.push(region.graph()?),
        }
    }
    Ok((values, graphs))
}

impl Go {
    /// Black's lead in territory, prisoners and komi, and the regions that are left.
    fn counted(&self) -> (Dyadic, Vec<Open>) {
        let ([black, white], regions) = self.taken_apart();
        (Dyadic::from(black - white + self.prisoners) - self.komi.clone(), regions)
    }

    /// The points in Black's territory and in White's.
    pub fn territory(&self) -> [i64; 2] {
        self.taken_apart().0
    }

    /// Black's lead in territory, prisoners and komi, without the other regions.
    pub fn count(&self) -> Dyadic {
        self.counted().0
    }

    /// Whose territory each of [`Go::points`] is in, if anybody's.
    pub fn owners(&self) -> Vec<Option<Player>> {
        let mut owners = vec![None; self.points.len()];
        for area in self.areas() {
            let owner = self.owner(&area).map(|(owner, _)| owner);
            area.into_iter().for_each(|index| owners[index] = owner);
        }
        owners
    }

    /// The points of the regions that are no territory yet.
    pub(crate) fn open_cells(&self) -> Vec<Cell> {
        self.taken_apart().1.into_iter().flat_map(|region| region.cells).collect()
    }

    /// The value of the whole board with its prisoners and komi, unless it has a ko that matters.
    pub fn value(&self) -> Result<Option<Game>> {
        let (points, regions) = self.counted();
        let values = regions.iter().map(Open::value).collect::<Result<Vec<_>>>()?;
        let values = values.into_iter().collect::<Option<Vec<_>>>();
        Ok(values.map(|values| values.into_iter().sum::<Game>() + points.into()))
    }

    /// What the regions that are no territory are worth, if all are small and nobody gains by a move in any.
    pub(crate) fn standstill(&self) -> Option<Dyadic> {
        let number = |region: &Open| {
            Turn::of(REPORT_STEPS / 20).bound(|| region.value()).ok()?.ok()??.as_number()
        };
        self.taken_apart()
            .1
            .iter()
            .try_fold(Dyadic::ZERO, |sum, region| Some(&sum + number(region)?))
    }

    /// The final score when `first` starts, with every first move that keeps it.
    pub fn final_score(&self, first: Player) -> Result<FinalScore> {
        let mut stops = Stops::default();
        let (sure, moves) = self.search(first, first, &mut stops, true)?;
        let (best, _) = self.search(first, first.opponent(), &mut stops, false)?;
        let (low, high) = if first == Player::Left { (sure, best) } else { (best, sure) };
        Ok(FinalScore { low, high, moves })
    }

    /// The same if `komaster` wins every ko.
    pub fn score_with(&self, first: Player, komaster: Player) -> Result<(Dyadic, Vec<Cell>)> {
        self.search(first, komaster.opponent(), &mut Stops::default(), true)
    }

    fn search(
        &self,
        first: Player,
        loser: Player,
        stops: &mut Stops,
        wants_moves: bool,
    ) -> Result<(Dyadic, Vec<Cell>)> {
        let (points, regions) = self.counted();
        let games = regions.iter().map(|it| it.as_played(loser)).collect::<Result<Vec<_>>>()?;
        let (score, mut moves) = (stops.stop(&games, first), Vec::new());
        for (place, region) in regions.iter().enumerate().filter(|_| wants_moves) {
            let mut sum = games.clone();
            for (cell, option) in region.options(first, loser)? {
                sum[place] = option;
                moves.extend(stops.keeps(&sum, first, &score).then_some(cell));
            }
        }
        moves.sort_unstable();
        Ok((score + points, moves))
    }

    /// Each region that is no territory, hottest first. One that takes over some seconds is left unknown.
    pub fn regions(&self) -> Vec<Region> {
        let report = |region: Open| {
            let solved = Turn::of(REPORT_STEPS).bound(|| region.solved()).unwrap_or_else(|_| {
                let (empty, stones) = (region.empty, region.cells.len() - region.empty);
                let reason = format!(
                    "it has {empty} empty points and {stones} mortal stones, and a report gives it {REPORT_STEPS} steps"
                );
                Err(too_large(region.cells[0], &reason))
            });
            let (worth, moves) = solved.unwrap_or_else(|error| (Worth::Unknown(error), [None; 2]));
            Region { cells: region.cells, empty: region.empty, worth, moves }
        };
        let mut regions = Vec::from_iter(self.taken_apart().1.into_iter().map(report));
        regions.sort_by_cached_key(|region| Reverse(region.worth.temperature()));
        regions
    }

    /// Its regions and its final scores, as far as each is found in some seconds.
    pub fn endgame(&self) -> Endgame {
        let regions = self.regions();
        let too_large = regions.iter().find_map(|region| match &region.worth {
            Worth::Unknown(error @ Error::TooLarge(_)) => Some(error),
            _ => None,
        });
        let score = |first| {
            let work = || too_large.cloned().map_or_else(|| self.final_score(first), Err);
            Turn::of(REPORT_STEPS).bound(work).unwrap_or_else(|_| {
                Err(Error::TooLarge(format!("a report gives its search {REPORT_STEPS} steps")))
            })
        };
        Endgame { territory: self.territory(), scores: Player::BOTH.map(score), regions }
    }
}
