// Starts Chromium or Firefox with no window and no network, preferring a dark page.

import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";

const CHROMIUM_FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--blink-settings=preferredColorScheme=0",
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

const FIREFOX_PREFERENCES = {
  "layout.css.prefers-color-scheme.content-override": 0,
  // Puppeteer's profile switches off the services that call home. This stops any that it has missed.
  "network.dns.disabled": true,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
};

const PATIENCE_MS = 180_000;

function findProgram(...names) {
  return execFileSync("sh", ["-c", names.map((name) => `command -v ${name}`).join(" || ")], { encoding: "utf8" }).trim();
}

export function launch(name) {
  const options =
    name === "firefox"
      ? { browser: "firefox", executablePath: findProgram("firefox-esr", "firefox"), extraPrefsFirefox: FIREFOX_PREFERENCES }
      : { executablePath: findProgram("chromium"), args: CHROMIUM_FLAGS };
  return puppeteer.launch({ ...options, timeout: PATIENCE_MS, protocolTimeout: PATIENCE_MS });
}
