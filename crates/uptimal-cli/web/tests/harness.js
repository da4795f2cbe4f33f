// Starts the server and a headless Chromium. UPTIMAL and CHROMIUM name the two programs.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export async function serve(...options) {
  const program =
    process.env.UPTIMAL ?? join(import.meta.dirname, "../../../../target/debug/uptimal");
  const server = spawn(program, ["serve", "--port", "0", ...options], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [url] = await once(createInterface(server.stdout), "line");
  return { url, server };
}

export function launch() {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)),
  );
  return chromium.launch({
    executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
    args: ["--disable-gpu", "--disable-quic"],
  });
}
