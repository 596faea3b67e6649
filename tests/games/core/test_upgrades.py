from games.core import to_data
from games.exodus import Exodus


def rename_pile(state):
    state["stock"] = state.pop("pile")


def rename_stock(state):
    state["deck"] = state.pop("stock")


class ThirdFormat(Exodus):
    upgrades = (rename_pile, rename_stock)


def test_an_old_save_passes_through_each_later_upgrade_and_is_left_as_it_was():
    state, _ = Exodus().setup(2, "a" * 32)
    game = ThirdFormat(to_data(Exodus().components))
    for version, name in (1, "pile"), (2, "stock"), (3, "deck"):
        data = game.save(state)["state"]
        data[name] = data.pop("deck")
        assert game.load({"format": version, "state": data}) == state
        assert name in data
