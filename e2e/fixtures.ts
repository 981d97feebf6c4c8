import { test as base, expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { encodePermalink } from "../src/core/share/permalink.ts";
import { startServer } from "../test/support/command.ts";

export { expect };

export const asFile = (name, text) => ({ name, mimeType: "", buffer: Buffer.from(text) });

/** The page, in the words of its user. */
export class Reader {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.verdict = page.getByRole("status");
    this.panel = page.getByRole("tabpanel");
    this.notice = page.locator("#notices > *");
    /** The entry of a reference that the address names. */
    this.targeted = page.locator('[tabindex="-1"][aria-current]');
    this.lines = page.locator(".view-lines");
    this.editor = this.lines;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** For a test that never touches the editor. The text area stands in, as it does on a slow network. */
  async skipMonaco() {
    await this.page.route(/MonacoEditor/, () => {});
    this.editor = this.page.getByRole("textbox", { name: "Card JSON" });
  }

  async open(address = this.url) {
    await this.page.goto(address);
    await this.editor.waitFor();
  }

  async openCard(text) {
    await this.open(`${this.url}#${await encodePermalink({ text })}`);
  }

  async openExample(name) {
    await this.button("Examples").click();
    await this.button(name).click();
  }

  async focusEditor() {
    await this.lines.waitFor();
    await this.page.locator("#editor").click({ position: { x: 260, y: 18 } });
  }

  async paste(text) {
    await this.focusEditor();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.pasteHere(text);
  }

  /** Leaves the focus and the selection as they are. */
  async pasteHere(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }

  drop(files) {
    return this.page.evaluate(
      (texts) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of texts) dataTransfer.items.add(new File([text], name));
        const target = document.elementFromPoint(innerWidth / 2, innerHeight / 2);
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
      },
      files.map(({ name, buffer }) => [name, buffer.toString()]),
    );
  }

  async downloadAll() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button("Download all").click()]);
    const files = unzipSync(Buffer.concat(await (await download.createReadStream()).toArray()));
    return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
  }

  async type(text) {
    await this.focusEditor();
    await this.page.keyboard.press("ControlOrMeta+End");
    await this.page.keyboard.insertText(text);
  }

  /** Monaco drops a hover when its lines are laid out anew, and asks again only when the mouse moves. */
  async hover(word) {
    const hover = this.page.locator(".monaco-hover:visible");
    await expect(async () => {
      await this.page.mouse.move(0, 0);
      await word.hover();
      await expect(hover).toBeVisible({ timeout: 3000 });
    }).toPass();
    return hover;
  }

  async reload() {
    await this.page.reload();
    await this.editor.waitFor();
  }

  async newTab() {
    const tab = new Reader(await this.page.context().newPage(), this.url);
    await tab.open();
    return tab;
  }

  async openRecent(name) {
    await this.button("Recent").click();
    await this.page.getByRole("dialog").getByRole("button", { name, exact: true }).first().click();
  }

  /** The records in the database that docs/stored-formats.md describes. */
  stored() {
    return this.page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("cardlens"));
      return result(database.transaction("documents").objectStore("documents").getAll());
    });
  }

  async storedTexts() {
    return (await this.stored()).map(({ text }) => text);
  }

  async fetch(address) {
    await this.page.getByRole("textbox", { name: "Agent URL" }).fill(address);
    await this.button("Fetch").click();
  }

  async show(tab) {
    await this.page.getByRole("tab", { name: tab }).click();
  }

  clipboard() {
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Only the visible lines are in the DOM, so the text is taken the way a user would take it. */
  async text() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button("Download").click()]);
    return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  }

  async selection() {
    await this.page.keyboard.press("ControlOrMeta+c");
    return this.clipboard();
  }
}

/** In a browser that has never seen the page: for what loads when, and for scripts or devices that cannot be taken back. */
export const firstVisit = base.extend({
  server: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, provide) => {
      const server = await startServer();
      await provide(server);
      await server.close();
    },
    { scope: "worker" },
  ],

  /** Awaits a server and closes it after the test. */
  // oxlint-disable-next-line no-empty-pattern -- as above
  running: async ({}, provide) => {
    const servers = [];
    await provide(async (starting) => servers[servers.push(await starting) - 1]);
    await Promise.all(servers.map((server) => server.close()));
  },

  /** Fails any test in which the page throws, breaks its security policy or contacts another origin. */
  reader: async ({ page, server }, provide) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
    page.on(
      "request",
      (request) => new URL(request.url()).origin !== new URL(server.url).origin && faults.push(request.url()),
    );
    await provide(new Reader(page, server.url));
    expect(faults).toEqual([]);
  },
});

/**
 * Opening a window and compiling the page cost more than most tests do, so they share a tab, emptied after each.
 * After a failure Playwright starts a new browser.
 */
export const test = firstVisit.extend({
  sharedTab: [
    async ({ browser }, provide, { project }) => {
      const { permissions, reducedMotion } = project.use;
      const context = await browser.newContext({ permissions, reducedMotion });
      await provide(await context.newPage());
      await context.close();
    },
    { scope: "worker" },
  ],

  context: ({ sharedTab }, provide) => provide(sharedTab.context()),

  page: async ({ sharedTab: page, server, viewport }, provide) => {
    await page.setViewportSize(viewport);
    await provide(page);
    for (const event of ["pageerror", "console", "request"]) page.removeAllListeners(event);
    for (const other of page.context().pages()) if (other !== page) await other.close();
    // A page saves as it closes, so it is left before its storage is emptied.
    await page.goto(`${server.url}icon.svg`);
    await page.unrouteAll();
    await page.mouse.move(0, 0);
    await page.evaluate(async () => {
      localStorage.clear();
      sessionStorage.clear();
      await navigator.clipboard.writeText("");
      await new Promise((resolve) => (indexedDB.deleteDatabase("cardlens").onsuccess = resolve));
    });
  },
});
