// A real Chromium, and a plain file server for what `npm run build` made.

import assert from "node:assert/strict";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";
import { ROOT } from "../../js/toolchain.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium() {
  const folders = process.env.PATH.split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const found = process.env.CHROMIUM ?? names.flatMap((name) => folders.map((f) => join(f, name))).find(existsSync);
  assert.ok(found, "put chromium on the PATH, or name it in CHROMIUM");
  return found;
}

export async function launch() {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const body = await readFile(join(ROOT, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });

  /** Runs `use` on a new page, and fails if the page logs an error or asks anyone else for anything. */
  async function visit(address, options, use) {
    const context = await browser.newContext({ viewport: { width: 1180, height: 800 }, ...options });
    const faults = [];
    await context.route(
      (url) => !["blob:", "file:"].includes(url.protocol) && url.origin !== origin,
      (route) => {
        faults.push(`request to ${route.request().url()}`);
        return route.abort();
      },
    );
    const page = await context.newPage();
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    try {
      await page.goto(new URL(address, `${origin}/web/dist/index.html`).href);
      await use(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  }

  async function close() {
    await browser.close();
    server.close();
  }

  return { visit, close };
}

/** Waits until nothing moves. */
export function rest(page) {
  return page.waitForSelector('#game[aria-busy="false"]');
}

/** Waits until an element shows this text. */
export function shows(page, selector, text) {
  return page.locator(selector).filter({ hasText: text }).waitFor();
}

export async function press(page, name) {
  await page.getByRole("button", { name, exact: true }).click();
  await rest(page);
}

export async function chainOf(page) {
  await rest(page);
  return (await page.locator(".balls .ball").allTextContents()).join("");
}

export async function insert(page, { color, index }, how = "click") {
  await rest(page);
  await page.locator(`.hand input[value="${color}"]`)[how]();
  await page.locator(".gap").nth(index)[how]();
  await rest(page);
}

/** The rows that the tiles make, read from where they are on the screen. */
export async function gridOf(page) {
  await rest(page);
  return page.evaluate(() => {
    const tiles = [...document.querySelectorAll(".tile")].map((tile) => [
      tile.getBoundingClientRect(),
      tile.textContent,
    ]);
    const letter = (cell) => {
      const { x, y } = cell.getBoundingClientRect();
      return tiles.find(([box]) => Math.hypot(box.x - x, box.y - y) < box.width / 4)?.[1] ?? ".";
    };
    return [...document.querySelectorAll('[role="row"]')].map((row) => [...row.children].map(letter).join(""));
  });
}

/** Drags a line from its first cell, with the mouse or with a finger. */
export async function drag(page, { axis, index, shift }, how = "mouse") {
  await rest(page);
  await page.locator("#cell-0-0").scrollIntoViewIfNeeded();
  const middle = async (along) => {
    const box = await page
      .locator(axis === "row" ? `#cell-${index}-${along}` : `#cell-${along}-${index}`)
      .boundingBox();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  };
  const [from, to] = [await middle(0), await middle(shift)];
  if (how === "mouse") {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 6 });
    await page.mouse.up();
  } else {
    const screen = await page.context().newCDPSession(page);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    for (const [type, ...touchPoints] of [
      ["touchStart", from],
      ["touchMove", halfway],
      ["touchMove", to],
      ["touchEnd"],
    ]) {
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  await rest(page);
}
