// LIUBO is the program to test, and CHROMIUM the browser, if it is not on the PATH.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { chromium } from "playwright-core";

export const AWKWARD = '</script><script>throw 1</script> =1+1 "六博"';
export const program = resolve(process.env.LIUBO ?? "../../target/debug/liubo");

export function launch() {
  const onPath = process.env.PATH.split(delimiter).map((place) => join(place, "chromium")).find(existsSync);
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
}
