// Uses the workbench in Chromium, as a person would.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { Bench } from "./bench.js";
import { AWKWARD, launch } from "./browser.js";

const SHOUT = 'extends = "cazaux"\nname = "The shout"\n\n[rules.shout]\nwhen = "throw shows 5 flat"\ndo = ["free a prisonner"]\n';
let browser;

before(async () => {
  browser = await launch();
});
after(() => browser?.close());

for (const variant of ["cazaux", "yut", "backgammon"]) {
  test(`a whole game of ${variant} is played by clicking`, async (t) => {
    const bench = await Bench.open(browser, t);
    await bench.newGame(variant, "greedy");
    let clicks = 0;
    while (await bench.clickOn()) clicks += 1;
    const result = await bench.page.textContent("#prompt");
    assert.ok(clicks > 5 && result.includes("wins by"), result);
    await bench.page.click("#save-game");
    await bench.says("#game-saved", `Saved in games/${variant}-7.toml`);
    assert.ok(bench.liubo(`play games/${variant}-7.toml`).includes(result));
  });
}

test("a game from the terminal goes on by keyboard on a narrow screen, with a hint, an undo, a reload and a review", async (t) => {
  const bench = await Bench.open(browser, t, { width: 380 });
  const { page } = bench;
  const told = bench.liubo("play cazaux --players human,learned:1 --seed 7 --save mine.toml", "1\n1\n");
  await page.click("#to-play");
  await page.selectOption("#saved-games", "mine.toml");
  await bench.says("#prompt", "White threw");
  const [log, offers] = [await page.textContent("#log"), await page.textContent("#offers")];
  assert.ok(told.toLowerCase().includes((await page.textContent("#offers button")).slice(1).toLowerCase()));
  await page.locator("#offers button").first().focus();
  await page.keyboard.press("h");
  await bench.says("#hint-words", "your chance of winning");
  assert.equal(await page.locator("#game .source.is-hinted").count(), 1);
  const [saved, settled] = [bench.read("mine.toml"), () => page.waitForSelector("#game:not([aria-busy])")];
  await page.keyboard.press("1");
  await settled();
  assert.notEqual(bench.read("mine.toml"), saved);
  assert.match(await page.textContent("#prompt"), /, and has \d to spend/);
  await page.keyboard.press("u");
  await settled();
  assert.equal(bench.read("mine.toml"), saved);
  await page.reload();
  await bench.says("#prompt", "White threw");
  assert.deepEqual([await page.textContent("#log"), await page.textContent("#offers")], [log, offers]);
  await page.click("#review-game");
  await bench.says("#review", "the throws gave");
  for (const part of ["play", "rules", "simulate"]) {
    await page.click(`#to-${part}`);
    await page.waitForSelector(`#${part}-part`);
    await bench.says("#folder-path", bench.folder);
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= window.innerWidth), part);
  }
});

test("the wait for a player that learns shows its progress, and can be cancelled", async (t) => {
  const bench = await Bench.open(browser, t);
  await bench.page.click("#to-play");
  await bench.page.click("#new-game button");
  await bench.says("#waiting-words", "Training");
  await bench.page.click("#stop-waiting");
  await bench.says("#no-game", "No game yet");
});

test("a slip is shown in place and mended, and the run has the bytes of the command that is shown", async (t) => {
  const bench = await Bench.open(browser, t);
  const { page } = bench;
  await page.fill("#text", SHOUT);
  await bench.says("#messages", "Did you mean `prisoner`?");
  assert.equal(await page.textContent("#backdrop mark.fault"), "prisonner");
  await page.click("#messages button");
  await page.keyboard.type("prisoner");
  await bench.says("#leaflet", "exactly 5 of its sticks");
  await page.selectOption("#questions [name=five-stones]", "held");
  await page.fill("#file-name", "shout");
  await page.click("#to-simulate");
  await page.fill("#games", "300");
  await page.click("#start");
  await bench.says("#run-folder", "runs/shout-7");
  await page.frameLocator("#report").getByText("Simulated games of The shout").waitFor();
  const command = await page.textContent("#command-line");
  assert.equal(command, "liubo run shout.toml --reading five-stones=held --players greedy --games 300 --seed 7");
  bench.liubo(`${command.slice("liubo ".length)} --out typed`);
  const files = (folder) => {
    const found = readdirSync(join(bench.folder, folder), { recursive: true }).filter((name) => name.includes(".")).sort();
    return found.map((name) => [name, readFileSync(join(bench.folder, folder, name))]);
  };
  assert.deepEqual(files("runs/shout-7"), files("typed"));
  await page.click("#reproduce");
  await bench.says("#job-output", "Reproduced");
  await bench.says("#job-command", "reproduce runs/shout-7");
  await page.locator("#runs button", { hasText: "typed" }).first().click();
  assert.ok(await page.isHidden("#job"));
  const [replay] = await Promise.all([page.waitForEvent("popup"), page.click("#watch button")]);
  await replay.getByText("step 0 of").waitFor();
});

