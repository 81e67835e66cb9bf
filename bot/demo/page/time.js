// Timestamps, against the simulated clock.
let ahead = 0;
const UNITS = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];
const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const relative = new Intl.RelativeTimeFormat("en");

export function written(when, style = "f") {
  if (style !== "R") return new Date(when * 1000).toLocaleString("en", STYLES[style]);
  const left = Math.round(when - Date.now() / 1000 - ahead);
  const [unit, size] = UNITS.find(([, seconds]) => Math.abs(left) >= seconds) ?? UNITS.at(-1);
  return relative.format(Math.round(left / size), unit);
}

export function setClock(now) {
  ahead = now - Date.now() / 1000;
  tick();
}

function tick() {
  for (const node of document.querySelectorAll("time[data-when]")) {
    const text = written(Number(node.dataset.when), "R");
    if (node.textContent !== text) node.textContent = text;
  }
}
setInterval(tick, 250);
