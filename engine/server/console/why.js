// Explains one turn: what came of it first, and then how it was read.

import { button, element, muted, part, plain } from "./dom.js";
import { bot } from "./server.js";
import { teachByHand } from "./teach.js";
import { badges, marked, summaryForAgent } from "./transcript.js";
import { named, say } from "./words.js";

const NOTES = ["error", "rejected", "verdict", "retries", "put_back", "unchecked"];

function command({ op, task, slot, value, words, rule, refused, intent, text }) {
  const what = [op, task && `#${task}`, intent, text, slot, value !== undefined && `= ${plain(value)}`];
  const why = [words && say("from_words", { words }), rule && `(${rule})`].filter(Boolean).join(" ");
  return [
    element("code", what.filter(Boolean).join(" ")),
    " ",
    muted(why),
    refused && element("span.badge.failed", say("refused", { reason: refused })),
  ];
}

const percent = (share) => `${Math.round(100 * share)}%`;

function weighed(features = {}, sign = 1) {
  const signed = (weight) => (weight > 0 ? `+${weight}` : `${weight}`);
  return Object.entries(features).map(([name, weight]) => element("div.muted", `${signed(sign * weight)} ${name}`));
}

function reading({ probability, steps, features }) {
  const step = ({ act, task, slot, value }) => [act, task, slot && `${slot} = ${plain(value)}`].filter(Boolean).join(" ");
  return [`${percent(probability)} `, element("code", steps.map(step).join("; ") || say("nothing")), weighed(features)];
}

function confidence(sure, { probability, signs }) {
  const verdict = say(sure ? "sure" : "not_sure", { chance: percent(1 - probability) });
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

function happening(event) {
  const about = event.question ?? bot.intents[event.intent] ?? event.intent ?? (event.reason && named("cause", event.reason));
  const name = named("event", event.outcome === "unknown" ? "unknown" : event.type);
  return about ? say("pair", { name, value: about }) : name;
}

const coded = (name, words) => [element("code", name), ` ${words}`];

function actionCall({ name, kind, result, error }) {
  return [coded(`${name} (${kind})`, plain(result)), error && element("div.failure", error)];
}

export function why(entry) {
  if (!entry?.turn) return [element("p.muted", say("pick_a_message"))];
  const { trace, summary, events, tasks } = entry.turn;
  const opened = trace.commands.filter((it) => it.op === "open" && !it.refused).map((it) => ({ type: "opened", intent: it.intent }));
  const filled = trace.commands.some((it) => it.op === "set" && !it.refused) && !summary.changed.length && tasks.length > 0;
  const changes = [...opened.map(happening), ...summary.changed, ...(filled ? [entry.turn.rewrite] : []), ...events.map(happening)];
  const handoff = events.find((it) => it.type === "handoff");
  return [
    element("p.reading", marked(entry, true)),
    element("div.meta", badges(entry.turn), trace.text && button(say("teach_this"), () => teachByHand([trace.text]), "button.link")),
    part(say("what_changed"), changes.length ? changes : [muted(say("nothing"))]),
    part(say("for_agent"), handoff ? summaryForAgent(handoff.summary) : []),
    part(say("calls"), trace.calls.map(actionCall)),
    part(say("matches"), (trace.matches ?? []).map((it) => coded(`${percent(it.probability)} ${named("kind", it.kind)}`, bot.intents[it.name] ?? it.name))),
    part(say("confidence"), [trace.suspicion && confidence(entry.turn.sure, trace.suspicion)]),
    part(say("doubts"), trace.doubts.map((it) => coded(it.reason, it.words))),
    part(say("rules"), trace.rules.map((it) => coded(it.name, it.words))),
    part(say("commands"), trace.commands.map(command)),
    part(say("readings"), (trace.readings ?? []).map(reading)),
    part(say("model_calls"), trace.model.map(modelCall)),
  ];
}
