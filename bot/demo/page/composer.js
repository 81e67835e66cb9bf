// The line that commands are typed in, and its suggestions.
import { $, choice, hint } from "./dom.js";

const [line, list] = [$("line"), $("suggestions")];

export function startComposer(page) {
  let wanted = 0;

  function show(suggestions) {
    const nodes = suggestions.map((each) => choice(each.label, each.detail, () => take(each.line)));
    for (const node of nodes) Object.assign(node, { role: "option", tabIndex: -1 });
    list.replaceChildren(...nodes);
    list.hidden = !nodes.length;
    list.scrollTop = 0;
  }

  function hide() {
    wanted++;
    show([]);
  }

  async function suggest() {
    const mine = ++wanted;
    hint();
    const { suggestions = [] } = await page.ask({ do: "suggest", line: line.value.trimStart() });
    if (mine === wanted) show(suggestions);
  }

  function take(text) {
    line.value = text;
    line.focus();
    line.scrollLeft = line.scrollWidth;
    suggest();
  }

  line.oninput = suggest;
  line.onblur = hide;
  list.onmousedown = (event) => event.preventDefault(); // the line keeps the focus
  line.onkeydown = (event) => {
    const options = [...list.children];
    const at = options.findIndex((each) => each.ariaSelected === "true");
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!options.length) return;
    if (step) {
      const next = options.at(at < 0 && step < 0 ? -1 : (at + step) % options.length);
      for (const each of options) each.ariaSelected = each === next;
      next.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Tab" || (event.key === "Enter" && at >= 0)) options[Math.max(at, 0)].click();
    else if (event.key === "Escape") hide();
    else return;
    event.preventDefault();
  };
  $("composer").onsubmit = async (event) => {
    event.preventDefault();
    const text = line.value.trim();
    hide();
    line.value = "";
    const answer = await page.act({ do: "send", line: text });
    if (answer.hint && !line.value) line.value = text; // to be mended
  };
}
