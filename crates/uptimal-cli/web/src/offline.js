// The service worker of the static site, which keeps a copy of every file so that the site opens with no network.
// `scripts/site` writes the release in, so this file changes whenever any other does, and browsers then fetch them all.

const RELEASE = { name: "", files: [""] };

const worker = /** @type {any} */ (self);
// Two sites may share a host, and so its caches.
const prefix = `uptimal ${worker.registration.scope} `;
const store = () => caches.open(prefix + RELEASE.name);

/** @returns {Promise<void>} */
async function keepAll() {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await store()).addAll(requests);
  await worker.skipWaiting();
}

/** @returns {Promise<void>} */
async function dropOthers() {
  for (const name of await caches.keys())
    if (name.startsWith(prefix) && name !== prefix + RELEASE.name) await caches.delete(name);
  await worker.clients.claim();
}

/** @type {(request: Request) => Promise<Response>} */
async function answer(request) {
  const is_front = request.url.split(/[?#]/)[0] === worker.registration.scope;
  const kept = await (await store()).match(is_front ? "index.html" : request, { ignoreSearch: true });
  // Some hosts redirect index.html to its folder, and a browser takes no redirected answer for a page.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keepAll());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));
