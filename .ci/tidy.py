"""Runs clang-tidy over the project's sources in parallel.

Qt's headers cost ten seconds a run, so the files that the build joins are checked together, and a
file is skipped when its text, its project headers, its flags and the configuration have passed.
"""

import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "carom" / "tidy"
PROJECT_INCLUDE = re.compile(r'^#include "(.+\.h)"', re.MULTILINE)
JOINED = re.compile(r'^#include "(/.+\.cpp)"', re.MULTILINE)

Flags = tuple[str, ...]


def flags_of(command: str) -> Flags:
    """The compiler's flags, less the precompiled header and a warning, which clang does not know."""
    words = iter(shlex.split(command)[1:])
    flags: list[str] = []
    for word in words:
        if word in ("-include", "-o", "-c"):
            next(words)
        elif word not in ("-Winvalid-pch", "-Wno-subobject-linkage"):
            flags.append(word)
    return tuple(flags)


def with_headers(source: Path) -> list[Path]:
    found = [source]
    for file in found:
        for name in PROJECT_INCLUDE.findall(file.read_text(encoding="utf-8")):
            if ROOT / name not in found and (ROOT / name).exists():
                found.append(ROOT / name)
    return found


def stamp_of(source: Path, flags: Flags, tool_version: bytes) -> Path:
    digest = hashlib.sha256(tool_version + " ".join(flags).replace(str(ROOT), "").encode())
    for file in [ROOT / ".clang-tidy", *with_headers(source)]:
        digest.update(file.read_bytes())
    return PASSED / digest.hexdigest()


def passing(sources: list[Path], flags: Flags) -> list[Path]:
    with tempfile.NamedTemporaryFile("w", suffix=".cpp") as batch:
        batch.writelines(f'#include "{source}"\n' for source in sources)
        batch.flush()
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", batch.name, "--"]
        run = subprocess.run([*command, *flags], capture_output=True, text=True)
    if run.returncode == 0:
        return sources
    print(run.stdout + run.stderr, flush=True)
    return []


def main(build: Path) -> int:
    PASSED.mkdir(parents=True, exist_ok=True)
    version = subprocess.check_output([TIDY, "--version"])
    stamps: dict[Path, Path] = {}
    waiting: list[tuple[list[Path], Flags]] = []
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        file, flags = Path(entry["file"]).resolve(), flags_of(entry["command"])
        joined = JOINED.findall(file.read_text(encoding="utf-8")) if file.parent.name == "Unity" else [file]
        sources = [Path(name).resolve() for name in joined]
        fresh = {source: stamp_of(source, flags, version) for source in sources
                 if source not in stamps and not source.is_relative_to(build)}
        stamps |= fresh
        if unchecked := [source for source, stamp in fresh.items() if not stamp.exists()]:
            waiting.append((unchecked, flags))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        runs = [pool.submit(passing, *batch) for batch in waiting]
        for number, (run, (sources, _)) in enumerate(zip(runs, waiting), 1):
            for source in run.result():
                stamps[source].touch()
            print(f"[{number}/{len(runs)}] clang-tidy {sources[0].parent.relative_to(ROOT)}", flush=True)
    passed = sum(stamp.exists() for stamp in stamps.values())
    print(f"clang-tidy: {passed} of {len(stamps)} files pass")
    return 0 if passed == len(stamps) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
