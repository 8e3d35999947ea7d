// Makes part of the page match fresh markup by changing only what differs. The elements stay, and
// with them the focus, the scroll and whatever has been typed.

const isElement = (node) => node.nodeType === Node.ELEMENT_NODE;

/** Two nodes of one kind can stand for each other. */
function kindOf(node) {
  if (!isElement(node)) return node.nodeName;
  const names = ["id", "action", "data-choice"].map((name) => node.getAttribute(name));
  return [node.tagName, ...names].join(" ");
}

/** The child of `parent` that holds one of the ids that `fresh` holds. */
function holderOfSameId(parent, fresh) {
  for (const { id } of isElement(fresh) ? fresh.querySelectorAll("[id]") : []) {
    let node = document.getElementById(id);
    while (node && node.parentNode !== parent) node = node.parentNode;
    if (node && kindOf(node) === kindOf(fresh)) return node;
  }
  return undefined;
}

/** For each of `freshNodes`, the child of `parent` that is to become it, if there is one. */
function pair(parent, freshNodes) {
  const spare = new Set(parent.childNodes);
  const take = (node) => (spare.delete(node) ? node : undefined);
  function takeOfKind(kind) {
    for (const node of spare) if (kindOf(node) === kind) return take(node);
    return undefined;
  }
  const partners = freshNodes
    .map((fresh) => take(holderOfSameId(parent, fresh)))
    .map((partner, index) => partner ?? takeOfKind(kindOf(freshNodes[index])));
  for (const node of spare) node.remove();
  return partners;
}

function arrange(parent, nodes) {
  let next = parent.firstChild;
  for (const node of nodes) {
    // Text gives way to an element that is already here, since a moved element loses the focus.
    while (node.parentNode === parent && next !== node && !isElement(next)) {
      const text = next;
      next = text.nextSibling;
      text.remove();
    }
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function copyAttributes(element, fresh) {
  for (const name of element.getAttributeNames())
    if (!fresh.hasAttribute(name) && name !== "open") element.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

function morphNode(node, fresh, isKept) {
  if (!isElement(node)) {
    if (node.nodeValue !== fresh.nodeValue) node.nodeValue = fresh.nodeValue;
  } else if (!isKept(node) && !node.isEqualNode(fresh)) {
    copyAttributes(node, fresh);
    const freshNodes = [...fresh.childNodes];
    const partners = pair(node, freshNodes);
    partners.forEach((partner, index) => partner && morphNode(partner, freshNodes[index], isKept));
    arrange(
      node,
      freshNodes.map((each, index) => partners[index] ?? each),
    );
  }
}

function isEdited(control) {
  if (control.options) return [...control.options].some((o) => o.selected !== o.defaultSelected);
  if (control.type === "radio" || control.type === "checkbox")
    return control.checked !== control.defaultChecked;
  return control.value !== control.defaultValue;
}

/** `isKept(element)` says which parts a script is looking after, and are to be left alone. */
export function morph(element, fresh, isKept = () => false) {
  const focused = document.activeElement;
  const controls = [...element.querySelectorAll("input, select, textarea")];
  const edited = controls.filter(isEdited);
  const ticked = edited.filter((control) => control.type === "radio" && control.checked);

  morphNode(element, fresh, isKept);

  // A control that has once been touched ignores its markup until its form is reset.
  for (const form of new Set(controls.filter(isEdited).map((control) => control.form)))
    if (!edited.some((control) => control.form === form)) form?.reset();
  for (const radio of ticked) radio.checked = true;
  if (focused && document.activeElement !== focused) {
    const heir = focused.isConnected ? focused : document.getElementById(focused.id);
    heir?.focus({ preventScroll: true });
  }
}
