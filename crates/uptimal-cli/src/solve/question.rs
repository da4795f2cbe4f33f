//! What `uptimal solve` is asked, and its answer.

use crate::arguments::SolveRun;
use crate::proofs;
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;
use std::fs;
use std::sync::{Arc, Mutex};
use uptimal::unstable::{restored, sum_of, terms};
use uptimal::{Form, Game, Outcome, Player};
use uptimal_lang::{Failure, Session};
use uptimal_proofs::statement::{Games, Subject, Term};
use uptimal_system::files;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Asked {
    LeftFirst,
    RightFirst,
    Outcome,
    NimValue,
}

impl Asked {
    /// The players whose first moves it is about.
    pub fn starters(self) -> &'static [Player] {
        match self {
            Asked::LeftFirst => &[Player::Left],
            Asked::RightFirst => &[Player::Right],
            Asked::Outcome => &Player::BOTH,
            Asked::NimValue => &[],
        }
    }
}

/// A checkpoint holds it, so its words stay.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Wins(bool),
    /// Whether Left is the winner when she starts and when Right does, where `None` is a draw.
    LeftWins([Option<bool>; 2]),
    NimValue(u64),
}

impl Answer {
    pub fn is_to(self, asked: Asked) -> bool {
        matches!(
            (self, asked.starters()),
            (Answer::NimValue(_), []) | (Answer::Wins(_), [_]) | (Answer::LeftWins(_), [_, _])
        )
    }
}

pub struct Question {
    pub asked: Asked,
    pub subject: Subject,
    /// The game, and the one that it is compared with.
    game: Form,
    against: Option<Form>,
    /// The difference of those.
    pub form: Form,
}

impl Question {
    pub fn read(session: &Session, run: &SolveRun) -> Result<Question, Failure> {
        let files = Arc::new(Mutex::new(BTreeMap::<String, String>::new()));
        let (noted, reader) = (files.clone(), files::reader());
        let mut session = session.clone().with_files(Arc::new(move |name: &str| {
            let note = |text: &String| _ = noted.lock().unwrap().insert(name.into(), text.clone());
            reader(name).inspect(note)
        }));
        let scripts = || [&run.expression].into_iter().chain(&run.against);
        let values = scripts().map(|script| session.evaluate("expression", script));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let files = std::mem::take(&mut *files.lock().unwrap());
        if let Some(path) = run.proof.as_ref().and_then(|path| fs::canonicalize(path).ok())
            && let Some(name) =
                files.keys().find(|name| fs::canonicalize(name).is_ok_and(|it| it == path))
        {
            return Err(Failure::new(format!(
                "the question reads {name}: write the proof to another file"
            )));
        }
        session.work(|_| {
            let given = values.iter().map(|value| value.form()).collect::<Result<Vec<_>, _>>()?;
            let (sides, forms, files) = match given.iter().map(terms).collect::<Option<Vec<_>>>() {
                // One identity has one form, however it was written, so a checkpoint's tables keep their meaning.
                Some(sides) => {
                    let forms =
                        sides.iter().map(|terms| restored(terms)).collect::<Result<_, _>>()?;
                    (sides, forms, BTreeMap::new())
                }
                None => {
                    let sides = scripts().map(|script| vec![Term::Script(script.clone())]);
                    (sides.collect(), given, files)
                }
            };
            let (game, against) = (forms[0].clone(), forms.get(1).cloned());
            let asked = match run.first.map(Player::from) {
                Some(Player::Left) => Asked::LeftFirst,
                Some(Player::Right) => Asked::RightFirst,
                None if run.nim_value => Asked::NimValue,
                None => Asked::Outcome,
            };
            Ok(Question {
                asked,
                subject: Subject { game: sides[0].clone(), against: sides.get(1).cloned(), files },
                form: game.clone() - against.clone().unwrap_or_default(),
                game,
                against,
            })
        })
    }

    /// It in a few words, for the message that a checkpoint is another's.
    pub fn title(&self) -> String {
        let name = proofs::name_of(&self.form);
        match self.asked.starters() {
            [] => format!("the nim value of {name}"),
            [first] => format!("whether {first} wins {name} moving first"),
            _ => format!("the outcome of {name}"),
        }
    }

    pub fn solve(&self) -> Result<Answer, Failure> {
        Ok(match self.asked.starters() {
            [] => {
                let nimber = self.form.value().as_nimber().map(u64::try_from);
                let refusal = || {
                    Failure::new("this game has no nim value: it is no nimber, or none below *2^64")
                };
                Answer::NimValue(nimber.and_then(Result::ok).ok_or_else(refusal)?)
            }
            [first] => Answer::Wins(self.form.wins_first(*first)),
            _ => {
                let outcome = self.form.outcome();
                if self.against.is_some() && Outcome::WITH_DRAWS.contains(&outcome) {
                    let cause =
                        "their difference can be drawn, so it does not tell how they compare";
                    return Err(Failure::new(format!("{cause}: use compare(G, H)")));
                }
                let winners = Player::BOTH.map(|first| outcome.winner(first));
                Answer::LeftWins(winners.map(|winner| Some(winner? == Player::Left)))
            }
        })
    }

    /// The `answer` as the fields of a result, with its sentence as `text`.
    pub fn report(&self, answer: Answer) -> Json {
        match answer {
            Answer::NimValue(value) => {
                json!({"text": format!("The nim value is {value}."), "nim_value": value})
            }
            Answer::Wins(wins) => {
                let result = if wins { "wins" } else { "does not win" };
                json!({"text": format!("{} {result} moving first.", self.asked.starters()[0]), "wins": wins})
            }
            Answer::LeftWins(winners) => {
                let outcome = outcome_of(winners);
                let mut report = json!({
                    "text": format!("The outcome is {outcome}: {}.", outcome.in_words()),
                    "outcome": outcome.to_string(),
                });
                if self.against.is_some() {
                    let (symbol, words) = proofs::relation(outcome);
                    report["text"] = format!("The first game is {words} the second.").into();
                    report["comparison"] = symbol.into();
                }
                report
            }
        }
    }

    /// Whether Left and Right win moving first, as far as `answer` says. A nim value is that of a difference.
    pub fn claims_of(&self, answer: Answer) -> [Option<bool>; 2] {
        Player::BOTH.map(|first| match answer {
            Answer::Wins(wins) => self.asked.starters().contains(&first).then_some(wins),
            Answer::LeftWins(winners) => Some(outcome_of(winners).wins_first(first)),
            Answer::NimValue(_) => Some(false),
        })
    }

    /// What a proof of `answer` is about.
    pub fn subject_of(&self, answer: Answer) -> Result<(Subject, Games), Failure> {
        let (mut subject, mut against) = (self.subject.clone(), self.against.clone());
        match answer {
            Answer::LeftWins([None, _] | [_, None]) => return Err(Failure::new("a draw has none")),
            Answer::NimValue(value) => {
                against = Some(Game::nimber(value).into());
                subject.against = against.as_ref().and_then(terms);
            }
            _ => {}
        }
        Ok((subject, Games { game: sum_of(&self.game), against: against.as_ref().map(sum_of) }))
    }
}

fn outcome_of(left_wins: [Option<bool>; 2]) -> Outcome {
    Outcome::from_winners(left_wins.map(|wins| Some(Player::BOTH[usize::from(!wins?)])))
}
