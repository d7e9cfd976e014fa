"""Installs the build into a scratch folder, and builds the manual's example against it."""

import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

NO_QT = "-DCMAKE_DISABLE_FIND_PACKAGE_Qt6=ON"
INSTALLED = [
    "bin/carom",
    "share/applications/org.carom.Carom.desktop",
    "share/icons/hicolor/scalable/apps/carom.svg",
    "share/man/man1/carom-cli.1.gz",
    "share/metainfo/org.carom.Carom.metainfo.xml",
    "share/mime/packages/carom.xml",
]


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def main(cmake: str, source: Path, build: Path, scratch: Path) -> None:
    prefix = scratch / "prefix"
    run(cmake, "--install", build, "--prefix", prefix)
    for name in INSTALLED:
        assert (prefix / name).is_file(), name
    assert "levels" in json.loads((prefix / "share/carom/carom.schema.json").read_bytes())["properties"]
    samples = prefix / "share/carom/levels/samples.carom"
    assert '"won"' in run(prefix / "bin/carom-cli", "simulate", samples, "--player", "perfect")

    page = (source / "docs/embedding.md").read_text(encoding="utf-8")
    program, project, fetch = re.findall(r"```(?:cpp|cmake)\n(.*?)```", page, re.DOTALL)
    (scratch / "main.cpp").write_text(program, encoding="utf-8")
    (scratch / "CMakeLists.txt").write_text(project, encoding="utf-8")
    configure = [cmake, "-GNinja", "-S", str(scratch), NO_QT]
    run(*configure, "-B", scratch / "found", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(cmake, "--build", scratch / "found")
    played = run(scratch / "found/game", samples)
    assert "A brick broke" in played and "Score: 0" not in played, played
    assert "libQt" not in run("ldd", scratch / "found/game")

    # Of the fetched one, only the example is compiled: the library is the same.
    fetching = project.replace("find_package(Carom REQUIRED)\n", fetch)
    (scratch / "CMakeLists.txt").write_text(fetching, encoding="utf-8")
    run(*configure, "-B", scratch / "fetched", "-DCAROM_URL=unused",
        f"-DFETCHCONTENT_SOURCE_DIR_CAROM={source}")
    run(cmake, "--build", scratch / "fetched", "--target", "CMakeFiles/game.dir/main.cpp.o")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), Path(folder))
