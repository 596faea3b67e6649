import gc

# Before anything is imported. By default, collecting takes a tenth of the time.
gc.set_threshold(50_000, 5, 5)
