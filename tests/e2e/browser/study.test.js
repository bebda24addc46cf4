import assert from "node:assert/strict";
import { PHONE, SIZES } from "./board.js";
import { scenario } from "./scenario.js";

async function study(tab, game) {
  await tab.choose(game);
  await tab.press("New study");
  await tab.sees("Make a move", "#tree");
}

/** Waits until the cursor is on this move. */
function isAt(tab, text) {
  return tab.sees(text, '#tree:not([aria-busy="true"]) [aria-current]');
}

/** Points at each move, given by its cells and its text. */
async function explore(tab, ...moves) {
  for (const [cells, text = cells] of moves) {
    await tab.point(cells);
    await isAt(tab, text);
  }
}

async function step(tab, key, text) {
  await tab.page.locator("#typed").press(key);
  await isAt(tab, text);
}

/** Waits for these moves of the main line and of the variations. */
async function lists(tab, main, side) {
  const texts = (kind) =>
    tab.page.locator(`#tree .${kind} button`).evaluateAll((all) => all.map((it) => it.lastChild.data));
  await tab.page.waitForFunction(
    (last) =>
      [...document.querySelectorAll("#tree button")].length === last.count &&
      [...document.querySelectorAll("#tree .main button")].at(-1).lastChild.data === last.text,
    { count: main.length + side.length, text: main.at(-1) },
  );
  assert.deepEqual([await texts("main"), await texts("side")], [main, side]);
}

async function download(tab, format) {
  return tab.ask(`record/${format}`);
}

/** A first move, a reply, and another reply. */
const GAMES = {
  chess: [
    ["e2-e4", "e4"],
    ["e7-e5", "e5"],
    ["c7-c5", "c5"],
  ],
  checkers: [
    ["c3-d4", "11-15"],
    ["b6-a5", "24-20"],
    ["h6-g5", "21-17"],
  ],
  othello: [["f5"], ["d6"], ["f6"]],
  gomoku: [["h8"], ["h9"], ["i9"]],
  ttt: [["b2"], ["a1"], ["a2"]],
};

for (const [game, [first, reply, other]] of Object.entries(GAMES)) {
  scenario(`a study of ${game} is walked, edited and kept`, async (tab) => {
    const [a, b, c] = [first, reply, other].map((it) => it.at(-1));
    await study(tab, game);
    await explore(tab, first, reply);
    await step(tab, "ArrowLeft", a);
    await explore(tab, other);
    await lists(tab, [a, b], [c]);
    await step(tab, "ArrowUp", b);
    await step(tab, "ArrowDown", c);
    await tab.press("Promote");
    await lists(tab, [a, c], [b]);
    await tab.page.locator("#tree .side button").click();
    await isAt(tab, b);
    await tab.press("Delete");
    await lists(tab, [a, c], []);
    await tab.press("Undo");
    await lists(tab, [a, c], [b]);
    await tab.page.selectOption("#mark", "!?");
    await isAt(tab, `${b}!?`);
    await tab.press("Comment");
    await tab.page.locator("#words").fill("<b>Sharp</b>");
    await tab.press("Keep");
    await tab.sees("<b>Sharp</b>", "#tree .side");
    await tab.page.reload();
    await lists(tab, [a, c], [`${b}!?`]);

    await tab.page.locator("#tree .main button").first().click();
    await isAt(tab, a);
    const advice = ["chess", "checkers"].includes(game) ? "#board .arrow.best" : "#board .score.best";
    await tab.page.locator(advice).first().waitFor({ state: "attached" });
    await tab.page
      .locator("#lines button", { hasText: /\S+ \S+ \S+/ })
      .first()
      .click();
    await tab.page.locator("#tree button").nth(4).waitFor();
  });
}

scenario("the right button draws, and the record keeps it", async (tab) => {
  const drag = async (from, to, key) => {
    const [start, end] = [await tab.centre(tab.cell(from)), await tab.centre(tab.cell(to))];
    if (key) await tab.page.keyboard.down(key);
    await tab.page.mouse.move(start.x, start.y);
    await tab.page.mouse.down({ button: "right" });
    await tab.page.mouse.move(end.x, end.y);
    await tab.page.mouse.up({ button: "right" });
    if (key) await tab.page.keyboard.up(key);
  };
  await study(tab, "chess");
  await explore(tab, ["e2-e4", "e4"]);
  await drag("g8", "f6");
  await drag("d7", "d5", "Shift");
  await drag("e4", "e4", "Alt");
  await tab.holds("e4", "blue ring");
  assert.match(await download(tab, "pgn"), /\[%cal Gg8f6,Rd7d5\]/);
  assert.doesNotMatch(await tab.page.locator("main").innerText(), /%c/);
  await drag("g8", "f6");
  await tab.page.locator("#board .green").waitFor({ state: "detached" });

  await tab.page.selectOption("#pen", "yellow");
  await tab.cell("a7").evaluate((it) => it.setAttribute("tabindex", "0"));
  await tab.cell("a7").press("Enter");
  for (const key of ["ArrowDown", "Enter"]) await tab.page.keyboard.press(key);
  await tab.holds("a7", "yellow arrow to a6");
});

