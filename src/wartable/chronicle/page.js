/** The replay. The slider and the text follow each other, and the stage follows both. */

const { frames, markups, pieces, pictures, whatIf } = JSON.parse(
  document.getElementById("frames").textContent,
);
const [stage, slider, play] = ["stage", "slider", "play"].map((id) => document.getElementById(id));
const passages = [...document.querySelectorAll("[data-frame]")];
const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
const GLIDE = { duration: isStill ? 0 : 700, easing: "ease-in-out" };
let slots = new Map();
let shown = new Map();
let now = -1;
let timer = null;
let followsScrolling = true;

const box = (className) => Object.assign(document.createElement("div"), { className });

/** Give an element these children, and leave alone those that are in place, whose images would blink. */
function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  children.forEach(
    (child, at) => parent.children[at] === child || parent.insertBefore(child, parent.children[at] ?? null),
  );
}

function draw([system, numbers]) {
  if (stage.className !== system) [stage.className, slots, shown] = [system, new Map(), new Map()];
  const were = new Map([...shown.values()].map((element) => [element, element.getBoundingClientRect()]));
  const [filled, placed] = [new Map(), new Map()];
  for (const [key, slot, markup, place, name] of numbers.map((number) => pieces[number])) {
    const element = shown.get(key) ?? box(place ? "piece placed" : "piece");
    for (const running of element.getAnimations()) running.cancel();
    if (element.markup !== markup) Object.assign(element, { markup, innerHTML: markups[markup] });
    if (name) element.firstChild.title = name;
    if (place) [element.style.left, element.style.top, element.style.width] = place.map((each) => `${each}%`);
    if (!filled.has(slot)) filled.set(slot, []);
    filled.get(slot).push(element);
    placed.set(key, element);
  }
  slots = new Map([...filled.keys()].map((name) => [name, slots.get(name) ?? box(name.split(" ")[0])]));
  shown = placed;
  arrange(stage, [...slots.values()]);
  for (const [name, children] of filled) arrange(slots.get(name), children);
  const places = [...shown.values()].map((element) => [
    element,
    were.get(element),
    element.getBoundingClientRect(),
  ]);
  for (const [element, from, to] of places) {
    if (!from) element.animate({ opacity: [0, 0, 1] }, were.size ? GLIDE : 0);
    else if (from.x !== to.x || from.y !== to.y)
      element.animate({ transform: [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"] }, GLIDE);
  }
}

/** Light up the counters that the passage speaks of. */
function label(text) {
  for (const counter of stage.querySelectorAll(".placed > [title]"))
    counter.classList.toggle("named", text.toLowerCase().includes(counter.title.toLowerCase()));
}

function show(wanted) {
  const at = Math.max(0, Math.min(wanted, frames.length - 1));
  if (at === now) return;
  if (frames[at].picture !== frames[now]?.picture && frames[at].picture !== null)
    draw(pictures[frames[at].picture]);
  passages[now]?.classList.remove("now");
  passages[at].classList.add("now");
  label(passages[at].textContent);
  slider.value = now = at;
  slider.ariaValueText = document.getElementById("when").textContent = frames[at].when;
}

/** The height on the screen at which the reader is taken to be: below the stage, when that is on top. */
function readingLine() {
  const aside = document.querySelector("aside").getBoundingClientRect();
  const top = aside.width > innerWidth * 0.9 ? aside.bottom : 0;
  return top + (innerHeight - top) * 0.35;
}

function goTo(wanted) {
  show(wanted);
  followsScrolling = false;
  scrollBy({
    top: passages[now].getBoundingClientRect().top - readingLine() + 8,
    behavior: isStill ? "instant" : "smooth",
  });
}

function pause() {
  clearTimeout(timer);
  [timer, play.textContent] = [null, "Play"];
}

function playFrom(at) {
  goTo(at);
  if (now === frames.length - 1) return pause();
  play.textContent = "Pause";
  timer = setTimeout(playFrom, 1200 + 22 * passages[now].textContent.length, now + 1);
}

async function branch() {
  pause();
  const from = frames[now].step ? `${frames[now].from}, before this happened` : "the very start";
  if (!confirm(`Start a new battle from ${from}? This one stays as it is.`)) return;
  const answered = fetch(`${whatIf}/${frames[now].step}`, { method: "POST" }).then((response) =>
    response.json(),
  );
  const { id, error } = await answered.catch(() => ({
    error: "Wartable is not answering. Is it still running?",
  }));
  if (id) location.href = `/battle?id=${encodeURIComponent(id)}`;
  else alert(error);
}

const byHand = (at) => (pause(), goTo(at));
slider.max = frames.length - 1;
slider.oninput = () => byHand(slider.valueAsNumber);
play.onclick = () => (timer ? pause() : playFrom(now === frames.length - 1 ? 0 : now));
document.getElementById("back").onclick = () => byHand(now - 1);
document.getElementById("on").onclick = () => byHand(now + 1);
document.getElementById("what-if")?.addEventListener("click", branch);
passages.forEach((passage, at) => (passage.onclick = () => (pause(), show(at))));

const reading = () => (pause(), (followsScrolling = true));
for (const kind of ["wheel", "touchmove", "pointerdown"])
  addEventListener(kind, ({ target }) => target.closest(".controls") || reading(), { passive: true });
addEventListener("keydown", ({ key, target }) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (by && target !== slider) byHand(now + by);
  else if (!target.closest(".controls")) reading();
});
addEventListener("scroll", () => {
  const line = readingLine();
  if (followsScrolling) show(passages.findLastIndex((passage) => passage.getBoundingClientRect().top < line));
});
// Until the map has loaded, the counters on it have no size to tell crowding by.
stage.addEventListener(
  "load",
  ({ target }) => target.matches(".field > :first-child img") && label(passages[now].textContent),
  true,
);
document.documentElement.classList.add("replays");
show(0);
