// "Why?" behind a hint.

import { boardOf, miniature } from "../boards/board.js";
import { link, make, say } from "../dom.js";
import { address } from "../routes.js";
import { block } from "../typeset.js";
import { columns } from "./columns.js";

/**
 * @typedef {object} Reasons They are about one position, in which `loser` is to move.
 * @property {Side} loser
 * @property {Part[]} parts
 * @property {Block[] | null} values
 * @property {number} tries
 * @property {{tried: string, answer: string | null, parts: Part[]}[]} answers
 */

/** @type {(parts: Part[], scenery: Scenery, ago: number) => string | undefined} A move that led here, in words. */
function told(parts, scenery, ago) {
  for (const part of parts) {
    const made = part.played.find((move) => move.ago === ago);
    if (made) return boardOf(part, scenery).tell(made);
  }
}

/**
 * @param {{prospect: string, obstacle: string | null, why: Reasons | null}} advice
 * @param {Game} game
 * @param {boolean} has_values Whether its reader has met the values of games.
 * @returns {Child[]}
 */
export function explanation({ prospect, obstacle, why }, game, has_values) {
  if (!why)
    return [
      say(
        prospect === "draws"
          ? "Every position that play can reach was gone through. Neither player can force a win from here, and after this move your opponent still cannot: you can keep the game going for ever."
          : `${obstacle}, so nothing is proved. The hint is a guess, made by counting the moves that each player would have left.`,
      ),
    ];
  const { loser, parts, values, tries, answers } = why;
  const winner = loser === "Left" ? "Right" : "Left";
  const scenery = { variants: game.variants.slice(0, game.moves.length), sketches: game.sketches };
  const [{ game: name, picture }] = parts;
  const sizes =
    parts.length === 1 && name === "nim" && !game.misere && picture?.kind === "heaps" && picture.heaps.map(Number);
  const is_binary = has_values && sizes && sizes.length <= 8 && Math.max(...sizes) < 256;
  const cards = answers.map(({ tried, answer, parts }) =>
    make(
      "li",
      {},
      miniature(parts, { ...scenery, marked: answer ? 2 : 1, has_coordinates: true }),
      make("span", {}, make("b", loser.toLowerCase(), `${loser}: `), told(parts, scenery, answer ? 1 : 0) ?? tried),
      make(
        "span",
        {},
        make("b", winner.toLowerCase(), `${winner}: `),
        answer ? (told(parts, scenery, 0) ?? answer) : "has no move, and so wins",
      ),
    ),
  );
  const shown =
    answers.length === tries
      ? `Here ${tries === 1 ? "it is" : "is each"}, with an answer that keeps the win.`
      : `Here are ${answers.length} of them, each with an answer that keeps the win.`;
  return [
    say(
      prospect === "wins"
        ? `After that move, ${loser} has to move in this position, and cannot win it.`
        : `${loser} has to move in this position, and cannot win it if ${winner} plays well.`,
    ),
    make(
      "div",
      "reason",
      miniature(parts, scenery),
      is_binary
        ? make("div", {}, ...columns(sizes))
        : has_values &&
            values &&
            make(
              "div",
              {},
              ...values.map(block),
              say(link("How values are written", address("manual", "tour", "values"))),
            ),
    ),
    tries === 0 && say(`${loser} has no move left.`),
    tries > 0 &&
      say(
        `${loser} has ${tries === 1 ? "one move, and it does not help" : `${tries} moves, and none of them helps`}. ${answers.length > 0 ? shown : ""}`,
      ),
    cards.length > 0 && make("ul", "answers", ...cards),
  ];
}
