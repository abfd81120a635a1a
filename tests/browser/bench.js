// A workbench in a folder of its own, with a page that is open on it.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { program } from "./browser.js";

export class Bench {
  folder = mkdtempSync(join(tmpdir(), "liubo-"));
  cache = mkdtempSync(join(tmpdir(), "liubo-cache-"));
  /** Every error, and every request to anywhere else. */
  troubles = [];

  static async open(browser, test, { first = [], width = 1300, files = {} } = {}) {
    const bench = new Bench();
    for (const [name, text] of Object.entries(files)) bench.write(name, text);
    const context = await browser.newContext({ viewport: { width, height: 900 }, reducedMotion: "reduce" });
    context.setDefaultTimeout(120_000);
    context.on("weberror", (error) => bench.troubles.push(String(error.error())));
    context.on("console", (message) => bench.troubles.push(message.text()));
    context.on("request", (request) => request.url().startsWith(bench.address) || bench.troubles.push(request.url()));
    bench.page = await context.newPage();
    bench.page.on("dialog", (dialog) => dialog.accept());
    test.after(async () => {
      await context.close();
      await bench.stop();
      for (const folder of [bench.folder, bench.cache]) rmSync(folder, { recursive: true });
      assert.deepEqual(bench.troubles, []);
    });
    await bench.start("0", first);
    return bench;
  }

  get setting() {
    return { cwd: this.folder, env: { ...process.env, LIUBO_CACHE: this.cache } };
  }

  async start(port, first = []) {
    this.server = spawn(program, ["open", ...first, "--no-browser", "--port", port], { ...this.setting, stdio: ["ignore", "pipe", "ignore"] });
    const [line] = await once(createInterface(this.server.stdout), "line");
    this.address = line.match(/http:\S+/)[0];
    await this.page.goto(this.address);
    await this.page.waitForSelector("section:not([hidden])");
  }

  async stop() {
    if (this.server.kill()) await once(this.server, "exit");
  }

  read = (name) => readFileSync(join(this.folder, name), "utf8");
  write = (name, text) => writeFileSync(join(this.folder, name), text);
  liubo = (line, input = "") => execFileSync(program, line.split(" "), { ...this.setting, input, encoding: "utf8", stdio: "pipe" });
  says = (selector, text) => this.page.locator(selector).filter({ hasText: text }).first().waitFor();

  async newGame(variant, opponent) {
    await this.page.click("#to-rules");
    await this.page.selectOption("#source", `new ${variant}`);
    await this.says("#variant-name", variant);
    await this.page.click("#to-play");
    await this.page.selectOption("#opponent", opponent);
    await this.page.fill("#game-seed", "7");
    await this.page.click("#new-game button");
    await this.says("#grounds", variant);
  }

  /** Throws, or moves a piece by clicking on it and on where it goes. Returns false once the game is over. */
  async clickOn() {
    const { page } = this;
    const ready = await page.waitForFunction(() => !document.getElementById("prompt").textContent.endsWith("…") && document.getElementById("prompt").textContent);
    const prompt = await ready.jsonValue();
    if (/wins by|drawn by|unfinished/.test(prompt)) return false;
    if (prompt.includes("to throw")) {
      await page.click("#throw");
    } else {
      if (prompt.includes("Choose a piece")) await page.locator("#game .source").last().click();
      await page.locator("#game .destination").first().click();
      if ((await page.textContent("#prompt")).includes("how to go there")) await page.locator("#offers button").last().click();
      await page.waitForFunction(() => document.getElementById("game").ariaBusy !== "true");
    }
    return true;
  }
}
