// The figures, drawn by day.

import { $, button, chip, element, fill, muted, saveFile } from "./dom.js";
import { attempt, bot, loader, request } from "./server.js";
import { language, named, say } from "./words.js";

const SPANS = [7, 14, 30, 90];
const LABELLED = 14; // days, up to which each bar shows its number
const ROWS = 8;

let days = 14;

export const load = loader(() => `v1/figures?days=${days}`, draw);

const sum = (numbers) => numbers.reduce((total, it) => total + it, 0);
const number = (it) => it.toLocaleString("en");
const short = new Intl.NumberFormat(language, { notation: "compact" }).format;

function sized(name, property, share) {
  const node = element(name);
  node.style[property] = `${100 * share}%`;
  return node;
}

// `inner` is a part of each day's value.
function bars(dates, values, inner) {
  const top = Math.max(1, ...values);
  const columns = values.map((value, at) => {
    const bar = sized(inner ? "div.column.outer" : "div.column", "height", value / top);
    const isLabelled = value > 0 && (dates.length <= LABELLED || at === values.indexOf(top));
    fill(bar, isLabelled && element("span", short(value)), inner && sized("div.inner", "height", inner[at] / (value || 1)));
    return Object.assign(element("div.day", bar), { title: `${dates[at]}: ${inner ? `${inner[at]} / ` : ""}${value}` });
  });
  const chart = Object.assign(element("div.bars", columns), { role: "img", ariaLabel: columns.map((it) => it.title).join("; ") });
  return [chart, element("div.axis", [dates[0], dates.at(-1)].map((it) => muted(it.slice(5))))];
}

function ranking(rows, label) {
  const row = (it) => element("li", sized("div.share", "width", it.total / rows[0].total), element("span", label(it)), element("span", number(it.total)));
  const rest = rows.length > ROWS && element("details", element("summary", say("more")), element("ul.ranking", rows.slice(ROWS).map(row)));
  return [element("ul.ranking", rows.slice(0, ROWS).map(row)), rest];
}

function panel(name, values, ...parts) {
  return element("section.panel", element("h3", say(name), element("span.total", number(sum(values)))), element("p.muted", say(`${name}_note`)), parts);
}

export function channelState({ name, waiting, behind, error, called }) {
  const key = error ? "channel_failing" : behind > 1 ? "channel_behind" : called ? "channel_fine" : "channel_unused";
  return say(key, { name: named("channel", name), waiting, behind: Math.round(behind), error });
}

function draw(found) {
  const { conversations, settled } = found;
  const tokens = found.prompt_tokens.map((it, at) => it + found.completion_tokens[at]);
  const simple = (name, values = found[name]) => panel(name, values, bars(found.days, values));
  const broken = (name, label = (it) => it.label) => panel(name, found[name].by_day, bars(found.days, found[name].by_day), ranking(found[name].top, label));
  const share = sum(conversations) ? `${Math.round((100 * sum(settled)) / sum(conversations))}%` : "–";
  const tile = (name, value) => element("div.tile", element("strong", value), muted(say(name)));
  const download = async () => saveFile(`gaikou-${found.days.at(-1)}.csv`, await (await request(`v1/figures.csv?days=${days}&lang=${language}`)).blob());
  fill(
    $("figures"),
    element(
      "div.bar",
      element("div.chips", SPANS.map((it) => chip(say("days", { count: it }), it === days, () => ((days = it), attempt(load))))),
      button(say("export"), () => attempt(download)),
    ),
    found.incomplete && element("p.muted", say("incomplete")),
    element("div.tiles", tile("conversations", number(sum(conversations))), tile("settled", share), tile("handoffs", number(sum(found.handoffs.by_day))), tile("finished", number(sum(found.finished.by_day)))),
    element(
      "div.panels",
      simple("conversations"),
      panel("settled", settled, bars(found.days, conversations, settled)),
      simple("misses"),
      broken("handoffs", (it) => named("cause", it.name)),
      broken("finished"),
      broken("gave_up", (it) => `${it.label} · ${it.slot || say("read_back")}`),
      broken("questions"),
      bot.channels.length > 0 && panel("undelivered", found.undelivered, bars(found.days, found.undelivered), element("ul", bot.channels.map((it) => element("li", channelState(it))))),
      simple("model_calls"),
      simple("tokens", tokens),
    ),
  );
}
