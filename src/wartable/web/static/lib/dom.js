/**
 * Drawing. A screen is a function that describes the whole page with `h`; `redraw` calls it again and changes
 * only what differs. Text is only ever set as text, so no name can become markup.
 *
 * @typedef {{tag: string, props: Record<string, any>, children: VNode[], text?: string, node?: Node}} VNode
 */

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = new Set(["value", "checked"]);

/**
 * Describe an element: `h("button.primary", {onclick}, "Roll")`. Children may be nested lists; `null`, `false`
 * and `undefined` are left out. Besides attributes, the props may hold `on…` handlers (each is followed by a
 * redraw), `class` (a string, or names and whether each applies), `style` (an object), `key` (tells siblings
 * apart) and `ref` (called with the element once it is on the page).
 * @param {string} selector
 * @param {...any} rest
 * @returns {VNode}
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object && !("children" in rest[0]) ? rest.shift() : {};
  const more =
    typeof given.class === "object"
      ? Object.keys(given.class).filter((name) => given.class[name])
      : [given.class];
  const props = { ...given, class: [...classes, ...more].filter(Boolean).join(" ") || null };
  return { tag: tag || "div", props, children: described(rest) };
}

/** @returns {VNode[]} */
function described(children) {
  return children
    .flat(Infinity)
    .filter((child) => child != null && child !== false && child !== "")
    .map((child) => (child.tag ? child : { tag: "#text", props: {}, children: [], text: String(child) }));
}

/**
 * An element that is described again only when one of its `inputs` is another, for lists of hundreds. All that
 * it shows, and all that its handlers use, must follow from them. It must keep its tag, and hold no field.
 * @param {string} key tells siblings apart
 * @param {unknown[]} inputs
 * @param {() => VNode} describe
 * @returns {VNode}
 */
export function memo(key, inputs, describe) {
  return { tag: "#memo", props: { key, inputs, describe }, children: [] };
}

let drawPage = () => {};
let isDue = false;

/** The fields whose text has not been used yet; see `typing.js`. @type {Set<HTMLInputElement | HTMLTextAreaElement>} */
export const pendingFields = new Set();

/**
 * @param {Element} root
 * @param {() => any} draw
 */
export function mount(root, draw) {
  let drawn = [];
  drawPage = () => {
    const next = described([draw()]);
    const created = [];
    const focused = lineage(document.activeElement, root);
    patchChildren(root, drawn, next, created);
    drawn = next;
    for (const each of created) each.props.ref(each.node);
    keepFocus(focused);
    for (const box of pendingFields) if (!box.isConnected) release(box);
  };
  drawPage();
}

/** An element and those around it, up to the root. */
const lineage = (node, root) => (root.contains(node) ? [node, ...lineage(node.parentElement, root)] : []);

/**
 * When the focused control has gone, the focus goes to what held it, so that Tab carries on from there.
 * It never goes to another button, which a second Enter would press.
 */
function keepFocus(focused) {
  const isUsable = (node) => node.isConnected && !node.disabled && node.checkVisibility?.() !== false;
  if (document.activeElement !== document.body && isUsable(document.activeElement)) return;
  const heir = focused.find(isUsable);
  if (heir && heir.tabIndex < 0) {
    heir.tabIndex = -1;
    heir.addEventListener("blur", () => heir.removeAttribute("tabindex"), { once: true });
  }
  heir?.focus({ preventScroll: true });
}

/** Draw the page again, once the present task is done. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    drawPage();
  });
}

/** A child without a key is known by its tag, its first class and how many such came before it. */
function identities(children) {
  const seen = new Map();
  return children.map(({ tag, props }) => {
    const kind = props.key == null ? `${tag}.${props.class?.split(" ", 1)[0]}` : `${tag}#${props.key}`;
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    return `${kind}/${seen.get(kind)}`;
  });
}

const isLike = (one, other) =>
  one.tag === other.tag &&
  one.props.key === other.props.key &&
  (one.props.key != null || one.props.class === other.props.class);

/** For each child, what it was before, if anything. Those that are gone leave the page. */
function forebears(before, after) {
  // Nearly always nothing has come, gone or moved, and then there is nothing to look up.
  if (before.length === after.length && after.every((child, index) => isLike(child, before[index])))
    return before;
  const old = new Map(identities(before).map((identity, index) => [identity, before[index]]));
  const wanted = identities(after);
  const kept = new Set(wanted);
  for (const [identity, child] of old) if (!kept.has(identity)) child.node.remove();
  return wanted.map((identity) => old.get(identity));
}

function patchChildren(parent, before, after, created) {
  const old = forebears(before, after);
  let place = parent.firstChild;
  after.forEach((child, index) => {
    // A copy, so that one description can stand in two places or outlive a redraw.
    after[index] = child = { ...child, children: [...child.children] };
    patch(parent, old[index], child, created);
    if (child.node === place) place = place.nextSibling;
    else parent.insertBefore(child.node, place);
  });
}

function patch(parent, before, after, created) {
  if (after.tag === "#text") {
    after.node = before?.node ?? document.createTextNode(after.text);
    if (after.node.data !== after.text) after.node.data = after.text;
    return;
  }
  if (after.tag === "#memo") {
    const { inputs, describe } = after.props;
    if (before?.props.inputs.every((input, index) => input === inputs[index])) after.children = before.children;
    else patch(parent, before?.children[0], (after.children[0] = describe()), created);
    after.node = after.children[0].node;
    return;
  }
  const isSvg = after.tag === "svg" || parent.namespaceURI === SVG;
  after.node =
    before?.node ?? (isSvg ? document.createElementNS(SVG, after.tag) : document.createElement(after.tag));
  if (!before && after.props.ref) created.push(after);
  patchChildren(after.node, before?.children ?? [], after.children, created);
  const was = before?.props ?? {};
  for (const name in { ...was, ...after.props }) setProp(after.node, name, was[name], after.props[name]);
}

function setProp(node, name, was, value) {
  if (name === "key" || name === "ref") return;
  if (name.startsWith("on")) {
    if (!(name in (node.handlers ??= {}))) node.addEventListener(name.slice(2), handle);
    node.handlers[name] = value;
  } else if (PROPERTIES.has(name)) {
    const wanted = name === "value" ? String(value ?? "") : Boolean(value);
    if (!keepsItsText(node, was, value)) {
      if (node[name] !== wanted) node[name] = wanted;
      release(node);
    }
  } else if (name === "style") {
    for (const part in { ...was, ...value }) {
      if (was?.[part] !== value?.[part]) node.style.setProperty(part, value?.[part] ?? "");
    }
  } else if (was !== value) {
    const isWord = name.startsWith("aria-") || name === "draggable" || name === "spellcheck";
    if (value == null || (value === false && !isWord)) node.removeAttribute(name);
    else node.setAttribute(name, value === true && !isWord ? "" : value);
  }
}

/** Typed text gives way only to a new value, and never to its own: `-0` may be on its way to `-0.5`. */
function keepsItsText(node, was, value) {
  const hasFocus =
    node === document.activeElement && node.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (pendingFields.has(node)) return hasFocus || was === value;
  return hasFocus && (was === value || (node.value !== "" && Number(node.value) === value));
}

function release(box) {
  if (!pendingFields.delete(box)) return;
  box.setCustomValidity("");
  redraw();
}

function handle(event) {
  const handler = this.handlers[`on${event.type}`];
  if (!handler) return;
  const outcome = handler(event);
  redraw();
  if (outcome instanceof Promise) outcome.finally(redraw);
}