test("a file that opens with a fault says so, and is read again once its table is there", async (t) => {
  const files = { "mine.toml": 'extends = "cazaux"\nthrow.scores = "scores.csv"\n' };
  const bench = await Bench.open(browser, t, { first: ["mine.toml"], files });
  await bench.says("#no-reading", "The file has faults");
  bench.write("scores.csv", "flat,score\n0,4\n1,1\n2,2\n3,3\n");
  await bench.page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await bench.says("#variant-name", "mine");
  assert.ok(await bench.page.isHidden("#no-reading"));
  await bench.page.click("#to-simulate");
  await bench.page.click("#order summary");
  await bench.page.selectOption("#csv", "excel-semicolon");
  await bench.page.fill("#games", "10");
  await bench.page.click("#start");
  await bench.says("#run-folder", "runs/mine-7");
  assert.match(bench.read("runs/mine-7/summary.csv"), /case;/);
});

test("a rule is put together from menus, and its name stays text", async (t) => {
  const bench = await Bench.open(browser, t);
  const { page } = bench;
  await bench.says("#variant-name", "cazaux");
  await page.click("#builder summary");
  await page.fill("#rule-name", AWKWARD);
  await page.selectOption("#rule-when [aria-label=phrase]", "{piece} enters");
  await page.selectOption("#rule-when [aria-label=piece]", "stone");
  await page.click("#add-if");
  await page.fill("#rule-if input", "0");
  await page.selectOption("#rule-do [aria-label=phrase]", "count it");
  await page.click("#builder-form .primary");
  await bench.says("#leaflet", AWKWARD);
  assert.ok((await page.inputValue("#text")).includes('when = "stone enters"\nif = ["my pieces on the board is at least 0"]'));
  await page.click("#to-play");
  await page.selectOption("#opponent", "human");
  await page.click("#new-game button");
  await page.waitForSelector("#throw");
  await bench.clickOn();
  await bench.clickOn();
  await bench.says("#log", AWKWARD);
});

test("a long study is cancelled, and its games so far are kept", async (t) => {
  const bench = await Bench.open(browser, t);
  await bench.page.click("#to-simulate");
  await bench.page.selectOption("#command", "readings");
  await bench.page.fill("#games", "1e9");
  await bench.page.click("#start");
  await bench.says("#job-words", "Playing the games");
  await bench.page.click("#cancel");
  await bench.says("#job-words", "Cancelled. The games so far are kept");
  await bench.says("#run-folder", "stopped after");
  assert.match(bench.liubo("reproduce runs/readings-cazaux-7"), /Reproduced/);
});

test("an edit outlives a reload, a stopped server and a change on disk", async (t) => {
  const bench = await Bench.open(browser, t, { first: ["mine.toml"], files: { "mine.toml": 'extends = "cazaux"\n' } });
  const { page } = bench;
  const holds = (text) => page.waitForFunction((it) => document.getElementById("text").value === it, text);
  const [first, second, theirs] = ["# first", "# second", "# theirs"].map((line) => `extends = "cazaux"\n${line}`);
  await page.fill("#text", first);
  await page.reload();
  await holds(first);

  await bench.stop();
  await page.fill("#text", second);
  await bench.says("#offline", "Your edits are kept");
  await page.goto("about:blank");
  bench.write("mine.toml", theirs);
  await bench.start(new URL(bench.address).port);
  await holds(second);
  bench.troubles = bench.troubles.filter((trouble) => !trouble.includes("net::ERR_"));

  await page.click("#save");
  await bench.says("#notice", "has been changed by another program");
  // Another port is another site to the browser, so now only the draft in the folder has the edit.
  await page.goto("about:blank");
  await bench.stop();
  await bench.start("0");
  await holds(second);
  await page.fill("#file-name", "copy.toml");
  await page.click("#save");
  await bench.says("#save-state", "Saved.");
  assert.deepEqual([bench.read("mine.toml"), bench.read("copy.toml")], [theirs, second]);
  bench.write("copy.toml", first);
  await page.click("#to-play");
  await holds(first);
});
