// Opens liubo's pages in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { AWKWARD, launch, program } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "liubo-"));
const liubo = (line) => execFileSync(program, line.split(" "), { cwd: folder, encoding: "utf8", stdio: "pipe" });
let browser;

before(async () => {
  browser = await launch();
  const name = JSON.stringify(AWKWARD);
  writeFileSync(join(folder, "odd.toml"), `extends = "cazaux"\nname = ${name}\n[rules.${name}]\nwhen = "piece enters"\ndo = "count it"\n`);
  liubo("run odd.toml --players random --games 50 --seed 7 --out run");
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Every error, and every request but the one for the page itself, goes into `troubles`. */
async function open(file, width = 1200) {
  const page = await browser.newPage({ viewport: { width, height: 800 } });
  const [address, troubles] = [pathToFileURL(join(folder, file)).href, []];
  page.on("pageerror", (error) => troubles.push(String(error)));
  page.on("console", (message) => troubles.push(message.text()));
  page.on("request", (request) => request.url() === address || troubles.push(request.url()));
  await page.goto(address);
  return { page, troubles };
}

test("a replay steps through its game by buttons and by keys", async () => {
  const game = JSON.parse(liubo("replay run --game 3 --json"));
  liubo("replay run --game 3 --html game.html");
  const { page, troubles } = await open("game.html");
  assert.equal(await page.locator("#pieces .piece").count(), 0);
  for (const [index, step] of game.steps.entries()) {
    await (index < 3 ? page.click("#next") : page.keyboard.press("ArrowRight"));
    assert.ok((await page.textContent("#story")).includes(step.text));
    assert.equal(await page.locator("#faces span").count(), 6);
    const fired = await page.locator("#fired li").allTextContents();
    assert.deepEqual(fired.map((line, nth) => line.slice(0, step.rules[nth].length)), step.rules);
    const standing = step.position.pieces.filter((piece) => piece.point).map((piece) => `${piece.side} ${piece.kind} on ${piece.point}`);
    assert.deepEqual(new Set(await page.locator("#pieces title").allTextContents()), new Set(standing));
  }
  assert.ok((await page.textContent("#story")).includes(`wins by ${game.condition}`));
  await page.keyboard.press("ArrowLeft");
  await page.click("#back");
  assert.ok((await page.textContent("#place")).includes(`step ${game.steps.length - 2} of`));
  await page.click("#first");
  assert.ok((await page.textContent("#place")).includes("step 0 of"));
  assert.ok((await page.textContent("h1")).includes(AWKWARD));
  assert.deepEqual(troubles, []);
});

test("a report, a study and a leaflet load nothing, keep text as text, and fit a phone", async () => {
  liubo("compare odd.toml royal-ur --players random --games 50 --seed 7 --out study");
  liubo("explain odd.toml --html leaflet.html");
  for (const file of ["run/report.html", "study/report.html", "study/article.html", "leaflet.html"]) {
    const { page, troubles } = await open(file, 380);
    assert.ok((await page.textContent("h1")).includes(AWKWARD), file);
    assert.equal(await page.locator("script").count(), 0, file);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), file);
    assert.deepEqual(troubles, [], file);
  }
});
