// The chat window on a customer's page. The server wraps this file in a function that gives it WORDS and STYLE.
// Nothing here is ever read as HTML, and styles are set only in ways that a strict CSP allows.
"use strict";

if (window.gaikou?.identify) return;

const script = document.currentScript;
const STORAGE_KEY = `gaikou:${new URL(".", script.src)}`;
const PHONE = matchMedia("(max-width: 520px), (max-height: 480px) and (pointer: coarse)");
const TOUCH = matchMedia("(pointer: coarse)");

// In milliseconds
const POLL = 3000;
const SLOW_POLL = 60000;
const READ_TIMEOUT = 15000;
const SEND_TIMEOUT = 90000;
const RETRY_WAITS = [500, 1500];
const LONGEST_RETRY_WAIT = 10000;
const DOUBLE_CLICK = 500;
const PAUSE = 5 * 60000; // after which the time is shown again

const NEAR_THE_END = 60; // pixels
const PICTURE_TYPES = ["image/jpeg", "image/png", "image/webp", "image/gif"];
const LARGEST_FILE = 30 * 1024 * 1024; // a phone may run out of memory opening more
const MOST_PIXELS = 4e6; // by area, so that a long screenshot stays readable
const FEWEST_PIXELS = 4e4;
const THUMBNAIL_PIXELS = 1e5;
const REFUSED = [413, 422]; // sending the same again cannot help
const FINAL = ["bad_identity", "forbidden_origin"]; // nor can polling

const ICONS = {
  chat: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  picture: "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2zM4 18l6-6 4 4 3-3 4 4M16 8v1",
};

const say = (key, values = {}) => WORDS[key].replace(/{(\w+)}/g, (_, name) => values[name]);
const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
// crypto.randomUUID is missing on a page served over plain http.
const randomId = () => Array.from(crypto.getRandomValues(new Uint32Array(4)), (it) => it.toString(36)).join("");

function inUnits(bytes) {
  const [size, unit] = bytes >= 2 ** 20 ? [bytes / 2 ** 20, "MB"] : [bytes / 2 ** 10, "KB"];
  return `${Math.floor(size * 10) / 10} ${unit}`;
}

// Elements

// `name` is a tag with its classes, as in "p.bubble".
function element(name, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes);
  node.append(...children.flat().filter(Boolean));
  return node;
}

function withAttributes(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  return node;
}

function button(name, content, onClick) {
  const node = withAttributes(element(name, content), { type: "button" });
  node.addEventListener("click", onClick);
  return node;
}

function iconButton(name, icon, label, onClick) {
  const drawn = (tag, attributes) => withAttributes(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes);
  const svg = drawn("svg", { viewBox: "0 0 24 24", "aria-hidden": true });
  svg.append(drawn("path", { d: ICONS[icon] }));
  return withAttributes(button(name, svg, onClick), { "aria-label": label, title: label });
}

// Writing the same text again would have a screen reader repeat it.
function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

const unreadMark = element("span.unread");
const launcher = iconButton("button.icon.launcher", "chat", say("open"), open);
const heading = element("h2");
const personBadge = element("span.badge", say("with_person"));
const closer = iconButton("button.icon", "close", say("close"), close);
const greeting = element("div");
const transcript = element("div");
const unsent = element("div");
const typing = element("div.bubble.typing", element("i"), element("i"), element("i"));
const log = element("div.log", greeting, transcript, unsent, typing);
const notice = element("p.notice");
const attached = element("div.attached");
const chooser = withAttributes(element("input"), { type: "file", accept: PICTURE_TYPES.join(), hidden: "" });
const attacher = iconButton("button.icon", "picture", say("add_picture"), () => chooser.click());
const input = element("textarea");
const sender = button("button.send", say("send"), submit);
const header = element("header", heading, personBadge, closer);
const panel = element("div.panel", header, log, notice, attached, element("footer", attacher, chooser, input, sender));
const announcer = element("div.spoken");
const widget = element("div.widget", launcher, panel, announcer);
const host = element("gaikou-widget");
const root = host.attachShadow({ mode: "open" });

