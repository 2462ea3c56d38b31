// Calls the server, and shows what goes wrong. Addresses are relative, so that it works wherever the app is mounted.

import { $ } from "./dom.js";
import { named, say } from "./words.js";

export const bot = { label: "", examples: [], intents: {}, mistakes: [], channels: [] };
// Bots that are mounted side by side share an origin, and so its storage.
export const stored = (name) => `gaikou.${name}:${location.pathname}`;
export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).reduce((id, it) => id + it.toString(36), "");
export const query = (values) => new URLSearchParams(Object.entries(values).filter(([, it]) => it));

export async function request(path, body) {
  const token = sessionStorage.getItem(stored("token")) ?? localStorage.getItem(stored("token")) ?? "";
  if (/[^!-~]/.test(token)) throw refused(token);
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  const options = { method: body ? "POST" : "GET", headers, body: body && JSON.stringify(body) };
  const response = await fetch(path, options).catch(() => Promise.reject(new Error(say("offline"))));
  if (response.status === 401) throw refused(token);
  if (response.ok) return response;
  const { code, message } = (await response.json().catch(() => ({}))).error ?? {};
  const cause = [named("error", code, ""), message].filter(Boolean).join("\n");
  throw Object.assign(new Error(cause || say("error_status", { status: response.status })), { code });
}

export async function call(path, body) {
  const response = await request(path, body);
  return response.status === 204 ? null : response.json();
}

function refused(token) {
  showSettings(true);
  return new Error(say(token ? "wrong_token" : "needs_token"));
}

export function showSettings(shown) {
  $("settings").hidden = !shown;
  $("toggle").setAttribute("aria-expanded", shown);
}

// What a person's own step ran into stays up until their next one. What loading ran into goes once loading works.
const errors = { step: "", loading: "" };

export async function attempt(work, kind = "step") {
  try {
    await work();
    errors[kind] = "";
    if (kind === "loading" && errors.step === say("offline")) errors.step = "";
  } catch (error) {
    errors[kind] = error.message;
  }
  $("error").textContent = errors.step || errors.loading;
  $("error").hidden = !$("error").textContent;
}

// Makes a function that loads something and draws it, unless it is as before or a later call has overtaken it.
export function loader(address, draw) {
  let latest = 0;
  let drawn = "";
  return async () => {
    const [own, path] = [++latest, address()];
    const found = await call(path);
    const seen = JSON.stringify([path, found]);
    if (own !== latest || seen === drawn) return;
    drawn = seen;
    draw(found);
  };
}
