// The page's behaviour. Addresses are relative, so that it works wherever the app is mounted.

import { button, element, exchange, state, why } from "./views.js";

const $ = (id) => document.getElementById(id);
const fill = (id, parts) => $(id).replaceChildren(...element("div", parts).childNodes);
const randomId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, it) => id + it.toString(36), "");
const conversation = () => opened;
const route = (action, id = conversation()) => `v1/conversations/${encodeURIComponent(id)}/${action}`;

const REFRESH = 2000; // milliseconds, to follow a conversation that goes on elsewhere

let view = { entries: [], tasks: [], examples: [] };
let opened = ""; // the conversation on show, whatever is being typed into its box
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

function settings(now = $("now").value, context = $("context").value) {
  try {
    return { now: now.trim() || undefined, context: context.trim() ? JSON.parse(context) : undefined };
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
  const asking = view.entries.findLast((it) => it.kind !== "slots" || it.turn.reply)?.turn;
  const buttons = asking?.buttons ?? (latest ? (asking?.options ?? []) : view.examples).map((title) => ({ title, payload: title }));
  fill("options", buttons.map(({ title, payload }) => button(title, (event) => press(event, payload))));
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

// The second click of a double click may land on the next question's button, which is drawn in the same place.
function press(event, payload) {
  if (event.detail <= 1) send(payload);
}

// A message may wait behind a slow one. It goes where, and as whom, it was typed.
function send(text) {
  const url = $("attachment").value.trim();
  if (!text.trim() && !url) return;
  const [id, now, context] = [conversation(), $("now").value, $("context").value];
  $("attachment").value = "";
  attempt(async () => {
    const isRetry = unanswered?.text === text && unanswered.id === id;
    const message = { text, message_id: isRetry ? unanswered.message_id : randomId() };
    try {
      await call(route("messages", id), { ...message, ...settings(now, context), attachments: url ? [{ type: "image", url }] : [] });
    } catch (error) {
      unanswered = { ...message, id };
      if (id === conversation()) {
        $("text").value ||= text;
        $("attachment").value ||= url;
      }
      throw error;
    }
    unanswered = selected = null;
    await load();
  });
  $("text").focus();
}

async function download(id) {
  // The server keeps no context, so the page adds its own.
  const line = JSON.stringify({ ...(await call(route("case", id))), context: settings().context });
  const link = element("a");
  link.href = URL.createObjectURL(new Blob([`${line}\n`], { type: "application/jsonl" }));
  link.download = `${id}.jsonl`;
  link.click();
  URL.revokeObjectURL(link.href);
}

function open(id) {
  opened = $("conversation").value = id || `inspector-${randomId()}`;
  fill("options", []); // they belong to the conversation before
  view = { ...view, label: null };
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
$("conversation").addEventListener("change", () => open($("conversation").value.trim()));
$("new").addEventListener("click", () => open());
$("token").addEventListener("change", () => attempt(load));
$("toggle").addEventListener("click", () => showSettings($("settings").hidden));
$("download").addEventListener("click", () => attempt(download.bind(null, conversation())));
$("resume").addEventListener("click", () => {
  const path = route("resume");
  attempt(() => call(path, settings()).then(load));
});
addEventListener("hashchange", openLinked);
setInterval(() => {
  const idle = document.hidden || !$("error").hidden || document.activeElement === $("conversation");
  if (!idle) load().catch(() => {}); // the user's next step reports it
}, REFRESH);
openLinked();