// State

let chat = newChat(script.dataset.identity || null);
let isOpen = false;
let pollTimer;
let justPressed = false;
let atTheEnd = true;

// All that belongs to one customer. Work that was begun for another finds `chat` replaced, and shows nothing.
function newChat(identity) {
  return {
    identity,
    session: null,
    connecting: null,
    details: null, // title, greeting and limits
    loaded: false,
    last: 0,
    lastTime: 0,
    seen: 0,
    unread: 0,
    withPerson: false,
    offered: [], // the latest reply's buttons
    outbox: [],
    sending: false,
    reading: Promise.resolve(),
    failures: 0,
    fault: null,
    remark: "",
    picture: null,
    preparing: null,
  };
}

function stored() {
  try {
    const found = JSON.parse(localStorage.getItem(STORAGE_KEY));
    return typeof found.session === "string" ? found : null;
  } catch {
    return null;
  }
}

function store(own) {
  if (own.identity || !own.session) return;
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ session: own.session, seen: own.seen }));
  } catch {
    // With storage blocked, the conversation lasts as long as the page.
  }
}

// The server

// Throws {status, code, wait}. With no answer, the status is 0.
async function request(route, body, session) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), body && session ? SEND_TIMEOUT : READ_TIMEOUT);
  const headers = { ...(body && { "Content-Type": "application/json" }), ...(session && { Authorization: `Bearer ${session}` }) };
  const options = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body), credentials: "omit" };
  let response;
  try {
    response = await fetch(new URL(route, script.src), { ...options, signal: timeout.signal });
    if (response.ok) return response.status === 204 ? null : await response.json();
  } catch {
    throw { status: 0, wait: 0 };
  } finally {
    clearTimeout(timer);
  }
  const answer = await response.json().catch(() => null);
  throw { status: response.status, code: answer?.error?.code, wait: 1000 * response.headers.get("Retry-After") || 0 };
}

async function anonymousSession(own) {
  const earlier = stored();
  if (earlier) {
    try {
      const details = await request("session", { session: earlier.session });
      own.seen = Number(earlier.seen) || 0;
      return details;
    } catch (error) {
      if (error.code !== "bad_session" && error.status !== 422) throw error;
    }
  }
  const details = await request("session", {});
  own.seen = 0;
  if (own.last) own.remark = say("started_again");
  return details;
}

async function startSession(own) {
  const { identity } = own;
  const details = await (identity ? request("session", { identity }) : anonymousSession(own));
  if (own !== chat) return;
  // It may be another conversation than the one on show.
  if (!identity || !own.details) forgetTranscript();
  Object.assign(own, { details, session: details.session });
  store(own);
  if (!own.last) showGreeting();
}

async function connect(own) {
  if (own.session) return;
  own.connecting ??= startSession(own).finally(() => (own.connecting = null));
  await own.connecting;
}

// `route` is a function, as a new session changes where to read from.
async function call(own, route, body, mayRenew = true) {
  await connect(own);
  if (own !== chat) throw { status: 0, wait: 0 };
  const { session } = own;
  try {
    return await request(route(), body, session);
  } catch (error) {
    if (error.code !== "bad_session" || !mayRenew) throw error;
    if (own.session === session) own.session = null;
    return call(own, route, body, false);
  }
}

function explain(error, otherwise) {
  const key = `error_${error.status === 413 ? "body_too_large" : error.code}`;
  return say(key in WORDS ? key : otherwise, { limit: inUnits(chat.details?.limits.picture ?? 0) });
}

// Reading

