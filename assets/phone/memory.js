// What this phone keeps from one visit to the next: its player, and the secret by which the game knows it.

const ITEM = "gloobz-1";

export function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function recall() {
  try {
    return JSON.parse(localStorage.getItem(ITEM)) ?? {};
  } catch {
    return {};
  }
}

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(ITEM, JSON.stringify(memory));
  } catch {
    // A browser that stores nothing still plays, until the page is reloaded.
  }
}

export const memory = { secret: newSecret(), name: "", character: "", ...recall() };
remember({});
