//! Proofs: true ones are written and accepted, and no forgery of a false claim is.

use crate::catalogue::solved;
use crate::game;
use uptimal::rulesets::{HeapGame, amazons, clobber, cram, domineering, nim, nogo};
use uptimal::unstable::{prove, sum_of};
use uptimal::{Form, Limits, Player};
use uptimal_proofs::check::check;
use uptimal_proofs::goals::sum::Sum;
use uptimal_proofs::lemmas::Lemma;
use uptimal_proofs::period::{Certificate, Colouring};
use uptimal_proofs::steps::{Step, Steps};
use uptimal_rules::heaps::Code;

type Claims = [Option<bool>; 2];

/// From the canonical form, which no search has a part in.
fn truth(form: &Form) -> Claims {
    Player::BOTH.map(|first| Some(form.value().wins_first(first)))
}

fn lies(claims: Claims) -> [Claims; 2] {
    let [left, right] = claims.map(|wins| wins.map(|wins| !wins));
    [[left, claims[1]], [claims[0], right]]
}

fn accepts(sum: &Sum, claims: Claims, steps: &[u8], is_plain: bool) -> bool {
    Limits::default().run(|| check(sum, claims, steps, is_plain)).flatten().is_ok()
}

fn decoded(bytes: &[u8]) -> Vec<Step> {
    let mut steps = Steps::new(bytes);
    std::iter::from_fn(|| (!steps.is_empty()).then(|| steps.read().unwrap())).collect()
}

fn encoded(steps: &[Step]) -> Vec<u8> {
    let mut bytes = Vec::new();
    steps.iter().for_each(|step| step.write(&mut bytes));
    bytes
}

/// Proves the `claims`, checks that, and gives the lemmas that it took.
fn round_trip(form: &Form, claims: Claims, is_plain: bool) -> Vec<Lemma> {
    let sum = sum_of(form);
    let steps = prove(&sum, claims, is_plain).unwrap();
    for lie in lies(claims).into_iter().filter(|&lie| lie != claims) {
        assert!(!accepts(&sum, lie, &steps, is_plain), "{form}");
    }
    let checked =
        check(&sum, claims, &steps, is_plain).unwrap_or_else(|error| panic!("{form}: {error}"));
    checked.ledger.trusted().into_iter().map(|trusted| trusted.1).collect()
}

#[test]
fn every_game_has_proofs_with_lemmas_and_with_none() {
    for (_, form, braces) in solved().step_by(2) {
        round_trip(&form, truth(braces), false);
        assert_eq!(round_trip(&form, truth(braces), true), [], "{form}");
    }
}

#[test]
fn sums_of_different_games_and_values_have_proofs() {
    let (mut rng, all) = (fastrand::Rng::with_seed(1), solved().collect::<Vec<_>>());
    for round in 0..150 {
        let [a, b] = [(); 2].map(|()| rng.choice(&all).unwrap());
        let rest = Form::from(game(rng.choice(["0", "*", "^", "-1/2", "{2|-1}"]).unwrap()));
        let claims = truth(&(a.2.clone() - b.2.clone() + rest.clone()));
        let is_small = |form: &Form| form.value().birthday() < 3u8.into();
        let is_plain =
            round % 2 == 0 && is_small(a.2) && a.2.moves(Player::Left).len() < 4u8.into();
        round_trip(&(a.1.clone() - b.1.clone() + rest), claims, is_plain);
    }
}

#[test]
fn each_kind_of_search_gives_a_proof_that_names_its_lemmas() {
    use Lemma::*;
    let value = |text| Form::from(game(text));
    let cases: [(Form, &[Lemma]); 9] = [
        (domineering((4, 6)).unwrap() + value("{1|-1/2}"), &[Symmetry, Tactics, Count]),
        (-nogo((3, 4)).unwrap() + value("*"), &[Tactics, Count]),
        (amazons("x...|....|...o").unwrap(), &[Tactics, Count]),
        (domineering((2, 14)).unwrap(), &[Split, Symmetry, Bound]),
        (clobber((3, 4)).unwrap() + value("^"), &[Split, Symmetry]),
        (nogo((1, 21)).unwrap(), &[Split, Bound]),
        (cram((5, 5)).unwrap() + value("*2"), &[Split, Impartial]),
        (cram((3, 7)).unwrap() + nogo((1, 13)).unwrap().impartial(), &[Impartial]),
        (HeapGame::kayles().position([1 << 40, 70]) + nim([6u8]), &[Period, Theorem]),
    ];
    for (form, expected) in cases {
        let claims = Player::BOTH.map(|first| Some(form.wins_first(first)));
        let lemmas = round_trip(&form, claims, false);
        assert!(expected.iter().all(|lemma| lemmas.contains(lemma)), "{form}: {lemmas:?}");
    }
}

