// Taking in data from a link or from storage, which may be anything.

/**
 * A copy of `usual`, with each field replaced that `given` has with the same type. A list in `usual` that has items
 * also says what the items of the given list must be like.
 * @template T
 * @param {T} usual
 * @param {any} given
 * @returns {T}
 */
export function shaped(usual, given) {
  if (Array.isArray(usual)) {
    if (!Array.isArray(given)) return structuredClone(usual);
    return /** @type {T} */ (usual.length ? given.map((item) => shaped(usual[0], item)) : given);
  }
  if (typeof usual !== "object" || !usual) return typeof given === typeof usual ? given : usual;
  const fields = Object.entries(usual).map(([name, value]) => [name, shaped(value, given?.[name])]);
  return Object.fromEntries(fields);
}

/** @type {(given?: any) => Game} */
export const gameOf = (given) => ({
  ...shaped(
    {
      expression: "nim(3, 4, 5)",
      misere: false,
      right_first: false,
      computer: "Right",
      moves: [],
      undone: [],
      variants: [],
      reveal: false,
      sketches: [],
    },
    given,
  ),
  design: given?.design && designOf(given.design),
});

/** @type {(before: string, after: string, repeated?: number) => Rule} */
export const rule = (before, after, repeated = -1) => ({ before, after, repeated });

/** @type {(given?: any) => Design} */
export const designOf = (given) =>
  shaped(
    {
      name: "Our game",
      left: [rule("xo.", "..x")],
      right: [rule("ox.", "..o")],
      sharing: "swapped",
      directions: "orthogonal",
      board: "xoxo|ox.x|xo.o|oxox",
    },
    given,
  );
