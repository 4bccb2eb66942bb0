// Our page in plain Chromium, wearing VS Code's own theme variables. Its messages go to a real
// controller, and nothing of the editor is in between.

import { mkdirSync, writeFileSync } from 'node:fs';
import { launchBrowser } from '../../scripts/lib/browser';
import { bundleWebview } from '../../scripts/lib/bundle';
import { editorLooks } from '../../scripts/lib/editorLooks';
import { TableLink } from '../../src/controller/tableLink';
import { readGameRequest } from '../../src/core/gameRequest';
import { unwrap } from '../../src/core/result';
import { mysteryPresenter } from '../../src/games/mystery21/presenter';
import { pageHtml } from '../../src/host/table/pageHtml';
import { controllerFor, motPresenter } from '../unit/helpers';

export const USUAL_THEME = 'Dark Modern';
const GAMES = {
  Mot: { presenter: motPresenter(), home: 'panel' },
  'Mystery 21': { presenter: mysteryPresenter, home: 'sideBar' },
};

/** Runs in the page, before its own script. */
function offerApi() {
  let state;
  globalThis.acquireVsCodeApi = () => ({
    postMessage: (message) => void globalThis.toHost(message),
    getState: () => state,
    setState: (next) => void (state = next),
  });
}

class Stage {
  /** What the page has said that is not for a controller. */
  said = [];
  #controllers = {};
  #link;
  #shown;
  #size;
  #sending = Promise.resolve();
  #held = Promise.resolve();

  async start() {
    [this.looks, this.bundle] = [await editorLooks(), await bundleWebview()];
    this.browser = await launchBrowser({ frugal: true });
    this.page = await this.browser.newPage({ viewport: null });
    this.session = await this.page.context().newCDPSession(this.page);
    await this.page.exposeFunction('toHost', (message) => this.#receive(message));
    await this.page.addInitScript(offerApi);
  }

  get table() {
    return this.page.mainFrame();
  }

  get keyboard() {
    return this.page.keyboard;
  }

  get size() {
    return this.#size;
  }

  reset() {
    this.#link?.dispose();
    [this.said, this.#controllers, this.#link, this.#shown] = [[], {}, undefined, undefined];
    this.#held = Promise.resolve();
  }

  controller(game) {
    return (this.#controllers[game] ??= controllerFor(GAMES[game].presenter)).controller;
  }

  /** All that a game has printed for its transcript. */
  log(game) {
    return this.#controllers[game].seen.log;
  }

  /** Starts a game as New Game With… does, and gives its table. */
  async deal(game, text, location = GAMES[game].home) {
    const controller = this.controller(game);
    const { history, kind } = unwrap(readGameRequest(controller.presenter.game, text));
    controller.begin(history, { seedChosen: kind === 'seed' });
    const snapshot = controller.snapshot();
    if (this.#shown !== `${game} ${location}`) {
      await this.open({ type: 'snapshot', snapshot }, location);
      this.#link = new TableLink(controller, (message) => this.send(message));
      this.#shown = `${game} ${location}`;
    }
    await this.table.locator(`main[data-game="${snapshot.gameKey}"]`).waitFor();
    return this.table;
  }

  /** Loads a page that draws this message. */
  async open(first, location = 'sideBar') {
    this.#link?.dispose();
    this.#link = this.#shown = undefined;
    await this.#sending;
    await this.page.goto('about:blank');
    await this.resize(this.looks.sizes[location]);
    await this.page.setContent(pageHtml(this.bundle, location, first));
    await this.page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      document.adoptedStyleSheets = [sheet];
    }, this.looks.defaultStyles);
    await this.setTheme(USUAL_THEME);
    return this.table;
  }

  send(message) {
    const post = (json) => postMessage(JSON.parse(json));
    const json = JSON.stringify(message);
    this.#sending = this.#sending.then(() => this.page.evaluate(post, json));
  }

  /** Keeps back all that the page sends, until the function that it returns is called. */
  holdMessages() {
    let release;
    this.#held = new Promise((resolve) => (release = resolve));
    return release;
  }

  setTheme(name) {
    return this.page.evaluate(({ variables, bodyClass }) => {
      document.documentElement.style.cssText = variables;
      document.body.className = bodyClass;
    }, this.looks.themes[name]);
  }

  /** Zoom makes each of the page's pixels larger. */
  async resize([width, height], zoom = 1) {
    const metrics = { width, height, deviceScaleFactor: zoom, mobile: false };
    await this.session.send('Emulation.setDeviceMetricsOverride', metrics);
    await this.page.waitForFunction(
      (wanted) => String([innerWidth, innerHeight, devicePixelRatio]) === wanted,
      String([width, height, zoom]),
    );
    this.#size = [width, height];
  }

  /** These are for a person to look at, and CI keeps no files. */
  async screenshot(name) {
    if (process.env.CI) return;
    const { data } = await this.session.send('Page.captureScreenshot', { optimizeForSpeed: true });
    mkdirSync('out/screens', { recursive: true });
    writeFileSync(`out/screens/${name}.png`, data, 'base64');
  }

  async #receive(message) {
    await this.#held;
    if (['ready', 'request'].includes(message.type)) this.#link?.receive(message);
    else this.said.push(message);
  }
}

export const stage = new Stage();