scenario(
  "a finger draws with a pen, and moves again without it",
  async (tab) => {
    await study(tab, "othello");
    await tab.page.selectOption("#pen", "red");
    await tab.point("f5-f5");
    await tab.holds("f5", "red ring");
    await tab.touch([await tab.centre(tab.cell("a1"))], [await tab.centre(tab.cell("c3"))]);
    await tab.holds("a1", "red arrow to c3");
    await tab.page.selectOption("#pen", "");
    await explore(tab, ["f5"]);
    await tab.button("Delete").tap();
    await tab.sees("Make a move", "#tree");
  },
  { device: PHONE },
);

scenario("a game is studied at any move, and played on from a variation", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 a1 c3");
  await tab.press("One move earlier");
  await tab.press("Study");
  await isAt(tab, "a1");
  await explore(tab, ["a2"]);
  await tab.press("Study");
  await tab.page.locator("#moves").waitFor();
  assert.deepEqual(await tab.moves(), ["b2", "a1", "c3"]);
  await tab.rest();
  await tab.press("Study");
  await tab.page.locator("#tree .side button").click();
  await isAt(tab, "a2");
  await tab.press("Play from here");
  await tab.page.selectOption("#sparring-level", "10");
  await tab.press("Play");
  await tab.sees("O to move", "#status");
  await tab.sees("level 10", ".player");
  await tab.holds("a2", "X");
});

scenario("a review lies in the tree, and can be argued with", async (tab) => {
  await tab.start("ttt");
  await tab.play("b2 b1 a1 a2 c3");
  await tab.press("Review");
  await tab.page.locator("#tree .blunder").first().click();
  await isAt(tab, "b1??");
  assert.ok((await tab.page.locator("#tree .side button").count()) > 0);
  await explore(tab, ["c1"], ["a3"]);
  await tab.sees("c1", "#tree .side:has([aria-current])");
});

scenario("no button moves in a study, and none overflows", async (tab) => {
  const places = () =>
    tab.page.locator("#commands :is(button, select):visible, #steps button").evaluateAll((all) =>
      all.map((it) => {
        const { x, y, width } = it.getBoundingClientRect();
        return [x, y + scrollY + document.querySelector("#panel").scrollTop, width].map(Math.round);
      }),
    );
  for (const viewport of SIZES) {
    await tab.page.setViewportSize(viewport);
    await study(tab, "ttt");
    const before = await places();
    await explore(tab, ["b2"], ["a1"]);
    await tab.type(`comment ${"words ".repeat(14)}`);
    await tab.sees("words", "#tree");
    assert.deepEqual([await places(), await tab.overflowing()], [before, []], `at ${viewport.width}`);
  }
});

scenario("a step through 10,000 moves fetches and redraws no tree", async (tab, _server, _open, context) => {
  // Each pair of pawn moves is followed by knights that go to and fro.
  const pawns = (rows) => [..."abcdefgh"].flatMap((file) => rows.map((row) => file + row));
  const tail = "Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 Nb1 Nb8 ";
  const files = (moves) => moves.filter((move) => !/[cf][36]/.test(move));
  const replies = files(pawns([6, 5])).map((move) => `${move} ${tail.repeat(7)}`);
  const lines = files(pawns([3, 4])).map((move) => {
    const [first, ...rest] = replies[0].split(" ");
    return `${move} ${first} ${replies
      .slice(1)
      .map((it) => `(${it})`)
      .join(" ")} ${rest.join(" ")}`;
  });
  await tab.import("large.pgn", `[Event "Large"]\n\n1. Nh3 ${lines.map((it) => `(1. ${it})`).join(" ")} *`);
  await tab.sees("Nh3", "#moves");
  await tab.press("Study");
  await isAt(tab, "Nh3");
  assert.ok((await tab.page.locator("#tree button").count()) > 10_000);
  await tab.press("Evaluation");
  await tab.page.locator('#tree [data-node="9000"]').click();
  await tab.page.locator('#tree [data-node="9000"][aria-current]').waitFor();
  const fetched = [];
  tab.page.on("request", (it) => it.url().endsWith("/tree") && fetched.push(it.url()));
  const { times, isSame } = await tab.page.evaluate(async () => {
    const tree = document.querySelector("#tree");
    const [first, times] = [tree.firstChild, []];
    for (let count = 0; count < 40; count++) {
      const start = performance.now();
      await new Promise((done) => {
        const observer = new MutationObserver(() => done(observer.disconnect()));
        observer.observe(tree, { subtree: true, attributeFilter: ["aria-current"] });
        const key = count % 4 < 2 ? "ArrowLeft" : "ArrowRight";
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      });
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      times.push(Math.round(performance.now() - start));
    }
    return { times: times.sort((a, b) => a - b), isSame: first === tree.firstChild };
  });
  context.diagnostic(`from key to frame: least ${times[0]} ms, median ${times[20]} ms, most ${times[39]} ms`);
  assert.deepEqual([fetched, isSame], [[], true]);
});
