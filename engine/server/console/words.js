// The page's own words, from rules/pages/console.yaml.

const asked = new URLSearchParams(location.search).get("lang") ?? localStorage.getItem("gaikou.lang");
export const language = asked === "en" ? "en" : "zh";
const words = await (await fetch(`console/words?lang=${language}`)).json();

export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
// For names that come from the server, which a later release may add to.
export const named = (kind, name, otherwise = name) => words[`${kind}_${name}`] ?? otherwise;

export function translatePage() {
  document.documentElement.lang = language === "en" ? "en" : "zh-CN";
  document.title = say("title");
  for (const node of document.querySelectorAll("[data-text]")) node.textContent = say(node.dataset.text);
  for (const node of document.querySelectorAll("[data-label]")) node.ariaLabel = node.placeholder = say(node.dataset.label);
}

export function switchLanguage() {
  localStorage.setItem("gaikou.lang", language === "en" ? "zh" : "en");
  history.replaceState(null, "", location.pathname + location.hash);
  location.reload();
}
