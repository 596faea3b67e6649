"""What every other package may use: settings, errors, limits, codes, tokens and names."""
