// Starts the workbench, and moves between its three parts.
import { byId } from "./dom.js";
import { openGame, resumeGame } from "./play.js";
import { ask, attempt, folder, lookAtTheFolder, on } from "./server.js";
import { follow, showOrder } from "./simulate.js";
import { begin, refresh, resume, work } from "./work.js";

const PARTS = ["rules", "play", "simulate"];
// Each address is new, and is printed with no part after it.
const isAReload = location.hash !== "";

async function showPart() {
  const part = PARTS.find((name) => `#${name}` === location.hash) ?? "rules";
  for (const name of PARTS) {
    byId(`${name}-part`).hidden = name !== part;
    byId(`to-${name}`).ariaCurrent = name === part ? "page" : null;
  }
  if (part === "simulate") await showOrder();
}

byId("folder-path").textContent = folder.path;
on("dismiss", "click", () => {});
await attempt(() => resume(isAReload));
if (!work.document.name) await attempt(() => begin("cazaux"));
const firstGame = isAReload ? undefined : folder.first?.game;
if (!isAReload) history.replaceState(null, "", firstGame ? "#play" : "#rules");
window.addEventListener("hashchange", () => attempt(() => Promise.all([showPart(), lookAtTheFolder(), refresh()])));
window.addEventListener("focus", () => attempt(() => Promise.all([lookAtTheFolder(), refresh()])));
void attempt(showPart);
void attempt(() => (firstGame ? openGame(firstGame) : resumeGame()));
void attempt(async () => follow(await ask("run/status")));
