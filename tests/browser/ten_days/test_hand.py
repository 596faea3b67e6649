from games.ten_days.cards import Card
from tests.browser.chromium import LAPTOP, resize
from tests.browser.ten_days.staging import seated_at
from tests.games.ten_days.table import days_table

SMALLEST_PRINT = 13
# The size of each card's words, or 0 if they are not all on the card.
PRINT = """(all) => all.map((words) => {
  const range = new Range();
  range.selectNodeContents(words);
  const [text, card] = [range, words.closest(".card")].map((each) => each.getBoundingClientRect());
  const whole = text.height > 0 && text.right <= card.right && text.bottom <= card.bottom + 1;
  return whole ? parseFloat(getComputedStyle(words).fontSize) : 0;
})"""


async def test_a_hand_of_every_card_can_be_read_on_a_laptop_and_a_tablet(browsers, serve):
    ann, _ = await seated_at(days_table(hands={0: list(Card)}), serve)
    page = await browsers.seat(ann)
    for size in LAPTOP, (1024, 768):
        await resize(page, size)
        sizes = await page.locator(".hand .effect").evaluate_all(PRINT)
        assert len(sizes) == len(Card)
        assert min(sizes) >= SMALLEST_PRINT, size
