// One message. An edit redraws only the parts that it changed, so a finger on a button keeps it.
import { button, el, labelOf } from "./dom.js";
import { markdown } from "./markdown.js";
import { openEmoji, openMenu } from "./sheets.js";
import { written } from "./time.js";

const GROUP_MS = 7 * 60 * 1000;
const PARTS = {
  content: [(m) => [m.content, m.thinking, m.edited], content],
  files: [(m) => m.files, (m) => m.files.map(file)],
  rows: [(m) => m.rows, rows],
  reactions: [(m) => m.reactions, reactions],
};

export function create(message, page) {
  const { id, cause } = message;
  const used = cause && `${page.nameOf(cause.user)} used ${cause.command ? `/${cause.command}` : "a button"}`;
  const sent = written(Date.parse(message.sent) / 1000, "t");
  const react = () => openEmoji((emoji) => page.act({ do: "react", message: id, emoji, on: true }));
  const dismiss = button({ className: "link", onclick: () => page.act({ do: "dismiss", message: id }) }, "Dismiss");
  return el(
    "article",
    { id: `message-${id}`, drawn: {} },
    used && el("small", { className: "cause" }, used),
    el("div", { className: "author" }, page.botName(), el("b", {}, "APP"), el("small", {}, sent)),
    Object.keys(PARTS).map((className) => el("div", { className })),
    message.private
      ? el("small", { className: "only-you" }, "Only you can see this · ", dismiss)
      : button({ className: "add-reaction", ariaLabel: "Add a reaction", onclick: react }, "☺\ufe0e+"),
  );
}

export function update(node, message, previous, page) {
  const soon = previous && Date.parse(message.sent) - Date.parse(previous.sent) < GROUP_MS;
  node.classList.toggle("follows", Boolean(soon && !message.cause && !previous.private));
  node.classList.toggle("private", message.private);
  node.classList.toggle("pinged", message.pinged);
  for (const [name, [facts, draw]] of Object.entries(PARTS)) {
    const now = JSON.stringify(facts(message));
    if (node.drawn[name] !== now) node.querySelector(`.${name}`).replaceChildren(...draw(message, page));
    node.drawn[name] = now;
  }
}

function content(message, page) {
  if (message.thinking) return [`${page.botName()} is thinking…`];
  const nodes = markdown(message.content.trim(), page);
  if (message.edited && nodes.length) {
    const mark = el("small", { className: "edited" }, " (edited)");
    if (nodes.at(-1).className === "subtext") nodes.at(-1).append(mark);
    else nodes.push(mark);
  }
  return nodes;
}

function file({ name, url, alt, bytes, size }) {
  const link = { href: url, target: "_blank" };
  if (size) return el("a", link, el("img", { src: url, alt, width: size[0], height: size[1], decoding: "sync" }));
  return el("a", { ...link, className: "file" }, name, el("small", {}, `${bytes.toLocaleString("en")} bytes`));
}

function rows(message, page) {
  const control = (item) => {
    const request = { message: message.id, control: item.custom_id };
    const disabled = Boolean(item.disabled);
    if (item.options) {
      const onclick = () => openMenu(item, (values) => page.act({ do: "pick", ...request, values }));
      const chosen = item.options.filter((each) => each.default).map(labelOf).join(", ");
      const properties = { className: "menu", ariaHasPopup: "listbox", disabled, onclick };
      return button(properties, chosen || item.placeholder || "Make a selection");
    }
    const onclick = () => (item.url ? page.follow(item.url) : page.act({ do: "press", ...request }));
    return button({ className: `button style-${item.style}`, disabled, onclick }, labelOf(item));
  };
  return message.rows.map((row) => el("div", { className: "row" }, row.map(control)));
}

function reactions(message, page) {
  return message.reactions.map(({ emoji, count, mine }) => {
    const onclick = () => page.act({ do: "react", message: message.id, emoji, on: !mine });
    return button({ ariaPressed: mine, onclick }, `${emoji} ${count}`);
  });
}
