//! One result as bytes.
//!
//! Its key is text: the edition of the rules, the question and the game's key, with a space between them. Its record
//! is the CRC-32 of the key and the rest, lowest byte first, and then JSON with `game`, `answer` and `uptimal`.

use super::database::Fault;
use crate::provenance;
use crate::provenance::EDITION;
use serde_json::{Value as Json, json};
use uptimal::Player;
use uptimal_lang::failure::{Failure, fail};
use uptimal_lang::{Value, saved};
use uptimal_values::archive::{Answer, Question};

const QUESTIONS: [(Question, &str); 3] = [
    (Question::Value, "value"),
    (Question::WinsFirst(Player::Left), "left"),
    (Question::WinsFirst(Player::Right), "right"),
];

pub fn key(question: Question, game: &str) -> Vec<u8> {
    let (_, word) = QUESTIONS.iter().find(|it| it.0 == question).expect("they are all listed");
    format!("{EDITION} {word} {game}").into()
}

/// What `key` asks, if it is of this edition.
pub fn question(key: &[u8]) -> Option<Question> {
    QUESTIONS.iter().map(|it| it.0).find(|&question| key.starts_with(&self::key(question, "")))
}

pub fn write(key: &[u8], name: &str, answer: Answer) -> Result<Vec<u8>, Failure> {
    let mut record = json!({"game": name, "answer": null, "uptimal": provenance::json()});
    record["answer"] = match answer {
        Answer::Value(value) => saved::to_json(&Value::Game(value.into()))?,
        Answer::Wins(wins) => wins.into(),
    };
    let body = record.to_string().into_bytes();
    Ok([&checksum(key, &body)[..], &body].concat())
}

/// What follows the checksum, if that is right. It covers the key, so no record answers another question.
pub fn body<'a>(key: &[u8], record: &'a [u8]) -> Result<&'a [u8], Fault> {
    match record.split_first_chunk() {
        Some((sum, body)) if *sum == checksum(key, body) => Ok(body),
        _ => Err(Fault::damaged("the checksum of a result is wrong")),
    }
}

fn checksum(key: &[u8], body: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(key);
    hasher.update(body);
    hasher.finalize().to_le_bytes()
}

pub struct Record {
    pub game: String,
    pub answer: Answer,
    /// The version and the commit of the program that found it.
    pub program: [Option<String>; 2],
}

impl Record {
    pub fn read(question: Question, body: &[u8]) -> Result<Record, Failure> {
        let json: Json = serde_json::from_slice(body).unwrap_or_default();
        let answer = match (question, &json["answer"]) {
            (Question::WinsFirst(_), &Json::Bool(wins)) => Answer::Wins(wins),
            (Question::Value, answer @ Json::Object(_))
                if let Value::Game(form) = saved::from_json(answer)?
                    && let Some(value) = form.as_canonical() =>
            {
                Answer::Value(value)
            }
            _ => fail!("a result is malformed"),
        };
        let text = |json: &Json| json.as_str().map(String::from);
        Ok(Record {
            game: text(&json["game"]).unwrap_or_default(),
            answer,
            program: ["version", "commit"].map(|field| text(&json["uptimal"][field])),
        })
    }
}
