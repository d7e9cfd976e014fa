"""Runs clang-tidy over the project's sources in parallel.

A file is skipped when its text, its project headers, its flags and the configuration have
passed before, since a file that includes Qt takes ten seconds.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "carom" / "tidy"
PROJECT_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)


def flags_of(command: str) -> list[str]:
    """The compiler's flags, less the precompiled header, which clang cannot read."""
    words = iter(shlex.split(command)[1:])
    flags: list[str] = []
    for word in words:
        if word in ("-include", "-o", "-c"):
            next(words)
        elif word != "-Winvalid-pch":
            flags.append(word)
    return flags


def with_headers(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in PROJECT_INCLUDE.findall(file.read_text(encoding="utf-8")):
            if ROOT / name not in found:
                found.append(ROOT / name)
    return found


def passes(source: Path, flags: list[str], tool_version: bytes) -> bool:
    digest = hashlib.sha256(tool_version + " ".join(flags).replace(str(ROOT), "").encode())
    for file in [ROOT / ".clang-tidy", *with_headers(source)]:
        digest.update(file.read_bytes())
    stamp = PASSED / digest.hexdigest()
    if stamp.exists():
        return True
    run = subprocess.run([TIDY, "--quiet", source, "--", *flags], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout + run.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"])
    entries = json.loads((build / "compile_commands.json").read_text(encoding="utf-8"))
    flags = {Path(entry["file"]).resolve(): flags_of(entry["command"]) for entry in entries}
    sources = [source for source in flags if not source.is_relative_to(build)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda source: passes(source, flags[source], version), sources))
    print(f"clang-tidy: {sum(results)} of {len(results)} files pass")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
