/** Runs in the page, so it uses nothing from outside its body. Monaco lays out its own text, and is left out. */
export function layoutFaults() {
  const LONGEST_NAME = 40;
  const front = [...document.querySelectorAll("dialog[open], :popover-open")].at(-1) ?? document.documentElement;
  const isShown = (element) => element.checkVisibility() && !element.closest(".monaco-editor");
  const nameOf = (element) => `<${element.localName}> "${element.textContent.trim().slice(0, 40)}"`;
  const common = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const hasArea = ({ left, right, top, bottom }) => right - left > 1 && bottom - top > 1;

  function* sideways() {
    // Code may scroll in its own box.
    for (const element of [front, ...front.querySelectorAll("*:not(input, pre)")]) {
      // A box of one pixel holds words for screen readers.
      if (element.clientWidth <= 1 || element.scrollWidth <= element.clientWidth + 1 || !isShown(element)) continue;
      const { overflowX, textOverflow } = getComputedStyle(element);
      if (element === front || (overflowX !== "visible" && textOverflow !== "ellipsis"))
        yield `${nameOf(element)} scrolls sideways`;
    }
  }

  /** One box for each line of a control, less what has scrolled out of its container. */
  function boxesOf(control) {
    let boxes = [...control.getClientRects()];
    for (let outer = control.parentElement; outer && front.contains(outer); outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY !== "visible")
        boxes = boxes.map((box) => common(box, outer.getBoundingClientRect()));
    }
    return boxes.filter(hasArea).map((box) => ({ control, box }));
  }

  function* overlaps() {
    const controls = front.querySelectorAll("a, button, input, select, textarea, summary, [role=button]");
    const boxes = [...controls].filter(isShown).flatMap(boxesOf);
    for (const [index, a] of boxes.entries()) {
      for (const b of boxes.slice(index + 1)) {
        if (hasArea(common(a.box, b.box)) && !a.control.contains(b.control))
          yield `${nameOf(a.control)} overlaps ${nameOf(b.control)}`;
      }
    }
  }

  function* brokenNames() {
    const texts = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      range.selectNode(text);
      if (range.getClientRects().length < 2 || !isShown(text.parentElement)) continue;
      for (const { 0: word, index } of text.data.matchAll(/\S+/g)) {
        // An address or a signature is too long for a phone, and has to break somewhere.
        if (word.length > LONGEST_NAME || word.includes("/")) continue;
        for (const { 0: name, index: offset } of word.matchAll(/\w+/g)) {
          range.setStart(text, index + offset);
          range.setEnd(text, index + offset + name.length);
          if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) yield `"${name}" breaks mid-word`;
        }
      }
    }
  }

  // A notice and a table's head stick to the top, where they rightly cover what scrolls beneath them.
  scrollTo(0, 0);
  return [...new Set([...sideways(), ...overlaps(), ...brokenNames()])];
}
