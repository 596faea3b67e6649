"""Plays in text mode through its form controls alone. It runs in the page, which is quicker."""

import re

from playwright.async_api import expect

UNWORDED = re.compile(r"undefined|NaN|\[object|[a-z]_[a-z0-9]|[{}]")

_CONTROLS = """
  const main = document.querySelector(".text-mode");
  const room = document.querySelector(".room");
  const tick = () => new Promise((done) => setTimeout(done, 4));
  const idle = async () => { do await tick(); while (room.ariaBusy === "true"); };
  const forms = () => [...main.querySelectorAll("form")];

  /** Chooses the option that `choose(count)` numbers in each list, and then presses the button. */
  async function submit(form, choose) {
    const button = form.querySelector("button");
    const lists = () => form.querySelectorAll("select");
    for (let at = 0; at < lists().length; at++) {
      const list = lists()[at];
      for (let next = choose(list.length), tries = 0; tries < list.length; tries++) {
        list.selectedIndex = (next + tries) % list.length;
        list.dispatchEvent(new Event("change"));
        await null;
        if (!button.textContent.includes("twice")) break;
      }
    }
    for (const field of form.querySelectorAll("input:not([type])")) {
      field.value = "The <b>Blues</b>";
      field.dispatchEvent(new Event("input"));
      await null;
    }
    for (const box of form.querySelectorAll("[type=checkbox]:not(:checked)")) {
      if (box.required || button.ariaDisabled === "true") box.click();
      await null;
    }
    button.focus();
    button.click();
    await idle();
  }
"""

_PLAY = """async () => { %s
  let moves = 0;
  while (!document.querySelector(".results")) {
    await idle();
    if (!main.querySelector(".prompt.yours")) continue;
    const pass = main.querySelector("[data-anchor=pass]");
    // Each form takes its turn, except those that cannot be undone.
    const open = forms().filter((form) => !form.querySelector("[required]"));
    const form = open[moves++ %% (open.length + (pass ? 1 : 0))];
    if (form) await submit(form, () => 0);
    else pass.click();
  }
  return moves;
}"""

_SUBMIT = """async (index) => { %s
  await submit(forms()[index], (count) => count - 1);
  return main.querySelector(".prompt.noted")?.textContent ?? null;
}"""


async def in_text_mode(browsers, client, **options):
    page = await browsers.seat(client, stored={"text_mode": True}, **options)
    await expect(page.locator(".text-mode")).to_be_visible()
    return page


async def play_to_the_end(page):
    """Returns how many moves that took."""
    return await page.evaluate(_PLAY % _CONTROLS)


async def submit_form(page, index):
    """Sends a form with the last option of each list. Returns the refusal, if there is one."""
    return await page.evaluate(_SUBMIT % _CONTROLS, index)
