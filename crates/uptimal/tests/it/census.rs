//! Censuses and checks, held against plain loops.

use crate::day;
use std::collections::{HashMap, HashSet};
use std::time::Duration;
use uptimal::census::{self, Case, Pairing, Shard, Survey};
use uptimal::rulesets::domineering;
use uptimal::{Error, Form, Game, Limits, Outcome};

#[test]
fn a_census_counts_what_a_plain_loop_does() {
    let pool = day(2);
    let mut plain: HashMap<_, u64> = HashMap::new();
    for (place, &a) in pool.iter().enumerate() {
        for &b in &pool[place..] {
            let cell = HashSet::from([a.outcome(), b.outcome()]);
            let cell =
                [Outcome::L, Outcome::R, Outcome::N, Outcome::P].map(|one| cell.contains(&one));
            *plain.entry((cell, (a + b).outcome())).or_default() += 1;
        }
    }
    let census = census::of_sums(pool, |game| game.outcome()).unwrap();
    assert_eq!((census.pairs, census.cells.len(), census.unsettled().count()), (253, 10, 4));
    let mut found = HashMap::new();
    for cell in &census.cells {
        let parts = cell.parts.map(|place| census.quantities[place]);
        assert_eq!(census.cell(&parts[1], &parts[0]).unwrap().parts, cell.parts);
        for group in &cell.groups {
            let [a, b] = group.smallest;
            assert_eq!(([a.outcome(), b.outcome()], (a + b).outcome()), (parts, group.result));
            let cell =
                [Outcome::L, Outcome::R, Outcome::N, Outcome::P].map(|one| parts.contains(&one));
            found.insert((cell, group.result), group.count);
        }
    }
    assert_eq!(found, plain);
    let [smaller, larger] = census.counterexample().unwrap();
    assert!(
        smaller.result != larger.result && smaller.smallest.extent() <= larger.smallest.extent()
    );
}

#[test]
fn neither_threads_nor_shards_change_a_census() {
    let pool = day(2);
    let of_pair = |a: &Game, b: &Game| Ok::<_, Error>((*a - *b).temperature());
    for pairing in [Pairing::Forward, Pairing::Ordered] {
        let item = |index: u64| Ok::<_, Error>(pool[index as usize]);
        let mut plan =
            Survey::default().plan(pairing, 22, item, |game| Ok(game.temperature())).unwrap();
        plan.sort_by_key(Clone::clone);
        assert!(plan.quantities().is_sorted());
        let on = |threads| {
            format!("{:?}", Limits::default().threads(threads).run(|| plan.run(of_pair)).unwrap())
        };
        let summaries: Vec<_> = (1..=7)
            .map(|number| plan.summarise(Shard { number, count: 7 }, of_pair).unwrap())
            .collect();
        assert_eq!(on(1), on(3));
        assert!(matches!(plan.merge(summaries[1..].to_vec(), of_pair), Err(Error::Invalid(_))));
        assert_eq!(on(1), format!("{:?}", plan.merge(summaries, of_pair)));
    }
}

#[test]
fn a_check_keeps_the_smallest_that_fail() {
    let pool: Vec<Game> = day(3).into_iter().rev().collect();
    let check = census::check(&pool, |game| game.as_number().is_some()).unwrap();
    let mut failing: Vec<Game> =
        pool.into_iter().filter(|game| game.as_number().is_none()).collect();
    failing.sort_by_key(Case::extent);
    assert_eq!((check.cases, check.failures()), (1474, failing.len() as u64));
    assert_eq!(check.smallest, failing[..10]);
    assert!(census::check(&day(2), |&game| game + game - game == game).unwrap().holds());
}

#[test]
fn a_limit_on_one_case_stops_only_that_case() {
    let survey = Survey::default().timeout(Duration::from_millis(500));
    let board = |index: u64| domineering([(1, 2), (12, 12), (2, 1)][index as usize]);
    let check = survey
        .check(3, board, |board| Ok(board.value().as_number().is_none().then_some(())))
        .unwrap();
    assert_eq!((check.failures(), check.stopped.count, check.holds()), (0, 1, false));
    assert_eq!(check.stopped.first.unwrap().0, 1);

    let plan = survey.plan(Pairing::Commutative, 3, board, |board| Ok(board.value())).unwrap();
    let census = plan.run(|a, b| Ok::<_, Error>(a.value() + b.value())).unwrap();
    assert_eq!((census.pairs, census.cells.len(), census.stopped.count), (6, 3, 3));
}

#[test]
fn other_errors_end_the_survey() {
    let zero = |_| Ok(Form::default());
    let refused =
        Survey::default().check(9, zero, |_| Err::<Option<()>, _>(Error::Invalid("no".into())));
    assert_eq!(refused.unwrap_err(), Error::Invalid("no".into()));

    let endless = || Survey::default().check(1 << 40, zero, |_| Ok(None::<()>));
    let hurried = Limits::default().timeout(Duration::from_millis(50)).run(endless).unwrap();
    assert!(hurried.unwrap_err().to_string().ends_with("of 1099511627776 cases were done"));
}
