// Turns pointers, wheels and keys into signals, and keeps them from SDL, which would count a tap
// twice, take a cancelled touch for a release, and swallow what is typed into fields.
import { isFaulty } from "./loading_screen.js";
import { isField, trapTab } from "./mirror.js";
import { send, sendNow } from "./signals.js";

const NAMED_KEYS = /^(Enter|Escape|Backspace|Delete|Home|End|Page(Up|Down)|Arrow\w+)$/;
const WHEEL_UNITS = [1, 32, 400]; // pixels, lines and pages

let held = null; // the last event of the pointer that is down

const onTable = (event) => event.target.id === "canvas";
const pointer = (phase, event) => ["Pointer", phase, event.clientX, event.clientY, event.pointerType !== "mouse"];

function capture(types, listener) {
  for (const type of types.split(" ")) addEventListener(type, listener, { capture: true, passive: false });
}

export function cancelPointer() {
  if (held) send(...pointer("cancel", held));
  held = null;
}

function onPointerDown(event) {
  if (!onTable(event) || event.button !== 0) return;
  // A new first finger proves that the last one lifted, whether or not the browser said so.
  if (event.isPrimary && event.pointerType === held?.pointerType) cancelPointer();
  if (held) return;
  held = event;
  event.target.focus({ preventScroll: true }); // in a frame, keys go elsewhere without this
  if (event.isTrusted) event.target.setPointerCapture(event.pointerId);
  send(...pointer("down", event));
}

function onPointerMove(event) {
  if (held?.pointerId === event.pointerId) held = event;
  else if (held || event.pointerType !== "mouse") return;
  send(...pointer("move", event));
}

function onPointerUp(event) {
  if (held?.pointerId !== event.pointerId) return;
  held = null;
  sendNow(...pointer("up", event));
}

function onWheel(event) {
  if (!onTable(event) || event.ctrlKey) return;
  event.preventDefault();
  const unit = WHEEL_UNITS[event.deltaMode];
  send("Wheel", event.clientX, event.clientY, event.deltaX * unit, event.deltaY * unit);
}

function onKeyDown(event) {
  const { key = "", target } = event;
  if (isFaulty() || event.ctrlKey || event.altKey || event.metaKey || event.isComposing) return;
  if (key === "Tab") return trapTab(event);
  const isOurs = isField(target)
    ? key === "Escape" || (key === "Enter" && target.tagName === "INPUT")
    : key.length === 1 || NAMED_KEYS.test(key);
  if (!isOurs) return;
  event.preventDefault(); // or Enter and Space would also click the focused node
  if (event.repeat && !key.startsWith("Arrow")) return;
  sendNow("Key", key.length === 1 ? key.toLowerCase() : key, event.shiftKey);
}

export function listenForInput() {
  capture("pointerdown", onPointerDown);
  capture("pointermove", onPointerMove);
  capture("pointerup", onPointerUp);
  capture("pointercancel", (event) => held?.pointerId === event.pointerId && cancelPointer());
  capture("wheel", onWheel);
  capture("keydown", onKeyDown);
  capture("keyup", (event) => event.key === " " && !isField(event.target) && !isFaulty() && event.preventDefault());
  // These would select, zoom, open a menu, or click whatever a tap has just put under the finger.
  capture("touchstart touchend contextmenu gesturestart", (event) => {
    if (onTable(event) && event.cancelable) event.preventDefault();
  });
  capture("keydown keypress keyup wheel mousedown mousemove mouseup touchstart touchmove touchend", (event) => {
    event.stopPropagation();
  });
  addEventListener("blur", cancelPointer);
  document.addEventListener("visibilitychange", cancelPointer);
  document.documentElement.addEventListener("mouseleave", () => held || send("Pointer", "move", -1, -1, false));
}
