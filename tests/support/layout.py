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
  const isText = (node) => node instanceof Text && node.data.trim();
  const spilling = shown.find((each) => [...each.childNodes].filter(isText).some(spills));
  if (spilling) found.push(`text spills: ${name(spilling)}`);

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
