/** Runs in the page. Names each text or control that covers another, leaves its button, or cannot be scrolled into view. */
export function layoutProblems() {
  const SLACK = 2;
  const root = document.querySelector('#page');
  const isShown = (element) =>
    !element.closest('.visually-hidden, .floor[aria-hidden=true]') &&
    getComputedStyle(element).visibility === 'visible';
  const nameOf = (node) => `"${(node.ariaLabel ?? node.textContent).trim().slice(0, 30)}"`;
  const shared = (a, b) => {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    return { left, top, right: Math.min(a.right, b.right), bottom: Math.min(a.bottom, b.bottom) };
  };
  const hasArea = ({ left, top, right, bottom }) => right - left > SLACK && bottom - top > SLACK;
  const sticksOut = (box, from, [start, end]) => box[start] < from[start] - SLACK || box[end] > from[end] + SLACK;

  // At the end of its scroll, a form's sticky buttons have their own room.
  const scrollers = [...root.querySelectorAll('*')].filter((each) =>
    /auto|scroll/.test(getComputedStyle(each).overflowY),
  );
  const places = scrollers.map(({ scrollTop }) => scrollTop);
  for (const scroller of scrollers) scroller.scrollTop = scroller.scrollHeight;

  const things = [...root.querySelectorAll('button, input, textarea, svg[role=img]:not(.logo)')].map((element) => ({
    node: element,
    element,
    box: element.getBoundingClientRect(),
  }));
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    const node = walker.currentNode;
    const element = node.parentElement;
    if (!node.data.trim() || element.closest('textarea')) continue;
    const range = document.createRange();
    range.selectNode(node);
    // A line's box is taller than its letters.
    const letters = Number.parseFloat(getComputedStyle(element).fontSize) * 0.35;
    for (const { left, right, top, height } of range.getClientRects())
      things.push({
        node,
        element,
        box: { left, right, top: top + height / 2 - letters, bottom: top + height / 2 + letters },
      });
  }

  const faults = [];
  const seen = [];
  for (const { node, element, box } of things.filter((thing) => hasArea(thing.box) && isShown(thing.element))) {
    let visible = box;
    for (let around = element; around !== root; around = around.parentElement) {
      if (around !== node && getComputedStyle(around).overflowY !== 'visible')
        visible = shared(visible, around.getBoundingClientRect());
    }
    const isAbridged = getComputedStyle(element).textOverflow === 'ellipsis';
    const scroller = scrollers.find((each) => each.contains(element));
    const window = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    const holder = element.parentElement.closest('button, .panel, .bubble, .notice');
    const frame = element.matches('button') && node !== element ? element : holder;

    if (!isAbridged && sticksOut(box, scroller?.getBoundingClientRect() ?? window, ['left', 'right']))
      faults.push(`${nameOf(node)} runs off the side`);
    if (!scroller && sticksOut(box, window, ['top', 'bottom'])) faults.push(`${nameOf(node)} runs off the top or foot`);
    if (!isAbridged && frame && sticksOut(box, frame.getBoundingClientRect(), ['left', 'right']))
      faults.push(`${nameOf(node)} runs out of its frame`);

    for (const other of seen) {
      const isInside = node.contains(other.node) || other.node.contains(node);
      // An option's input lies over its label, and a card's own buttons on the card.
      const areOneControl = (a, b) =>
        a.closest('.options label, .cards li') === (b.closest('.options label, .cards li') ?? 0);
      if (!isInside && !areOneControl(element, other.element) && hasArea(shared(visible, other.visible)))
        faults.push(`${nameOf(node)} overlaps ${nameOf(other.node)}`);
    }
    seen.push({ node, element, visible });
  }

  scrollers.forEach((scroller, index) => (scroller.scrollTop = places[index]));
  return seen.length > 1 ? [...new Set(faults)] : ['the screen is empty'];
}
