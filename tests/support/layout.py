"""How a page holds up on awkward screens. It is resized, not loaded again, so this is quick."""

# Width, height and the browser's text size, all in pixels.
SCREENS = {
    "a small phone": (320, 640, 16),
    "a phone": (390, 844, 16),
    "a phone on its side": (740, 340, 16),
    "a phone with text at 200%": (390, 844, 32),
    "a tablet": (900, 700, 16),
}

FAULTS = """(width) => {
  const found = [];
  const name = (element) => element.outerHTML.replace(/\\s+/g, " ").slice(0, 110);
  const shown = [...document.querySelectorAll("body :not(svg *)")]
    .filter((each) => each.checkVisibility({ visibilityProperty: true }));
  const clips = (element) => getComputedStyle(element).overflowX !== "visible";
  const around = (element) =>
    element === document.body ? [] : [element, ...around(element.parentElement)];

  const { scrollWidth } = document.documentElement;
  if (scrollWidth > width) {
    const culprit = shown.find(
      (each) =>
        each.getBoundingClientRect().right > width + 1 && !around(each.parentElement).some(clips),
    );
    found.push(`${scrollWidth} px wide: ${culprit ? name(culprit) : "a long word"}`);
  }

  // Text that runs out of the nearest box drawn round it, and into its neighbour.
  const range = new Range();
  const isBox = (element) => {
    const style = getComputedStyle(element);
    return style.backgroundColor !== "rgba(0, 0, 0, 0)" || parseFloat(style.borderRightWidth) > 0;
  };
  const spills = (text) => {
    const box = around(text.parentElement).find((each) => clips(each) || isBox(each));
    if (!box || clips(box)) return false;
    range.selectNode(text);
    const [inner, outer] = [range.getBoundingClientRect(), box.getBoundingClientRect()];
    return inner.width && (inner.left < outer.left - 1 || inner.right > outer.right + 1);
  };
  const texts = shown
    .flatMap((each) => [...each.childNodes])
    .filter((node) => node instanceof Text && node.data.trim());
  const spilling = texts.find(spills);
  if (spilling) found.push(`text spills: ${name(spilling.parentElement)}`);

  // A column so squeezed that even a short word is split over two lines.
  const isOnManyLines = () => new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  const splitsAWord = (text) => {
    range.selectNodeContents(text);
    if (!isOnManyLines() || text.parentElement.closest("code, pre")) return false;
    return [...text.data.matchAll(/(?<!\\S)[\\w£]{2,8}(?!\\S)/g)].some((word) => {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return isOnManyLines();
    });
  };
  const split = texts.find(splitsAWord);
  if (split) found.push(`a short word is split: ${name(split.parentElement)}`);

  // iOS zooms in on a smaller field as it takes the focus, and stays zoomed.
  const small = shown.find(
    (each) =>
      each.matches("input:read-write, input[readonly], select, textarea") &&
      parseFloat(getComputedStyle(each).fontSize) < 16,
  );
  if (small) found.push(`under 16 px: ${name(small)}`);
  return found;
}"""


def faults(page):
    found, viewport = [], page.viewport_size
    browser = page.context.new_cdp_session(page)
    for screen, (width, height, text) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        found += [f"on {screen}, {each}" for each in page.evaluate(FAULTS, width)]
    browser.detach()
    page.set_viewport_size(viewport)
    return found
