// The site's search against one native thread, and its first download. `cargo xtask bench site` runs it.

import { WebHost } from "./back-ends.js";
import { launch, Tab } from "./board.js";
import { inWorker } from "./module.js";

const ROUNDS = 3;
/** The game, its size and length of line unless they are the usual, the moves, and the nodes. */
const CASES = [
  ["chess", 0, 0, "e4 e5 Nf3 Nc6", 1_500_000],
  ["othello", 0, 0, "f5 d6", 6_000_000],
  // With more, each native run would work out the endgame tables.
  ["checkers", 0, 0, "11-15 23-19", 1_000_000],
  ["gomoku", 0, 0, "n9 g10 l13 m12 i10", 1_200_000],
  ["ttt", 7, 5, "d4", 1_200_000],
];

const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

const [browser, host] = [await launch(), await new WebHost().start()];
try {
  host.compresses = true;
  const tab = await Tab.open(await browser.newContext({ serviceWorkers: "block" }), host.url, "#new-game");
  console.log(`Before the first board: ${Math.round(host.sent / 1000)} KB with gzip\n`);
  console.log("| Game | Native | In Chromium | Share |\n|---|---|---|---|");
  for (const [game, size, inARow, moves, nodes] of CASES) {
    const rules = size > 0 ? ` --size ${size} --in-a-row ${inARow}` : "";
    const args = `analyze ${game}${rules} --moves ${moves.replaceAll(" ", ",")} --nodes ${nodes} --hash 32 --threads 1 --json`;
    const speeds = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const found = JSON.parse(host.run(args));
      speeds[0].push(found.nodes / found.seconds / 1e6);
      speeds[1].push((await inWorker(tab, "searchSpeed", game, size, inARow, moves, nodes)) / 1e6);
    }
    const [native, own] = speeds.map(median);
    console.log(
      `| ${game} | ${native.toFixed(2)} | ${own.toFixed(2)} | ${Math.round((100 * own) / native)}% |`,
    );
  }
} finally {
  await browser.close();
  await host.remove();
}
