// The WebSocket to the server, which is opened again whenever it is lost.
// src/server/web/messages.rs is the other end.

import { whySocketFails } from "./diagnosis.js";
import { changeLanguage, pageLanguage, say, withoutOtherLanguage } from "./wording.js";

/**
 * @import {Frame, Input} from "./types.js"
 *
 * @typedef {{kind: "name-or-code" | "code" | "yes-or-no", text: string, refusal: string | null}} Question
 * @typedef {{answer?: string, question?: string, code?: string, is_returning?: false}} Reply
 * @typedef {{name: string, code: string, is_asked_for: boolean, id: number}} RecoveryCode
 *
 * @typedef {{type: "question"} & Question
 *   | {type: "recovery-code"} & RecoveryCode
 *   | {type: "code-in-use", id: number | null}
 *   | {type: "language", tag: string, messages: Record<string, string>}
 *   | {type: "place", address: string, title: string}
 *   | {type: "text", text: string, number: number | null}
 *   | {type: "heartbeat" | "too-late" | "outdated"}
 *   | {type: "end", is_restarting: boolean}} ServerMessage
 *
 * @typedef {object} View What shows the game: the pages, or plain mode's log.
 * @property {() => object} [surroundings]
 * @property {(question: Question) => void} ask
 * @property {(recovery: RecoveryCode) => void} showRecoveryCode
 * @property {(text: string, beginsLine: boolean) => void} showText
 * @property {(trouble: string) => void} showTrouble It gets an empty text when the trouble is over.
 * @property {() => void} showEnd
 * @property {() => void} [followLanguage]
 * @property {(frame: Frame) => void} [showFrame]
 * @property {(id: number | null) => void} [keepOnlyRecoveryCode]
 */

/** The silence after which the server is pinged. It sends a heartbeat after 15 seconds without input. */
const SILENCE_BEFORE_PING = 20_000;
const WAIT_BEFORE_PING = 1000;
const WAIT_FOR_HEARTBEAT = 4000;
const WAIT_TO_CONNECT = 10_000;
const FIRST_RETRY = 250;
const SLOWEST_RETRY = 4000;
const VERSION = document.querySelector("meta[name=version]")?.getAttribute("content");

/**
 * @param {ArrayBuffer} bytes
 * @returns {Promise<Frame>}
 */
