// From a game that is being played back to the editor that can change it.

import { ask } from "../api.js";
import { squareOf } from "../boards/looks.js";
import { addressOf, keep } from "../routes.js";
import { kept } from "../state.js";
import { expressionOf, setupOf } from "./setup.js";
import { onLattice } from "./sketch.js";

/** @type {(kind: string, name: string, content: object) => Promise<string>} Where this is saved, or now will be. */
async function placeOf(kind, name, content) {
  const same = (await kept(kind)).find((record) => JSON.stringify(record.content) === JSON.stringify(content));
  return same ? addressOf(same) : keep(kind, name, structuredClone(content));
}

/** @type {(items: any[], length: number) => any[][]} */
const inRows = (items, length) =>
  items.flatMap((_, place) => (place % length ? [] : [items.slice(place, place + length)]));

/** @type {(exhibit: Exhibit, part: Part<any>) => Record<string, unknown>} What each control would have to hold. */
function valuesOf({ name: game, parameters, symbols }, { picture, settings }) {
  /** @type {(square: Square) => string | undefined} */
  function symbolOf(square) {
    if (typeof square === "string") return square;
    const alike = symbols.filter((symbol) => Object(squareOf(game, symbol)).owner === square.owner);
    return alike.find((symbol) => Object(squareOf(game, symbol)).text === square.text) ?? alike[0];
  }
  /** @type {(square: Square) => number} */
  const herdOf = (square) =>
    typeof square === "string" ? 0 : Number(square.text) * (square.owner === "Left" ? 1 : -1);
  if (picture.kind === "dots") return { rows: picture.rows, columns: picture.columns, lines: picture.lines.join(" ") };
  const { squares = [], columns, heaps = [], pieces = [] } = picture;
  const drawing = inRows(squares.map(symbolOf), columns).map((line) => line.join(""));
  // A cake and a bar of chocolate are given by their sides.
  const sides = pieces[0] ?? [squares.length / columns, columns];
  /** @type {(parameter: Exhibit["parameters"][0], place: number) => unknown} */
  function value({ name, control }, place) {
    const given = settings?.[name];
    if (control === "board") return pieces[0] ?? drawing.join("|");
    if (control === "herds") return inRows(squares.map(herdOf), columns);
    if (control === "heaps") return heaps.map(Number);
    if (control === "text") return given?.replaceAll('"', "");
    const numbers = given?.match(/\d+/g)?.map(Number);
    return control === "counts" ? numbers : (numbers?.[0] ?? sides[place]);
  }
  return Object.fromEntries(parameters.map((parameter, place) => [parameter.name, value(parameter, place)]));
}

/** @type {(view: Partial<View>) => string} All that matters to play, which is not where a graph's dots are drawn. */
const essence = ({ parts = [], points }) =>
  JSON.stringify(
    [points, parts.map(({ game, is_negative, settings, picture }) => [game, is_negative, settings, picture])],
    (key, value) => {
      if (key === "edges") return value.map((/** @type {any} */ edge) => `${edge.label} ${edge.owner}`).sort();
      return key === "at" || key === "size" ? undefined : value;
    },
  );

/**
 * The address of an editor that holds the start of `game`, unless no editor can hold just that.
 * @type {(game: Game, games: Exhibit[]) => Promise<string | undefined>}
 */
export async function editorFor({ design, expression, sketches }, games) {
  if (design) return placeOf("design", design.name, design);
  /** @type {(expression: string) => Promise<Partial<View>>} */
  const viewOf = (expression) => ask({ job: "turn", expression, seconds: 10 });
  const view = await viewOf(expression);
  const parts = view.parts ?? [];
  const exhibit = games.find(({ name }) => parts.length === 1 && name === parts[0].game);
  const picture = parts[0]?.picture;
  if (!exhibit || !picture) return;
  const sketch = picture.kind === "graph" ? onLattice(sketches[0] ?? picture) : null;
  const setup = setupOf(exhibit, { values: valuesOf(exhibit, parts[0]), sketch });
  const is_in_view =
    !sketch || sketch.vertices.every(({ at }) => at.every((k, axis) => k > 0 && k < sketch.size[axis]));
  if (is_in_view && essence(await viewOf(expressionOf(exhibit, setup))) === essence(view))
    return placeOf("board", exhibit.title, setup);
}
