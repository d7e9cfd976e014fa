"""Fails unless every text in the sources is translated, and every translation is still needed.

Usage: check_translations.py FOLDER

FOLDER holds the .ts files and update.py, and is left as it is.
"""

import re
import shutil
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, sys.argv[1])
from update import update  # noqa: E402

PLACEHOLDER = re.compile(r"%L?(?:n|\d\d?)")
MOST_FAULTS_SHOWN = 40

# A text's context, its English, and the comment that tells it from its twins.
Key = tuple[str, str, str]


def messages_in(file: Path) -> dict[Key, ET.Element]:
    messages: dict[Key, ET.Element] = {}
    for context in ET.parse(file).iterfind("context"):
        for message in context.iterfind("message"):
            texts = (message.findtext("source", ""), message.findtext("comment", ""))
            messages[context.findtext("name", ""), *texts] = message
    return messages


def state_of(message: ET.Element) -> str:
    translation = message.find("translation")
    return "unfinished" if translation is None else translation.get("type", "finished")


def forms_of(message: ET.Element) -> list[str]:
    path = "translation/numerusform" if message.get("numerus") == "yes" else "translation"
    return [form.text or "" for form in message.iterfind(path)]


def placeholder_fault(source: str, forms: list[str]) -> str | None:
    wanted = Counter(PLACEHOLDER.findall(source))
    uncounted = Counter({name: times for name, times in wanted.items() if name[-1] != "n"})
    for index, form in enumerate(forms):
        # A singular may do without its number, as in "Delete Level".
        allowed = [wanted, uncounted] if index == 0 and len(forms) > 1 else [wanted]
        if Counter(PLACEHOLDER.findall(form)) not in allowed:
            return f"has other placeholders in {form!r}"
    return None


def fault_of(source: str, kept: ET.Element | None, updated: ET.Element | None) -> str | None:
    """`kept` is the entry as it is in the repository, `updated` as lupdate leaves it."""
    if updated is None:
        return "is obsolete"
    if kept is None:
        return "is missing"
    forms = forms_of(kept)
    if state_of(kept) != "finished" or not all(forms):
        return "is unfinished"
    if len(forms) != len(forms_of(updated)):
        return f"has {len(forms)} plural forms, but needs {len(forms_of(updated))}"
    if kept.find("location") is not None:
        return "has a source location"
    return placeholder_fault(source, forms)


def faults_in(folder: Path) -> Iterator[str]:
    files = sorted(folder.glob("carom_*.ts"))
    if not files:
        yield f"{folder} has no translations to check"
    with tempfile.TemporaryDirectory() as copies:
        for file in files:
            shutil.copy(file, copies)
        yield from update(Path(copies))
        for file in files:
            kept, updated = messages_in(file), messages_in(Path(copies) / file.name)
            for key in sorted(kept.keys() | updated.keys()):
                context, source, _ = key
                if fault := fault_of(source, kept.get(key), updated.get(key)):
                    yield f"{file.name}: {context}: {source!r} {fault}"


if faults := list(faults_in(Path(sys.argv[1]))):
    print("\n".join(faults[:MOST_FAULTS_SHOWN]))
    sys.exit(f"{len(faults)} faults. Run ./dev translate, and fill in what it marks unfinished.")
