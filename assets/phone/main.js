// Joins the screen to the link: shows what the game sends, and sends what is touched.

import { LIT, patch } from "./dom.js";
import { Link, fetchWords } from "./link.js";
import { memory, newSecret, remember } from "./memory.js";
import { drawLost, drawOutside, drawShown } from "./pages.js";

// Buttons that act as a finger lands. The rest wait for it to lift, so that a list can be scrolled.
const INSTANT = "[data-control], [data-call], [data-nav]";
const LEAST_LIT_MS = 120;
// A stamp further than this from the present is a browser's mistake.
const OLDEST_STAMP_MS = 1000;
// A link that is back sooner than this is not worth a word.
const TELL_LOST_AFTER_MS = 300;
const HIDDEN_PX = 20;
const LONGEST_KEY = 100;

const state = { words: {}, shown: null, reason: null, lost: false, key: "", triedCode: false };
const tab = newSecret();
let lostTimer = null;

const link = new Link({
  hello: () => ({ type: "hello", key: state.key, tab, ...memory }),
  words: (words) => update({ words }),
  lost() {
    // A browser makes six requests at a time, and drawings that hang would take them all.
    for (const image of document.images) if (!image.complete) image.removeAttribute("src");
    lostTimer ??= setTimeout(() => update({ lost: true }), TELL_LOST_AFTER_MS);
  },
  message(message) {
    if (message.type === "show") show(message);
    else if (message.type === "buzz") navigator.vibrate?.(message.ms);
    else if (message.reason === "again") link.open();
    else if (message.type === "bye") leave(message.reason);
  },
});

function update(changes) {
  Object.assign(state, changes);
  const { words, shown } = state;
  document.documentElement.lang = words.language ?? "en";
  if (shown) document.documentElement.style.setProperty("--seat", `rgb(${shown.page.who.color})`);
  const draw = state.lost ? drawLost : drawShown;
  const fresh = shown ? draw(shown, words) : drawOutside(state.reason, words, state.triedCode);
  const before = ownRow();
  patch(document.querySelector("main"), fresh);
  // Only when the row has moved, so that a list stays where a finger has left it.
  if (ownRow() !== before) ownRow()?.scrollIntoView({ block: "center" });
  markMore();
}

function ownRow() {
  return document.querySelector("[aria-current]");
}

/** Phones hide their scroll bars, so an arrow says that a list goes on. */
function markMore() {
  const list = document.querySelector(".tiles");
  list?.parentElement.toggleAttribute("data-more", list.scrollHeight - list.scrollTop - list.clientHeight > HIDDEN_PX);
}

function show(shown) {
  clearTimeout(lostTimer);
  lostTimer = null;
  link.timed = shown.page.timed;
  // If this fails the link has gone, and the next one brings the words.
  if (shown.language !== state.words.language) fetchWords().then((words) => update({ words }), () => {});
  update({ shown, reason: null, lost: false, triedCode: false });
}

function leave(reason) {
  link.close();
  update({ shown: null, reason });
}

function enter(key) {
  state.key = key.slice(0, LONGEST_KEY);
  link.open();
}

function press(button, event) {
  const now = performance.now();
  const trusted = event.timeStamp <= now && now - event.timeStamp < OLDEST_STAMP_MS;
  const { control, presses, nav } = button.dataset;
  const at = trusted ? event.timeStamp : now;
  if (nav) link.send({ type: "steer", nav });
  else link.send({ type: "touch", control: control ?? presses, at, step: state.shown.page.step });
}

function light(button, pointer) {
  const until = performance.now() + LEAST_LIT_MS;
  const lifted = new AbortController();
  const putOut = (event) => {
    if (event.pointerId !== pointer) return;
    lifted.abort();
    setTimeout(() => button.removeAttribute(LIT), until - performance.now());
  };
  button.setAttribute(LIT, "");
  for (const kind of ["pointerup", "pointercancel"]) addEventListener(kind, putOut, { signal: lifted.signal });
}

function introduce(changes) {
  remember(changes);
  link.send({ type: "introduce", name: memory.name, character: memory.character });
}

addEventListener("pointerdown", (event) => {
  const button = event.target.closest(INSTANT);
  if (!button) return;
  press(button, event);
  light(button, event.pointerId);
});

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button || !state.shown) return;
  const { action, character } = button.dataset;
  // A keyboard or a screen reader clicks with no finger.
  if (button.matches(INSTANT) && event.detail === 0) press(button, event);
  if (character) introduce({ character });
  // The character that was offered is now this phone's own.
  if (action && state.shown.page.kind === "joining") introduce({ character: state.shown.page.character });
  if (action) link.send({ type: "choose", do: action, step: state.shown.page.step });
});

addEventListener("input", (event) => {
  // Half of a two-part letter, left by the length limit, is not text that JSON readers take.
  if (event.target.name === "name") remember({ name: event.target.value.replace(/\p{Surrogate}/gu, "") });
});
addEventListener("change", (event) => event.target.name === "name" && introduce({}));
addEventListener("keydown", (event) => event.key === "Enter" && event.target.name === "name" && event.target.blur());

addEventListener("submit", (event) => {
  event.preventDefault();
  const code = event.target.elements.code;
  state.triedCode = Boolean(code);
  enter(code ? code.value.replace(/\D/g, "") : state.key);
});

// iOS zooms and selects in spite of the style sheet, unless these are stopped.
addEventListener("touchstart", (event) => event.target.closest(INSTANT) && event.preventDefault(), { passive: false });
addEventListener("gesturestart", (event) => event.preventDefault());
addEventListener("contextmenu", (event) => event.target.matches("input") || event.preventDefault());

addEventListener("scroll", markMore, { capture: true });
addEventListener("resize", markMore);
document.fonts.addEventListener("loadingdone", markMore);

// A drawing that a blip cut short is asked for again with the next page.
addEventListener("error", (event) => event.target.removeAttribute?.("src"), { capture: true });

const wake = () => link.wanted && !document.hidden && link.open();
document.addEventListener("visibilitychange", wake);
addEventListener("pageshow", (event) => event.persisted && wake());
addEventListener("online", wake);
addEventListener("hashchange", () => enter(location.hash.slice(1)));

update({});
enter(location.hash.slice(1));
