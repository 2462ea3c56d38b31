// The page's behaviour. Addresses are relative, so that it works wherever the app is mounted.

import { button, element, exchange, state, why } from "./views.js";

const $ = (id) => document.getElementById(id);
const fill = (id, parts) => $(id).replaceChildren(...element("div", parts).childNodes);
const randomId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, it) => id + it.toString(36), "");
const conversation = () => $("conversation").value;
const route = (action) => `v1/conversations/${encodeURIComponent(conversation())}/${action}`;

const REFRESH = 2000; // milliseconds, to follow a conversation that goes on elsewhere

let view = { entries: [], tasks: [], examples: [] };
let selected = null; // an entry's number, or null for the latest
let unanswered = null; // a message that failed, which keeps its id when it is sent again
let queue = Promise.resolve();
let loads = 0;

async function call(path, body) {
  const headers = { "Content-Type": "application/json" };
  const token = $("token").value.trim();
  if (token) headers.Authorization = `Bearer ${token}`;
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) });
  if (response.status === 401) {
    showSettings(true);
    throw new Error(token ? "The server does not accept this token." : "This server needs its token.");
  }
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error?.message ?? `The server answered ${response.status}.`);
  return answer;
}

function showSettings(shown) {
  $("settings").hidden = !shown;
  $("toggle").setAttribute("aria-expanded", shown);
}

// One at a time, so that messages typed quickly arrive in order.
function attempt(work) {
  queue = queue.then(work).then(
    () => ($("error").hidden = true),
    (error) => Object.assign($("error"), { hidden: false, textContent: error.message }),
  );
}

function settings() {
  const now = $("now").value.trim() || undefined;
  try {
    return { now, context: $("context").value.trim() ? JSON.parse($("context").value) : undefined };
  } catch (error) {
    throw new Error(`The context is not JSON: ${error.message}`);
  }
}

async function load() {
  const own = ++loads;
  const fresh = await call(`inspector/view?conversation=${encodeURIComponent(conversation())}`);
  if (own !== loads || JSON.stringify(fresh) === JSON.stringify(view)) return;
  view = fresh;
  draw();
}

function draw() {
  const latest = view.entries.at(-1);
  $("domain").textContent = view.label;
  $("download").disabled = !latest;
  fill("log", view.entries.map((entry) => exchange(entry, () => select(entry.number))));
  const options = latest ? (view.entries.findLast((it) => it.kind !== "slots" || it.turn.reply)?.turn?.options ?? []) : view.examples;
  fill("options", options.map((text) => button(text, () => send(text))));
  fill("state", state(view));
  $("handoff").hidden = !view.handoff_until;
  $("handoff").firstChild.textContent = `A person has it, until ${view.handoff_until?.slice(11, 16)} if the customer stays silent.`;
  select(selected);
  if (selected === null) $("log").scrollTop = $("log").scrollHeight;
}

function select(number) {
  const entry = view.entries.find((it) => it.number === number) ?? view.entries.at(-1);
  selected = entry === view.entries.at(-1) ? null : number;
  view.entries.forEach((it, at) => $("log").children[at].setAttribute("aria-current", it === entry));
  fill("why", why(entry));
}

function send(text) {
  const url = $("attachment").value.trim();
  if (!text.trim() && !url) return;
  attempt(async () => {
    const message = { text, message_id: unanswered?.text === text ? unanswered.message_id : randomId() };
    try {
      await call(route("messages"), { ...message, ...settings(), attachments: url ? [{ type: "image", url }] : [] });
    } catch (error) {
      unanswered = message;
      $("text").value ||= text;
      throw error;
    }
    $("attachment").value = "";
    unanswered = selected = null;
    await load();
  });
  $("text").focus();
}

async function download() {
  // The server keeps no context, so the page adds its own.
  const line = JSON.stringify({ ...(await call(route("case"))), context: settings().context });
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([`${line}\n`], { type: "application/jsonl" }));
  link.download = `${conversation()}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function open(id) {
  $("conversation").value = id || `inspector-${randomId()}`;
  history.replaceState(null, "", `#${new URLSearchParams({ conversation: conversation() })}`);
  unanswered = selected = null;
  attempt(load);
}

const openLinked = () => open(new URLSearchParams(location.hash.slice(1)).get("conversation"));

$("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = $("text").value;
  $("text").value = "";
  send(text);
});
$("conversation").addEventListener("change", () => open(conversation().trim()));
$("new").addEventListener("click", () => open());
$("token").addEventListener("change", () => attempt(load));
$("toggle").addEventListener("click", () => showSettings($("settings").hidden));
$("download").addEventListener("click", () => attempt(download));
$("resume").addEventListener("click", () => attempt(() => call(route("resume"), settings()).then(load)));
addEventListener("hashchange", openLinked);
setInterval(() => {
  const idle = document.hidden || !$("error").hidden || document.activeElement === $("conversation");
  if (!idle) load().catch(() => {}); // the user's next step reports it
}, REFRESH);
openLinked();
