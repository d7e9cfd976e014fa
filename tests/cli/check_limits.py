"""Has carom-cli refuse a file past each limit, in each format, with 2 GiB of memory at most.

Most files are as large as a file may be. The times are printed, and not judged.
"""

import base64
import json
import resource
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Iterator
from pathlib import Path

FULL = 2**26 - 4096
PACK = '{"format":"carom","version":1,'
LEVEL = PACK + '"levels":[{'
MAP = '<map orientation="orthogonal" tilewidth="8" tileheight="8" width="512" height="512">'
JSON_MAP = '{"type":"map","orientation":"orthogonal","tilewidth":8,"tileheight":8,"width":9,"height":9,'
LBREAKOUT = "Level:\nA\nB\nBricks:\n" + ("a" * 14 + "\n") * 18 + "Bonus:\n" + ("." * 14 + "\n") * 18


def filled(start: str, item: str, end: str = "") -> str:
    return start + item * (FULL // len(item)) + end


def cases() -> Iterator[tuple[str, str, str]]:
    """A file's extension, the limit that its refusal names, and its text."""
    yield "carom", "64 MiB", " " * (2**26 + 1)
    yield "carom", "of 64", filled(PACK + '"x":', "[")
    yield "carom", "5 million", filled(PACK + '"x":[', "0,", "0]}")
    yield "carom", "levels", filled(PACK + '"levels":[', '{"layout":["' + "r" * 99 + '"]},', "{}]}")
    yield "carom", "columns", filled(LEVEL + '"layout":["', "r", '"]}]}')
    yield "carom", "rows", filled(LEVEL + '"layout":[', '"' + "r" * 99 + '",', '""]}]}')
    largest = json.dumps({"layout": ["r" * 512] * 512})
    yield "carom", "cells", filled(PACK + '"levels":[', largest + ",", "{}]}")
    kinds = {chr(0x4E00 + index): {} for index in range(20_000)}
    yield "carom", "brick kinds", PACK + f'"bricks":{json.dumps(kinds)},"levels":[{largest}]}}'
    floater = '{"type":"floater","x":1.25,"y":2.25,"radius":1.25},'.ljust(99)
    yield "carom", "objects", filled(LEVEL + '"layout":[],"objects":[', floater, "{}]}]}")
    yield "lbreakout", "levels", filled("Version: 1.0\n", LBREAKOUT)
    yield "levelset", "levels", filled("<Levelset>", f"<Level><Line Bricks='{'r' * 99}'/></Level>")
    yield "levelset", "of 64", filled("<Levelset><Level>", "<a>".ljust(20))
    yield "levelset", "levels", filled("", "[level1]\nline1=rrr\n")
    yield "tmx", "of 64", filled(MAP, "<group>".ljust(20))
    yield "tmx", "5 million", filled(MAP, '<a x="1"/>')
    thing = '<object type="floater" x="1" y="1" width="8" height="8"/>'
    yield "tmx", "objects", MAP + f"<objectgroup>{thing * 100_000}</objectgroup></map>"
    yield "tmx", "columns", MAP.replace('width="512"', 'width="2000000000"') + "</map>"
    yield "tmj", "of 64", filled(JSON_MAP + '"layers":', "[")
    yield "tmj", "5 million", filled(JSON_MAP + '"layers":[{"type":"tilelayer","data":[', "1,", "1]}]}")
    bomb = base64.b64encode(zlib.compress(bytes(2**28), 1)).decode()
    layer = f'<layer width="512" height="512"><data encoding="base64" compression="zlib">{bomb}'
    yield "tmx", "cells", MAP + layer + "</data></layer></map>"
    yield "csv", "columns", filled("", "r,")
    yield "csv", "rows", filled("", "r,r\n")
    yield "txt", "columns", filled("", "1 ")
    yield "txt", "rows", filled("", "r.r\n")
    yield "txt", "levels", filled("", "Level\nr.r\n.r.\n")
    yield "json", "columns", filled('{"rows":["', "r.", '"]}')
    yield "json", "levels", '{"levels":[' + '{"rows":["r.r"]},' * 100_000 + "{}]}"
    yield "json", "5 million", filled("[[", "1,", "1]]")


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))


def main(cli: str, folder: Path) -> int:
    faults = 0
    for extension, limit, text in cases():
        file = folder / f"level.{extension}"
        file.write_text(text, encoding="utf-8")
        start = time.monotonic()
        done = subprocess.run([cli, "info", file], capture_output=True, text=True, preexec_fn=cap_memory)
        said = done.stderr.strip().replace(f"{folder}/", "")
        refused = done.returncode == 1 and file.name in said and limit in said
        faults += not refused
        print(f"{time.monotonic() - start:5.2f} s  {'' if refused else f'WRONG ({limit}): '}{said[:200]}")
        file.unlink()
    return 1 if faults else 0


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(sys.argv[1], Path(scratch)))
