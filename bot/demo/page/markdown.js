// Discord's markdown, as nodes. `page` names ids and follows links.
import { el } from "./dom.js";
import { written } from "./time.js";

const wrap = (tag) => (m, page) => el(tag, {}, inline(m[1], page));
const INLINE = [
  [/\\([^\w\s]|_)/uy, (m) => m[1]],
  [/(``?)(?!`)(.*?[^`])\1(?!`)/sy, (m) => el("code", {}, m[2])],
  [/<@!?(\d+)>/y, (m, page) => el("span", { className: "mention" }, `@${page.nameOf(m[1])}`)],
  [/<#(\d+)>/y, (m, page) => channel(m[1], page)],
  [/<\/([^:<>]+):\d+>/y, (m) => el("span", { className: "mention" }, `/${m[1]}`)],
  [/<t:(-?\d+)(?::([tTdDfFR]))?>/y, timestamp],
  [/\[((?:\\.|[^\]\\])+)\]\(<?(https?:\/\/[^\s<>)]+)>?\)/y, (m, page) => link(m[2], inline(m[1], page, false), page)],
  [/<(https?:\/\/[^\s>]+)>|(https?:\/\/[^\s<]*[^\s<.,:;"')\]])/y, (m, page) => link(m[1] ?? m[2], null, page)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/sy, wrap("strong")],
  [/__((?:\\.|[^\\])+?)__(?!_)/sy, wrap("u")],
  [/\*(?=\S)((?:\*\*|\\.|[^*\\])+?)(?<!\s)\*(?!\*)/sy, wrap("em")],
  [/\b_((?:\\.|[^\\_])+?)_\b/sy, wrap("em")],
  [/~~(.+?)~~/sy, wrap("s")],
  [/\|\|(.+?)\|\|/sy, (m, page) => el("span", { className: "spoiler", tabIndex: 0 }, wrap("span")(m, page))],
];

function timestamp([, when, style]) {
  const node = el("time", {}, written(Number(when), style));
  if (style === "R") node.dataset.when = when;
  return node;
}

const channel = (id, page) => link(`https://discord.com/channels/0/${id}`, null, page);

function link(url, label, page) {
  const onclick = (event) => {
    event.preventDefault();
    page.follow(url);
  };
  const name = !label && page.channelAt(url);
  const properties = { href: "#", title: url, onclick, className: name ? "mention" : "" };
  return el("a", properties, name ? `#${name}` : (label ?? url));
}

function inline(text, page, links = true) {
  const nodes = [];
  next: for (let at = 0; at < text.length; ) {
    for (const [pattern, make] of INLINE) {
      pattern.lastIndex = at;
      const found = (links || !pattern.source.includes("http")) && pattern.exec(text);
      if (!found) continue;
      at += found[0].length;
      nodes.push(make(found, page));
      continue next;
    }
    if (typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += text[at++];
    else nodes.push(text[at++]);
  }
  return nodes;
}

function list([lines], page) {
  const start = parseInt(lines);
  const items = lines.trimEnd().split("\n");
  const nodes = items.map((item) => el("li", {}, inline(item.replace(/^ *\S+ /, ""), page)));
  return Number.isNaN(start) ? el("ul", {}, nodes) : el("ol", { start }, nodes);
}

// Of these, the one that starts first wins.
const BLOCKS = [
  [/```(?:[\w+-]+\n)?\n*(.+?)\n*```\n?/s, (m) => el("pre", {}, m[1])],
  [/^>>> (.*)/ms, (m, page) => el("blockquote", {}, markdown(m[1], page))],
  [/(?:^> .*\n?)+/m, (m, page) => el("blockquote", {}, markdown(m[0].replace(/^> /gm, ""), page))],
  [/^-# +(.+)\n?/m, (m, page) => el("small", { className: "subtext" }, inline(m[1], page))],
  [/^(#{1,3}) +(.+)\n?/m, (m, page) => el(`h${m[1].length}`, {}, inline(m[2], page))],
  [/(?:^ *(?:[-*]|\d+\.) .+\n?)+/m, list],
];

export function markdown(text, page) {
  const found = BLOCKS.map(([pattern, make]) => [pattern.exec(text), make]).filter(([m]) => m);
  if (!found.length) return inline(text, page);
  const [m, make] = found.sort(([a], [b]) => a.index - b.index)[0];
  const [before, after] = [text.slice(0, m.index), text.slice(m.index + m[0].length)];
  return [...inline(before, page), make(m, page), ...markdown(after, page)];
}
