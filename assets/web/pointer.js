// Sends what a mouse, a pen or a finger does on the canvas.

/** The pixels of scrolling that count as one notch of a wheel. */
const NOTCH = 40;
const RIGHT_BUTTON = 2;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("./painter.js").Painter} painter
 * @param {import("./connection.js").Connection} connection
 */
export function followPointer(canvas, painter, connection) {
  let isPressed = false;
  let lastCell = { x: -1, y: -1 };
  let scrolled = 0;

  /**
   * @param {string} gesture
   * @param {MouseEvent} event
   * @returns {boolean} Whether it was sent.
   */
  function send(gesture, event) {
    lastCell = painter.cellAt(event);
    return connection.send({ type: "pointer", gesture, ...lastCell });
  }

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button === RIGHT_BUTTON) {
      send("right-press", event);
    } else if (event.isPrimary && event.button === 0) {
      canvas.setPointerCapture(event.pointerId);
      isPressed = send("press", event);
    }
  });
  canvas.addEventListener("pointermove", (event) => {
    const { x, y } = painter.cellAt(event);
    if (!event.isPrimary || (x === lastCell.x && y === lastCell.y)) {
      return;
    }
    if (isPressed) {
      send("drag", event);
    } else if (event.pointerType === "mouse") {
      send("hover", event);
    }
  });
  canvas.addEventListener("pointerup", (event) => {
    if (isPressed && event.isPrimary) {
      isPressed = false;
      send("release", event);
    }
  });
  canvas.addEventListener("pointercancel", () => {
    isPressed = false;
  });
  canvas.addEventListener(
    "wheel",
    (event) => {
      const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      scrolled += isInPixels ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
      if (Math.abs(scrolled) >= NOTCH && !event.ctrlKey) {
        send(scrolled < 0 ? "scroll-up" : "scroll-down", event);
        scrolled = 0;
      }
    },
    { passive: true },
  );
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A press would take the focus from the typing field, and close a phone's keyboard.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());
}
