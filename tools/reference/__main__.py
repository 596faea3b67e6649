from tools.reference.pages import FOLDER, pages

generated = pages()
for old in FOLDER.glob("*.md"):
    old.unlink()
for name, text in generated.items():
    (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
