"""Brings the translation files up to date with the texts in the sources.

Usage: update.py [FOLDER]

FOLDER holds the .ts files, and is this script's own unless told.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE_FOLDERS = ("app/editor", "editor", "core")


def find_lupdate() -> str:
    # Debian keeps Qt 6's tools off the path.
    found = shutil.which("lupdate", path="/usr/lib/qt6/bin") or shutil.which("lupdate")
    return found or sys.exit("Qt's lupdate is not installed.")


def copy_sources(target: Path) -> None:
    """Spells out CAROM_TR, since lupdate would file its texts under the class around them."""
    for folder in SOURCE_FOLDERS:
        for source in (ROOT / folder).rglob("*"):
            if source.suffix in (".h", ".cpp"):
                text = source.read_text(encoding="utf-8")
                copy = target / source.relative_to(ROOT)
                copy.parent.mkdir(parents=True, exist_ok=True)
                copy.write_text(
                    text.replace("CAROM_TR(", 'QT_TRANSLATE_NOOP("carom", '), encoding="utf-8"
                )


def copy_web_texts(target: Path) -> None:
    """lupdate reads no TypeScript, so it gets the web game's texts as C++."""
    sources = sorted((ROOT / "app/web/src").glob("*.ts"))
    scripts = "".join(source.read_text(encoding="utf-8") for source in sources)
    texts = re.findall(r'\btr\(("(?:[^"\\]|\\.)*")', scripts)
    lines = "".join(f'QT_TRANSLATE_NOOP("carom::WebGame", {text});\n' for text in texts)
    (target / "core/WebGame.cpp").write_text(lines, encoding="utf-8")


def update(folder: Path) -> list[str]:
    """Returns lupdate's complaints. Each is of a text that would not be found at run time."""
    files = sorted(folder.resolve().glob("carom_*.ts"))
    english = [file for file in files if file.stem == "carom_en"]
    others = [file for file in files if file not in english]
    complaints: list[str] = []
    with tempfile.TemporaryDirectory() as sources:
        copy_sources(Path(sources))
        copy_web_texts(Path(sources))
        # Without locations, a file changes only where a text does.
        command = [find_lupdate(), "-silent", "-no-obsolete", "-locations", "none", "-I", sources]
        command += ["-disable-heuristic", "similartext", "-disable-heuristic", "number"]
        for options, targets in ((["-pluralonly"], english), ([], others)):
            done = subprocess.run(
                [*command, *options, *SOURCE_FOLDERS, "-ts", *targets],
                cwd=sources,
                capture_output=True,
                text=True,
                check=False,
            )
            lines = done.stderr.replace(sources + "/", "").splitlines()
            if done.returncode != 0:
                lines.append(f"lupdate ended with status {done.returncode}")
            complaints += [line for line in lines if line and line not in complaints]
    return complaints


if __name__ == "__main__":
    place = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "translations"
    sys.exit("\n".join(update(place)) or None)