#[test]
fn a_proof_is_written_though_the_tables_forget() {
    for form in [domineering((6, 6)), clobber((3, 6)), cram((5, 5))].map(Result::unwrap) {
        let claims = [Some(form.wins_first(Player::Left)), None];
        Limits::default().frugal().run(|| round_trip(&(form + nim([0u8])), claims, false)).unwrap();
    }
}

#[test]
fn a_false_answer_gets_no_proof() {
    for is_plain in [false, true] {
        let sum = sum_of(&domineering((4, 4)).unwrap());
        let written = Limits::default().run(|| prove(&sum, [Some(false), None], is_plain));
        assert!(written.flatten().unwrap_err().to_string().contains("cannot be proved"));
    }
}

/// Games with small proofs of each kind, and whether those are plain.
fn specimens() -> Vec<(Form, bool)> {
    let forms = [
        domineering((4, 4)),
        domineering((5, 5)),
        clobber((3, 4)),
        cram((4, 5)).map(|it| it + nim([2u8])),
    ];
    forms.into_iter().map(Result::unwrap).zip([true, false, false, false]).collect()
}

#[test]
fn a_proof_that_drops_a_reply_is_refused() {
    for (form, is_plain) in specimens() {
        let (sum, claims) = (sum_of(&form), [truth(&form)[0], None]);
        let steps = decoded(&prove(&sum, claims, is_plain).unwrap());
        // A goal that is proved in one step, and comes after the end of another, is the whole answer to one reply.
        let is_last = |step: &Step| matches!(step, Step::End | Step::Known);
        let replies: Vec<usize> =
            (1..steps.len()).filter(|&place| is_last(&steps[place])).collect();
        assert!(replies.len() > 5, "{form}");
        for place in replies {
            let dropped = [&steps[..place], &steps[place + 1..]].concat();
            assert!(!accepts(&sum, claims, &encoded(&dropped), is_plain), "{form} at {place}");
        }
    }
}

#[test]
fn a_proof_whose_first_move_is_changed_to_one_that_loses_is_refused() {
    let form = domineering((4, 4)).unwrap();
    let (sum, claims) = (sum_of(&form), [Some(true), None]);
    let mut moves: Vec<_> = form.moves(Player::Left).iter().collect();
    moves.sort_by_key(|made| made.label().to_string());
    let mut steps = decoded(&prove(&sum, claims, true).unwrap());
    let losing =
        (0..moves.len()).filter(|&place| moves[place].result().value().wins_first(Player::Right));
    let changed = losing.chain([moves.len()]).map(|place| {
        steps[0] = Step::Move(place);
        assert!(!accepts(&sum, claims, &encoded(&steps), true), "move {place}");
    });
    assert!(changed.count() > 2);
}

#[test]
fn no_change_to_a_true_proof_proves_a_false_claim() {
    let mut rng = fastrand::Rng::with_seed(2);
    for (form, is_plain) in specimens() {
        let true_claims = [truth(&form)[0], None];
        let steps = decoded(&prove(&sum_of(&form), true_claims, is_plain).unwrap());
        // The same claim is false of the game once enough is added to it.
        let extras = ["*", "*2", "*3", "*4", "v", "v*", "-1/2", "-1", "-2", "1", "2"].map(game);
        let others = extras.map(|extra| form.clone() + extra.into());
        let others: Vec<_> =
            others.iter().filter(|other| truth(other)[0] != true_claims[0]).collect();
        assert!(!others.is_empty());
        for round in 0..300 {
            let mut forged = steps.clone();
            for _ in 0..round % 4 {
                let place = rng.usize(..forged.len());
                match rng.u8(..3) {
                    0 => drop(forged.remove(place)),
                    1 => forged.insert(place, rng.choice(ALPHABET).unwrap()),
                    _ => forged[place] = rng.choice(ALPHABET).unwrap(),
                }
            }
            let (other, forged) = (rng.choice(&others).unwrap(), encoded(&forged));
            assert!(!accepts(&sum_of(other), true_claims, &forged, false), "{other}");
            assert!(!accepts(&sum_of(&form), lies(true_claims)[0], &forged, false), "{form}");
        }
    }
}

