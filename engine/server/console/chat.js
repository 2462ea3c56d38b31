// One conversation: following it, answering it as a person, and trying the bot as a customer.

import { $, button, element, fill, linkTo, saveFile, shortTime } from "./dom.js";
import { attempt, bot, call, loader, query, randomId, stored } from "./server.js";
import { exchange, state } from "./transcript.js";
import { why } from "./why.js";
import { say } from "./words.js";

const TRIAL = "try-"; // how the ids of this page's own conversations start
const NOTHING = { entries: [], tasks: [] };
const NEEDS = ["unknown", "undelivered", "failed", "waiting"]; // a person, the most pressing first
const NEAR_THE_END = 60; // pixels

export let opened = ""; // the conversation on show, whatever is being typed into its box
let view = null; // until it has loaded
let visit = 0;
let selected = null; // an entry's number, or null for the latest
let sending = []; // messages on their way
let failed = null; // the last that did not arrive, which keeps its id when it is sent again
let queue = Promise.resolve();
const drafts = new Map(); // by conversation, so that what was typed for one customer never goes to another

const route = (action, id = opened) => `v1/conversations/${encodeURIComponent(id)}/${action}`;
const roleKey = () => stored(`role:${opened}`);
// Someone else's conversation is answered, and never spoken into as its customer by mistake.
const role = () => sessionStorage.getItem(roleKey()) ?? (view?.id && !opened.startsWith(TRIAL) ? "person" : "customer");
const clock = () => (role() === "customer" && !isNaN(Date.parse($("now").value)) ? $("now").value.trim() : "");

export const load = loader(
  () => `console/view?${query({ conversation: opened, now: clock(), visit })}`,
  (found) => {
    const isFirst = view === null;
    view = found;
    draw(isFirst);
  },
);

export function open(id, entry) {
  $("conversations").dataset.pane = id ? "chat" : "list";
  if (id === opened && id ? !entry : !id && opened) return;
  drafts.set(opened, $("text").value);
  opened = $("conversation").value = id || TRIAL + randomId();
  $("text").value = drafts.get(opened) ?? "";
  [view, selected, visit] = [null, entry, visit + 1];
  draw();
}

export function draw(isFirst = false) {
  const { entries, tasks } = view ?? NOTHING;
  const [log, own] = [$("log"), sending.filter((it) => it.id === opened)];
  const [top, wasAtEnd] = [log.scrollTop, log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END];
  fill(
    log,
    entries.map((entry) => exchange(opened, entry, (isAsked) => select(entry.number, isAsked))),
    own.map(onItsWay),
    view && !entries.length && !own.length && element("p.notice", say(opened.startsWith(TRIAL) ? "try_hint" : "no_such_conversation")),
  );
  fill($("state"), state(view ?? { tasks }));
  drawControls(entries);
  select(selected);
  log.scrollTop = wasAtEnd || isFirst ? log.scrollHeight : top;
  if (isFirst && selected) log.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
}

function onItsWay({ text, role }) {
  return element("div.sending", element(role === "person" ? "div.bubble.person" : "div.bubble.user", text), element("div.host", say("sending")));
}

function drawControls(entries) {
  const isCustomer = role() === "customer";
  const asking = entries.findLast((it) => it.kind !== "slots" || it.turn.reply)?.turn;
  const buttons = asking?.buttons ?? (entries.length ? (asking?.options ?? []) : bot.examples).map((title) => ({ title, payload: title }));
  fill($("options"), view && isCustomer && buttons.map(({ title, payload }) => button(title, (event) => press(event, payload))));
  for (const input of $("roles").querySelectorAll("input")) input.checked = input.value === role();
  $("roles").hidden = !view?.id;
  $("trial").hidden = !isCustomer;
  $("unposted").hidden = isCustomer || bot.posts_replies || view?.has_channel;
  $("in-force").textContent = [$("now").value, $("context").value].filter((it) => it.trim()).join(" · ");
  $("text").placeholder = say(isCustomer ? "type_as_customer" : "type_as_person");
  $("download").disabled = !entries.length;
  const needs = NEEDS.find((it) => view?.marks?.includes(it) && !(it === "waiting" && view.with_person));
  $("attention").hidden = !needs;
  $("attention").firstChild.textContent = needs ? say(`needs_${needs}`) : "";
  $("handoff").hidden = !view?.handoff_until;
  $("resume").hidden = !view?.with_person;
  if (view?.handoff_until) $("handoff").firstChild.textContent = say(view.with_person ? "with_person" : "lapsed", { time: shortTime(view.handoff_until) });
}

