// The worksheets that one can start from. Each is a name and its cells.

/** @type {[string, string[]][]} */
export const EXAMPLES = [
  [
    "First steps",
    [
      "# Type a position, and press Run or Ctrl+Enter to see its value.\ndomineering(2, 3)",
      "# A name keeps its meaning in the cells below.\ng = domineering(3, 3) + nim(2, 3)",
      "# Who wins, by how much, and where to move?\ndescribe(g)",
      "table([record(columns = n, value = domineering(2, n)) for n in 1..6])",
    ],
  ],
  ["Why a Nim move wins", ["nim(5, 2, 4)", "explain(nim(5, 2, 4))"]],
  ["Two thermographs and their sum", ["g = {4|1}\nh = {3|1||0}", "thermographs(g, h, g + h)"]],
  ["The values born by day 2", ["born_by(2)", "partial_order(born_by(2))"]],
  ["Do outcomes add?", ["census(born_by(2), outcome)"]],
  ["An octal game", ["period(kayles)", "draw(nim_values(grundys_game, 20000))"]],
  ["Misère Kayles", ["genus_table(kayles, 12)", "quotient(kayles).order"]],
  [
    "A game of your own",
    [
      "# Take a square number of counters.\nsquares = ruleset(n -> [n - k * k for k in 1..n if k * k <= n])",
      "nim_values(squares, 30)",
      "plot([nim_value(squares(n)) for n in 0..60])",
    ],
  ],
  ["What AND looks like", ["cloud([[a, b, bit_and(a, b)] for a in 0..63 for b in 0..63])"]],
];
