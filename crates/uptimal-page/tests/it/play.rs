use crate::{ask, items};
use serde_json::{Value as Json, json};
use uptimal::{Form, Player};
use uptimal_lang::{Output, Session, library};

fn form(expression: &str) -> Form {
    let mut session = Session::new(library(), Default::default(), Output::default());
    session.evaluate("test", expression).unwrap().form().unwrap()
}

/// Whether `mover` wins, straight from the definition.
fn wins(position: &Form, mover: Player, misere: bool) -> bool {
    let options = position.options(mover);
    (options.is_empty() && misere)
        || options.iter().any(|after| !wins(after, mover.opponent(), misere))
}

fn labelled(position: &Form, by: Player, label: &Json) -> Form {
    position.moves(by).iter().find(|made| made.label() == label).unwrap().result()
}

#[test]
fn every_reason_for_a_hint_is_borne_out_by_plain_play() {
    let mut verdicts = Vec::new();
    for expression in
        ["domineering(3, 3)", "domineering(2, 4)", "nim(1, 2, 3)", "kayles(5)", "clobber(2, 2)"]
    {
        for misere in [false, true] {
            let job = json!({"job": "turn", "expression": expression, "misere": misere, "question": "why"});
            let (advice, start) = (ask(job), form(expression));
            let is_won = wins(&start, Player::Left, misere);
            assert_eq!(advice["prospect"], if is_won { "wins" } else { "loses" });
            let chosen = start.moves(Player::Left).get(advice["place"].as_u64().unwrap()).unwrap();
            let (lost, loser) =
                if is_won { (chosen.result(), Player::Right) } else { (start, Player::Left) };
            assert_eq!(advice["why"]["values"].is_null(), misere);
            let answers = items(&advice["why"]["answers"]);
            assert_eq!(advice["why"]["tries"], answers.len());
            for answer in answers {
                let tried = labelled(&lost, loser, &answer["tried"]);
                match &answer["answer"] {
                    Json::Null => assert!(misere && tried.options(loser.opponent()).is_empty()),
                    label => {
                        assert!(!wins(&labelled(&tried, loser.opponent(), label), loser, misere))
                    }
                }
            }
            verdicts.push(is_won);
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn the_explorers_best_options_alone_give_the_same_value() {
    for expression in
        ["domineering(3, 4)", "clobber(2, 3) + {2|0}", "toads_and_frogs(\"tt..ff\")", "nim(2, 3)"]
    {
        let (node, position) = (
            ask(json!({"job": "explore", "expression": expression, "path": []})),
            form(expression),
        );
        let [left, right] = Player::BOTH.map(|by| {
            let options = items(&node[by.to_string()]["options"]).iter();
            let best = options.filter(|option| option["standing"] == "best");
            let after = |option: &Json| {
                position.moves(by).get(option["place"].as_u64().unwrap()).unwrap().result()
            };
            best.map(after).collect::<Vec<_>>()
        });
        for side in [&left, &right] {
            let related = side.iter().flat_map(|a| side.iter().filter(|b| a.compare(b).is_some()));
            assert_eq!(related.count(), side.len(), "{expression}");
        }
        assert_eq!(Form::new(left, right).value(), position.value(), "{expression}");
    }
}

#[test]
fn a_board_remembers_who_moved_on_it_though_the_parts_before_it_change() {
    let expression = "{1 + *|0} + domineering(2, 2) + domineering(2, 2)";
    let first = ask(json!({"job": "turn", "expression": expression, "right_first": true}));
    let last = items(&first["moves"]).len() - 1;
    let table = ask(
        json!({"job": "turn", "expression": expression, "right_first": true, "moves": [last, 0]}),
    );
    let played: Vec<_> = items(&table["parts"]).iter().map(|part| items(&part["played"])).collect();
    let [.., [], [domino]] = played[..] else { panic!("{played:?}") };
    assert_eq!(
        [&domino["by"], &domino["ago"], &domino["blocks"]],
        [&json!("Right"), &json!(1), &json!([2, 3])]
    );
}

#[test]
fn a_move_that_is_not_legal_is_refused() {
    let answer = ask(json!({"job": "turn", "expression": "nim(1)", "moves": [0, 0]}));
    assert_eq!(answer["error"], "move 2 of this game is not legal");
}