const ALPHABET: [Step; 16] = {
    use Step::*;
    [
        End,
        Known,
        All,
        Move(0),
        Move(1),
        Move(2),
        Value(0),
        Value(1),
        Cancel(0, 1),
        Cancel(0, 0),
        Nimber(0, 0),
        Nimber(0, 1),
        Nimber(1, 2),
        Split,
        ByParts,
        ByCounts,
    ]
};

/// Whether some list of at most `depth` more steps makes `steps` a proof. It goes on from every list that is refused
/// only for ending too soon.
fn can_be_finished(sum: &Sum, wins: bool, steps: &mut Vec<Step>, depth: usize) -> bool {
    match check(sum, [Some(wins), None], &encoded(steps), false) {
        Ok(_) => true,
        Err(error) if depth > 0 && error.to_string().contains("is missing") => {
            // To split twice over changes nothing, and would multiply the lists.
            let has_split = steps.contains(&Step::Split);
            ALPHABET.into_iter().filter(|&step| step != Step::Split || !has_split).any(|step| {
                steps.push(step);
                let is_finished = can_be_finished(sum, wins, steps, depth - 1);
                steps.pop();
                is_finished
            })
        }
        Err(_) => false,
    }
}

#[test]
fn no_short_list_of_steps_proves_a_false_claim() {
    let (pair, corner) = (clobber("xxo").unwrap(), domineering(".#|..").unwrap());
    let forms = [
        pair.clone() + pair.clone(),
        pair.clone() - pair,
        corner.clone() + Form::from(game("*")),
        cram((1, 4)).unwrap() + cram((1, 2)).unwrap(),
        cram((1, 2)).unwrap() + Form::from(game("*")),
        domineering((1, 2)).unwrap() + corner,
        domineering("..#|#..|##.").unwrap(),
    ];
    for form in forms {
        let (sum, wins) = (sum_of(&form), truth(&form)[0].unwrap());
        assert!(can_be_finished(&sum, wins, &mut Vec::new(), 3), "{form}");
        assert!(!can_be_finished(&sum, !wins, &mut Vec::new(), 6), "{form}");
    }
}

#[test]
fn a_cycle_proves_nothing() {
    // Each player passes for ever in dud, so a claim about it could only rest on itself.
    let sum = sum_of(&Form::dud());
    assert!([true, false].iter().all(|&wins| !can_be_finished(&sum, wins, &mut Vec::new(), 7)));
    let twice = sum_of(&(Form::dud() - Form::dud()));
    assert!(!can_be_finished(&twice, false, &mut Vec::new(), 5));
}

#[test]
fn a_period_is_certified_just_when_it_is_true() {
    let mut rng = fastrand::Rng::with_seed(3);
    let mut certified = 0;
    for round in 0..120 {
        let digits = if round % 8 == 0 {
            format!("{:02X}", rng.u8(..))
        } else {
            format!("{:03o}", rng.u32(..512))
        };
        let text = format!("{}.{digits}", [0, 0, 4][round % 3]);
        let (code, game) = (Code::parse(&text).unwrap(), HeapGame::octal(&text).unwrap());
        let found = game.period(Some(if round % 8 == 0 { 100 } else { 1500 })).unwrap().proved();
        let Some(found) = found.filter(|found| found.saltus == 0) else { continue };
        // The colouring is only a hint, so any will do.
        let colouring =
            Colouring { mask: rng.u64(..16), flipped_parity: rng.bool().then(|| rng.u64(..2)) };
        let holds = |period| Certificate::new(().into(), &code, period, colouring).check().is_ok();
        let (period, start) = (found.period, found.preperiod);
        assert!(holds((period, start)) && holds((2 * period, start + 1)), "{text}");
        assert!(start == 0 || !holds((period, start - 1)), "{text}");
        assert!(period == 1 || !holds((period + 1, start)), "{text}");
        assert!(!holds((0, start)));
        certified += 1;
    }
    assert!(certified > 30);
}