// One read at a time, so that no message is shown twice.
function refresh(own = chat) {
  own.reading = own.reading.then(async () => {
    try {
      await read(own);
      Object.assign(own, { failures: 0, fault: null });
    } catch (error) {
      Object.assign(own, { failures: own.failures + 1, fault: error });
    }
    if (own !== chat) return;
    update();
    schedulePoll();
  });
  return own.reading;
}

async function read(own) {
  const delivered = own.outbox.filter((it) => it.state === "delivered");
  let after;
  const found = await call(own, () => `messages?after=${(after = own.last)}`);
  if (own !== chat) return;
  if (after !== own.last) return read(own);
  // A deleted conversation counts from 1 again, and a new message may already have taken a number that was read.
  const isMissing = (it) => own.outbox.includes(it) && !found.messages.some(({ message_id }) => message_id === it.id);
  if (found.last < after || (after && delivered.some(isMissing))) {
    if (found.last <= after) own.seen = 0;
    forgetTranscript();
    showGreeting();
    return read(own);
  }
  for (const message of found.messages) receive(message);
  delivered.forEach(discard);
  Object.assign(own, { last: found.last, withPerson: found.with_person, loaded: true });
  if (isOpen) markSeen();
}

function forgetTranscript() {
  Object.assign(chat, { last: 0, lastTime: 0, unread: 0, loaded: false, withPerson: false, offered: [] });
  for (const node of [greeting, transcript, announcer]) node.replaceChildren();
}

function showGreeting() {
  const { greeting: text, buttons } = chat.details;
  const parts = [text && { type: "text", text }, buttons?.length && { type: "buttons", buttons }].filter(Boolean);
  greeting.replaceChildren(...(parts.length ? [replyNode({ from: "bot", text, parts })] : []));
  chat.offered = [...greeting.querySelectorAll("button")];
}

function receive(message) {
  const isReply = message.from !== "visitor";
  if (isReply && !message.text && !message.parts?.length) return;
  const own = isReply ? null : chat.outbox.find((it) => it.id === message.message_id);
  const node = isReply ? replyNode(message) : visitorNode(own?.title ?? message.text, own?.picture, message.picture);
  if (own) discard(own);
  showTime(message.time);
  transcript.append(node);
  chat.offered = [...node.querySelectorAll("button")];
  if (!isReply) return;
  if (!isOpen && message.number > chat.seen) chat.unread += 1;
  if (chat.loaded) announce(say("said", { who: say(`from_${message.from}`), text: message.text }));
}

function markSeen() {
  chat.unread = 0;
  if (!chat.loaded || chat.seen === chat.last) return;
  chat.seen = chat.last;
  store(chat);
}

function announce(text) {
  announcer.append(element("p", text));
  if (announcer.children.length > 5) announcer.firstChild.remove();
}

function pollWait() {
  const { fault, failures } = chat;
  if (document.hidden || FINAL.includes(fault?.code)) return null;
  if (isOpen || chat.withPerson || chat.outbox.some((it) => it.state === "delivered")) {
    return Math.max(Math.min(POLL * 2 ** Math.max(failures - 1, 0), SLOW_POLL), fault?.wait ?? 0);
  }
  return chat.last || fault ? Math.max(SLOW_POLL, fault?.wait ?? 0) : null;
}

function schedulePoll() {
  clearTimeout(pollTimer);
  const wait = pollWait();
  if (wait) pollTimer = setTimeout(refresh, wait);
}

// A visitor who never opens the panel costs the server nothing.
function wake() {
  clearTimeout(pollTimer);
  if (!document.hidden && (isOpen || chat.details || (!chat.identity && stored()))) refresh();
}

// Messages on show

function webAddress(text) {
  try {
    const url = new URL(text);
    return ["http:", "https:"].includes(url.protocol) ? url.href : null;
  } catch {
    return null;
  }
}

function linked(classes, url, ...children) {
  const href = webAddress(url);
  if (!href) return element(`div.${classes}`, ...children);
  return withAttributes(element(`a.${classes}`, ...children), { href, target: "_blank", rel: "noopener noreferrer" });
}

