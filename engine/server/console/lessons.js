// What the bot has been taught, and taking it back.

import { $, button, element, fill, muted, onTyped } from "./dom.js";
import { attempt, loader } from "./server.js";
import { teachByHand, undo } from "./teach.js";
import { named, say } from "./words.js";

const KINDS = ["intent", "faq", "value", "answer", "ignore"];
const SHOWN = 200;

let all = [];
const rows = element("div");
const search = Object.assign(element("input"), { type: "search", placeholder: say("search_lessons"), ariaLabel: say("search_lessons") });

export const load = loader(() => "v1/lessons", ({ lessons }) => ((all = lessons.toSorted((a, b) => b.stale - a.stale)), draw()));

function row(lesson) {
  const kind = KINDS.find((it) => lesson[it]);
  const meaning = [lesson.answer ?? lesson.label ?? (!lesson.ignore && lesson[kind]), lesson.stale && element("div.failure", say("stale"))];
  const change = () => teachByHand([lesson.text], { isNew: kind === "answer", given: lesson.answer });
  return element(
    "div.lesson",
    element("div", element("div.title", lesson.text), element("div", element("span.badge", named("kind", kind)), " ", meaning), muted(lesson.date)),
    button(say("change"), change),
    button(say("undo"), (event) => event.detail <= 1 && attempt(() => undo([lesson.id]))),
  );
}

function draw() {
  const wanted = search.value.trim().toLowerCase();
  const found = all.filter((it) => [it.text, it.label, it.answer].join("\n").toLowerCase().includes(wanted));
  fill(
    rows,
    element("p.lead", say(all.length ? "lessons_lead" : "no_lessons", { count: all.length })),
    found.slice(0, SHOWN).map(row),
    found.length > SHOWN && element("p.muted", say("lessons_cut", { count: SHOWN })),
  );
}

onTyped(search, draw);
fill($("lessons"), element("div.bar", search, button(say("add_lesson"), () => teachByHand([""]))), rows);
