// Starts the two hosts of the page, and the browsers. UPTIMAL, CHROMIUM and FIREFOX name the programs, and SITE the
// folder that `scripts/site` has built.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, extname, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const TARGET = join(import.meta.dirname, "../../../../target");
export const PROGRAM = process.env.UPTIMAL ?? join(TARGET, "debug/uptimal");
export const SITE = process.env.SITE ?? join(TARGET, "site");

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");

/** `uptimal serve`, with its work in a new folder unless one is given. */
export async function serve({ work, port = 0 } = {}) {
  const folder = work ?? mkdtempSync(join(tmpdir(), "uptimal-work-"));
  const server = spawn(PROGRAM, ["serve", "--port", `${port}`], {
    stdio: ["ignore", "pipe", "ignore"],
    env: { ...process.env, UPTIMAL_WORK: folder },
  });
  const ended = once(server, "exit");
  const [url] = await once(createInterface(server.stdout), "line");
  const stop = () => (server.kill(), ended);
  const close = () => stop().then(() => work ?? rmSync(folder, { recursive: true, force: true }));
  return { url, folder, stop, close };
}

/** The plainest file server: the site is under a path, with no special headers, and no media type for WebAssembly. */
export async function host() {
  const types = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };
  const server = createServer((request, response) => {
    const name = request.url.match(/^\/class\/7b\/([\w./-]*)$/)?.[1];
    const file = join(SITE, name || "index.html");
    if (name === undefined || name.includes("..") || !existsSync(file)) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": types[extname(file)] ?? "application/octet-stream" });
    response.end(readFileSync(file));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => (server.close(), server.closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}/class/7b/`, stop: close, close };
}

export function onPath(...names) {
  const places = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return places.find(existsSync);
}

export const launch = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome"),
    args: ["--disable-gpu", "--disable-quic"],
  });
