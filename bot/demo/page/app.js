// The page as a whole: the connection, who is playing, the two tabs, and scrolling.
import { startComposer } from "./composer.js";
import { $, choice, el, hint } from "./dom.js";
import { create, update } from "./message.js";
import { openChoices, openForm } from "./sheets.js";
import { setClock } from "./time.js";

const TABS = ["channel", "dm"];
const SKIPS = [["To the next deadline", null], ["10 seconds", 10], ["1 minute", 60], ["15 minutes", 900], ["1 day", 86400]];
const ENDED = "The demo has stopped. Start it again, then reload.";

// Each browser tab is its own player, and a new one starts as the last.
const recall = (key) => sessionStorage.getItem(key) ?? localStorage.getItem(key);
const remember = (key, value) => [sessionStorage, localStorage].forEach((each) => each.setItem(key, value));

let club, screen, showing;
let tab = sessionStorage.getItem("tab") ?? "channel";
let atBottom = true;
const read = JSON.parse(sessionStorage.getItem("read") ?? "{}"); // the newest id seen in each place
const waiting = []; // answers come in the order of their requests
const socket = new WebSocket(`ws://${location.host}/socket`);

const placeWith = (id) => screen.places.find((each) => each.id === id);
const placeAt = (url) => placeWith(url.match(/^https:\/\/discord\.com\/channels\/\d+\/(\d+)/)?.[1]);

const page = {
  botName: () => club.bot.name,
  nameOf: (id) => [...club.players, club.bot].find((each) => each.id === id)?.name ?? "unknown-user",
  channelAt: (url) => placeAt(url)?.name,

  async follow(url) {
    if (page.channelAt(url)) {
      await openPlace(placeAt(url).id);
      $(`message-${url.split("/")[6]}`)?.scrollIntoView({ block: "nearest" });
    } else if (/(^|\.)discord(app)?\.(com|gg)$/.test(new URL(url).hostname)) {
      hint("That leads to the real Discord, which the demo stays out of.");
    } else window.open(url, "_blank", "noopener");
  },

  async ask(request) {
    if (socket.readyState !== WebSocket.OPEN) return { hint: ENDED };
    document.body.ariaBusy = true;
    socket.send(JSON.stringify({ tab, ...request }));
    return new Promise((resolve) => waiting.push(resolve));
  },

  async act(request) {
    hint();
    const answer = await page.ask(request);
    hint(answer.hint);
    if (answer.form) openForm(answer.form, (values) => page.act({ do: "submit", values }));
    return answer;
  },
};

socket.onopen = () => page.act({ do: "be", player: recall("player") ?? "" });
socket.onclose = () => {
  for (const resolve of waiting.splice(0)) resolve({ hint: ENDED });
  hint(ENDED, 0);
};
socket.onmessage = (event) => {
  const news = JSON.parse(event.data);
  if (news.club) furnish(news.club);
  screen = news.screen;
  setClock(screen.now);
  draw();
  if (news.answer) waiting.shift()(news.answer);
  document.body.ariaBusy = waiting.length > 0;
};

function furnish(described) {
  club = described;
  $("player").replaceChildren(...club.players.map((each) => new Option(each.name, each.key)));
}

function shortcuts() {
  const send = (line) => {
    openTab("channel");
    page.act({ do: "send", line });
  };
  return club.shortcuts.map(({ line, detail }) => [line, detail, () => send(line)]);
}

function welcome() {
  if (tab === "dm") return [el("h1", {}, club.bot.name), el("p", {}, "Your direct messages from the bot start here.")];
  if (screen.place !== club.channel.id) return [el("h1", {}, placeWith(screen.place).name)];
  const words = "This is the real bot on a simulated Discord. Tap a game, then add computers or switch player at the top.";
  return [el("h1", {}, `Welcome to #${club.channel.name}`), el("p", {}, words), ...shortcuts().map((each) => choice(...each))];
}

async function openPlace(place) {
  await page.act({ do: "open", place });
  openTab("channel");
}

function choosePlace() {
  openChoices("Channel and threads", screen.places.map(({ id, name }) => [name, "", () => openPlace(id)]));
}

function openTab(name) {
  sessionStorage.setItem("tab", (tab = name));
  atBottom = true;
  draw();
}

function draw() {
  if (showing !== `${screen.player} ${tab} ${screen.place}`) {
    showing = `${screen.player} ${tab} ${screen.place}`;
    remember("player", ($("player").value = screen.player));
    $("line").placeholder = tab === "dm" ? `Commands go in #${club.channel.name}` : "Type / for commands";
    $("welcome").replaceChildren(...welcome());
    $("messages").replaceChildren();
    atBottom = true;
  }
  drawMessages(screen.tabs[tab]);
  drawTabs();
  keepBottom();
}

function drawMessages(messages) {
  const kept = new Set(messages.map((each) => `message-${each.id}`));
  for (const node of [...$("messages").children]) if (!kept.has(node.id)) node.remove();
  let last = null;
  messages.forEach((message, place) => {
    let node = $(`message-${message.id}`);
    if (!node) {
      node = create(message, page);
      $("messages").insertBefore(node, last ? last.nextSibling : $("messages").firstChild);
      atBottom ||= place === messages.length - 1;
    }
    update(node, message, messages[place - 1], page);
    last = node;
  });
}

// As in Discord, a new message marks a tab and an edit does not.
function drawTabs() {
  $("tab-channel").textContent = `# ${placeWith(screen.place).name}${screen.places.length > 1 ? " ▾" : ""}`;
  for (const name of TABS) {
    const [place, newest] = [`${club.run} ${screen.player} ${name === "dm" ? name : screen.place}`, screen.tabs[name].at(-1)?.id ?? "0"];
    if (name === tab) read[place] = newest;
    $(`tab-${name}`).ariaSelected = name === tab;
    $(`tab-${name}`).classList.toggle("unread", BigInt(newest) > BigInt(read[place] ?? 0));
  }
  sessionStorage.setItem("read", JSON.stringify(read));
}

const scroller = $("scroller");
let lastTop = 0;
function keepBottom() {
  if (atBottom) scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}
// Only scrolling up lets go of the bottom: a message that grows does not.
scroller.onscroll = () => {
  const below = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight;
  atBottom = below < 8 || (atBottom && scroller.scrollTop >= lastTop);
  lastTop = scroller.scrollTop;
};
const sizes = new ResizeObserver(keepBottom);
sizes.observe($("feed"));
sizes.observe(scroller);

$("tab-dm").onclick = () => openTab("dm");
$("tab-channel").onclick = () => (tab === "channel" && screen.places.length > 1 ? choosePlace() : openTab("channel"));
$("player").onchange = () => page.act({ do: "be", player: $("player").value });
$("shortcuts").onclick = () => openChoices("Send a command", shortcuts());
$("skip").onclick = () =>
  openChoices("Skip ahead", SKIPS.map(([label, seconds]) => [label, "", () => page.act({ do: "skip", seconds })]));
startComposer(page);
