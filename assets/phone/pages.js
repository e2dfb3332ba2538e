// Draws each kind of page that the game sends, and those that come before or between links.

import { make, sprite } from "./dom.js";
import { memory } from "./memory.js";

const LONGEST_NAME = 24;
const CODE_DIGITS = 6;
const NAV_ART = {
  up: "ui/arrow-up",
  left: "ui/arrow-left",
  right: "ui/arrow-right",
  down: "ui/arrow-down",
  ok: "ui/tick",
  back: "ui/cross",
  extra: "ui/sparkle",
  pause: "ui/pause",
};

const span = (name, ...children) => make("span", { class: name }, ...children);
const navButton = (nav, words) => make("button", { "data-nav": nav, "aria-label": words[nav] }, sprite(NAV_ART[nav]));

function header({ page, bars }, words) {
  const { name, art, score } = page.who;
  const lit = [1, 2, 3].map((bar) => make("i", { class: bar <= bars && "on" }));
  return make(
    "header",
    {},
    span("who", sprite(art), make("bdi", {}, name), score !== null && make("b", {}, score)),
    make("h1", { class: page.tone, role: "status" }, sprite(page.icon), span("", page.title)),
    make("span", { class: "bars", role: "img", "aria-label": words[`bars${Math.max(bars, 1)}`] }, lit),
    page.pauses && navButton("pause", words),
  );
}

function footer(buttons) {
  const button = (each) => {
    const attributes = { class: each.tone, "data-action": each.do || null, disabled: !each.do };
    return make("button", attributes, sprite(each.icon), span("", each.label));
  };
  return buttons.length > 0 && make("footer", {}, buttons.map(button));
}

function notice(page) {
  return make("section", { class: "notice" }, sprite("gloobz/round-blink"), make("p", {}, page.text));
}

function roll(page) {
  const row = ({ name, art, score }, index) => {
    const parts = [sprite(art), make("bdi", {}, name)];
    const ranked = score === null ? parts : [span("rank", index + 1), ...parts, make("b", {}, score)];
    return make("li", { "aria-current": index === page.own && "true" }, ranked);
  };
  return make("section", { class: "roll" }, make("ol", { class: "tiles" }, page.people.map(row)));
}

function remote(page, words) {
  const verb = (nav) => make("button", { "data-nav": nav }, sprite(NAV_ART[nav]), span("", words[nav]));
  return make(
    "section",
    { class: "remote" },
    make("div", { class: "arrows" }, ["up", "left", "right", "down"].map((nav) => navButton(nav, words))),
    make("div", { class: "verbs" }, ["back", "extra", "ok"].map(verb)),
  );
}

function joining(page, words) {
  const face = ({ id, name, art, taken }) => {
    const attributes = { "data-character": id, "aria-label": name, "aria-pressed": String(id === page.character) };
    return make("button", { ...attributes, disabled: taken }, sprite(art));
  };
  const field = { name: "name", maxlength: LONGEST_NAME, autocomplete: "nickname", enterkeyhint: "done", dir: "auto" };
  return make(
    "section",
    { class: "joining" },
    make("input", { ...field, value: memory.name, placeholder: words.name, "aria-label": words.name }),
    make("div", { class: "faces", role: "group", "aria-label": words.character }, page.faces.map(face)),
  );
}

function keys(page) {
  const key = ({ control, label, art, tone, mark, used }) => {
    const attributes = { "data-control": control, class: tone, "aria-label": `${label} ${mark}`.trim() };
    return make("button", { ...attributes, "aria-disabled": !used && "true" }, sprite(art), span("mark", mark));
  };
  return make("section", { class: "keys" }, page.keys.map(key));
}

function calling(page) {
  const call = (name) => {
    const { control, label, art } = page[name];
    return make("button", { "data-call": name, "data-presses": control }, sprite(art), span("", label));
  };
  return make("section", { class: "calling" }, call("more"), call("less"));
}

function tile(each, attributes) {
  return make(
    "button",
    { class: "tile", "data-action": each.do || null, "aria-disabled": !each.do && "true", ...attributes },
    sprite(each.art),
    each.number !== null && span("number", each.number),
    span("words", make("b", {}, each.label), each.text !== "" && span("", each.text)),
    each.chosen && span("chosen", sprite("ui/tick")),
  );
}

function hand(page, words) {
  const onTable = ({ label, art }) => make("span", { role: "img", "aria-label": label }, sprite(art));
  const total = (name) =>
    make("b", { class: name, role: "img", "aria-label": `${words[name]} ${page[name]}` }, page[name]);
  const answers = page.answers.map((each) => tile(each));
  const card = (each) => tile(each, { "data-card": each.name, "aria-pressed": String(each.chosen) });
  const peeked = page.peeked.map((each) => tile(each));
  const asking = answers.length > 0;
  return make(
    "section",
    { class: "hand" },
    make(
      "div",
      { class: "fight" },
      make("div", { class: "table" }, page.table.map(onTable)),
      page.attack !== null && make("div", { class: "totals" }, total("attack"), sprite("ui/shield"), total("defence")),
      make("p", { role: "status" }, page.note),
    ),
    make(
      "div",
      // A new list for each question, so that it opens scrolled to its answers.
      { class: "tiles", "data-key": asking ? page.step : "" },
      asking && make("div", { class: "answers", role: "group", "aria-label": page.title }, answers),
      make("div", { class: "cards", role: "group", "aria-label": words.hand }, page.cards.map(card)),
      peeked.length > 0 && make("div", { class: "peeked" }, make("h2", {}, words.peeked), peeked),
    ),
  );
}

const BODIES = { notice, roll, remote, joining, keys, calling, hand };

/** The game's page. */
export function drawShown(shown, words) {
  const { page } = shown;
  const body = BODIES[page.kind](page, words);
  body.dataset.key = page.kind;
  return make("main", { "data-page": page.kind }, header(shown, words), body, footer(page.buttons));
}

/** Without the link no new drawing can be fetched, so this shows one that the page has had. */
export function drawLost(shown, words) {
  const parts = [sprite(shown.page.who.art), make("h2", {}, words.lost), make("p", {}, words.lostAdvice)];
  return make("main", { "data-page": "lost" }, make("div", { class: "notice", role: "alert" }, parts));
}

/** Before the game has sent a page, or after it has said goodbye for a `reason`. */
export function drawOutside(reason, words, triedCode) {
  const asksCode = reason === "wrong" || reason === "throttled" || reason === "removed";
  const field = { name: "code", inputmode: "numeric", autocomplete: "off", maxlength: CODE_DIGITS + 1 };
  const said = reason === "wrong" && !triedCode ? "" : words[reason ?? "connecting"];
  return make(
    "main",
    { "data-page": reason ?? "connecting" },
    make(
      "form",
      { class: "notice", "data-key": "outside" },
      sprite("ui/logo"),
      make("p", { role: "alert" }, said),
      asksCode && make("label", {}, words.code, make("input", field)),
      reason !== null && make("button", { class: "good" }, reason === "elsewhere" ? words.retry : words.join),
    ),
  );
}
