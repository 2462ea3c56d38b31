// Draws a conversation's entries and its state.

import { button, element, muted, part, plain, shortTime } from "./dom.js";
import { attempt, call, query } from "./server.js";
import { named, say } from "./words.js";

const VALUES = ["name", "date", "time", "count", "number", "money", "ordinal"];
const NAMES = ["task", "slot"];
const WEB_ADDRESS = /^https?:\/\//i;

export function marked(entry, withKinds) {
  const trace = entry.turn?.trace;
  if (!trace?.text) return [entry.text?.replace(/ \[#[0-9a-f]{8}\]$/, "")]; // a button's tag
  const letters = [...trace.text]; // offsets count code points
  const parts = [];
  let at = 0;
  for (const span of trace.spans.filter((it) => it.end > it.start)) {
    if (span.start < at) continue;
    const group = VALUES.includes(span.kind) ? "value" : NAMES.includes(span.kind) ? "name" : span.kind === "cue" ? "cue" : "other";
    const words = letters.slice(span.start, span.end).join("");
    const mark = element(`mark.${group}`, withKinds ? element("ruby", words, element("rt", named("span", span.kind))) : words);
    mark.title = named("span", span.kind);
    parts.push(letters.slice(at, span.start).join(""), mark);
    at = span.end;
  }
  return [...parts, letters.slice(at).join("")];
}

export function badges(turn) {
  if (turn.reply === null && !turn.messages) return [element("span.badge.handoff", say("bot_silent"))];
  const miss = turn.trace.signals?.miss;
  const kinds = new Set(turn.events.map((it) => (it.outcome === "unknown" ? "unknown" : it.type)));
  return [
    miss ? element("span.badge.clarify", named("miss", miss)) : element(`span.badge.${turn.route}`, named("route", turn.route)),
    [...kinds].map((it) => element(`span.badge.${it}`, named("event", it))),
  ];
}

// Nothing is loaded from an address until it is clicked, and then in a tab of its own.
function link(url, text) {
  if (!WEB_ADDRESS.test(url ?? "")) return text;
  return Object.assign(element("a", text), { href: url, title: url, target: "_blank", rel: "noopener noreferrer" });
}

const picture = (url, title) => url && element("div.picture", link(url, title ? say("picture_of", { title }) : say("picture")));
const item = (it) => [element("div.title", link(it.url, it.title)), it.text && element("div.muted", it.text), picture(it.picture)];

const PARTS = {
  text: (it) => element("div", it.text),
  picture: (it) => picture(it.url, it.title),
  link: (it) => element("div", link(it.url, it.title || it.url)),
  card: (it) => element("div.card", item(it)),
  list: (it) => element("ol", it.items.map((one) => element("li", item(one)))),
};

// Buttons stand under the log, since only the latest can be pressed.
function drawn({ reply, parts }) {
  const shown = (parts ?? []).filter((it) => it.type !== "buttons");
  return shown.length && shown.every((it) => it.type in PARTS) ? shown.map((it) => PARTS[it.type](it)) : reply;
}

// The photos that the store holds, by reference, once they have been asked for.
const photos = new Map();

function photo(conversation, entry, reference) {
  const image = () => Object.assign(element("img.photo"), { src: photos.get(reference), alt: say("picture") });
  const fetchIt = async (node) => {
    photos.set(reference, (await call(`console/picture?${query({ conversation, entry: entry.number, reference })}`)).url);
    node.replaceWith(image());
  };
  return photos.has(reference) ? image() : button(say("show_picture"), (event) => attempt(() => fetchIt(event.target)));
}

function attachment(conversation, entry, { type, id, title, text, url }) {
  if (url?.startsWith("inline:")) return element("div", photo(conversation, entry, url));
  if (type === "image" && WEB_ADDRESS.test(url)) return picture(url);
  const words = [id, title, text, url].filter(Boolean).map((it) => it.slice(0, 120));
  return element("div.file", `${type}: ${words.join(" · ")}`);
}

function opening(conversation, entry) {
  if (entry.kind === "message" || entry.kind === "track") return element("div.bubble.user", marked(entry, false), (entry.attachments ?? []).map((it) => attachment(conversation, entry, it)));
  if (entry.kind === "undelivered") return element("div.host.failure", say("not_delivered", entry));
  return element("div.host", named("entry", entry.by_person ? `${entry.kind}_by_person` : entry.kind), entry.slots && `: ${plain(entry.slots)}`);
}

// `select` is told whether the reasons were asked for, which on a phone are on a screen of their own.
export function exchange(conversation, entry, select) {
  const turn = entry.turn;
  const reply = turn ? drawn(turn) : entry.text;
  const ask = button(say("why"), (event) => (event.stopPropagation(), select(true)), "button.link.narrow");
  const node = element(
    "article",
    opening(conversation, entry),
    reply && element(turn || !entry.by_person ? "div.bubble.bot" : "div.bubble.person", reply),
    element("div.meta", muted(shortTime(entry.time)), turn && [badges(turn), ask]),
  );
  node.tabIndex = 0;
  node.addEventListener("click", () => select(false));
  node.addEventListener("keydown", (event) => event.key === "Enter" && select(false));
  return node;
}

function slotRow(slot) {
  const source = slot.words ? say(slot.rule === "model" ? "words_by_model" : "words", slot) : slot.rule;
  return element(
    slot.fresh ? "tr.fresh" : "tr",
    element("th", slot.label, element("div.muted", slot.name !== slot.label && slot.name)),
    element("td", slot.value ?? element("span.missing", say(slot.asked ? "being_asked" : "missing")), element("div.muted", source)),
  );
}

function taskCard(task) {
  const notes = task.notes.map((note) => element("tr", element("th", muted(say("note"))), element("td", note)));
  return element(
    `div.task.${task.status}${task.focus ? ".focus" : ""}`,
    element("h3", task.label, muted(`${task.intent} #${task.id}`), element(`span.badge.${task.status}`, named("status", task.status))),
    element("table", task.slots.map(slotRow), notes),
  );
}

export function summaryForAgent(summary) {
  return Object.entries({ why: [], ...summary }).map(([key, lines]) => lines.length > 0 && [muted(named("summary", key)), lines.map((it) => element("div", it))]);
}

export function state(view) {
  const pairs = (values = {}) => Object.entries(values).map(([name, value]) => `${name} = ${plain(value)}`);
  const handoff = view.handoff_until && view.entries.flatMap((it) => it.turn?.events ?? []).findLast((it) => it.type === "handoff");
  return [
    handoff && element("div.brief", part(say("for_agent"), summaryForAgent(handoff.summary))),
    view.tasks.length ? view.tasks.map(taskCard) : element("p.muted", say("no_tasks")),
    part(say("known"), pairs(view.known)),
    part(say("carried"), pairs(view.carried)),
    part(say("rewrite"), [view.rewrite]),
    part(say("summary_todo"), view.summary?.todo ?? []),
  ];
}