// Its title is always beside it, and is what remains if the page's CSP refuses the picture.
function image(url) {
  const src = webAddress(url);
  if (!src) return null;
  const node = withAttributes(element("img"), { alt: "", referrerpolicy: "no-referrer", src });
  node.addEventListener("error", () => node.remove());
  return node;
}

const bubble = (text) => text && element("p.bubble", text);
const caption = ({ title, text }) => element("div", element("p.name", title), text && element("p.detail", text));

function replyButton({ title, payload }) {
  return button("button", title, (event) => press(event, title, payload));
}

const PARTS = new Map(
  Object.entries({
    text: ({ text }) => bubble(text),
    link: ({ url, title }) => webAddress(url) && linked("bubble", url, title || url),
    picture: ({ url, title }) => webAddress(url) && linked("card.picture", url, image(url), caption({ title: title || say("see_picture") })),
    card: (card) => linked("card", card.url, image(card.picture), caption(card)),
    list: ({ items }) => element("ol.list", items.map((it) => element("li", image(it.picture), caption(it)))),
    buttons: ({ buttons }) => element("div.buttons", buttons.map(replyButton)),
  }),
);

function replyNode({ from, text, parts }) {
  const drawn = (some) => some.map((it) => PARTS.get(it.type)(it));
  const isKnown = parts?.length && parts.every((it) => PARTS.has(it.type));
  // The plain text says all that the parts do, but for the buttons.
  const content = isKnown ? drawn(parts) : [bubble(text), ...drawn((parts ?? []).filter((it) => it.type === "buttons"))];
  const who = element(from === "person" ? "span.who" : "span.spoken", say(`from_${from}`));
  return element(`div.message.${from}`, who, content);
}

function visitorNode(text, picture, hadPicture) {
  const shown = picture?.thumbnail ?? (hadPicture && bubble(say("picture")));
  return element("div.message.visitor", element("span.spoken", say("from_visitor")), shown, bubble(text));
}

function showTime(text) {
  const time = new Date(text);
  if (time - chat.lastTime > PAUSE) {
    const day = time.toDateString() === new Date().toDateString() ? {} : { month: "long", day: "numeric" };
    transcript.append(element("time", time.toLocaleString(WORDS.language, { ...day, hour: "2-digit", minute: "2-digit" })));
  }
  chat.lastTime = time.getTime() || chat.lastTime;
}

function noticeText() {
  const { fault, failures, remark, loaded } = chat;
  if (FINAL.includes(fault?.code)) return explain(fault);
  // One lost poll is not worth a word.
  if (fault && (failures > 1 || !loaded)) return remark || say("offline");
  return remark || (chat.details ? "" : say("connecting"));
}

function update() {
  const isBusy = chat.outbox.some((it) => it.state !== "failed");
  const title = chat.details?.title || say("title");
  setText(heading, title);
  setText(notice, noticeText());
  setText(unreadMark, chat.unread > 9 ? "9+" : `${chat.unread}`);
  launcher.setAttribute("aria-label", chat.unread ? say("open_unread", { count: chat.unread }) : say("open"));
  withAttributes(panel, { "aria-label": title, "aria-modal": PHONE.matches });
  launcher.hidden = isOpen;
  panel.hidden = !isOpen;
  unreadMark.hidden = !chat.unread;
  personBadge.hidden = !chat.withPerson;
  typing.hidden = !isBusy || chat.withPerson;
  attacher.hidden = !chat.details?.limits.picture;
  attached.hidden = !chat.picture;
  for (const node of log.querySelectorAll(".buttons button")) {
    node.disabled = isBusy || justPressed || !chat.loaded || !chat.offered.includes(node);
  }
  keepAtTheEnd();
}

function keepAtTheEnd() {
  if (atTheEnd) log.scrollTop = log.scrollHeight;
}

// Sending

