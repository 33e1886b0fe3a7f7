/** A screen's line to the battle: the server pushes all that it shows, and it sends commands. */

import { attempt, call } from "./api.js";
import { h, redraw } from "./dom.js";
import { ignoreSecondClick } from "./double_click.js";
import { toast } from "./overlays.js";
import { loadSystem } from "./systems.js";
import { dropLapsedDice, sendWithTypedDice } from "./typed_dice.js";
import { battleKey } from "./within.js";

/** The server speaks at least every two seconds. */
const SILENCE_MS = 4500;
const TAP_MS = 1000;
const PROGRESS_MS = 300;

export class Live {
  /** What the server last sent: `view`, `extra`, `table`, `stamp`, and for a phone `seat` and `mine`. */
  shown = { view: null };
  /** The module that draws the battle's system on this kind of screen. */
  module = null;
  /** What the module wants to remember between draws, such as a selection. It lasts as long as the battle. */
  ui = {};
  /** What this screen's last command added to the players' log. */
  told = [];
  error = null;
  isConnected = true;
  #socket;
  #silence;
  #arrivals = Promise.resolve();
  #taps = Promise.resolve();
  #unsettled = new Set();
  #isTapLate = false;
  #working = null;
  #progressDraw = null;
  #ownStamp = null;
  #awaited = null;
  /** A browser never asks again for a script that it failed to fetch, until the page is loaded afresh. */
  #lacksAScript = false;

  /**
   * @param {"gm" | "tv" | "phone"} kind
   * @param {string} socketPath
   * @param {string} [tapPath]
   * @param {string} [cancelPath]
   */
  constructor(kind, socketPath, tapPath, cancelPath) {
    Object.assign(this, { kind, socketPath, tapPath, cancelPath });
    this.ready = new Promise((resolve) => (this.becomeReady = resolve));
    this.#connect();
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect());
    addEventListener("quit", () => (this.error = "Wartable has stopped."));
  }

  /** What a system's screens are given. */
  get context() {
    return { ...this.shown, ui: this.ui, send: (command) => this.send(command) };
  }

  /**
   * Send a command. Resolves once its result is on the screen, to whether it was accepted; a refusal is shown.
   * @param {object} command
   * @returns {Promise<boolean>}
   */
  send(command) {
    const { event } = window;
    ignoreSecondClick(event);
    const wayOn = () => this.shown.view?.pending?.command;
    const isByKey = event?.type === "keydown" || event?.isTrusted === false;
    const isLike = (other) => JSON.stringify(command) === JSON.stringify(other);
    const isRoundMore = this.shown.view?.fights?.some(({ next_round: next }) => isLike(next));
    const mayRepeat = isByKey && (isRoundMore || !isLike(wayOn()));
    return sendWithTypedDice(command, wayOn, (whole, sizes) => this.#queue(whole, sizes, mayRepeat));
  }

  drawStatus() {
    const working = this.#working ? `${this.#working}…` : this.#isTapLate && "Working…";
    const words = this.isConnected ? working : "Looking for Wartable… Nothing is lost.";
    const cancel =
      this.isConnected &&
      this.cancelPath &&
      h("button.small", { onclick: () => attempt("POST", this.cancelPath) }, "Cancel");
    const style = cancel ? { "min-width": "16rem" } : {}; // so that the button keeps still
    return words && !this.error && h("p.offline.row", h("span", { role: "status", style }, words), cancel);
  }

  #queue(command, sizes, mayRepeat) {
    const sent = { text: JSON.stringify(command) };
    const isRepeat = [...this.#unsettled].some(({ text }) => text === sent.text);
    if (isRepeat && !sizes && !mayRepeat) return Promise.resolve(false);
    // A tap made while this screen's last is under way builds on that one, and on nothing else.
    const seen = this.#unsettled.size ? null : this.shown.stamp;
    this.#unsettled.add(sent);
    this.#taps = this.#taps
      .then(() => this.#tap(command, sizes, seen ?? this.#ownStamp))
      .finally(() => this.#unsettled.delete(sent));
    return this.#taps;
  }

  async #tap(command, sizes, seen) {
    this.#ownStamp = seen;
    const late = setTimeout(() => ((this.#isTapLate = true), redraw()), TAP_MS);
    try {
      const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
      const reply = await call("POST", this.tapPath, { command, sizes, seen, id });
      this.#ownStamp = reply.stamp;
      this.told = reply.told ?? [];
      if (reply.warning) toast(reply.warning, "warning");
      if (this.shown.stamp === seen && reply.stamp !== seen) {
        await new Promise((resolve) => setTimeout((this.#awaited = resolve), 1500));
      }
      return true;
    } catch (error) {
      toast(error.message, "refusal");
      return false;
    } finally {
      clearTimeout(late);
      this.#isTapLate = false;
      redraw();
    }
  }

  #connect() {
    if (this.error) return;
    if (this.#socket) Object.assign(this.#socket, { onclose: null, onmessage: null }).close();
    const socket = (this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.socketPath}`));
    this.#working = null;
    socket.onmessage = ({ data }) => {
      this.#retryIn(SILENCE_MS);
      if (data)
        this.#arrivals = this.#arrivals.then(() => this.#receive(JSON.parse(data))).catch(reportError);
    };
    socket.onclose = () => {
      this.isConnected = false;
      this.#retryIn(700);
      this.#learnIfShutOut();
      redraw();
    };
    this.#retryIn(this.isConnected ? SILENCE_MS : 2 * SILENCE_MS);
  }

  #retryIn(delay) {
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => {
      this.isConnected = false;
      this.#connect();
      redraw();
    }, delay);
  }

  /** A browser does not tell why a socket was refused, so ask for the page, which passes the same guard. */
  async #learnIfShutOut() {
    const refusal = await call("GET", location.pathname).catch((error) => error);
    if (refusal.status !== 403) return;
    [this.error, this.shown] = [refusal.message, { view: null }];
    this.becomeReady();
    redraw();
  }

  async #receive(shown) {
    if (this.#lacksAScript) return location.reload();
    if ("working" in shown) {
      this.#working = shown.working;
      // A big battle is slow to draw, and drawing it at every step would leave no time for Cancel.
      this.#progressDraw ??= setTimeout(() => ((this.#progressDraw = null), redraw()), PROGRESS_MS);
      return;
    }
    const before = this.shown;
    const isSameBattle = before.view && battleKey(shown.view) === battleKey(before.view);
    if (shown.view && !isSameBattle) {
      try {
        this.module = await loadSystem(shown.view.system, this.kind);
      } catch (error) {
        if (!(error instanceof TypeError)) throw error;
        console.error(error);
        this.#lacksAScript = true;
        return this.#socket.close();
      }
      this.ui = {};
    }
    this.error = shown.error ?? null;
    this.shown = { view: null, ...shown, isOwn: this.#unsettled.size > 0 };
    this.isConnected = true;
    if (isSameBattle && shown.stamp !== before.stamp) {
      this.module.changed?.(this.context, before.view);
    }
    if (shown.stamp !== before.stamp) this.#awaited?.();
    this.becomeReady();
    redraw();
    if (shown.stamp !== before.stamp) queueMicrotask(dropLapsedDice);
  }
}
