// Sends keys, pastes and composed text.
//
// A phone's keyboard and an input method write only into a field, so an unseen one has the focus while
// the game asks for text. Each change to it is sent as so many Backspaces and then the new text.

/**
 * The game's names for the keys that type nothing.
 * @type {Record<string, string | undefined>}
 */
const KEY_NAMES = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Escape: "Esc",
  Enter: "Enter",
  Tab: "Tab",
  Backspace: "Backspace",
  Delete: "Delete",
  Home: "Home",
  End: "End",
  PageUp: "PageUp",
  PageDown: "PageDown",
};

/** A phone says nothing of a Backspace in an empty field, so the field always begins with this. */
const PADDING = " ".repeat(32);
/** What `keyCode` is for a key that an input method has taken. */
const TAKEN_BY_INPUT_METHOD = 229;
/** With room to spare in the server's limit on a message. */
const MAX_PASTE = 16_001;

const segmenter = new Intl.Segmenter();

/**
 * @param {string} text
 * @returns {string[]} What one Backspace each would delete.
 */
function lettersOf(text) {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export class Keyboard {
  #field;
  #connection;
  /** What the field held when its changes were last sent. */
  #sent = PADDING;

  /**
   * @param {HTMLTextAreaElement} field
   * @param {import("./connection.js").Connection} connection
   */
  constructor(field, connection) {
    this.#field = field;
    this.#connection = connection;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("paste", (event) => this.#paste(event));
    field.addEventListener("input", () => this.#sendChange());
  }

  /** @param {number | null} share How far down the window text is being typed, if it is. */
  followCaret(share) {
    const wasTyping = !this.#field.hidden;
    if (share === null) {
      this.#field.blur();
      this.#field.hidden = true;
      return;
    }
    this.#field.style.top = `calc(${100 * share}% - 0.5rem)`;
    this.#field.hidden = false;
    if (!wasTyping) {
      this.#emptyField();
      this.#field.focus();
    }
  }

  /** Some phones open their keyboard only in answer to a tap. */
  reopen() {
    if (!this.#field.hidden) {
      this.#field.focus();
    }
  }

  #emptyField() {
    this.#field.value = PADDING;
    this.#sent = PADDING;
  }

  /**
   * @param {Event} event
   * @returns {boolean} Whether it is for the game, and not for one of the page's own controls.
   */
  #isForTheGame({ target }) {
    const isOnAControl = target instanceof Element && target.closest("a, form, dialog, details[open]") !== null;
    return !isOnAControl && !this.#connection.isAtRest;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const isComposing = event.isComposing || event.keyCode === TAKEN_BY_INPUT_METHOD;
    const isAltGraph = event.getModifierState("AltGraph") || (event.ctrlKey && event.altKey);
    const isTypedWithOption = event.altKey && !this.#field.hidden;
    const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && !isTypedWithOption);
    if (isComposing || (isShortcut && !isAltGraph) || !this.#isForTheGame(event)) {
      return;
    }
    const isCharacter = Array.from(event.key).length === 1;
    const name = event.key === "Tab" && event.shiftKey ? "Shift-Tab" : KEY_NAMES[event.key];
    const key = isCharacter ? event.key : name;
    if (key) {
      event.preventDefault();
      this.#emptyField();
      this.#connection.send({ type: "key", key });
    }
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    if (this.#isForTheGame(event)) {
      event.preventDefault();
      const text = event.clipboardData?.getData("text") ?? "";
      this.#connection.send({ type: "text", text: text.slice(0, MAX_PASTE).toWellFormed() });
    }
  }

  #sendChange() {
    const [typed, afterEnter] = this.#field.value.split("\n");
    const before = lettersOf(this.#sent);
    const after = lettersOf(typed);
    let kept = 0;
    while (kept < before.length && before[kept] === after[kept]) {
      kept += 1;
    }
    for (let deleted = kept; deleted < before.length; deleted += 1) {
      this.#connection.send({ type: "key", key: "Backspace" });
    }
    if (kept < after.length) {
      this.#connection.send({ type: "text", text: after.slice(kept).join("") });
    }
    this.#sent = typed;
    if (afterEnter !== undefined) {
      this.#connection.send({ type: "key", key: "Enter" });
    }
    if (afterEnter !== undefined || typed === "") {
      this.#emptyField();
    }
  }
}
