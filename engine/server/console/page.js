// The console's frame: its pages, its settings, and keeping what is on show up to date.

import * as chat from "./chat.js";
import { $, element, fill, toast } from "./dom.js";
import * as figures from "./figures.js";
import * as lessons from "./lessons.js";
import * as list from "./list.js";
import * as misses from "./misses.js";
import { attempt, bot, call, loader, showSettings, stored } from "./server.js";
import { say, switchLanguage, translatePage } from "./words.js";

const REFRESH = 2000; // milliseconds, to follow conversations that go on elsewhere
const BEHIND = 30; // seconds from which a channel's backlog is worth a warning
const PAGES = {
  conversations: () => Promise.all([chat.load(), list.load()]),
  misses: misses.load,
  lessons: lessons.load,
  figures: figures.load,
};

let page = "conversations";
let loading = 0;
let hasFailed = false;

const loadBot = loader(() => "console/bot", drawBot);

function drawBot(found) {
  Object.assign(bot, found);
  $("domain").textContent = bot.label;
  const rows = bot.mistakes.map((it) => element("li", element("code", [it.file, it.line].filter(Boolean).join(":")), ` ${it.cause} → ${it.fix}`));
  fill($("mistakes"), element("strong", say("mistakes")), element("ul", rows));
  $("mistakes").hidden = !rows.length;
  const troubles = bot.channels.filter((it) => it.error || it.behind > BEHIND);
  fill($("troubles"), troubles.map((it) => element("div", figures.channelState(it))), bot.stale_lessons > 0 && say("stale_lessons", { count: bot.stale_lessons }));
  $("troubles").hidden = !$("troubles").hasChildNodes();
  $("demo").hidden = !bot.has_widget;
  chat.draw();
}

function load() {
  return attempt(async () => {
    [hasFailed, loading] = [true, loading + 1];
    await loadBot().then(PAGES[page]).finally(() => loading--);
    hasFailed = false;
  }, "loading");
}

// Not URLSearchParams, to which the + of +8613800000000 is a space.
function linked(name) {
  const value = location.hash.match(new RegExp(`[#&]${name}=([^&]*)`))?.[1] ?? "";
  try {
    return decodeURIComponent(value);
  } catch {
    return value;
  }
}

function follow() {
  page = Object.hasOwn(PAGES, linked("page")) ? linked("page") : "conversations";
  for (const name in PAGES) $(name).hidden = name !== page;
  for (const link of document.querySelectorAll("nav a")) link.ariaCurrent = link.dataset.page === page ? "page" : null;
  if (page === "conversations") chat.open(linked("conversation"), Number(linked("entry")) || null);
  list.mark();
  attempt(() => {});
  load();
}

function signIn(event) {
  event.preventDefault();
  for (const storage of [sessionStorage, localStorage]) storage.removeItem(stored("token"));
  ($("remember").checked ? localStorage : sessionStorage).setItem(stored("token"), $("token").value.trim());
  showSettings(false);
  follow();
}

async function reload() {
  // Its mistakes come with the bot's description, each on a line of its own.
  const failure = await call("v1/reload", {}).then(() => null, (error) => error);
  if (failure && failure.code !== "invalid_domain") throw failure;
  await load();
  toast(say(failure ? "not_reloaded" : "reloaded"));
}

translatePage();
$("token").value = sessionStorage.getItem(stored("token")) ?? localStorage.getItem(stored("token")) ?? "";
$("remember").checked = localStorage.getItem(stored("token")) !== null;
$("signing").addEventListener("submit", signIn);
$("toggle").addEventListener("click", () => showSettings($("settings").hidden));
$("language").addEventListener("click", switchLanguage);
$("reload").addEventListener("click", () => attempt(reload));
addEventListener("hashchange", follow);
addEventListener("taught", load);
// The other pages hold still while someone works on them.
setInterval(() => !document.hidden && !loading && (page === "conversations" || hasFailed) && load(), REFRESH);
follow();
