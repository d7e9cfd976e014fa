"""Fails if the core calls the system's maths library, whose last bits differ between machines.

Usage: check_maths.py NM COMPILER ARCHIVE
"""

import subprocess
import sys

# IEEE 754 fixes every bit of a square root, and of scaling by a power of two. The latter comes with
# nlohmann's CBOR reader, which is never run but stays in the archive unless it is optimised away.
EXACT = {"sqrt", "ldexp", "floor"}


def symbols(*command):
    lines = subprocess.check_output([*command, "--format=posix"], text=True).splitlines()
    return {line.split()[0].split("@")[0] for line in lines if line}


nm, compiler, archive = sys.argv[1:]
libm = subprocess.check_output([compiler, "-print-file-name=libm.so.6"], text=True).strip()
maths = symbols(nm, "--dynamic", "--defined-only", libm)
called = symbols(nm, "--undefined-only", archive)
if "atan2" not in maths or "memcpy" not in called:
    sys.exit("nm did not list the symbols, so this check would prove nothing")
if inexact := sorted((called & maths) - EXACT):
    sys.exit(f"The core calls {', '.join(inexact)}; use core/base/Trig.h or plain arithmetic.")
