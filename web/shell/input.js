// Turns pointers, wheels and keys into signals, and keeps them from SDL, which would count a tap
// twice, take a cancelled touch for a release, and swallow what is typed into fields.
import { isFaulty } from "./loading_screen.js";
import { isField, trapTab } from "./mirror.js";
import { send, sendNow } from "./signals.js";

const NAMED_KEYS = /^(Enter|Escape|Backspace|Delete|Home|End|Page(Up|Down)|Arrow\w+)$/;
const WHEEL_UNITS = [1, 32, 400]; // pixels, lines and pages
const COMPOSING = 229; // Safari's only sign that an Enter belongs to an input method

const CLICK_DELAY = 400; // milliseconds within which a click belongs to the tap before it

const pressed = new Map(); // by id, the last event of each pointer that is down
const entered = new Map(); // by id, the element that each pointer is over
let releasedAt = -Infinity;

const isNode = (element) => Boolean(element.closest?.("#mirror")) && !isField(element);
const onTable = ({ target }) => target.id === "canvas" || isNode(target);

/** A screen reader's click can come with a press of its own, by a pointer that never entered the node. */
const isScreenReaders = ({ target, pointerId }) => isNode(target) && entered.get(pointerId) !== target;

function pointer(phase, { clientX, clientY, pointerType, pointerId }) {
  const isTouch = pointerType !== "mouse";
  return ["Pointer", phase, clientX, clientY, isTouch, isTouch ? pointerId : 0];
}

function capture(types, listener) {
  for (const type of types.split(" ")) addEventListener(type, listener, { capture: true, passive: false });
}

function cancelOne({ pointerId }) {
  if (pressed.has(pointerId)) send(...pointer("cancel", pressed.get(pointerId)));
  pressed.delete(pointerId);
}

export function cancelPointer() {
  pressed.forEach(cancelOne);
}

function onPointerDown(event) {
  if (!onTable(event) || event.button !== 0 || isScreenReaders(event)) return;
  // A new first finger proves that the others lifted, whether or not the browser said so.
  if (event.isPrimary) pressed.forEach((old) => old.pointerType === event.pointerType && cancelOne(old));
  pressed.set(event.pointerId, event);
  const canvas = document.getElementById("canvas");
  canvas.focus({ preventScroll: true }); // in a frame, keys go elsewhere without this
  if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
  send(...pointer("down", event));
}

function onPointerMove(event) {
  if (pressed.has(event.pointerId)) pressed.set(event.pointerId, event);
  else if (event.pointerType !== "mouse") return;
  send(...pointer("move", event));
}

function onPointerUp(event) {
  if (!pressed.delete(event.pointerId)) return;
  releasedAt = event.timeStamp;
  sendNow(...pointer("up", event));
}

/** The game has heard the tap itself, so a node must not act on its click too. */
function onClick(event) {
  const followsTap = event.isTrusted && event.timeStamp - releasedAt < CLICK_DELAY;
  if (followsTap && isNode(event.target)) event.stopPropagation();
}

function onWheel(event) {
  if (!onTable(event) || event.ctrlKey) return;
  event.preventDefault();
  const unit = WHEEL_UNITS[event.deltaMode];
  send("Wheel", event.clientX, event.clientY, event.deltaX * unit, event.deltaY * unit);
}

/** The top row gives digits on any layout, and a letter of another script is named by its place. */
function nameOfKey({ key = "", code = "", shiftKey }) {
  const isDigit = /^Digit\d$/.test(code) && !shiftKey;
  const isOtherScript = /^Key[A-Z]$/.test(code) && /[^ -~]/.test(key);
  if (isDigit || isOtherScript) return code.at(-1).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

function onKeyDown(event) {
  const { target } = event;
  const key = nameOfKey(event);
  if (isFaulty() || event.ctrlKey || event.altKey || event.metaKey) return;
  if (event.isComposing || event.keyCode === COMPOSING) return;
  if (key === "Tab") return trapTab(event);
  const isOurs = isField(target)
    ? key === "Escape" || (key === "Enter" && target.tagName === "INPUT")
    : key.length === 1 || NAMED_KEYS.test(key);
  if (!isOurs) return;
  event.preventDefault(); // or Enter and Space would also click the focused node
  if (event.repeat && !key.startsWith("Arrow")) return;
  sendNow("Key", key, event.shiftKey);
}

export function listenForInput() {
  capture("pointerover", (event) => entered.set(event.pointerId, event.target));
  capture("pointerout", (event) => entered.delete(event.pointerId));
  capture("pointerdown", onPointerDown);
  capture("click", onClick);
  // This would move the focus to the node, as if the keyboard were in use.
  capture("mousedown", (event) => isNode(event.target) && (pressed.size || event.button) && event.preventDefault());
  capture("pointermove", onPointerMove);
  capture("pointerup", onPointerUp);
  capture("pointercancel", cancelOne);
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
  document.documentElement.addEventListener("mouseleave", () => pressed.size || send("Pointer", "move", -1, -1, false));
}
