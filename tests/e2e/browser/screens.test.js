import assert from "node:assert/strict";
import { SIZES } from "./board.js";
import { scenario } from "./scenario.js";

/** White takes all fifteen of Black's pieces. */
const MASSACRE =
  "e4 d5 exd5 Qd6 Qh5 Qc6 dxc6 Kd8 cxb7 Nf6 bxa8=Q Ng4 Qxa7 Rg8 Qxb8 Rh8 Qxh7 Rg8 Qxg8 g6 Qxg6 f6 Qxg4 e6 " +
  "Qxe6 Bd6 Qxf6+ Kd7 Qxd6+ Ke8 Qdxc7 Kf8 Qbxc8#";

scenario("both clocks are whole and nothing overflows, with fifteen pieces taken", async (tab) => {
  await tab.start("chess", { clock: { index: 3 } });
  await tab.enter(MASSACRE);
  assert.equal(await tab.page.locator("#near .captures").textContent(), "2228");
  for (const viewport of SIZES) {
    await tab.page.setViewportSize(viewport);
    await tab.page.evaluate(() => scrollTo(0, 0));
    const hidden = await tab.page.locator(".player .clock").evaluateAll((clocks) =>
      clocks.flatMap((clock) => {
        const { left, right, top, bottom } = clock.getBoundingClientRect();
        const corners = [left + 3, right - 3].flatMap((x) => [top + 3, bottom - 3].map((y) => [x, y]));
        const seen = corners.map(([x, y]) => document.elementFromPoint(x, y));
        return seen.filter((it) => it !== clock).map((it) => `${it?.tagName} ${it?.id}`);
      }),
    );
    assert.deepEqual([hidden, await tab.overflowing()], [[], []], `at ${viewport.width}`);
  }
});

scenario("Othello's moves are numbered one by one, and a pass is not", async (tab) => {
  await tab.start("othello");
  await tab.enter("d3 c3 b3 b2 f5 a3 a1 c1 pass e3");
  const numbers = await tab.page.locator("#moves span").allTextContents();
  assert.deepEqual(numbers, ["1", "2", "3", "4", "5", "6", "7", "8", "", "9"]);
});

/** The WCAG contrast of two colours such as `rgb(1, 2, 3)`. */
function contrast(...colours) {
  const luminances = colours.map((colour) => {
    const linear = (it) => (it <= 0.04045 ? it / 12.92 : ((it + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = colour.match(/\d+/g).map((it) => linear(it / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(...luminances) / Math.min(...luminances);
}

scenario("marks show on every theme and on own colours, which a theme sets aside", async (tab) => {
  const fill = (selector) =>
    tab.page
      .locator(`#board ${selector}`)
      .first()
      .evaluate((it) => getComputedStyle(it).fill);
  const paint = async (change) => {
    await change();
    await tab.rest();
  };
  await tab.start("chess");
  // The square of this knight is dark, its targets are light, and the first letter is on a dark one.
  await tab.point("g1");
  await tab.press("Colours");
  const themes = await tab.page.locator("#theme option").evaluateAll((all) => all.map((it) => it.value));
  const own = () => tab.page.getByLabel("Dark squares").fill("#3f9e63");
  for (const change of [...themes.map((it) => () => tab.page.selectOption("#theme", it)), own]) {
    await paint(change);
    const [light, dark] = [await fill(".light-ground"), await fill(".dark-ground")];
    assert.ok(contrast(await fill(".held"), dark) >= 3, dark);
    assert.ok(contrast(await fill(".target"), light) >= 3, light);
    assert.ok(contrast(await fill("text"), dark) >= 4.5, dark);
  }
  await tab.repaint(() => tab.page.selectOption("#theme", "ocean"));
  assert.equal(await fill(".dark-ground"), "rgb(84, 127, 168)");
  await tab.repaint(() => tab.page.selectOption("#theme", { label: "Own colours" }));
  assert.equal(await fill(".dark-ground"), "rgb(63, 158, 99)");
});
