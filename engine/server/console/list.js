// The list of conversations, with its search and its filters.

import { opened } from "./chat.js";
import { $, button, chip, element, fill, linkTo, muted, onTyped, shortTime } from "./dom.js";
import { attempt, loader, query } from "./server.js";
import { named, say } from "./words.js";

const FILTERS = ["", "waiting", "handed_off", "misunderstood", "failed", "unknown", "undelivered"];
const STEP = 50;
const MOST = 1000;

const wanted = { only: "", search: "", limit: STEP };
const loadRows = loader(() => `v1/conversations?${query(wanted)}`, draw);

// A search reads every conversation, so it is not repeated unasked.
export const load = () => (wanted.search ? null : loadRows());

function change(changes) {
  Object.assign(wanted, { limit: STEP }, changes);
  drawFilters();
  attempt(loadRows);
}

function drawFilters() {
  fill($("filters"), FILTERS.map((only) => chip(named("mark", only || "all"), only === wanted.only, () => change({ only }))));
}

function row({ id, updated, text, marks }) {
  const link = element(
    "a.row",
    element("div.head", element("span.id", id), muted(updated && shortTime(updated))),
    element("div.line", text),
    element("div.meta", marks.map((it) => element(`span.badge.${it}`, named("mark", it)))),
  );
  link.href = linkTo(id);
  link.dataset.id = id;
  link.addEventListener("click", () => ($("conversations").dataset.pane = "chat"));
  return link;
}

function draw({ conversations, incomplete }) {
  const hasMore = conversations.length === wanted.limit && wanted.limit < MOST;
  const focused = document.activeElement.dataset.id;
  fill(
    $("rows"),
    incomplete && element("p.muted", say("incomplete")),
    conversations.map(row),
    !conversations.length && element("p.muted", say(wanted.only || wanted.search ? "none_found" : "no_conversations")),
    hasMore && element("p", button(say("more"), () => change({ limit: Math.min(MOST, 2 * wanted.limit) }))),
  );
  [...$("rows").children].find((it) => focused && it.dataset.id === focused)?.focus({ preventScroll: true });
  mark();
}

export function mark() {
  for (const link of $("rows").querySelectorAll("a")) link.ariaCurrent = link.dataset.id === opened;
}

const search = () => change({ search: $("search").value.trim() });
onTyped($("search"), search);
$("finding").addEventListener("submit", (event) => (event.preventDefault(), search()));
drawFilters();
