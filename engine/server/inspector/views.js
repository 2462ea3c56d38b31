// Builds what the page shows. Text only ever becomes text nodes, so nothing that a user typed is read as HTML.

const VALUES = ["name", "date", "time", "count", "number", "money", "ordinal"];
const NAMES = ["task", "slot"];
const HOST = { slots: "The host set slots", resume: "The host ended the handoff", reply: "Someone else replied" };
const NOTES = ["error", "rejected", "verdict", "retries", "put_back", "unchecked"];
const WEB_ADDRESS = /^https?:\/\//i;

export function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export function button(text, onClick, name = "button") {
  const node = element(name, text);
  node.type = "button";
  node.addEventListener("click", onClick);
  return node;
}

const plain = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const muted = (text) => element("span.muted", text);

function marked(entry, withKinds) {
  const trace = entry.turn?.trace;
  if (!trace?.text) return [entry.text?.replace(/ \[#[0-9a-f]{8}\]$/, "")]; // a button's tag
  const letters = [...trace.text]; // offsets count code points
  const parts = [];
  let at = 0;
  for (const span of trace.spans.filter((it) => it.end > it.start)) {
    if (span.start < at) continue;
    const group = VALUES.includes(span.kind) ? "value" : NAMES.includes(span.kind) ? "name" : span.kind === "cue" ? "cue" : "other";
    const words = letters.slice(span.start, span.end).join("");
    const mark = element(`mark.${group}`, withKinds ? element("ruby", words, element("rt", span.kind)) : words);
    mark.title = span.kind;
    parts.push(letters.slice(at, span.start).join(""), mark);
    at = span.end;
  }
  return [...parts, letters.slice(at).join("")];
}

function badges(turn) {
  const events = turn.events.map((it) => element(`span.badge.${it.type}`, it.outcome === "unknown" ? "outcome unknown" : it.type));
  return [element(`span.badge.${turn.route}`, turn.route), events];
}

// Nothing is loaded from an address until it is clicked, and then in a tab of its own.
function link(url, text) {
  if (!WEB_ADDRESS.test(url ?? "")) return text;
  return Object.assign(element("a", text), { href: url, title: url, target: "_blank", rel: "noopener noreferrer" });
}

const picture = (url, title) => url && element("div.picture", link(url, title ? `Picture: ${title}` : "Picture"));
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

function attachment({ type, id, title, text, url }) {
  const words = [id, title, text, url].filter(Boolean).map((it) => it.slice(0, 120));
  return element("div.file", `${type}: ${words.join(" · ")}`);
}

export function exchange(entry, select) {
  const turn = entry.turn;
  const files = (entry.attachments ?? []).map(attachment);
  const said =
    entry.kind in HOST
      ? element("div.host", HOST[entry.kind], entry.slots && `: ${plain(entry.slots)}`)
      : element("div.bubble.user", marked(entry, false), files);
  const reply = entry.kind === "reply" ? entry.text : drawn(turn);
  const node = element(
    "article",
    said,
    reply && element("div.bubble.bot", reply),
    turn && element("div.meta", badges(turn), muted(turn.trace.rules.map((it) => it.name).join(", "))),
  );
  node.tabIndex = 0;
  node.addEventListener("click", select);
  node.addEventListener("keydown", (event) => event.key === "Enter" && select());
  return node;
}

function slotRow(slot) {
  const source = slot.words ? `“${slot.words}”${slot.rule === "model" ? ", read by a model" : ""}` : slot.rule;
  return element(
    slot.fresh ? "tr.fresh" : "tr",
    element("th", slot.label, element("div.muted", slot.name !== slot.label && slot.name)),
    element(
      "td",
      slot.value ?? element("span.missing", slot.asked ? "being asked" : "missing"),
      element("div.muted", source),
    ),
  );
}

function taskCard(task) {
  const notes = task.notes.map((note) => element("tr", element("th", muted("note")), element("td", note)));
  return element(
    `div.task.${task.status}${task.focus ? ".focus" : ""}`,
    element("h3", task.label, muted(`${task.intent} #${task.id}`), element(`span.badge.${task.status}`, task.status)),
    element("table", task.slots.map(slotRow), notes),
  );
}

function part(title, items) {
  const rows = items.filter(Boolean).map((it) => element("li", it));
  return rows.length ? [element("h4", title), element("ul", rows)] : [];
}

export function state(view) {
  const pairs = (values = {}) => Object.entries(values).map(([name, value]) => `${name} = ${plain(value)}`);
  return [
    view.tasks.length ? view.tasks.map(taskCard) : element("p.muted", "No tasks yet."),
    part("Known to the host", pairs(view.known)),
    part("Carried to the next task", pairs(view.carried)),
    part("Rewrite", [view.rewrite]),
    part("To do", view.summary?.todo ?? []),
  ];
}

function command({ op, task, slot, value, words, rule, refused, intent, text }) {
  const what = [op, task && `#${task}`, intent, text, slot, value !== undefined && `= ${plain(value)}`];
  const why = [words && `from “${words}”`, rule && `(${rule})`].filter(Boolean).join(" ");
  return [
    element("code", what.filter(Boolean).join(" ")),
    " ",
    muted(why),
    refused && element("span.badge.failed", `refused: ${refused}`),
  ];
}

const percent = (share) => `${Math.round(100 * share)}%`;

function weighed(features = {}, sign = 1) {
  const signed = (weight) => (weight > 0 ? `+${weight}` : `${weight}`);
  return Object.entries(features).map(([name, weight]) => element("div.muted", `${signed(sign * weight)} ${name}`));
}

function reading({ probability, steps, features }) {
  const step = ({ act, task, slot, value }) => [act, task, slot && `${slot} = ${plain(value)}`].filter(Boolean).join(" ");
  return [`${percent(probability)} `, element("code", steps.map(step).join("; ") || "no change"), weighed(features)];
}

function confidence(sure, { probability, signs }) {
  const verdict = `${sure ? "Sure" : "Not sure"}: ${percent(1 - probability)} likely to be wholly right`;
  return [verdict, !sure && weighed(signs, -1)];
}

function modelCall(call) {
  const tokens = call.prompt_tokens && `${call.prompt_tokens} + ${call.completion_tokens} tokens`;
  const cost = [call.model, tokens, call.seconds && `${call.seconds} s`].filter(Boolean).join(", ");
  const notes = NOTES.filter((key) => call[key]?.length).map((key) => element("div", `${key}: ${plain(call[key])}`));
  const messages = [...(call.prompt ?? []), ...(call.answer ? [{ role: "answer", content: call.answer }] : [])];
  const texts = messages.map(({ role, content }) => {
    const node = element("details", element("summary", role), element("pre", content));
    node.open = role !== "system"; // it is long, and the same every time
    return node;
  });
  return [element("code", call.job), " ", muted(cost), notes, texts];
}

export function why(entry) {
  if (!entry?.turn) return [element("p.muted", "Send or pick a message to see how it was read.")];
  const { trace, summary } = entry.turn;
  const named = (name, words) => [element("code", name), ` ${words}`];
  return [
    element("p.reading", marked(entry, true)),
    element("div.meta", badges(entry.turn)),
    part("What changed", summary.changed.length ? summary.changed : [muted("Nothing")]),
    part("Rules that fired", trace.rules.map((it) => named(it.name, it.words))),
    part("Commands", trace.commands.map(command)),
    part("Readings", (trace.readings ?? []).map(reading)),
    part("Matches", (trace.matches ?? []).map((it) => named(`${Math.round(it.probability * 100)}% ${it.kind}`, it.name))),
    part("Confidence", [trace.suspicion && confidence(entry.turn.sure, trace.suspicion)]),
    part("Doubts", trace.doubts.map((it) => named(it.reason, it.words))),
    part("Actions and checks", trace.calls.map((it) => named(`${it.name} (${it.kind})`, plain(it.result)))),
    part("Model calls", trace.model.length ? trace.model.map(modelCall) : [muted("None")]),
  ];
}