function decodeFrame(bytes) {
  return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

export class Connection {
  /** @type {View} */
  #view;
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether the visit has ended, or waits for an answer, so that only the player can reconnect. */
  #isAtRest = false;
  /** Input is sent only once the player can see how the game now stands. */
  #isLive = false;
  #retryTime = FIRST_RETRY;
  /** How many sockets there have been since one opened. */
  #unopened = 0;
  /** @type {string | null} Why the socket does not open, if that is known. */
  #trouble = null;
  #timer = 0;
  #timerDue = Infinity;
  /** @type {string} The server knows this tab's visit by it, after a reload too. */
  #tab = history.state?.tab ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  /** @type {number | null} The number of the last text, so that none is sent twice. */
  #heard = null;
  /** @type {string | undefined} Where the server last said that the visit is. */
  #address = history.state?.address;
  /** @type {Reply | undefined} It is kept until the server responds, as the socket may close first. */
  #reply;
  /** The numbers of the last input, and of the last that a frame has shown the effect of. */
  #sent = 0;
  #answered = 0;
  /** The surroundings that the server has been told of, in JSON. */
  #toldSurroundings = "";
  /** Frames take time to decode, and each message must wait for those before it. */
  #received = Promise.resolve();

  /** @param {View} view */
  constructor(view) {
    this.#view = view;
    addEventListener("offline", () => this.#lose());
    addEventListener("online", () => this.#wake());
    document.addEventListener("visibilitychange", () => {
      this.#tellVisibility();
      this.#wake();
    });
  }

  get isAtRest() {
    return this.#isAtRest;
  }

  /** Whether the page shows the effect of all that the player has done. */
  get isSettled() {
    return this.#answered >= this.#sent;
  }

  /** @param {Reply} reply To the question that the server last asked, or to the end of a visit. */
  answer(reply) {
    this.#reply = reply;
    if (this.#isAtRest && this.#socket?.readyState === WebSocket.OPEN) {
      this.#isAtRest = false;
      this.#sayHello();
      this.#setTimer(WAIT_FOR_HEARTBEAT, () => this.#lose());
    } else {
      this.open();
    }
  }

  open() {
    this.#drop();
    this.#isAtRest = false;
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/socket`);
    socket.binaryType = "arraybuffer";
    this.#unopened += 1;
    socket.onopen = () => {
      this.#unopened = 0;
      this.#trouble = null;
      this.#sayHello();
    };
    /** @param {() => void | Promise<void>} work */
    const inTurn = (work) => {
      const run = () => (socket === this.#socket ? work() : undefined);
      this.#received = this.#received.then(run).catch(reportError);
    };
    socket.onmessage = (event) => inTurn(() => this.#receive(event.data, socket));
    socket.onclose = () => inTurn(() => this.#lose());
    this.#socket = socket;
    this.#setTimer(WAIT_TO_CONNECT, () => this.#lose());
  }

  /**
   * Sends input now or never. Input that was kept for later would act on a screen that the player has not seen.
   * @param {Input} input
   * @returns {boolean} Whether it was sent.
   */
  send(input) {
    if (this.#isLive) {
      this.#sent += input.type === "rows" ? 0 : 1;
      this.#post({ ...input, number: this.#sent });
    }
    this.#expectMessageWithin(WAIT_BEFORE_PING);
    return this.#isLive;
  }

  tellSurroundings() {
    const surroundings = this.#view.surroundings?.();
    if (this.#isLive && surroundings && JSON.stringify(surroundings) !== this.#toldSurroundings) {
      this.#toldSurroundings = JSON.stringify(surroundings);
      this.#post({ type: "surroundings", ...surroundings });
    }
  }

  /**
   * Has the present entry of the tab's history lead back to the visit, after a reload too.
   * @param {string | undefined} [address]
   */
  rememberPlace(address = this.#address) {
    this.#address = address && withoutOtherLanguage(address);
    // The address bar keeps the link that was opened, unless that has a code for an account.
    const path = /^\/link\//i.test(location.pathname) ? "/" : location.pathname;
    const shown = withoutOtherLanguage(path + location.search) + location.hash;
    history.replaceState({ ...history.state, address: this.#address, tab: this.#tab }, "", shown);
  }

  #sayHello() {
    const surroundings = this.#view.surroundings?.();
    this.#toldSurroundings = JSON.stringify(surroundings);
    this.#post({
      type: "hello",
      version: VERSION,
      language: pageLanguage(),
      address: history.state?.address ?? location.pathname + location.search,
      tab: this.#tab,
      is_returning: history.state?.tab !== undefined,
      heard: this.#heard,
      utc_offset_minutes: Math.round(-new Date().getTimezoneOffset()),
      surroundings,
      ...this.#reply,
    });
    if (document.hidden) {
      this.#tellVisibility();
    }
  }

  /** A puzzle's clock stops while the tab is hidden. */
  #tellVisibility() {
    this.#post({ type: "visibility", is_shown: !document.hidden });
  }

  /** @param {object} message */
  #post(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ ...message, at: Date.now() }));
    }
  }

  /**
   * @param {string | ArrayBuffer} data
   * @param {WebSocket} socket
   */
  async #receive(data, socket) {
    this.#reply = undefined;
    this.#setTimer(SILENCE_BEFORE_PING, () => this.#ping());
    if (typeof data === "string") {
      this.#obey(JSON.parse(data));
      return;
    }
    const frame = await decodeFrame(data);
    // The first frames on a socket may still build on what the last one was sent.
    if (socket === this.#socket && (this.#isLive || frame.is_whole)) {
      this.#goLive();
      this.#answered = Math.max(this.#answered, frame.answered);
      this.#view.showFrame?.(frame);
      this.tellSurroundings();
    }
  }

  /** @param {ServerMessage} message */
  #obey(message) {
    switch (message.type) {
      case "question":
        // The socket stays open for the answer.
        this.#rest();
        this.#view.ask(message);
        break;
      case "recovery-code":
        this.#view.showRecoveryCode(message);
        break;
      case "code-in-use":
        this.#view.keepOnlyRecoveryCode?.(message.id);
        break;
      case "language":
        changeLanguage(message.tag, message.messages);
        this.rememberPlace();
        this.#view.followLanguage?.();
        break;
      case "place":
        this.rememberPlace(message.address);
        document.title = message.title;
        this.#retryTime = FIRST_RETRY;
        break;
      case "text":
        this.#goLive();
        this.#heard = message.number ?? this.#heard;
        this.#view.showText(message.text, message.number === null);
        break;
      case "outdated":
        this.#drop();
        location.reload();
        break;
      case "heartbeat":
        this.#post({ type: "alive" });
        break;
      case "too-late":
        this.#answered = this.#sent;
        this.#post({ type: "clock" });
        break;
      case "end":
        if (message.is_restarting) {
          this.#lose();
        } else {
          this.#drop();
          this.#rest();
          this.#view.showEnd();
        }
    }
  }

  #goLive() {
    if (!this.#isLive) {
      this.#isLive = true;
      this.#view.showTrouble("");
    }
  }

  #rest() {
    clearTimeout(this.#timer);
    this.#isAtRest = true;
    this.#view.showTrouble("");
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#isLive = false;
    this.#answered = this.#sent;
    if (this.#socket) {
      this.#socket.onopen = null;
      this.#socket.onmessage = null;
      this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
  }

  #lose() {
    this.#drop();
    if (this.#isAtRest) {
      return;
    }
    this.#view.showTrouble(say("trying-again", { reason: this.#trouble ?? say("lost") }));
    this.#setTimer(this.#retryTime, () => this.open());
    this.#retryTime = Math.min(2 * this.#retryTime, SLOWEST_RETRY);
    if (this.#unopened > 0) {
      this.#diagnose();
    }
  }

  /** The reason is shown if the next socket fails too, as the server may have just come back. */
  async #diagnose() {
    const reason = await whySocketFails();
    if (this.#unopened > 0) {
      this.#trouble = reason;
    }
  }

  /** Checks the connection when the page wakes, as a phone that has slept may hold one that is long dead. */
  #wake() {
    if (this.#isAtRest || document.hidden) {
      return;
    }
    if (this.#socket) {
      this.#expectMessageWithin(0);
    } else {
      this.open();
    }
  }

  /** @param {number} time */
  #expectMessageWithin(time) {
    if (this.#isLive && Date.now() + time < this.#timerDue) {
      this.#setTimer(time, () => this.#ping());
    }
  }

  #ping() {
    this.#post({ type: "ping" });
    this.#setTimer(WAIT_FOR_HEARTBEAT, () => this.#lose());
    // More input must not put this deadline off.
    this.#timerDue = 0;
  }

  /**
   * @param {number} time
   * @param {() => void} action
   */
  #setTimer(time, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, time);
    this.#timerDue = Date.now() + time;
  }
}
