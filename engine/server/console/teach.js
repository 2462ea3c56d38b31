// Teaching: at one click where nothing else changes, and otherwise in a dialog that shows what would.

import { $, button, chip, element, fill, muted, onTyped, toast } from "./dom.js";
import { attempt, call, query } from "./server.js";
import { named, say } from "./words.js";

const dialog = $("teach");
const lessonsFor = (texts, target) => texts.map((text) => ({ text, ...target }));

export async function teachAtOnce(texts, { target, label }) {
  const found = await call("v1/lessons", { lessons: lessonsFor(texts, target) });
  if (found.saved) report(found);
  else confirm(found, label);
}

export async function undo(ids) {
  const { undone } = await call("v1/lessons/undo", { ids });
  toast(say("undone", { count: undone.length }), button(say("teach_again"), () => attempt(() => save(undone)), "button.link"));
  dispatchEvent(new Event("taught"));
}

async function save(lessons) {
  report(await call("v1/lessons", { lessons: lessons.map(({ id, ...lesson }) => lesson), save: "always" }));
  dialog.close();
}

function report({ lessons, also_mended }) {
  const done = say(lessons[0].ignore ? "ignored" : "taught", { count: lessons.length });
  const more = also_mended.length > 0 && say("taught_more", { count: also_mended.length });
  toast(done, more, button(say("undo"), () => attempt(() => undo(lessons.map((it) => it.id))), "button.link"));
  dispatchEvent(new Event("taught"));
}

// The page's own place for errors is behind the dialog.
async function inDialog(work) {
  const [error, controls] = ["p.failure", "fieldset"].map((it) => dialog.querySelector(it));
  [error.textContent, controls.disabled] = ["", true];
  await work().catch((it) => (error.textContent = it.message));
  controls.disabled = false;
}

function show(title, body, ...buttons) {
  const error = Object.assign(element("p.failure"), { role: "alert" });
  const heading = Object.assign(element("h2", title), { id: "teach-title" });
  const actions = element("div.actions", button(say("cancel"), () => dialog.close()), buttons);
  fill(dialog, element("fieldset", heading, element("div.body", body), error, actions));
  if (!dialog.open) dialog.showModal();
}

function changes(title, rows, withBefore) {
  const row = (it) => [
    element("div.title", it.text, it.case && muted(` ${it.case}`)),
    withBefore && element("div", muted(say("before")), it.before),
    element("div", muted(say("after")), it.after),
  ];
  return rows.length > 0 && element("div.changes", element("h4", say(title, { count: rows.length })), rows.map((it) => element("div.card", row(it))));
}

function confirm(found, label, back) {
  const { lessons, changed, in_vain, also_mended, checked, unchecked } = found;
  const isHarmless = !changed.length && !in_vain.length;
  const body = [
    element("ul", lessons.map((it) => element("li", it.text))),
    element("p", muted(say(lessons[0].answer ? "will_answer" : "will_mean")), element("strong", label)),
    element("div.warning", changes("would_change", changed, true), changes("in_vain", in_vain, false)),
    isHarmless && element("p.good", say(checked ? "no_changes" : "no_cases", { count: checked })),
    changes("also_mended", also_mended, false),
    unchecked.map((it) => element("p.muted", say("unchecked", { cause: it }))),
  ];
  const saving = button(say(isHarmless ? "save" : "save_anyway"), () => inDialog(() => save(lessons)), "button.primary");
  show(say("before_saving"), body, back && button(say("back"), back), saving);
  (isHarmless ? saving : dialog.querySelector(".actions button")).focus();
}

function field(tag, label, value = "", maxLength = 200) {
  return Object.assign(element(tag), { value, maxLength, ariaLabel: label, placeholder: label });
}

// `slot` is the one that the bot had asked for. With `isNew` it opens on the form for a new entry.
export function teachByHand(texts, { slot = "", isNew = false, given = "" } = {}) {
  const inputs = texts.map((it) => field("input", say("customer_words"), it));
  const [question, answer] = [field("input", say("question"), texts[0]), field("textarea", say("answer"), given, 2000)];
  const [search, choices] = [field("input", say("search_targets")), element("div.targets")];
  const typed = () => inputs.map((it) => it.value.trim()).filter(Boolean);
  const preview = (lessons, label) => inDialog(async () => confirm(await call("v1/lessons", { lessons, save: "never" }), label, draw));

  function choice({ target, label, answer }) {
    const kind = element("span.badge", named("kind", Object.keys(target).at(-1)));
    return button([kind, " ", label, answer && element("div.muted.line", answer)], () => preview(lessonsFor(typed(), target), label));
  }

  async function find() {
    const wanted = search.value.trim();
    const { likely, found } = await call(`console/targets?${query({ text: typed()[0]?.slice(0, 200), search: wanted, slot })}`);
    const all = [...found.filter((it) => it.target.slot === slot), ...likely, ...found];
    const distinct = new Map(all.map((it) => [JSON.stringify(it.target), it]));
    if (wanted === search.value.trim()) fill(choices, [...distinct.values()].map(choice), !distinct.size && element("p.muted", say("none_found")));
  }

  function addEntry() {
    const [text, given] = [question.value.trim(), answer.value.trim()];
    if (!text || !given) return (text ? answer : question).focus();
    preview([{ text, answer: given }, ...lessonsFor(typed(), { faq: text })], given);
  }

  function draw() {
    const tabs = [false, true].map((it) => chip(say(it ? "new_entry" : "existing"), it === isNew, () => ((isNew = it), draw())));
    const form = isNew ? [element("label", muted(say("question_hint")), question), element("label", muted(say("answer_hint")), answer)] : [search, choices];
    const body = [muted(say("words_hint")), inputs, element("div.chips", tabs), form];
    show(say("teach_title"), body, isNew && button(say("next"), addEntry, "button.primary"));
    (isNew ? answer : dialog.querySelector(".chips button")).focus();
  }

  const refresh = () => find().catch((it) => (dialog.querySelector("p.failure").textContent = it.message));
  onTyped(search, refresh);
  draw();
  refresh();
}
