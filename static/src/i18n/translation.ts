/** Keeps a page working under the browser's own Translate, with names and codes as they are. */
import { type ComponentChild, h, options, type VNode } from "preact";

/** What `isolate` has marked as a name. */
const NAME = /(\u2068[^\u2069]*\u2069)/;
/** These can hold nothing but text, or have been dealt with. */
const PLAIN = ["option", "textarea", "title", "text", "a-sentence"];
const VERBATIM = { tags: ["bdi", "code"], classes: /(^| )(class-)?code( |$)|^secret$/ };

/**
 * Elements of our own, which no style picks out. The outer one keeps the sentence one item of a
 * flex or grid. Its key replaces it whole, as Translate may have changed the order of its parts.
 */
function withNamesKept(child: ComponentChild): ComponentChild {
  if (typeof child !== "string" || !NAME.test(child)) return child;
  const parts = child
    .split(NAME)
    .map((part, at) => (at % 2 ? h("a-name", { translate: false }, part) : part || null));
  return h("a-sentence", { key: child }, parts);
}

const earlier = options.vnode;
options.vnode = (vnode: VNode<Record<string, unknown>>) => {
  const { type, props } = vnode;
  if (typeof type === "string" && !PLAIN.includes(type) && props.translate !== false) {
    if (VERBATIM.tags.includes(type) || VERBATIM.classes.test(String(props.class))) {
      props.translate = false;
    } else if (props.children) {
      const { children } = props;
      props.children = Array.isArray(children)
        ? children.map(withNamesKept)
        : withNamesKept(children);
    }
  }
  earlier?.(vnode);
};

/**
 * Translate puts <font> elements in the place of text nodes, and Preact would go on writing to
 * nodes that have left the page. So ours go back in, empty, beside the translation. When Preact
 * next changes anything in that element, the translation gives way, and the browser makes another.
 */
interface Translated {
  fonts: Node[];
  originals: Map<Text, string>;
}

const translated = new WeakMap<Node, Translated>();
const isFont = (node: Node) => node.nodeName === "FONT";
const isText = (node: Node) => node instanceof Text;

function keepOriginals(parent: Node, changes: MutationRecord[]): void {
  const kept: Translated = translated.get(parent) ?? { fonts: [], originals: new Map() };
  translated.set(parent, kept);
  for (const { addedNodes, removedNodes, nextSibling } of changes.reverse()) {
    kept.fonts.push(...Array.from(addedNodes).filter(isFont));
    for (const text of Array.from(removedNodes).filter(isText)) {
      if (text.parentNode !== parent) text.replaceWith(text.cloneNode());
      if (!kept.originals.has(text)) kept.originals.set(text, text.data);
      text.data = "";
      parent.insertBefore(text, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

function dropTranslation(parent: Node, changes: MutationRecord[]): void {
  const kept = translated.get(parent);
  if (!kept) return;
  translated.delete(parent);
  for (const font of kept.fonts) font.parentNode?.removeChild(font);
  for (const [text, data] of kept.originals) {
    if (!changes.some(({ target }) => target === text)) text.data = data;
  }
  // "Show original" may put a copy of the text in a translation's place.
  for (const { addedNodes, removedNodes } of changes) {
    if (!Array.from(removedNodes).some(isFont)) continue;
    for (const text of Array.from(addedNodes).filter(isText)) {
      if (!kept.originals.has(text)) text.remove();
    }
  }
}

const observer = new MutationObserver((records) => {
  const byParent = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = isText(record.target) ? record.target.parentNode : record.target;
    if (parent && !byParent.get(parent)?.push(record)) byParent.set(parent, [record]);
  }
  for (const [parent, changes] of byParent) {
    const translating = changes.some(({ addedNodes }) => Array.from(addedNodes).some(isFont));
    if (translating) keepOriginals(parent, changes);
    else dropTranslation(parent, changes);
  }
  // Those were our own doing.
  observer.takeRecords();
});
observer.observe(document, { subtree: true, childList: true, characterData: true });
