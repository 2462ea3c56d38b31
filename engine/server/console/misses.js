// What the bot missed, in groups, each with the ways to teach it.

import { $, button, chip, element, fill, linkTo, muted, shortTime } from "./dom.js";
import { attempt, loader, query } from "./server.js";
import { teachAtOnce, teachByHand } from "./teach.js";
import { named, say } from "./words.js";

const MOST = 1000;
const PROPOSED = ["picked", "model"];

let limit = 20;
let only = "";
const unticked = new Set(); // so that teaching one group does not tick the others' boxes again

export const load = loader(() => `v1/misses?${query({ limit, only })}`, draw);

function context({ before, reply, taken, conversation, number, time }) {
  const link = Object.assign(element("a", say("open_conversation")), { href: `${linkTo(conversation)}&entry=${number}` });
  return element(
    "div.context",
    before && element("div", muted(say("bot_had_said")), before),
    reply && element("div", muted(say("bot_replied")), reply),
    taken && element("div", muted(say("taken_for")), taken),
    element("div", muted(shortTime(time)), " ", link),
  );
}

function wording(it, at) {
  const box = Object.assign(element("input"), { type: "checkbox", checked: !unticked.has(it.text), value: it.text });
  box.addEventListener("change", () => unticked[box.checked ? "delete" : "add"](it.text));
  const shown = Object.assign(context(it), { hidden: at > 0 });
  const toggle = button(say("its_context"), () => (toggle.ariaExpanded = !(shown.hidden = !shown.hidden)), "button.link");
  toggle.ariaExpanded = at === 0;
  return element("li", element("div.head", element("label", box, element("span", it.text, it.count > 1 && muted(` ×${it.count}`))), toggle), shown);
}

function group({ text, count, kinds, proposal, guesses, wordings }) {
  const card = element("fieldset.miss");
  const slot = wordings.find((it) => it.slot)?.slot;
  const withTicked = (work) => (event) => {
    if (event.detail > 1) return; // the second click of a double click may land on the next group
    attempt(async () => {
      const texts = [...card.querySelectorAll("input:checked")].map((it) => it.value);
      if (!texts.length) throw new Error(say("tick_one"));
      card.disabled = true;
      await Promise.resolve(work(texts)).finally(() => (card.disabled = false));
    });
  };
  const quick = (it, name) => button(say(name ? "it_means" : "it_may_mean", it), withTicked((texts) => teachAtOnce(texts, it)), name);
  const marks = Object.keys(kinds).map((it) => element(PROPOSED.includes(it) ? "span.badge.done" : "span.badge.clarify", named("miss", it)));
  fill(
    card,
    element("h3", element("span.count", say("times", { count })), element("span", text)),
    element("div.meta", marks),
    element("ul", wordings.map(wording)),
    element(
      "div.actions",
      proposal && quick(proposal, "button.primary"),
      guesses.map((it) => quick(it)),
      button(say("choose"), withTicked((texts) => teachByHand(texts, { slot }))),
      button(say("new_entry"), withTicked((texts) => teachByHand(texts, { slot, isNew: true }))),
      button(say("ignore"), withTicked((texts) => teachAtOnce(texts, { target: { ignore: true }, label: say("ignore") }))),
    ),
  );
  return card;
}

function draw({ misses, total, incomplete }) {
  const more = () => ((limit = Math.min(MOST, 2 * limit)), attempt(load));
  fill(
    $("misses"),
    element("div.chips", ["", "proposed", "corrected"].map((it) => chip(named("only", it || "all"), it === only, () => ((only = it), attempt(load))))),
    element("p.lead", say(total ? "misses_lead" : "no_misses", { count: total })),
    incomplete && element("p.muted", say("incomplete")),
    misses.map(group),
    misses.length < Math.min(total, MOST) && element("p", button(say("more"), more)),
  );
}
