//! What a player types is matched with spellings that are made from each move's action.

use uptimal::{Limits, Player};
use uptimal_lang::play::{names, read, start};
use uptimal_lang::{Output, Session, library};

#[test]
fn every_kind_of_action_can_be_typed_loosely() {
    for expression in [
        "domineering(2, 2) + nim(2)",
        "clobber(\"xo|ox\")",
        "amazons(\"x..|..o\")",
        "nogo(2, 2)",
        "sheep([[3, 0], [0, -2]])",
        "toppling_dominoes(\"lrl\")",
        "col(graph(\"0-1, 2\"))",
        "arc_kayles(\"0-1, 1-2\")",
        "hackenbush(blue = \"0-1, 1-2\")",
        "grid_game([\"..|.? -> ##|#?\", \"xo -> ox\", \"x -> #\"])(\"..x|.xo\")",
        "chomp(2, 3) + node_kayles(path(3))",
        "removal_game([\"p\", 7, [1, left]], [take([\"p\", 7]), take([[1, left]])])",
        "kayles(5, 5, 2)",
        "top_entails(3, 3, 2)",
        "wythoff(2, 3)",
        "moore(2)(1, 2)",
        "fibonacci_nim(6)",
        "sylver(4, 7)",
        "with_pass(nim(2))",
        "{-1, *|0}",
    ] {
        let mut session = Session::new(library(), Limits::default(), Output::default());
        let position = session.evaluate("position", expression).unwrap();
        let game = start(&position, Player::Left, false).unwrap();
        let moves = game.moves().to_vec();
        assert!(!moves.is_empty(), "{expression}");
        for (made, name) in moves.iter().zip(names(&game, &moves)) {
            // This is not the label itself, which would be found without any spelling.
            let typed = name.to_uppercase().replace(' ', "  ") + ",";
            assert_eq!(read(&game, &typed), std::slice::from_ref(made), "{expression}: {typed}");
        }
    }
}
