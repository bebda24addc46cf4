// How long a person's move takes to show while the engine has every core. `cargo xtask bench page` runs it.

import { Server } from "./back-ends.js";
import { DESKTOP, launch, Tab } from "./board.js";

const GAMES = {
  chess: "e2-e4 e7-e5 g1-f3 b8-c6 f1-b5 a7-a6 b5-a4 g8-f6 d2-d3 f8-e7",
  checkers: "c3-d4 f6-g5 g3-h4 g7-f6 f2-g3 b6-a5 b2-c3 a7-b6 a1-b2 h8-g7",
  othello: "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7",
  gomoku: "h8 h9 i9 g7 i8 i7 g8 j8 k9 f8",
};

/** From the release that completes a move to the end of the first frame that shows it, and that lists it. */
function watchMove(target) {
  const isListed = (plies) => document.querySelectorAll("#moves button").length > plies;
  const plies = document.querySelectorAll("#moves button").length;
  const cell = document.querySelector(`[data-cell="${target}"]`);
  const painted = (since, holds) =>
    new Promise((done) => {
      const check = () =>
        holds() ? setTimeout(() => done(performance.now() - since)) : requestAnimationFrame(check);
      requestAnimationFrame(check);
    });
  window.delays = new Promise((done) => {
    const measure = ({ timeStamp }) => {
      const shown = painted(timeStamp, () => !cell.ariaLabel.includes("empty"));
      done(Promise.all([shown, painted(timeStamp, () => isListed(plies))]));
    };
    cell.ownerSVGElement.addEventListener("pointerup", measure, { once: true, capture: true });
  });
}

function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  return `median ${sorted[sorted.length >> 1].toFixed(0)} ms, worst ${sorted.at(-1).toFixed(0)} ms`;
}

const [browser, server] = [await launch(), await new Server().start()];
try {
  const tab = await Tab.open(await browser.newContext(DESKTOP), server.url, "#new-game");
  for (const [game, moves] of Object.entries(GAMES)) {
    await tab.start(game);
    if (await tab.page.locator("#lines").isHidden()) await tab.press("Evaluation");
    const delays = [];
    for (const move of moves.split(" ")) {
      // The bar's search of this position is under way, and the last animation is over.
      await tab.page.waitForTimeout(500);
      const cells = move.split("-");
      const target = cells.pop();
      for (const cell of cells) await tab.point(cell);
      await tab.page.evaluate(watchMove, target);
      await tab.point(target);
      delays.push(await tab.page.evaluate(() => window.delays));
    }
    const [shown, listed] = [0, 1].map((index) => summary(delays.map((it) => it[index])));
    console.log(`${game}: on the board, ${shown}; confirmed by the server, ${listed}`);
  }
} finally {
  await browser.close();
  await server.remove();
}
