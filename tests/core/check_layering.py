"""Fails if a source file includes something from a layer that it must not know.

Usage: check_layering.py ROOT
"""

import re
import sys
from pathlib import Path

# In this folder, but for this one inside it, no include may match the pattern.
RULES = [
    ("core", None, r"(editor|app|tests)/"),
    ("core", "core/formats/qt", r"Q[A-Zt]|q\w+\.h|core/formats/qt/"),
    ("editor", None, r"(app|tests)/"),
    ("editor", "editor/viewport", r"Qt3D"),
    ("app", None, r"Qt3D|tests/"),
    ("app/cli", None, r"editor/"),
]
INCLUDE = re.compile(r'^\s*#\s*include\s*[<"](.+?)[>"]', re.MULTILINE)

root = Path(sys.argv[1])
faults = []
for folder, exempt, forbidden in RULES:
    sources = [path for path in (root / folder).rglob("*") if path.suffix in (".h", ".cpp")]
    if not sources:
        faults.append(f"{folder} has no sources to check")
    for source in sources:
        if exempt and source.is_relative_to(root / exempt):
            continue
        for name in INCLUDE.findall(source.read_text(encoding="utf-8")):
            if re.match(forbidden, name):
                faults.append(f"{source.relative_to(root)} must not include {name}")
sys.exit("\n".join(faults) or None)
