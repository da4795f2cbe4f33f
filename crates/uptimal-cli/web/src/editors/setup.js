// A position as the editor holds it, and as the language writes it.

import { shaped } from "../shape.js";
import { STEP, onLattice } from "./sketch.js";

/** @typedef {{game: string, values: Record<string, any>, sketch: GraphPicture | null}} Setup */

/** @type {(exhibit: Exhibit, given?: any) => Setup} The opening of a game, with any changes that are `given`. */
export function setupOf({ name, parameters, parts: [{ start }] }, given) {
  const is_graph = start?.kind === "graph";
  const usual = is_graph ? {} : Object.fromEntries(parameters.map(({ name, value }) => [name, value]));
  const sketch = is_graph ? (given?.sketch?.kind === "graph" ? given.sketch : onLattice(start)) : null;
  return { game: name, values: shaped(usual, given?.values), sketch };
}

/** @type {(exhibit: Exhibit, sketch: GraphPicture) => string[]} */
function sketchArguments({ parameters }, { vertices, edges, is_directed }) {
  /** @type {(wanted: (owner: Side | null) => boolean) => string[]} */
  const listed = (wanted) =>
    edges.filter(({ owner }) => wanted(owner)).map(({ label }) => label.join(is_directed ? ">" : "-"));
  const quoted = (/** @type {(string | number)[]} */ items) => `"${items.join(", ")}"`;
  const places = vertices.map(
    ({ at: [x, y] }) => `[${[y, x].map((length) => Math.round((10 * length) / STEP)).join(", ")}]`,
  );
  const graphs = parameters.filter(({ control }) => control === "graph").length;
  return parameters.map(({ name, control }) => {
    const side = name === "blue" ? "Left" : name === "red" ? "Right" : null;
    if (control === "edges") return `${name} = ${quoted(listed((owner) => owner === side))}`;
    if (control === "counts")
      return `[${vertices
        .filter(({ owner }) => owner === side)
        .map(({ label }) => label)
        .join(", ")}]`;
    if (graphs > 1) return `graph(${quoted(listed((owner) => owner === side || !owner))})`;
    const lone = vertices
      .map(({ label }) => label)
      .filter((vertex) => !edges.some(({ label }) => label.includes(vertex)));
    return `${is_directed ? "digraph" : "graph"}(${quoted([...listed(() => true), ...lone])}, coordinates = [${places.join(", ")}])`;
  });
}

/** @type {(exhibit: Exhibit, setup: Setup) => string} */
export function expressionOf(exhibit, { values, sketch }) {
  if (sketch) return `${exhibit.name}(${sketchArguments(exhibit, sketch).join(", ")})`;
  /** @type {(value: unknown) => string} */
  const written = (value) => (Array.isArray(value) ? `[${value.map(written).join(", ")}]` : JSON.stringify(value));
  const all = exhibit.parameters.map(({ name, control }) =>
    control === "heaps" ? values[name].join(", ") : written(values[name]),
  );
  const heaps = exhibit.is_curried ? `(${all.pop()})` : "";
  return `${exhibit.name}(${all.join(", ")})${heaps}`;
}
