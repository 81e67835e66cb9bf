// What slides over the page: menus, forms and pickers. Edits to messages leave it alone.
import { $, button, choice, el, labelOf } from "./dom.js";

const EMOJI = ["🇾", "🇳", "👍", "👎", "✅", "❌", "🎉", "😂"];
const close = () => $("sheet").close();
$("sheet").addEventListener("click", (event) => event.target === $("sheet") && close());

function open(title, body, submit) {
  const onsubmit = (event) => {
    event.preventDefault();
    close();
    submit.run();
  };
  const cancel = button({ className: "button", onclick: close }, "Cancel");
  const done = submit && el("button", { className: "button style-1" }, submit.label);
  const parts = [el("div", { className: "body" }, body), el("div", { className: "row" }, cancel, done)];
  $("sheet").replaceChildren(el("form", { onsubmit }, el("h2", {}, title), parts));
  $("sheet").showModal();
  return done;
}

const closing = (run) => () => {
  close();
  run();
};

/** Each entry is a label, a detail, and what to do. */
export function openChoices(title, entries) {
  open(title, entries.map(([label, detail, run]) => choice(label, detail, closing(run))));
}

export function openMenu(menu, send) {
  const [least, most] = [menu.min_values ?? 1, menu.max_values ?? 1];
  const chosen = new Set(menu.options.filter((each) => each.default).map((each) => each.value));
  const tap = (value) => {
    if (most === 1) return closing(() => send(chosen.has(value) && !least ? [] : [value]))();
    if (!chosen.delete(value)) chosen.add(value);
    mark();
  };
  const nodes = menu.options.map((each) => choice(labelOf(each), each.description, () => tap(each.value)));
  const count = least === most ? `Select ${most}` : `Select from ${least} to ${most}`;
  const submit = most > 1 && { label: "Select", run: () => send([...chosen]) };
  const done = open(menu.placeholder || "Make a selection", [submit && el("small", {}, count), ...nodes], submit);
  function mark() {
    menu.options.forEach(({ value }, place) => {
      Object.assign(nodes[place], { role: "option", ariaSelected: chosen.has(value) });
      nodes[place].disabled = most > 1 && chosen.size >= most && !chosen.has(value);
    });
    if (done) done.disabled = chosen.size < least;
  }
  mark();
}

export function openForm(form, send) {
  const readers = {};
  const rows = form.components.map((row) => {
    const field = row.component ?? row.components?.[0];
    if (!field) return el("p", {}, row.content);
    const box = field.options ? listBox(field) : textBox(field);
    box.required = field.required ?? true;
    readers[field.custom_id] = () =>
      field.options ? [...box.selectedOptions].map((each) => each.value) : box.value;
    return el("label", {}, row.label ?? field.label, row.description && el("small", {}, ` ${row.description}`), box);
  });
  const run = () => send(Object.fromEntries(Object.entries(readers).map(([id, read]) => [id, read()])));
  open(form.title, rows, { label: "Submit", run });
}

const textBox = (field) =>
  el(field.style === 2 ? "textarea" : "input", {
    value: field.value ?? "",
    placeholder: field.placeholder ?? "",
    maxLength: field.max_length ?? 4000,
    minLength: field.min_length ?? 0,
  });

function listBox(field) {
  const options = field.options.map((each) => new Option(labelOf(each), each.value, each.default, each.default));
  return el("select", { multiple: field.max_values > 1 }, options);
}

export function openEmoji(send) {
  const box = el("input", { required: true });
  const common = EMOJI.map((each) => button({ className: "emoji", onclick: closing(() => send(each)) }, each));
  const submit = { label: "React", run: () => send(box.value.trim()) };
  open("Add a reaction", [...common, el("label", {}, "Any other emoji", box)], submit);
}
