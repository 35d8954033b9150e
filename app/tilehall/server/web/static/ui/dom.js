// Views describe elements with `h`, and `render` changes the document to match. Elements that stay are
// kept, and with them focus, scrolling and animations. A string is always text, never markup.

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];

/** For a heading, never a control: a second Enter would work it unseen. */
export const REFOCUS = { tabindex: -1, "data-refocus": true };

/** @type {WeakMap<Node, Ui.Node>} */
const descriptions = new WeakMap();

/**
 * @param {Ui.Content[]} content
 * @returns {(Ui.Node | string)[]}
 */
function flatten(content) {
  return content.flatMap((child) => {
    if (Array.isArray(child)) return flatten(child);
    if (typeof child === "number") return String(child);
    return child || [];
  });
}

/**
 * Describes an HTML or SVG element: `h("a.button", {href}, "Watch")`.
 * @param {string} selector The tag and its fixed classes.
 * @param {Ui.Props} props Attributes and `on…` handlers. `key` tells siblings apart, `class` maps
 *   further classes to whether they apply, and `style` maps CSS properties to values. What an
 *   element with `data-slot` holds is left to other code.
 * @param {Ui.Content[]} content
 * @returns {Ui.Node}
 */
export function h(selector, props = {}, ...content) {
  return { selector, props, children: flatten(content) };
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * If this removes the focused element, focus goes to the first one marked `REFOCUS`.
 * @param {Element} parent
 * @param {Ui.Content[]} content
 */
export function render(parent, ...content) {
  const focused = document.activeElement;
  patchChildren(parent, flatten(content));
  if (focused?.isConnected === false) {
    const heir = /** @type {HTMLElement | null} */ (parent.querySelector("[data-refocus]"));
    heir?.focus({ preventScroll: true });
  }
}

/** @param {Ui.Node | string | undefined} child */
const identity = (child) => (typeof child === "object" ? `${child.selector} ${child.props.key}` : "text");

/**
 * @param {Element} parent
 * @param {(Ui.Node | string)[]} children
 */
function patchChildren(parent, children) {
  const spare = Map.groupBy([...parent.childNodes], (node) =>
    node instanceof Text || descriptions.has(node) ? identity(descriptions.get(node)) : "foreign");
  const nodes = children.map((child) => spare.get(identity(child))?.shift() ?? create(parent, child));
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    const child = children[index];
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child === "object") patchElement(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/**
 * @param {Element} parent
 * @param {Ui.Node | string} child
 */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const [tag] = child.selector.split(".");
  return document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
}

/**
 * @param {HTMLElement} element
 * @param {Ui.Node} description
 */
function patchElement(element, description) {
  if (descriptions.get(element) === description) return;
  const before = descriptions.get(element)?.props ?? {};
  const { selector, props, children } = description;
  descriptions.set(element, description);

  const applying = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  setAttribute(element, "class", [...selector.split(".").slice(1), ...applying].join(" ") || null);
  // The Content-Security-Policy forbids the style attribute, but not the style object.
  for (const name in { ...before.style, ...props.style }) element.style.setProperty(name, props.style?.[name] ?? "");
  for (const name in { ...before, ...props }) {
    if (name.startsWith("on")) Reflect.set(element, name, props[name] || null);
    else if (!["key", "class", "style", ...LIVE_PROPERTIES].includes(name)) setAttribute(element, name, props[name]);
  }
  if (!("data-slot" in props)) patchChildren(element, children);
  // These come last, because a select needs its options first.
  for (const name of LIVE_PROPERTIES) {
    if (props[name] !== before[name]) Reflect.set(element, name, props[name]);
  }
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const absent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
  if (absent) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
