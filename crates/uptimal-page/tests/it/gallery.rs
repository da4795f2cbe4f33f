use crate::{ask, items};
use serde_json::json;
use uptimal_lang::library;
use uptimal_rules::games::catalogue;

#[test]
fn every_game_is_in_the_gallery_with_words_a_picture_and_an_opening_that_can_be_won() {
    let listed = ask(json!({"job": "catalogue"}));
    let scripts = library().topics().iter().find(|topic| topic.title.contains("in the language"));
    let scripts = scripts.unwrap().functions.iter().map(|function| function.name);
    let scripts = scripts.filter(|name| !["source", "error"].contains(name));
    for name in catalogue().map(|entry| entry.name).chain(scripts).chain(["top_entails"]) {
        let game = items(&listed["games"]).iter().find(|game| game["name"] == name).expect(name);
        let words = game["plainly"].as_str().unwrap();
        assert!(words.len() > 20 && !words.contains('`'), "{name}: {words}");
        assert_eq!(game["parts"][0]["game"], name);
        assert!(game["parts"][0]["picture"].is_object(), "{name}");
        let advice =
            ask(json!({"job": "turn", "expression": game["opening"], "question": "advice"}));
        assert_eq!(advice["prospect"], "wins", "{name}");
    }
}

#[test]
fn a_game_of_ones_own_does_not_borrow_the_rules_of_ours() {
    let own = "clobber = grid_game(\".. -> ##\"); clobber(2, 2)";
    assert!(ask(json!({"job": "turn", "expression": own}))["parts"][0]["game"].is_null());
}

#[test]
fn the_contents_list_every_page_of_the_manual() {
    let pages = ask(json!({"job": "manual"}))["pages"].take();
    let contents = pages["README"].as_str().unwrap();
    for name in pages.as_object().unwrap().keys().filter(|name| *name != "README") {
        assert!(contents.contains(&format!("href=\"{name}.md\"")), "{name}");
    }
}
