// Nothing is played or pressed that the player didn't mean.

import assert from "node:assert/strict";
import { DESKTOP, PHONE } from "./board.js";
import { scenario } from "./scenario.js";

const BEFORE_PROMOTION = "a4 h5 a5 h4 a6 h3 axb7 hxg2 Nf3";
const BEFORE_PASS = "d3 c3 b3 b2 f5 a3 a1 c1";
const LOW = { viewport: { width: 1024, height: 560 } };

/** The frames of one finger that goes from one point to another. */
function stroke(from, to) {
  const at = (share) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  return [0, 0.25, 0.5, 0.75, 1].map((share) => [at(share)]);
}

function centres(tab, cells) {
  return Promise.all(cells.split(" ").map((name) => tab.centre(tab.cell(name))));
}

scenario(
  "the tap that opens the promotion dialog chooses nothing, and Cancel takes the move back",
  async (tab) => {
    await tab.start("chess");
    await tab.enter(BEFORE_PROMOTION);
    const [from, to] = await centres(tab, "g2 f1");
    const promote = async () => {
      await tab.touch([from]);
      await tab.touch([to]);
      await tab.rest();
    };
    await promote();
    const knight = await tab.centre(tab.button("Knight"));
    await tab.button("Cancel").tap();
    await tab.holds("g2", "Black pawn");
    // Wherever the dialog opens, a piece of it may be under the finger.
    await tab.page.locator("#choice").evaluate(
      (dialog, [x, y]) => {
        dialog.style.translate = `${x}px ${y}px`;
      },
      [to.x - knight.x, to.y - knight.y],
    );
    await promote();
    assert.equal((await tab.moves()).length, 9);
    await tab.touch([to]);
    await tab.sees("gxf1=N", "#moves");
  },
  { device: PHONE },
);

for (const [game, cells] of [
  ["gomoku", "h8 h12 k8"],
  ["othello", "f5 d3 c4"],
  ["ttt", "b2 b3 c2"],
]) {
  const gestures = async (tab) => {
    await tab.start(game);
    for (const gesture of [
      (one, other) => stroke(one, other),
      (one, _, third) => [...stroke(one, third), ...stroke(third, one)],
      (one, _, third) => [[one], [one, third]],
      (one, _, third) => [[one], [one, third], [one, { x: third.x + 40, y: third.y }]],
    ]) {
      await tab.touch(...gesture(...(await centres(tab, cells))));
      await tab.rest();
    }
    assert.deepEqual(await tab.moves(), []);
    await tab.enter(cells.split(" ")[1]);
    assert.deepEqual(await tab.moves(), [cells.split(" ")[1]]);
  };
  scenario(`${game}: a swipe or a pinch plays nothing`, gestures, { device: PHONE });
}

scenario(
  "a finger drags a piece, but not in a pinch, and a swipe from a target scrolls",
  async (tab) => {
    await tab.start("chess");
    const [e2, e4, e7, e5, e8] = await centres(tab, "e2 e4 e7 e5 e8");
    await tab.touch(...stroke(e2, e4));
    await tab.hasPlies(1);
    await tab.touch([e7]);
    await tab.holds("e5", "target");
    await tab.touch(...stroke(e5, e8));
    await tab.page.waitForFunction(() => scrollY > 0);
    await tab.rest();
    await tab.page.evaluate(() => scrollTo(0, 0));
    const [d7, d5, h4] = await centres(tab, "d7 d5 h4");
    await tab.touch([d7], [d7, h4], [d5, h4]);
    await tab.rest();
    assert.deepEqual(await tab.moves(), ["e4"]);
  },
  { device: PHONE },
);

scenario("a mouse that is dragged across the board plays nothing", async (tab) => {
  await tab.start("gomoku");
  await tab.cell("h8").dragTo(tab.cell("k8"));
  await tab.play("a1");
  assert.deepEqual(await tab.moves(), ["a1"]);
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const doubles = async (tab) => {
    const double = async (locator) => tab.double(await tab.centre(locator));
    await tab.start("othello");
    await tab.enter(BEFORE_PASS.slice(0, -3));
    await double(tab.cell("c1"));
    assert.equal((await tab.moves()).join(" "), BEFORE_PASS);
    await double(tab.button("Pass"));
    assert.equal((await tab.moves()).join(" "), `${BEFORE_PASS} pass`);
    await double(tab.button("One move earlier"));
    await tab.sees("a1", "#moves [aria-current]");
    await double(tab.button("Evaluation"));
    assert.equal(await tab.button("Evaluation").getAttribute("aria-pressed"), "true");

    await double(tab.button("Draw"));
    await tab.sees("offers a draw", "#status");
    await double(tab.button("Resign"));
    await tab.sees("Resign for", "#question[open]");
    await tab.press("No");

    // The second click would land on the board behind the dialog.
    await tab.choose("gomoku");
    await double(tab.button("Start"));
    await tab.sees("Gomoku", "#title");
    assert.deepEqual(await tab.moves(), []);

    // And here on the dialog that the first has opened.
    await tab.start("chess");
    await tab.enter(BEFORE_PROMOTION);
    await tab.page.locator("#choice").evaluate((dialog) => {
      dialog.querySelector("form").style.cssText = "position: fixed; inset: 0; display: grid";
    });
    await tab.point("g2");
    await double(tab.cell("f1"));
    assert.ok(await tab.page.locator("#choice").isVisible());
  };
  scenario(`a double click does one thing: ${name}`, doubles, { device });
}

scenario("a held Enter chooses no piece", async (tab) => {
  await tab.start("chess");
  await tab.enter(BEFORE_PROMOTION);
  await tab.point("g2");
  await tab.cell("f1").evaluate((cell) => {
    cell.tabIndex = 0;
    cell.focus();
  });
  for (let repeats = 0; repeats < 3; repeats++) await tab.page.keyboard.down("Enter");
  await tab.page.keyboard.up("Enter");
  await tab.press("Rook");
  await tab.sees("gxf1=R", "#moves");
});

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, low: LOW })) {
  const places = async (tab) => {
    const measure = () =>
      tab.page.locator("nav button, #commands button, #steps button, #typed, #board").evaluateAll((all) =>
        all.map((it) => {
          const { x, y, width, height } = it.getBoundingClientRect();
          const scrolled =
            scrollY + document.querySelector("#panel").scrollTop * Boolean(it.closest("#panel"));
          return width > 0 ? [x, y + scrolled, width, height].map(Math.round).join() : null;
        }),
      );
    await tab.start("othello");
    const first = await measure();
    const check = async (phase) => {
      for (const [index, place] of (await measure()).entries()) {
        if (place && first[index]) assert.equal(place, first[index], `control ${index}, ${phase}`);
      }
    };
    await tab.enter(BEFORE_PASS);
    await check("with a pass due");
    await tab.type("z".repeat(100));
    await tab.sees("z", "#message");
    await check("with a long message");
    await tab.press("Pass");
    await tab.press("Evaluation");
    await tab.sees("chances", "#lines");
    await check("with the bar");
    await tab.press("One move earlier");
    await check("looking back");
    await tab.press("The latest move");
    await tab.press("Resign");
    await tab.press("Yes");
    await tab.sees("resigned", "#status");
    await check("at the end");
    await tab.start("ttt");
    await tab.enter("b2 b1 a1");
    await tab.press("Review");
    await tab.page.locator("#graph").waitFor();
    await check("in the review");
  };
  scenario(`no button moves, whatever the phase: ${name}`, places, { device });
}
