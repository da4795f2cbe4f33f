// What the lesson says, step by step.

/**
 * @typedef {object} Step
 * @property {string} title
 * @property {string[]} text
 * @property {string[]} puzzle A question, and the paragraphs of its answer.
 * @property {string} [game] What is called with the piles. A step with none shows the cloud.
 * @property {number[][]} [starts] The first is the usual one. The player who moves first can win each.
 * @property {number[]} [lengths] The fewest and the most piles, if their number can change.
 * @property {number} [most] The largest pile.
 * @property {boolean} [misere]
 * @property {boolean} [has_columns] Whether the piles are shown in binary.
 * @property {[string, string]} [strip] A heading, and an expression in `n` for what to show under each size of pile.
 */

const JOINING = `takes(a, b) = [[k, b] for k in 0..(a - 1)] + [[a, k] for k in 0..(b - 1)]
join = ruleset((a, b) -> takes(a, b) + (if a > 0 and b > 0 then [[a + b, 0]] else []))
join`;

/** @type {(game: string) => [string, string]} */
const nimValues = (game) => ["Plays like Nim with", `nim_value(${game}(n))`];

/** @type {Step[]} Version 1 of the links names the first five by their places. */
export const STEPS = [
  {
    title: "One pile",
    text: [
      "This game is called Nim. You and the computer take turns. In a turn you take as many counters as you like from one pile, but at least one. Whoever takes the last counter wins.",
      "You go first. Can you win?",
    ],
    game: "nim",
    starts: [[7]],
    puzzle: [
      "Can the first player always win?",
      "Yes, by taking the whole pile. With one pile it is not much of a game.",
    ],
  },
  {
    title: "Two piles",
    text: [
      "Now there are two piles, and you may take from only one of them in a turn. To take a whole pile is a blunder, since the computer takes the other.",
      "Find a position that you would like to hand over.",
    ],
    game: "nim",
    starts: [
      [4, 7],
      [6, 2],
      [9, 8],
    ],
    puzzle: [
      "Which positions are lost for the player to move?",
      "Two equal piles. Whatever is taken from one, the opponent takes from the other, and so always has a reply.",
      "So if the piles differ, make them equal, and then copy.",
    ],
  },
  {
    title: "Three piles",
    text: [
      "With three piles, copying no longer works by itself. You can win each of the games below, but only by the right first move.",
      "Keep a list of the positions that you would like to hand over.",
    ],
    game: "nim",
    starts: [
      [1, 2, 5],
      [1, 4, 7],
      [3, 4, 5],
    ],
    puzzle: [
      "How do you win from 1, 2, 5?",
      "Leave 1, 2, 3. Your opponent then has six moves, and after each of them you can leave two equal piles.",
      "Other positions to hand over are 1, 4, 5 and 2, 4, 6, but also 3, 5, 6. What do they have in common?",
    ],
  },
  {
    title: "The secret",
    text: [
      "Split each pile into bundles of 8, 4, 2 and 1, with no size used twice. That is writing it in binary.",
      "Call a position balanced if each size of bundle turns up an even number of times. Always hand over a balanced position, and you win.",
    ],
    game: "nim",
    starts: [
      [5, 2, 4],
      [3, 6, 9],
      [7, 10, 12],
    ],
    has_columns: true,
    puzzle: [
      "Why does it work?",
      "A move changes one pile, so it changes some column by one bundle. From a balanced position, then, every move leaves an unbalanced one.",
      "From an unbalanced position, pick a pile that has the largest bundle with an odd count. Remove that bundle, and add or remove smaller ones to make their counts even. All the smaller ones together are less than the one removed, so the pile shrinks, and the move is legal.",
      "So one player can always hand over a balanced position. The empty table is balanced, and that player is the one who reaches it.",
    ],
  },
  {
    title: "The shape of losing",
    text: [
      "Three piles are three numbers, and so a point in space. Here is a dot for every position that is lost for the player to move.",
      "Drag the cloud to turn it, or use the arrow keys. Then see what shapes other rules make.",
    ],
    puzzle: [
      "Why is Nim's cloud made of four copies of itself?",
      "Look at the largest bundle. Either no pile has it or exactly two do, which makes four cases. In each, what is left must be a smaller balanced position. The shape is called the Sierpinski tetrahedron.",
    ],
  },
  {
    title: "What if there are more piles?",
    text: ["Add as many piles as you like. Does the secret still work?"],
    game: "nim",
    starts: [
      [3, 4, 5, 6, 7],
      [1, 3, 5, 6],
    ],
    lengths: [1, 7],
    has_columns: true,
    puzzle: [
      "What changes?",
      "Nothing. The proof never used that there were three piles: every column must still be even.",
    ],
  },
  {
    title: "What if you may take at most three?",
    text: [
      "Now a move takes 1, 2 or 3 counters from one pile. Start with a single pile, and find the sizes that you would like to hand over.",
      "Then try two piles. Each one plays just like a Nim pile of another size, which is called its nim value.",
    ],
    game: "subtraction(1, 2, 3)",
    starts: [[10], [10, 5], [7, 9, 4]],
    lengths: [1, 4],
    strip: nimValues("subtraction(1, 2, 3)"),
    puzzle: [
      "How do the nim values help?",
      "A pile's nim value is the least number that is not the nim value of anything that you can move it to. Here that is the remainder after dividing by 4.",
      "Put each pile's nim value in its place, and use the secret of Nim on those. From 10 and 5 they are 2 and 1, so make them equal: take 10 to 9, or 5 to 2.",
    ],
  },
  {
    title: "What if the limit keeps changing?",
    text: [
      "There is one pile. The first player may take any number, but not all. After that you may take at most twice as many as your opponent just took.",
    ],
    game: "fibonacci_nim",
    starts: [[12], [20], [30]],
    most: 40,
    strip: ["First player", 'if outcome(fibonacci_nim(n)) == P then "loses" else "wins"'],
    puzzle: [
      "Which piles are lost for the first player?",
      "Those of 1, 2, 3, 5, 8, 13, 21 and so on: the Fibonacci numbers, each the sum of the two before.",
      "From any other pile, keep taking out the largest Fibonacci number that fits, as in 20 = 13 + 5 + 2. Your move is to take the smallest of those.",
    ],
  },
  {
    title: "What if you may take from two piles?",
    text: [
      "Now one move may take from one pile or from two, and as many as you like from each. Choose a counter in each pile that you take from.",
    ],
    game: "moore(2)",
    starts: [
      [3, 3, 5],
      [1, 2, 3, 4],
    ],
    lengths: [2, 5],
    most: 8,
    puzzle: [
      "What is the secret now?",
      "Write the piles in binary as before. Hand over a position in which every column adds up to a multiple of 3, such as 3, 3, 3.",
      "If a move may touch up to k piles, it is a multiple of k + 1. Nim is the case where k is 1.",
    ],
  },
  {
    title: "What if you may take the same from both?",
    text: [
      "There are two piles. Take any number from one, or the same number from both.",
      "That is a queen on a chessboard, whose distances from the corner are the two piles. She moves left, down or diagonally, and whoever puts her in the corner wins.",
    ],
    game: "wythoff",
    starts: [
      [5, 8],
      [7, 10],
    ],
    puzzle: [
      "Which squares are safe to move to?",
      "The corner, and (1, 2), (3, 5), (4, 7), (6, 10), (8, 13) and so on, either way round. Each starts with the least number not yet used, and the differences are 1, 2, 3, 4, 5.",
      "The larger number divided by the smaller comes ever closer to the golden ratio, about 1.618.",
    ],
  },
  {
    title: "What if you may split a pile?",
    text: [
      "Take counters from a row as in Nim, or else take none and split a row in two. Choose a counter to take it with all those to its right, or a gap to split there.",
    ],
    game: "laskers_nim",
    starts: [
      [1, 2, 3],
      [3, 5, 6],
    ],
    lengths: [1, 4],
    most: 12,
    strip: nimValues("laskers_nim"),
    puzzle: [
      "Why is 1, 2, 3 no longer lost?",
      "A row of 3 can be split into 1 and 2, which play together like a Nim pile of 3. It can also be cut to 0, 1 or 2. So the least nim value that it cannot reach is 4.",
      "From 1, 2, 3, split the 3. That leaves 1, 2, 1, 2, and you can copy.",
    ],
  },
  {
    title: "What if you may join two piles?",
    text: [
      "There are two piles. Take from one as in Nim, or push the two together into one.",
      "The piles can now affect each other, so neither has a nim value of its own. Only the pair has one.",
    ],
    game: JOINING,
    starts: [
      [3, 5],
      [6, 4],
    ],
    most: 9,
    strip: ["Beside a pile of 3, like Nim with", `nim_value(join(3, n))`],
    puzzle: [
      "Is it ever wise to join them?",
      "Not in this game by itself, since your opponent would take the one pile that is left. Equal piles are still the ones to hand over.",
      "But the nim values do change. In Nim, piles of 3 and 4 play like one of 7, and here like one of 6. That matters once other piles lie beside them.",
    ],
  },
  {
    title: "What if the players have different moves?",
    text: [
      "You are Left, and may take 1 or 3 counters. The computer is Right, and may take 2 or 3. Whoever cannot move loses.",
    ],
    game: "partizan_subtraction([1, 3], [2, 3])",
    starts: [[7], [8, 3]],
    lengths: [1, 3],
    strip: [
      "Won by",
      '["Left", "Right", "first", "second"][[k for k in 0..3 if [L, R, N, P][k] == outcome(partizan_subtraction([1, 3], [2, 3])(n))][0]]',
    ],
    puzzle: [
      "Does every pile still play like a Nim pile?",
      "No. A pile of 1 is won by Left whoever starts, and no Nim pile favours one player. Games like this need new kinds of value, among them numbers and fractions.",
      "Domineering and Hackenbush are two more, and the manual's tour goes on from here.",
    ],
  },
  {
    title: "What if the last counter loses?",
    text: [
      "This is Nim again, but whoever takes the last counter loses. Playing to lose the ordinary game is called misère play.",
    ],
    game: "nim",
    starts: [
      [1, 1, 4],
      [3, 4, 5],
    ],
    lengths: [1, 5],
    misere: true,
    puzzle: [
      "How much of the secret survives?",
      "Nearly all. Play as in ordinary Nim until your move would leave only piles of 1. Then leave an odd number of those, and not an even number.",
      "Nim is lucky: for most games, misère play is far harder. The findings tell more.",
    ],
  },
];
