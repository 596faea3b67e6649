from app.library.packs.files import export
from games import GAMES

HOUSE = export(GAMES["exodus"])
# Every mileage card is a 35, so any hand shows which pack is in play.
STRIDES = (
    HOUSE.replace("My pack", "Zoë's <strides>")
    .replace("25 = 10\n50 = 14\n75 = 14\n100 = 26\n150 = 6", "35 = 200")
    .replace(" = 6", " = 1")
)
