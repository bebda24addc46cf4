// A browser tab that is used as a person would use it.

import { readFileSync } from "node:fs";
import { chromium, firefox } from "playwright-core";

const { BROWSER, CHROMIUM, FIREFOX } = process.env;
if (!CHROMIUM) throw new Error("run this through cargo xtask, which names the programs");

export const IS_FIREFOX = BROWSER === "firefox";

const TITLES = { ttt: "Tic-tac-toe" };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 412, height: 915 }, hasTouch: true, isMobile: true };

export const SIZES = [
  { width: 1280, height: 800 },
  { width: 390, height: 720 },
  { width: 844, height: 390 },
  { width: 320, height: 640 },
];

export function launch() {
  if (IS_FIREFOX) return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX });
  return chromium.launch({ executablePath: CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

export class Tab {
  /** Errors in scripts, and requests to other sites. */
  faults = [];

  /** `first` is what shows once the page has loaded. */
  static async open(context, url, first, device = DESKTOP) {
    const tab = new Tab();
    tab.page = await context.newPage();
    tab.hasTouch = Boolean(device.hasTouch);
    tab.page.setDefaultTimeout(30_000);
    tab.page.on("pageerror", (error) => tab.faults.push(error.message));
    const isOwn = (address) => new URL(address).origin === new URL(url).origin;
    tab.page.on("request", (it) => isOwn(it.url()) || tab.faults.push(it.url()));
    await tab.page.goto(url);
    await tab.page.locator(first).waitFor();
    return tab;
  }

  /** `choices` are labels, by the ids of the dialog's fields. Without any, two people play. */
  async choose(game, choices = {}) {
    const dialog = this.page.locator("#new-game");
    const settled = () => dialog.and(this.page.locator(':not([aria-busy="true"])')).waitFor();
    if (!(await dialog.isVisible())) await this.press("New game");
    await dialog.locator("#kinds label", { hasText: TITLES[game] ?? game }).click();
    for (const [id, value] of Object.entries({ first: "Human", second: "Human", ...choices })) {
      await settled();
      await dialog.locator(`#${id}`).selectOption(typeof value === "string" ? { label: value } : value);
    }
    await settled();
  }

  async start(game, choices) {
    await this.choose(game, choices);
    await this.press("Start");
    await this.page.locator("#new-game").waitFor({ state: "hidden" });
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  /** Waits until a press in the same place is no longer a double click. */
  rest() {
    return this.page.waitForTimeout(500);
  }

  async centre(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Real touch events. Each frame lists where the fingers are, and after the last they lift. */
  async touch(...frames) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    let fingers = 0;
    for (const frame of [...frames, []]) {
      const type = frame.length > fingers ? "touchStart" : frame.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = frame.map((point, id) => ({ ...point, id }));
      await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
      fingers = frame.length;
    }
  }

  /** Two clicks or taps in one place, with time between them for the page to change. */
  async double({ x, y }) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const clickCount of [1, 2]) {
      // The events carry their own times, so a slow machine makes the same double click.
      const timestamp = start + 0.15 * (clickCount - 1);
      const [method, events] = this.hasTouch
        ? [
            "Input.dispatchTouchEvent",
            [
              { type: "touchStart", touchPoints: [{ x, y }] },
              { type: "touchEnd", touchPoints: [] },
            ],
          ]
        : [
            "Input.dispatchMouseEvent",
            ["mousePressed", "mouseReleased"].map((type) => ({ type, x, y, button: "left", clickCount })),
          ];
      for (const event of events) await this.devtools.send(method, { ...event, timestamp });
      await this.rest();
    }
  }

  cell(name) {
    return this.page.locator(`[data-cell="${name}"]`);
  }

  /** Clicks or taps the cells of one move, joined by hyphens. */
  async point(move) {
    for (const name of move.split("-")) await this.cell(name)[this.hasTouch ? "tap" : "click"]();
  }

  /** Makes each move, and waits for it and for `replies` more to be listed. */
  async play(moves, replies = 0) {
    for (const move of moves.split(" ")) {
      const plies = (await this.moves()).length;
      await this.point(move);
      await this.hasPlies(plies + 1 + replies);
    }
  }

  /** Types each move, and waits for it to be listed. */
  async enter(moves) {
    for (const move of moves.split(" ")) {
      const plies = (await this.moves()).length;
      await this.type(move);
      await this.hasPlies(plies + 1);
    }
  }

  async type(move) {
    await this.page.locator("#typed").fill(move);
    await this.page.keyboard.press("Enter");
  }

  moves() {
    return this.page.locator("#moves button").allTextContents();
  }

  hasPlies(count) {
    return this.page.waitForFunction((it) => document.querySelectorAll("#moves button").length === it, count);
  }

  sees(text, selector = "main") {
    return this.page.locator(selector).filter({ hasText: text }).waitFor();
  }

  /** Waits for what a screen reader would say of a cell. */
  holds(name, words) {
    return this.page.locator(`[data-cell="${name}"][aria-label*="${words}"]`).waitFor();
  }

  /** What sticks out of the window's sides, and the buttons that are narrower than their words. */
  overflowing() {
    return this.page.locator("html, :is(header, main) :not(svg *, ol *, #tree *)").evaluateAll((all) =>
      all
        .filter((it) => it.checkVisibility({ opacityProperty: true }))
        .filter((it) => {
          const isTight = it.matches("html, button") && it.scrollWidth > it.clientWidth + 1;
          return isTight || it.getBoundingClientRect().right > document.documentElement.clientWidth + 1;
        })
        .map((it) => it.id || it.textContent.slice(0, 20)),
    );
  }

  /** The answer to a request that goes the way of the page's own. */
  ask(path) {
    return this.page.evaluate(async (path) => {
      const { request } = await import(new URL("line.js", document.querySelector("script").src));
      return (await request(path)).text();
    }, path);
  }

  /** The text of the file that a button hands over. */
  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(name)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** Waits until the board has other colours than before the change. */
  async repaint(change) {
    const style = await this.page.locator("html").getAttribute("style");
    await change();
    await this.page.waitForFunction((it) => document.documentElement.getAttribute("style") !== it, style);
  }

  async importAll(text) {
    const file = { name: "all.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await this.page.locator("#backup-file").setInputFiles(file);
  }

  async import(name, text) {
    await this.page.keyboard.press("Escape");
    await this.press("Games");
    await this.page.locator("#records").waitFor();
    await this.page
      .locator("#record-file")
      .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  }
}
