"""The pages and routes that belong to no room or class."""
