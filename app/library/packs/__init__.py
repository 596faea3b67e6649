"""Component packs: a game's components in a TOML file of the admin's own."""
