# The checkout's own tools, so that the versions are those of CI. Install with `make hooks`.
repos:
  - repo: local
    hooks:
      - id: ruff-check
        name: ruff check
        entry: .venv/bin/ruff check --fix
        language: system
        types: [python]
      - id: ruff-format
        name: ruff format
        entry: .venv/bin/ruff format
        language: system
        types: [python]
      - id: biome
        name: Biome
        entry: npm --prefix static run --silent format
        language: system
        files: ^(static|benchmarks)/.*\.(css|js|json|ts|tsx)$
        pass_filenames: false
      - id: import-linter
        name: import-linter
        entry: .venv/bin/lint-imports --no-logo
        language: system
        files: ^(app|games)/.*\.py$
        pass_filenames: false
