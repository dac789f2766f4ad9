// Keeps a page in step with the console. The console makes every part; this only puts each in its place.
"use strict";

const ENDED = 1001, WITHDRAWN = 4001;
const SILENCE_MS = 25000; // the console speaks at least every ten seconds
const RETRY_MS = 1500, RETRY_AFTER_END_MS = 5000;
const base = document.body.dataset.base;
const byId = (id) => document.getElementById(id);
const all = (selector, within = document) => Array.from(within.querySelectorAll(selector));
let socket = null, watchdog = null, hasEnded = false, isWithdrawn = false;

function say(trouble) {
  byId("trouble").textContent = trouble;
  byId("trouble").hidden = !trouble;
}

function reconnectIn(ms) {
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, ms);
}

function connect() {
  if (isWithdrawn) return;
  if (socket) {
    socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = new WebSocket(`ws://${location.host}${document.body.dataset.live}`);
  socket.onmessage = (event) => hear(JSON.parse(event.data));
  socket.onclose = (event) => lose(event.code);
  reconnectIn(SILENCE_MS);
}

function hear(message) {
  hasEnded = false;
  say("");
  reconnectIn(SILENCE_MS);
  for (const name in message.parts) byId(name).innerHTML = message.parts[name];
  document.dispatchEvent(new CustomEvent("heard", { detail: message }));
}

// It goes on trying after sharing has ended, so that a TV that was left on joins the next evening's game.
function lose(code) {
  if (code === WITHDRAWN) return withdraw();
  if (code === ENDED) hasEnded = true;
  say(hasEnded ? "Sharing has ended." : "Looking for the console…");
  reconnectIn(hasEnded ? RETRY_AFTER_END_MS : RETRY_MS);
  // A socket is not told why it was refused, and the link may have been withdrawn while the phone slept.
  fetch(base, { method: "HEAD" }).then((reply) => reply.status === 404 && withdraw(), () => {});
}

function withdraw() {
  isWithdrawn = true;
  say("This link has been withdrawn. Scan the new code on the console.");
  all("body > :not(#trouble)").forEach((element) => element.remove());
}

function showTab(name) {
  const tabs = all("[data-tab]");
  if (!tabs.some((tab) => tab.dataset.tab === name)) name = "game";
  tabs.forEach((tab) => (tab.hidden = tab.dataset.tab !== name));
  all("[data-show]").forEach((key) => key.classList.toggle("chosen", key.dataset.show === name));
  history.replaceState(null, "", name === "game" ? location.pathname : `#show-${name}`);
  all("main").forEach((main) => (main.scrollTop = 0));
}

function onTap(selector, action) {
  document.addEventListener("click", (event) => {
    const key = event.target.closest(selector);
    if (key) action(key);
  });
}

onTap("[data-show]", (key) => showTab(key.dataset.show));
onTap("#full-screen", () => (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()));
// A phone that wakes may hold a socket that is dead and does not know it.
document.addEventListener("visibilitychange", () => document.hidden || connect());
window.addEventListener("online", connect);
showTab(location.hash.replace("#show-", ""));
connect();