function press(event, title, payload) {
  // The next question's buttons can be under the pointer before the second click of a double one.
  if (event.detail > 1) return;
  justPressed = true;
  setTimeout(() => {
    justPressed = false;
    update();
  }, DOUBLE_CLICK);
  takeFocus();
  send(payload, title);
}

async function submit() {
  const own = chat;
  if (own.preparing) await own.preparing;
  const text = input.value.trim();
  const { picture } = own;
  if (own !== chat || (!text && !picture)) return;
  const [count, limit] = [[...text].length, own.details?.limits.text];
  if (count > limit) return remark(say("text_too_long", { count, limit }));
  clearDraft();
  send(text, text, picture);
}

function send(text, title, picture) {
  const message = { id: randomId(), text, title, picture, node: visitorNode(title, picture), status: element("p.state") };
  message.seen = chat.last; // so that a yes which was typed before its read-back showed confirms nothing
  message.node.append(message.status);
  chat.remark = "";
  enqueue([message]);
}

function enqueue(messages) {
  chat.outbox = [...chat.outbox.filter((it) => !messages.includes(it)), ...messages];
  for (const message of messages) {
    message.heldBy = null;
    setState(message, "waiting", chat.sending && say("waiting"));
    unsent.append(message.node);
  }
  atTheEnd = true;
  update();
  if (!chat.sending) sendAll(chat);
}

function setState(message, state, ...shown) {
  message.state = state;
  message.node.classList.toggle("failed", state === "failed");
  message.status.replaceChildren(...shown.filter(Boolean));
}

function discard(message) {
  chat.outbox = chat.outbox.filter((it) => it !== message);
  message.node.remove();
}

async function sendAll(own) {
  own.sending = true;
  let message;
  while (own === chat && (message = own.outbox.find((it) => it.state === "waiting"))) {
    setState(message, "sending");
    try {
      await deliver(own, message);
      setState(message, "delivered");
      if (!document.hidden) await refresh(own);
    } catch (error) {
      if (own === chat) fail(message, error);
    }
  }
  own.sending = false;
}

async function deliver(own, message) {
  const body = { text: message.text, message_id: message.id, picture: message.picture?.data, seen: message.seen };
  for (let tries = 0; ; tries += 1) {
    try {
      return await call(own, () => "messages", body);
    } catch (error) {
      const mayPass = !error.status || error.status === 429 || error.status >= 500;
      const isLast = !mayPass || tries === RETRY_WAITS.length || error.wait > LONGEST_RETRY_WAIT;
      if (!isLast) await sleep(Math.max(error.wait, RETRY_WAITS[tries]));
      // A poll has shown that it arrived, and only the answer was lost.
      if (!own.outbox.includes(message)) return;
      if (isLast || own !== chat) throw error;
    }
  }
}

// Those that waited behind it must not overtake it: they fail with it, and are sent again with it.
function fail(message, error) {
  const held = chat.outbox.filter((it) => it.state === "waiting");
  for (const it of held) {
    it.heldBy = message;
    showFailure(it, say("not_sent"), true);
  }
  const reason = explain(error, "not_sent");
  showFailure(message, reason, !REFUSED.includes(error.status));
  announce(reason);
  update();
}

function showFailure(message, reason, mayResend) {
  const choice = (key, act) =>
    button("button", say(key), () => {
      takeFocus();
      act();
      update();
    });
  const resend = () => enqueue(chat.outbox.filter((it) => it === message || it.heldBy === message));
  setState(message, "failed", reason, mayResend && choice("resend", resend), choice("discard", () => discard(message)));
}

// The draft

function remark(text) {
  chat.remark = text;
  update();
}

function clearDraft() {
  input.value = "";
  chat.picture = null;
  attached.replaceChildren();
  fitInput();
}

function fitInput() {
  input.style.height = "";
  if (input.value) input.style.height = `${input.scrollHeight}px`;
}

