"""The Tenfold service. Private: the public Python surface is `games`."""
