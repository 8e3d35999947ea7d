"""What would shut somebody out of a page: axe's serious faults, and a layout that breaks."""

from axe_playwright_python.base import AXE_SCRIPT

from tests.support import layout

NARROWEST = {"width": 320, "height": 640}

SERIOUS = """async (options) => {
  // Colours fade from one scheme to the other, and a child's fade starts as its parent's ends.
  const fading = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
  while (fading().length) fading().forEach((each) => each.finish());
  // A panel that is fading in is judged as it will stand.
  for (const each of document.getAnimations()) {
    const isBrief = each.effect.getComputedTiming().endTime < 1000;
    if (isBrief && each.playState === "running") each.finish();
  }
  // Each rule has one impact, so the lesser ones need not be run.
  const isSerious = ({ impact }) => ["serious", "critical"].includes(impact);
  const lesser = axe._audit.rules.filter((rule) => rule.impact && !isSerious(rule));
  axe.configure({ rules: lesser.map(({ id }) => ({ id, enabled: false })) });
  // Preloading adds inline styles, which the site's policy forbids.
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...options });
  return violations
    .filter(isSerious)
    .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
}"""
OF_COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}


def faults(page):
    """Axe's at the page's present width, dark and light, and the layout's on every screen."""
    page.evaluate(AXE_SCRIPT)
    page.emulate_media(color_scheme="dark")
    found = page.evaluate(SERIOUS, {})
    page.emulate_media(color_scheme="light")
    found += page.evaluate(SERIOUS, OF_COLOUR)
    return found + layout.faults(page)
