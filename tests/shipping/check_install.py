"""Installs the build into a scratch folder, and builds its headers and the examples against it."""

import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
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


def public_headers(source: Path) -> list[str]:
    """Those that the manual lists, which have to be those that the build knows."""
    page = (source / "docs/cpp.md").read_text(encoding="utf-8")
    listed = [f"{folder}/{name}.h" for folder, names in re.findall(r"^\| `(core/.*?)` \|(.*)", page, re.M)
              for name in re.findall(r"`(\w+)`", names)]
    table = (source / "core/headers.txt").read_text(encoding="utf-8")
    known = {f"core/{name}" for name in re.findall(r"^\S+\.h$", table, re.M)}
    assert known and known == set(listed), known ^ set(listed)
    return listed


def compile_headers(compiler: str, source: Path, prefix: Path, scratch: Path) -> None:
    public = public_headers(source)
    released = (source / "tests/shipping/released-headers.txt").read_text(encoding="utf-8").split()
    groups = [public, *([name] for name in sorted({*public, *released}))]

    def compile_together(number: int) -> None:
        file = scratch / f"headers{number}.cpp"
        file.write_text("".join(f'#include "{name}"\n' for name in groups[number]), encoding="utf-8")
        run(compiler, "-std=c++20", "-fsyntax-only", "-I", prefix / "include/carom", file)

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_together, range(len(groups))))


def play_examples(cmake: str, source: Path, prefix: Path, scratch: Path) -> None:
    """Each is built from what is installed alone, and plays a pack of one brick to its end."""
    examples = prefix / "share/carom/examples"
    pack = source / "tests/cli/engines/tiny.carom"
    config = next(prefix.rglob("carom.pc"))
    os.environ.update(PKG_CONFIG_PATH=str(config.parent), LD_LIBRARY_PATH=str(config.parent.parent),
                      SDL_AUDIODRIVER="dummy", ALSOFT_DRIVERS="null", XDG_DATA_HOME=str(scratch))
    strict = ["cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror", examples / "c/bricks.c"]
    run(*strict, "-o", scratch / "shared", *run("pkg-config", "--cflags", "--libs", "carom", "sdl2").split(), "-lm")
    static = run("pkg-config", "--cflags", "--libs", "--static", "carom").replace("-lcarom", "-l:libcarom.a")
    run(*strict, "-o", scratch / "static", *static.split(), *run("pkg-config", "--cflags", "--libs", "sdl2").split())
    assert "libcarom" not in run("ldd", scratch / "static")
    run(cmake, "-GNinja", "-S", examples / "c", "-B", scratch / "c", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(cmake, "--build", scratch / "c")
    for game in ("shared", "static", "c/bricks"):
        assert run("env", "SDL_VIDEODRIVER=dummy", scratch / game, pack, "--demo") == "Victory: 10 points\n"

    run("mcs", f"-out:{scratch}/example.exe", *(examples / "csharp").iterdir())
    assert "Won, 1 broken, 10 points" in run("mono", scratch / "example.exe", pack)
    assert "Victory: 10 points" in run("xvfb-run", "-a", "timeout", "60", "love", examples / "lua", pack, "--demo")


def main(cmake: str, source: Path, build: Path, compiler: str, scratch: Path) -> None:
    prefix = scratch / "prefix"
    run(cmake, "--install", build, "--prefix", prefix)
    for name in INSTALLED:
        assert (prefix / name).is_file(), name
    assert "levels" in json.loads((prefix / "share/carom/carom.schema.json").read_bytes())["properties"]
    samples = prefix / "share/carom/levels/samples.carom"
    assert '"won"' in run(prefix / "bin/carom-cli", "simulate", samples, "--player", "perfect")
    compile_headers(compiler, source, prefix, scratch)
    play_examples(cmake, source, prefix, scratch)

    page = (source / "docs/cpp.md").read_text(encoding="utf-8")
    program, project, fetch = re.findall(r"```(?:cpp|cmake)\n(.*?)```", page, re.DOTALL)
    (scratch / "main.cpp").write_text(program, encoding="utf-8")
    released = (f'add_executable(released "{source}/tests/shipping/FirstReleaseTest.cpp")\n'
                "target_link_libraries(released PRIVATE Carom::Core)\n")
    (scratch / "CMakeLists.txt").write_text(project + released, encoding="utf-8")
    configure = [cmake, "-GNinja", "-S", str(scratch), NO_QT]
    run(*configure, "-B", scratch / "found", f"-DCMAKE_PREFIX_PATH={prefix}")
    run(cmake, "--build", scratch / "found")
    played = run(scratch / "found/game", samples)
    assert "A brick broke" in played and "Score: 0" not in played, played
    subprocess.run([scratch / "found/released"], cwd=source, check=True)
    assert "libQt" not in run("ldd", scratch / "found/game")

    # Of the fetched one, only the example is compiled: the library is the same.
    fetching = project.replace("find_package(Carom REQUIRED)\n", fetch)
    (scratch / "CMakeLists.txt").write_text(fetching, encoding="utf-8")
    run(*configure, "-B", scratch / "fetched", "-DCAROM_URL=unused",
        f"-DFETCHCONTENT_SOURCE_DIR_CAROM={source}")
    run(cmake, "--build", scratch / "fetched", "--target", "CMakeFiles/game.dir/main.cpp.o")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4], Path(folder))
