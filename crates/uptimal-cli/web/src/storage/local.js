// Work in the browser's own storage, with one key for each record, so that no tab can write over what another has made.

/** @type {(prefix: string) => [string, any][]} Each key that starts so, with its value if that can be read. */
export function entries(prefix) {
  /** @type {(key: string) => [string, any][]} */
  const entry = (key) => {
    try {
      return [[key, JSON.parse(localStorage.getItem(key) ?? "")]];
    } catch {
      return [];
    }
  };
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .flatMap(entry);
}

const PREFIX = "uptimal/work/";

/** @type {Shelf} */
export const shelf = {
  list: async () => entries(PREFIX).map((entry) => entry[1]),
  async apply({ id, record, seen }) {
    const kept = localStorage.getItem(PREFIX + id);
    if (kept !== null && !seen.includes(JSON.parse(kept).stamp)) return false;
    if (record) localStorage.setItem(PREFIX + id, JSON.stringify(record));
    else localStorage.removeItem(PREFIX + id);
    return true;
  },
};