function scaled(bitmap, pixels) {
  const scale = Math.min(1, Math.sqrt(pixels / (bitmap.width * bitmap.height)));
  const [width, height] = [bitmap.width, bitmap.height].map((it) => Math.max(1, Math.round(it * scale)));
  const canvas = Object.assign(element("canvas"), { width, height });
  // JPEG would turn what is transparent black.
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, width, height);
  pen.drawImage(bitmap, 0, 0, width, height);
  return canvas;
}

function jpegWithin(bitmap, limit) {
  for (let pixels = Math.min(MOST_PIXELS, bitmap.width * bitmap.height); ; pixels /= 2) {
    const data = scaled(bitmap, pixels).toDataURL("image/jpeg", 0.85);
    if (((data.length - data.indexOf(",") - 1) * 3) / 4 <= limit) return data;
    if (pixels <= FEWEST_PIXELS) return null;
  }
}

// Every picture is drawn anew, which also drops where a photo was taken. The thumbnail is a canvas, as that needs no img-src.
async function prepare(file, limit) {
  if (!PICTURE_TYPES.includes(file.type)) return { refusal: say("picture_kind") };
  if (file.size > LARGEST_FILE) return { refusal: say("picture_too_large", { limit: inUnits(LARGEST_FILE) }) };
  let bitmap;
  try {
    bitmap = await createImageBitmap(file);
    const data = jpegWithin(bitmap, limit);
    if (!data) return { refusal: say("picture_too_large", { limit: inUnits(limit) }) };
    return { data, thumbnail: withAttributes(scaled(bitmap, THUMBNAIL_PIXELS), { role: "img", "aria-label": say("picture") }) };
  } catch {
    return { refusal: say("picture_unreadable") };
  } finally {
    bitmap?.close();
  }
}

async function attach(file) {
  const own = chat;
  const preparing = (own.preparing = prepare(file, own.details.limits.picture));
  const picture = await preparing;
  if (own !== chat || own.preparing !== preparing) return;
  own.preparing = null;
  if (picture.refusal) return remark(picture.refusal);
  own.picture = picture;
  attached.replaceChildren(picture.thumbnail, iconButton("button.icon", "close", say("remove_picture"), detach));
  announce(say("picture_ready"));
  remark("");
  takeFocus();
}

function detach() {
  chat.picture = null;
  takeFocus();
  update();
}

function onChosen() {
  if (chooser.files.length) attach(chooser.files[0]);
  chooser.value = ""; // or the same file could not be chosen twice
}

function onPaste(event) {
  const { files, types } = event.clipboardData;
  // Cells copied from a spreadsheet come both as text and as a picture.
  if (!files.length || types.includes("text/plain") || attacher.hidden) return;
  event.preventDefault();
  attach(files[0]);
}

// The panel

// On a touch screen, focus in the box would raise the keyboard over what is to be read.
function takeFocus() {
  (TOUCH.matches ? panel : input).focus({ preventScroll: true });
}

function show() {
  isOpen = atTheEnd = true;
  markSeen();
  fitViewport();
  update();
  wake();
}

function open() {
  if (!isOpen) show();
  takeFocus();
}

function close() {
  if (!isOpen) return;
  const hadFocus = root.activeElement;
  isOpen = false;
  update();
  schedulePoll();
  if (hadFocus) launcher.focus();
}

// Only to tell a renewed token from another customer's. It is the server that checks it.
function subjectOf(identity) {
  try {
    return JSON.parse(atob(identity.split(".")[1].replace(/-/g, "+").replace(/_/g, "/"))).sub;
  } catch {
    return undefined;
  }
}

function identify(given) {
  const identity = given || null;
  if (identity === chat.identity) return;
  if (subjectOf(identity) !== undefined && subjectOf(identity) === subjectOf(chat.identity)) {
    Object.assign(chat, { identity, session: null, fault: null });
  } else {
    chat = newChat(identity);
    forgetTranscript();
    unsent.replaceChildren();
    clearDraft();
  }
  update();
  wake();
}

