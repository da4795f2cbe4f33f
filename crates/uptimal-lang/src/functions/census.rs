//! Does it survive addition?

use crate::census::{Plan, check, split};
use crate::declare::function;
use crate::value::Topic;

pub const CENSUS: &str = "census(pool, quantity, op, ordered, add, timeout, play_out)";

pub fn topic() -> Topic {
    let functions = vec![
        function(CENSUS, |context, pool, quantity, op, ordered, add, timeout, play_out| {
            Plan::new(context, pool, quantity, op, ordered, add, timeout, play_out)?.run()
        })
        .about(
            "Whether the quantities of two parts decide that of their sum, or of `op(g, h)`. A \
             cell is a pair of the parts' quantities, and is settled if all its sums share one. \
             The fields are `pairs`, `cells`, `settled`, `stopped`, `table` and `counterexample`, \
             which is the smallest two pairs that disagree; and for numbers, games and lists of \
             them `adds`, the pairs whose sum's quantity is the sum, or `add(a, b)`, of the \
             parts'. `timeout` is the seconds for each pair. With `play_out = true` each combined \
             game is played out move by move, and not solved by the laws of sums; the field \
             `played_out` says which was done.",
        )
        .example("census(born_by(2), outcome).settled", "6")
        .example(
            "census(heap_positions(kayles, 9), nim_value, add = xor, play_out = true).adds",
            "45",
        ),
        function("check(items, test, timeout, play_out)", check::check)
            .about(
                "Tries a law on every item. The fields are `cases`, `failures`, `stopped`, \
                 `holds`, the smallest `counterexample` or `none`, and the ten `smallest`. \
                 `timeout` is the seconds for each case. With `play_out = true` every game in the \
                 test is played out move by move; the field `played_out` says whether it was.",
            )
            .example("check(born_by(2), g -> misere_outcome(g - g) == N).counterexample", "*2"),
        function("check_split(whole, parts, timeout, play_out)", split::check_split)
            .about(
                "Holds a game against the sum of a list of `parts` that it is claimed to fall \
                 into. The fields are `same_value`, `same_outcome`, `verdict`, `comparison`, \
                 `whole` and `sum`. Given a pool, and a function that lists a game's parts, the \
                 fields are the counts `cases`, `same_value`, `same_outcome_only`, \
                 `other_outcome` and `stopped`, and the smallest `counterexample`. With `play_out \
                 = true` both games are played out move by move, so that the ruleset's own \
                 splitting is not used; the field `played_out` says whether they were.",
            )
            .example(
                "check_split(domineering(2, 2), [domineering(2, 1), domineering(2, 1)]).verdict",
                "different winner",
            )
            .example(
                "check_split(positions(nogo, 1, 4), p -> [confined(p, r) for r in \
                 regions(p)]).other_outcome",
                "4",
            ),
    ];
    Topic { title: "Census", functions }
}
