"""The games on offer: their packs, their components by hash, and their lesson lengths."""