function select(number, isAsked = false) {
  const { entries } = view ?? NOTHING;
  const entry = entries.find((it) => it.number === number) ?? entries.at(-1);
  if (view) selected = entry === entries.at(-1) ? null : number;
  entries.forEach((it, at) => $("log").children[at].setAttribute("aria-current", it === entry));
  const shown = JSON.stringify([opened, entry]);
  if (select.shown !== shown) fill($("why"), why(entry)); // or a part that is being read would fold up
  select.shown = shown;
  if (!isAsked) return;
  $("conversations").dataset.pane = "details";
  $("why-part").scrollIntoView();
}

// The second click of a double click may land on the next question's button, which is drawn in the same place.
function press(event, payload) {
  if (event.detail <= 1) send(payload);
}

function trialSettings({ now, context }) {
  try {
    return { now: now.trim() || undefined, context: context.trim() ? JSON.parse(context) : undefined };
  } catch (error) {
    throw new Error(say("bad_context", { cause: error.message }));
  }
}

const typedSettings = () => ({ now: $("now").value, context: $("context").value });

// One at a time, so that messages typed quickly arrive in order. Each goes where, and as whom, it was typed.
function inTurn(work) {
  queue = queue.then(() => attempt(work));
}

function send(text) {
  const message = { id: opened, role: role(), text, url: role() === "customer" ? $("attachment").value.trim() : "", ...typedSettings() };
  if (!text.trim() && !message.url) return;
  sessionStorage.setItem(roleKey(), message.role);
  if (!location.hash.includes("conversation=")) history.replaceState(null, "", linkTo(opened));
  $("attachment").value = "";
  sending.push(message);
  draw();
  $("log").scrollTop = $("log").scrollHeight;
  inTurn(() => deliver(message).finally(() => ((sending = sending.filter((it) => it !== message)), draw())));
  $("text").focus();
}

async function deliver(message) {
  const { id, text, url } = message;
  const message_id = failed?.text === text && failed.id === id ? failed.message_id : randomId();
  try {
    if (message.role === "person") await call(route("replies", id), { text, message_id, by_person: true });
    else await call(route("messages", id), { text, message_id, ...trialSettings(message), attachments: url ? [{ type: "image", url }] : [] });
  } catch (error) {
    failed = { id, text, message_id };
    if (id !== opened) drafts.set(id, [text, drafts.get(id)].filter(Boolean).join("\n"));
    else [$("text").value, $("attachment").value] = [[text, $("text").value].filter(Boolean).join("\n"), $("attachment").value || url];
    throw error;
  }
  failed = selected = null;
  await load();
}

function handBack() {
  // With the entry's number for an id, a second click gives it back once.
  const own = role() === "person" ? { by_person: true } : trialSettings(typedSettings());
  const [path, message_id] = [route("resume"), `console-${view.entries.at(-1)?.number}`];
  inTurn(() => call(path, { ...own, message_id }).then(load));
}

async function download(id) {
  // The server keeps no context, so the page adds its own.
  const context = role() === "customer" ? trialSettings(typedSettings()).context : undefined;
  const line = JSON.stringify({ ...(await call(route("case", id))), context });
  saveFile(`${id}.jsonl`, new Blob([`${line}\n`], { type: "application/jsonl" }));
}

$("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!view) return; // as whom it would go is not known yet
  const text = $("text").value;
  $("text").value = "";
  send(text);
});
// Safari reports the Enter that picks an input method's word only by its code.
$("text").addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  $("composer").requestSubmit();
});
$("roles").addEventListener("change", (event) => (sessionStorage.setItem(roleKey(), event.target.value), draw()));
$("conversation").addEventListener("change", () => (location.hash = linkTo($("conversation").value.trim() || TRIAL + randomId())));
$("new").addEventListener("click", () => (location.hash = linkTo(TRIAL + randomId())));
$("download").addEventListener("click", () => inTurn(download.bind(null, opened)));
$("handled").addEventListener("click", () => attempt(() => call(route("handled"), {}).then(load)));
$("resume").addEventListener("click", () => attempt(handBack));
for (const it of document.querySelectorAll("button[data-pane]")) it.addEventListener("click", () => ($("conversations").dataset.pane = it.dataset.pane));
for (const input of [$("now"), $("context")]) {
  input.value = sessionStorage.getItem(stored(input.id)) ?? "";
  input.addEventListener("input", () => (sessionStorage.setItem(stored(input.id), input.value), drawControls((view ?? NOTHING).entries)));
}
