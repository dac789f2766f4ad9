// A manager's taps. Each key holds its own order, with the ticket of the question that it was drawn for.
"use strict";

const ANSWER_MS = 4000;
const SETTLING_MS = 300;
let lastOrder = null, ticket = null, game = null, overdue = null, settling = null, tapsInDice = false;

function notify(words, mayInsist) {
  byId("notice").querySelector("p").textContent = words;
  byId("notice").hidden = !words;
  byId("insist").hidden = !mayInsist;
}

function send(order) {
  if (socket.readyState !== WebSocket.OPEN) return notify("That was not sent: the console is out of reach.");
  notify("");
  lastOrder = order;
  socket.send(JSON.stringify(order));
  clearTimeout(overdue);
  overdue = setTimeout(() => {
    if (!hasEnded && !isWithdrawn) say("Looking for the console…");
    connect();
  }, ANSWER_MS);
}

function takeVerdict(verdict) {
  clearTimeout(overdue);
  notify(verdict.words || "", verdict.may_insist);
  if (lastOrder.do !== "change") return;
  if (verdict.done) showTab("game");
  if (verdict.done || verdict.too_late) byId("sheet").hidden = true;
}

// A ticket begins with the number of its game. A new game opens on its first question.
function followGame() {
  const before = game;
  if (ticket) game = ticket.split("-")[0];
  if (!before || game === before) return;
  byId("sheet").hidden = true;
  showTab("game");
}

function followQuestion() {
  const asked = document.querySelector("[data-ticket]"), isMine = Boolean(asked && "turn" in asked.dataset);
  const tab = document.querySelector("[data-show=game]"), before = ticket;
  tab.textContent = isMine ? "Your turn" : "Game";
  tab.classList.toggle("gold", isMine);
  ticket = asked && asked.dataset.ticket;
  followGame();
  if (tapsInDice && byId("dice")) byId("dice").open = true;
  if (!before || ticket === before) return;
  if (tab.classList.contains("chosen")) showTab("game"); // which scrolls up to the result and the question
  // A thumb that was on its way to an old key, or a double tap, must not answer the new question.
  byId("ask").classList.add("settling");
  clearTimeout(settling);
  settling = setTimeout(() => byId("ask").classList.remove("settling"), SETTLING_MS);
}

onTap("[data-order]", (key) => {
  const order = JSON.parse(key.dataset.order);
  if (order.do === "change") order.picks = all("input:checked", byId("sheet")).map((input) => input.value);
  send(order);
});
onTap("#dice summary", () => (tapsInDice = !byId("dice").open)); // they stay out for one who uses them
onTap("#insist", () => send(Object.assign({}, lastOrder, { anyway: true })));
onTap("[data-close]", (key) => (key.closest("#sheet, #notice").hidden = true));
onTap("[data-sheet]", async (key) => {
  try {
    const reply = await fetch(`${base}/${key.dataset.sheet}`), text = await reply.text();
    notify(reply.ok ? "" : text);
    if (reply.ok) byId("sheet").innerHTML = text;
    byId("sheet").hidden = !reply.ok;
  } catch (error) {
    notify("The console is out of reach.");
  }
});
document.addEventListener("change", (event) => {
  const next = event.target.closest("fieldset").nextElementSibling;
  if (next) next.scrollIntoView({ behavior: "smooth" });
});
document.addEventListener("heard", (event) => (event.detail.verdict ? takeVerdict(event.detail.verdict) : followQuestion()));
followQuestion();
