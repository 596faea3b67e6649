"""A player's results, and the ratings that follow from them."""
