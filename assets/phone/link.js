// The link to the game: a socket, or plain requests if none will open. It finds the game again after any gap.

import { newSecret } from "./memory.js";

const TIMED_TICK_MS = 20;
// Often enough that the radio never dozes.
const USUAL_TICK_MS = 100;
// Each plain request costs the game a connection.
const POLLED_TICK_MS = 40;
const SILENCE_MS = 1000;
const KNOCK_EVERY_MS = 250;
const KNOCK_PATIENCE_MS = 1400;
const MOST_IN_A_REQUEST = 6;

function overSocket(hear, fail) {
  const socket = new WebSocket(`ws://${location.host}/socket`);
  const early = [];
  socket.onopen = () => socket.send(JSON.stringify(early));
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = fail;
  return {
    shortestTick: 0,
    busy: () => socket.readyState !== WebSocket.OPEN,
    send(message) {
      if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify([message]));
      else early.push(message);
    },
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
}

function overRequests(hear, fail) {
  const path = `/poll/${newSecret()}`;
  const closing = new AbortController();
  const waiting = [];
  let busy = false;
  // One request at a time, so that no tick overtakes a press.
  async function call() {
    busy = true;
    try {
      while (waiting.length) {
        const headers = { "X-Gloobz": encodeURIComponent(JSON.stringify(waiting.splice(0, MOST_IN_A_REQUEST))) };
        const response = await fetch(path, { headers, cache: "no-store", signal: closing.signal });
        hear(await response.json());
      }
      busy = false;
    } catch {
      if (!closing.signal.aborted) fail();
    }
  }
  return {
    shortestTick: POLLED_TICK_MS,
    busy: () => busy,
    send(message) {
      waiting.push(message);
      if (!busy) call();
    },
    close: () => closing.abort(),
  };
}

/** The page's text in the game's language. An answer also shows that the game can be reached. */
export async function fetchWords() {
  const patience = new AbortController();
  setTimeout(() => patience.abort(), KNOCK_PATIENCE_MS);
  const response = await fetch("/words.json", { cache: "no-store", signal: patience.signal });
  return response.json();
}

export class Link {
  /** `page` gives `hello()`, and is told of `words(words)`, each `message(message)`, and `lost()`. */
  constructor(page) {
    this.page = page;
    this.timed = false;
    this.wanted = false;
    this.carrier = null;
    this.carry = overSocket;
    this.answered = this.socketHasWorked = false;
    this.heardAt = this.tickedAt = this.knockedAt = -Infinity;
    setInterval(() => this.step(), TIMED_TICK_MS);
  }

  /** Begin afresh. After a sleep a dead socket can look open, and the clock has stood still. */
  open() {
    this.close();
    this.wanted = true;
    this.knock();
  }

  close() {
    this.wanted = false;
    this.carrier?.close();
    this.carrier = this.echo = null;
  }

  send(message) {
    this.carrier?.send(message);
  }

  step() {
    const now = performance.now();
    if (!this.carrier) {
      if (this.wanted && now - this.knockedAt >= KNOCK_EVERY_MS) this.knock();
    } else if (now - this.heardAt > SILENCE_MS) {
      this.fail();
    } else {
      const every = Math.max(this.timed ? 0 : USUAL_TICK_MS, this.carrier.shortestTick);
      if (now - this.tickedAt >= every - TIMED_TICK_MS / 2) this.tick();
    }
  }

  tick() {
    // A tick that had to wait would look like a slow trip, and one must not overtake a touch that is waiting.
    if (this.carrier.busy() || navigator.scheduling?.isInputPending?.()) return;
    this.tickedAt = performance.now();
    this.carrier.send({ type: "tick", at: this.tickedAt, echo: this.echo });
    this.echo = null;
  }

  // Browsers slow down a page whose sockets keep failing, so a plain request goes first.
  async knock() {
    this.knockedAt = performance.now();
    const words = await fetchWords().catch(() => null);
    if (!words || !this.wanted || this.carrier) return;
    this.page.words(words);
    this.heardAt = performance.now();
    this.answered = false;
    try {
      this.carrier = this.carry((messages) => this.hear(messages), () => this.fail());
      this.carrier.send(this.page.hello());
    } catch {
      this.fail();
    }
  }

  hear(messages) {
    this.heardAt = performance.now();
    this.answered = true;
    this.socketHasWorked ||= this.carry === overSocket;
    for (const message of messages) {
      if (message.type === "ping") this.echo = [message.at, this.heardAt];
      else this.page.message(message);
    }
  }

  fail() {
    // A socket is tried next unless this was one that never answered, or none ever has.
    const socketFailed = this.carry === overSocket && !this.answered;
    this.carry = socketFailed || !this.socketHasWorked ? overRequests : overSocket;
    this.close();
    this.wanted = true;
    this.page.lost();
  }
}