// The on-screen keyboard covers the page without making it smaller.
function fitViewport() {
  if (!window.visualViewport || !isOpen) return;
  const { height, offsetTop, scale } = visualViewport;
  const isZoomed = scale > 1.01;
  widget.style.setProperty("--visible-height", isZoomed ? "100%" : `${height}px`);
  widget.style.setProperty("--visible-top", isZoomed ? "0px" : `${offsetTop}px`);
}

function onKey(event) {
  // Safari ends the composition before it sends the Enter that did so, and only the code 229 tells.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key === "Escape") close();
  if (event.key === "Tab" && PHONE.matches) keepFocusInside(event);
  if (event.key === "Enter" && !event.shiftKey && event.target === input) {
    event.preventDefault();
    submit();
  }
}

function keepFocusInside(event) {
  if (!(event.shiftKey ? [closer, panel] : [sender]).includes(event.target)) return;
  event.preventDefault();
  (event.shiftKey ? sender : closer).focus();
}

function setColor(color) {
  if (!color || !CSS.supports("color", color)) return;
  widget.style.setProperty("--accent", color);
  // A canvas gives any plain colour back as #rrggbb.
  const { fillStyle } = Object.assign(element("canvas").getContext("2d"), { fillStyle: color });
  const [red, green, blue] = [1, 3, 5].map((at) => (parseInt(fillStyle.slice(at, at + 2), 16) / 255) ** 2.2);
  if (0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22) widget.style.setProperty("--on-accent", "#000");
}

function addStyle() {
  if ("adoptedStyleSheets" in root) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
  } else {
    root.append(Object.assign(element("style", STYLE), { nonce: script.nonce })); // Safari before 16.4
  }
}

function addRoles() {
  widget.lang = WORDS.language;
  withAttributes(launcher, { "aria-haspopup": "dialog" });
  withAttributes(panel, { role: "dialog", tabindex: -1 });
  // New replies are spoken by the announcer, so that a transcript is not read out whole when it loads.
  withAttributes(log, { role: "log", "aria-live": "off", "aria-label": say("log"), tabindex: 0 });
  withAttributes(announcer, { "aria-live": "polite" });
  withAttributes(notice, { role: "status" });
  withAttributes(typing, { role: "img", "aria-label": say("typing") });
  withAttributes(input, { rows: 1, "aria-label": say("input"), placeholder: say("placeholder"), enterkeyhint: "send" });
}

function listen() {
  panel.addEventListener("keydown", onKey);
  // The page cannot see that these come from a text box, and would take them for its shortcuts.
  for (const type of ["keydown", "keypress", "keyup"]) panel.addEventListener(type, (event) => event.stopPropagation());
  input.addEventListener("input", fitInput);
  input.addEventListener("paste", onPaste);
  chooser.addEventListener("change", onChosen);
  sender.addEventListener("mousedown", (event) => event.preventDefault()); // keeps the keyboard up
  log.addEventListener("scroll", () => (atTheEnd = log.scrollHeight - log.scrollTop - log.clientHeight < NEAR_THE_END));
  new ResizeObserver(keepAtTheEnd).observe(log);
  PHONE.addEventListener("change", update);
  for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, fitViewport);
  document.addEventListener("visibilitychange", wake);
  window.addEventListener("online", wake);
}

function mount() {
  // Beside the body, it outlasts a router that swaps the body, and a transform on the body cannot move it.
  document.documentElement.append(host);
  update();
}

addStyle();
addRoles();
setColor(script.dataset.color);
launcher.append(unreadMark);
root.append(widget);
listen();
window.gaikou = { open, close, identify };
if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", mount);
else mount();
// Opening by itself, it leaves the focus where the customer has it.
if (["", "true"].includes(script.dataset.open)) show();
else wake();
