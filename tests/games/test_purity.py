import sys

import grimp


def test_the_games_import_the_standard_library_only():
    graph = grimp.build_graph("games", include_external_packages=True, cache_dir=None)
    outside = {module.partition(".")[0] for module in graph.modules} - {"games"}
    assert outside
    assert outside <= sys.stdlib_module_names
