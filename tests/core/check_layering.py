"""Fails if a source file includes something that its folder must not know.

Usage: check_layering.py ROOT
"""

import graphlib
import re
import sys
from pathlib import Path, PurePosixPath

# Each includes only from those before it. Folders within one must not form a circle.
LAYERS = [
    *(f"core/{name}" for name in """
        base level physics edits game players scene formats checks lab api report publish""".split()),
    *(f"editor/{name}" for name in """
        theme common widgets document fields art handles games stage audio grid viewport play
        panels exchange commands help arcade workspace menus window""".split()),
    "app/editor",
    "app/cli",
    "app/web",
]
GAMES = {"breakout", "helix"}
# These name every game, and so include from folders that include from their own.
GAME_LISTS = {
    "core/level/ProfileList.cpp", "core/edits/PresetList.cpp", "core/game/GameList.cpp",
    "core/players/PlayerList.cpp", "core/scene/PresenterList.cpp", "core/checks/CheckList.cpp",
    "core/lab/suggest/TweakList.cpp", "core/lab/generate/MakerList.cpp",
    "editor/games/GameUiList.cpp", "editor/menus/GameMenuList.cpp",
}
MOST_FILES = 40
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]', re.MULTILINE)
ASKS_FOR_GAME = re.compile(r"[=!]= GameMode::|GameMode::\w+ [=!]=|case GameMode::|"
                           r"_cast<(const )?(Breakout|Helix)[*&]")


def layer_of(name: str) -> int | None:
    return next((at for at, layer in enumerate(LAYERS) if name.startswith(layer + "/")), None)


def folder_of(name: str) -> str:
    return str(PurePosixPath(name).parent)


def folders_in(name: str) -> set[str]:
    return set(PurePosixPath(name).parent.parts)


def may_use_qt(name: str) -> bool:
    return not name.startswith("core/") or bool(folders_in(name) & {"qt", "report", "publish"})


def include_fault(name: str, other: str) -> str | None:
    own, theirs = layer_of(name), layer_of(other)
    if own is None or theirs is None or theirs > own or (
            name.startswith("app/cli/") and not other.startswith(("app/cli/", "core/"))):
        return "which is in a later layer"
    if may_use_qt(other) and not may_use_qt(name):
        return "which uses Qt"
    if (folders_in(other) & GAMES) - folders_in(name) and name not in GAME_LISTS:
        return "which is one game's"
    return None


def library_fault(name: str, header: str) -> str | None:
    if re.match(r"Q[A-Zt]|q\w+\.h", header) and not may_use_qt(name):
        return "which is Qt's"
    # The build enforces the rest of Qt 3D and Multimedia: no other folder finds their headers.
    if header.startswith("Qt3D") and "qt3d" not in folders_in(name):
        return "which is Qt 3D's"
    return None


def faults_in(sources: dict[str, str]) -> list[str]:
    faults = []
    needs: dict[str, set[str]] = {}
    for name, text in sources.items():
        if layer_of(name) is None:
            faults.append(f"{name} is in no layer")
            continue
        if ASKS_FOR_GAME.search(text) and not folders_in(name) & GAMES and name not in GAME_LISTS:
            faults.append(f"{name} asks which game it has")
        needed = needs.setdefault(folder_of(name), set())
        for quote, other in INCLUDE.findall(text):
            if quote == "<":
                fault = library_fault(name, other)
            elif other not in sources:
                fault = "which is no source of the product"
            else:
                fault = include_fault(name, other)
                if folder_of(other) != folder_of(name) and name not in GAME_LISTS:
                    needed.add(folder_of(other))
            if fault:
                faults.append(f"{name} includes {other}, {fault}")
    for folder in needs:
        if sum(folder_of(name) == folder for name in sources) > MOST_FILES:
            faults.append(f"{folder} has more than {MOST_FILES} files")
    try:
        graphlib.TopologicalSorter(needs).prepare()
    except graphlib.CycleError as circle:
        faults.append("these folders form a circle: " + " <- ".join(circle.args[1]))
    return faults


def check_itself() -> None:
    others = ["core/base/B.h", "core/game/G.h", "core/game/helix/H.h", "core/scene/qt/P.h",
              "editor/theme/T.h"]
    known = dict.fromkeys(others, "") | {"core/game/replay/R.h": '#include "core/game/G.h"'}
    assert not faults_in(known)
    for name, text, fault in [
        ("core/base/X.h", '#include "core/game/G.h"', "later layer"),
        ("app/cli/X.h", '#include "editor/theme/T.h"', "later layer"),
        ("core/game/X.h", '#include "core/game/replay/R.h"', "circle"),
        ("core/lab/X.h", '#include "core/scene/qt/P.h"', "uses Qt"),
        ("core/lab/X.h", "#include <QString>", "Qt's"),
        ("editor/grid/X.h", "#include <Qt3DCore/QEntity>", "Qt 3D's"),
        ("core/lab/X.h", '#include "core/game/helix/H.h"', "one game's"),
        ("core/lab/X.h", "if (mode == GameMode::Helix)", "which game"),
        ("core/lab/X.h", '#include "tests/X.h"', "no source"),
        ("core/odds/X.h", "", "no layer"),
    ]:
        assert fault in "".join(faults_in(known | {name: text})), fault


check_itself()
root = Path(sys.argv[1])
found = {path.relative_to(root).as_posix(): path.read_text(encoding="utf-8")
         for top in ("core", "editor", "app") for path in sorted((root / top).rglob("*"))
         if path.suffix in (".h", ".cpp") and "node_modules" not in path.parts}
empty = [f"{layer} has no sources" for at, layer in enumerate(LAYERS) if at not in map(layer_of, found)]
sys.exit("\n".join(empty + faults_in(found)) or None)
