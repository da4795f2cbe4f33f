//! The findings grouped for reading.

pub struct Theme {
    pub title: &'static str,
    /// A sentence or two for a newcomer.
    pub about: &'static str,
    /// Its findings, with each after those that it builds on.
    pub ids: &'static [&'static str],
}

/// Every finding is in exactly one.
pub const THEMES: &[Theme] = &[
    Theme {
        title: "Nim and its relatives",
        about: "One number, the nim-sum, tells who wins Nim. Change a rule a little, and see how much of that is left.",
        ids: &[
            "nim-small-positions",
            "nim-losing-triples",
            "nim-with-a-pass",
            "welter",
            "fibonacci-nim",
            "fibonacci-nim-no-grundy-value",
            "top-entails",
        ],
    },
    Theme {
        title: "When the players have different moves",
        about: "Give the two players, Left and Right, moves of their own, and Nim heaps no longer describe every game. \
                Games still have values that add, if their parts are truly independent.",
        ids: &[
            "partizan-against-nimbers",
            "normal-outcome-table",
            "only-winning-move-in-zero",
            "birthday-of-a-sum",
            "up-brackets",
            "atomic-weights-do-not-add",
            "domineering-boundaries",
            "nogo-one-row",
            "nogo-regions",
        ],
    },
    Theme {
        title: "Hot games",
        about: "In a hot game both players are eager to move. Its temperature says how eager, and its mean what it is \
                worth in the long run. Only one of the two adds.",
        ids: &[
            "temperature-of-a-sum",
            "adding-thermographs",
            "thermographs-of-two-hot-games-never-add",
            "cooling-and-heating",
            "copies-minus-mean",
        ],
    },
    Theme {
        title: "When the last move loses",
        about: "Misère play changes one rule: whoever makes the last move loses. Nim hardly notices, but most of the \
                theory of sums is lost.",
        ids: &[
            "misere-game-plus-negative",
            "misere-outcome-table",
            "dawson-staircase",
            "genus-first-wild-heap",
            "kayles-eight-stand-in",
        ],
    },
    Theme {
        title: "Tame and wild heaps",
        about: "The genus is a short symbol for how a heap behaves in misère play, and a heap is tame if some Nim \
                position has the same one. How far can the symbols of the parts be trusted in a sum?",
        ids: &[
            "genus-composition-rule",
            "composition-rule-on-all-tame-symbols",
            "tame-swap-in-any-sum",
            "genus-pair-census",
            "genus-pair-determines-sum",
            "wild-plus-wild",
            "wild-closure",
        ],
    },
    Theme {
        title: "Other sums and other endings",
        about: "Games can be stacked, played all at once, or auctioned move by move. Some may go on for ever, and some \
                only seem to.",
        ids: &[
            "ordinal-sum-reads-form",
            "colon-principle",
            "remoteness",
            "richman-values",
            "loopy-outcome-table",
            "sylver-gaps",
            "hydra",
        ],
    },
];
