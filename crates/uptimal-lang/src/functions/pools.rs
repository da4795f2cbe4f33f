//! Pools: the lists that a census, a check or a sweep goes through.

use crate::declare::function;
use crate::failure::{Result, raising, refuse};
use crate::pools::{boards, choices, lines, random};
use crate::value::{Context, List, Topic, Value};
use uptimal::rulesets::HeapGame;
use uptimal::{Form, Game, Integer, Natural};

const MAX_CODE_LENGTH: usize = 4096;

pub fn topic() -> Topic {
    let functions = vec![
        function("born_by(day)", Game::born_by)
            .about("The values born by a day, which is at most 3.")
            .example("born_by(1)", "[0, -1, *, 1]"),
        function("forms_born_by(day)", Form::born_by)
            .about("The forms born by a day, which is at most 2.")
            .example("len(forms_born_by(2))", "256"),
        function(
            "positions(ruleset, rows, columns, up_to_symmetry, connected, symbols)",
            boards::positions,
        )
        .about(
            "Every legal board of this size. `up_to_symmetry = true` keeps one of each set that \
             reflections and turns make into the same game, and `connected = true` only those \
             whose cells in play are joined edge to edge. `symbols` says what a cell may hold; \
             with it the ruleset may be any function of a drawing.",
        )
        .example("len(positions(domineering, 4, 5))", "1048576")
        .example(
            "[form(p) for p in positions(clobber, 1, 2, up_to_symmetry = true, symbols = \"xo\")]",
            "[clobber(\"xx\"), clobber(\"ox\"), clobber(\"oo\")]",
        ),
        function("heap_positions(ruleset, up_to, heaps)", heap_positions)
            .about(
                "The positions with this many `heaps` (1 by default), each of 1 to `up_to` \
                 counters, without regard to order.",
            )
            .example(
                "[form(p) for p in heap_positions(kayles, 2, heaps = 2)]",
                "[kayles(1, 1), kayles(1, 2), kayles(2, 2)]",
            ),
        function("octal_codes(length)", octal_codes)
            .about(
                "The rulesets of all the octal codes with this many digits after `0.`. Each has \
                 its `code`.",
            )
            .example("[R.code for R in octal_codes(2) if nim_value(R(11)) == 6]", "[\"0.77\"]"),
        function("sample(list, count, seed)", random::sample)
            .about(
                "Items from different places of a list, chosen at random. A `seed` (0 by default) \
                 always gives the same ones, and the list may be far too long to go through.",
            )
            .example("len(sample(positions(domineering, 10, 10), 3, seed = 7))", "3"),
        function("random_games(count, day, seed)", random::random_games)
            .about(
                "Values born by a day, which is at most 10, from random trees with up to two \
                 options a side. They are not spread evenly over that day's values.",
            )
            .example("max([birthday(g) for g in random_games(100, 4, seed = 1)])", "4"),
        function("read_games(path, ruleset, column)", lines::read_games)
            .about(
                "The games of a text file, one on each line. A line is an expression, or a \
                 drawing if `ruleset` is given. Blank lines are skipped, and among expressions so \
                 are comments. It also reads CSV, as Uptimal or a spreadsheet writes it. In a \
                 table, `column` is the heading of the games, or their place counted from 0; a \
                 lone heading such as `value` or `board` is found without it.",
            )
            .example(
                "if false then read_games(\"boards.txt\", ruleset = domineering) else []",
                "[]",
            ),
        function("pairs(list, ordered)", choices::pairs)
            .about(
                "Every pair of items, an item with itself included. They are unordered unless \
                 `ordered = true`.",
            )
            .example("pairs([1, 2])", "[[1, 1], [1, 2], [2, 2]]"),
        function("multisets(list, size)", choices::multisets)
            .about("Every choice of `size` items, with repeats and without regard to order.")
            .example("multisets([0, 1], 3)", "[[0, 0, 0], [0, 0, 1], [0, 1, 1], [1, 1, 1]]"),
        function("combinations(list, size)", choices::combinations)
            .about("Every choice of `size` items, without repeats or regard to order.")
            .example("combinations(1..3, 2)", "[[1, 2], [1, 3], [2, 3]]"),
        function("subsets(list)", choices::subsets)
            .about("Every choice of items, from none to all.")
            .example("subsets([1, 2])", "[[], [1], [2], [1, 2]]"),
    ];
    Topic { title: "Pools", functions }
}

fn heap_positions(
    context: Context,
    ruleset: Value,
    up_to: u64,
    heaps: Option<usize>,
) -> Result<List> {
    let sizes = choices::multisets(List::range(Integer::ONE, up_to.into()), heaps.unwrap_or(1))?;
    Ok(List::vast(sizes.len(), move |index| {
        let position =
            || context.call(&ruleset, sizes.at(&index.clone().into())?.list()?.to_vec()?);
        raising(position())
    }))
}

fn octal_codes(length: usize) -> Result<List> {
    if !(1..=MAX_CODE_LENGTH).contains(&length) {
        refuse!("a code has from 1 to {MAX_CODE_LENGTH} digits, not {length}");
    }
    Ok(List::vast(Natural::ONE << (3 * length), move |index| {
        raising(HeapGame::octal(&format!("0.{index:0length$o}")).map_err(Into::into)).into()
    }))
}
