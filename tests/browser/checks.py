"""What every page must pass."""

from collections import Counter
from pathlib import Path

AXE = Path(__file__).parents[2] / "static/node_modules/axe-core/axe.min.js"
SMALLEST_TARGET = 44

_OUT_OF_REACH = """([smallest, scrolling]) => {
  const problems = [];
  const page = document.documentElement;
  const dialog = document.querySelector("dialog[open]");
  const table = document.querySelector(".table");
  const onScreen = (box) =>
    box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;

  if (page.scrollWidth > innerWidth) problems.push("it scrolls sideways");
  if (dialog?.scrollWidth > dialog?.clientWidth) problems.push("its dialog scrolls sideways");
  if (!scrolling && table && page.scrollHeight > innerHeight) problems.push("it scrolls");

  const prompt = table?.querySelector(".prompt");
  for (const top of scrolling && prompt ? [page.scrollHeight, 0] : []) {
    scrollTo(0, top);
    if (!onScreen(prompt.getBoundingClientRect())) problems.push("the prompt is out of sight");
  }

  const controls = "button, a.button, select, summary, input:not([type=checkbox], [type=radio])";
  for (const control of (dialog ?? table ?? document.body).querySelectorAll(controls)) {
    const clipped = getComputedStyle(control).clipPath === "inset(50%)";
    if (clipped || !control.checkVisibility() || !control.offsetWidth) continue;
    if (control.closest(".tv [inert]")) continue;
    const name = control.ariaLabel || control.textContent || control.outerHTML;
    const reached = () => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    for (const block of scrolling ? ["nearest", "center", "start", "end"] : []) {
      control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
      if (reached() && onScreen(control.getBoundingClientRect())) break;
    }
    const box = control.getBoundingClientRect();
    const tallerThanScreen = scrolling && box.height > innerHeight / 2;
    if (!onScreen(box) && !tallerThanScreen) problems.push(`off the screen: ${name}`);
    else if (!reached()) problems.push(`covered: ${name}`);
    else if (Math.min(box.width, box.height) < smallest - 0.5) {
      problems.push(`too small to touch: ${name}`);
    }
  }
  scrollTo(0, 0);
  return problems;
}"""

_OUT_OF_PLAY = """(smallest) => {
  const problems = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) problems.push("it scrolls");
  const nameOf = (each) => (each.ariaLabel || each.textContent).slice(0, 40);

  function cutOff(element, box = element.getBoundingClientRect()) {
    const outside = ({ left, top, right, bottom }) =>
      box.left < left - 2 || box.top < top - 2 || box.right > right + 2 || box.bottom > bottom + 2;
    for (let frame = element; frame !== page; frame = frame.parentElement) {
      const { overflow, display, position } = getComputedStyle(frame);
      const clips = overflow !== "visible" && display !== "contents";
      if (clips && outside(frame.getBoundingClientRect())) return true;
      if (position === "fixed") break;
    }
    return outside(new DOMRect(0, 0, innerWidth, innerHeight));
  }

  const playable = `:is(.prompt, .coach, .hand, .creation, .close-up, .till, .bidding, .held-card,
    .spare-cards) :is(button, input), .piece:is(.glow, .chosen)`;
  for (const control of document.querySelectorAll(playable)) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!width || cutOff(control)) problems.push(`out of view: ${nameOf(control)}`);
    else if (!control.contains(onTop)) problems.push(`covered: ${nameOf(control)}`);
    else if (Math.min(width, height) < smallest - 0.5) problems.push(`small: ${nameOf(control)}`);
  }

  for (const button of document.querySelectorAll(".prompt .task")) {
    if (button.scrollWidth > button.clientWidth + 1) problems.push(`spills: ${nameOf(button)}`);
  }

  const needed = `.prompt > p, .coach-card > :is(h2, p), .held-card p, .raging .event-rule,
    .choice-of-square strong, .reading p, .verdict`;
  // These may be scrolled away, but must be whole.
  const names = ".realm:not(.creating) .ailment";
  for (const words of document.querySelectorAll(`${needed}, ${names}`)) {
    const onTv = `.with-hand-only :is([data-board="away"] .table-board *, ${names})`;
    if (words.matches(onTv) && !words.checkVisibility()) continue;
    const range = new Range();
    range.selectNodeContents(words);
    const { x, width } = range.getBoundingClientRect();
    const { y, height } = words.getBoundingClientRect();
    const spills = words.scrollWidth > words.clientWidth || words.scrollHeight > height + 5;
    const hidden = words.matches(needed) && cutOff(words, new DOMRect(x, y, width, height));
    if (!width || spills || hidden) problems.push(`cut off: ${nameOf(words)}`);
  }

  const log = document.querySelector(".side .log");
  if (innerHeight >= 600 && log.checkVisibility() && log.clientHeight < 100) {
    problems.push("the log is squeezed out");
  }
  return problems;
}"""

_VIOLATIONS_AND_IDS = """async (options) => [
  (await axe.run(options)).violations,
  [...document.querySelectorAll("[id]")].map((each) => each.id),
]"""


async def play_problems(page):
    """Without scrolling, all that can be played is in view, with the words that say how."""
    return await page.evaluate(_OUT_OF_PLAY, SMALLEST_TARGET)


async def fit_problems(page):
    """A table must show all of its controls at once, large enough to touch."""
    return await page.evaluate(_OUT_OF_REACH, [SMALLEST_TARGET, False])


async def reach_problems(page):
    """A page may scroll up and down to its controls, while a table's prompt stays in sight."""
    return await page.evaluate(_OUT_OF_REACH, [SMALLEST_TARGET, True])


async def access_problems(page):
    """Violations of WCAG 2.1 AA that axe-core can find, and ids that would mislead a label."""
    if not await page.evaluate("'axe' in window"):
        # Run as a script, unlike by `evaluate`, it is compiled once in each process.
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Runtime.evaluate", {"expression": f"{AXE.read_text('utf-8')}\n;0"})
        await devtools.detach()
    tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]
    # Describing every element that passes takes longer than checking them.
    options = {"runOnly": tags, "preload": False, "resultTypes": ["violations"], "selectors": False}
    violations, ids = await page.evaluate(_VIOLATIONS_AND_IDS, options)
    repeated = [("repeated id", name) for name, count in Counter(ids).items() if count > 1]
    return repeated + [
        (violation["id"], node["html"][:120])
        for violation in violations
        for node in violation["nodes"]
    ]
