#!/usr/bin/env bash
# Builds the core in each way that is named, or in all, and runs this folder's tests on it.
set -euo pipefail

here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
root=$here/../..
builds=$(realpath -m "$root/build/compilers")

mkdir -p "$builds"
export WINEPREFIX=$builds/wine WINEDEBUG=-all

(($# > 0)) || set -- gcc gcc-debug gcc-x87-fast-math clang clang-debug clang-libc++ mingw wasm
for way in "$@"; do
    case $way in
    gcc | gcc-debug) options=(-DCMAKE_CXX_COMPILER=g++) ;;
    gcc-x87-fast-math) options=(-DCMAKE_CXX_COMPILER=g++ '-DCMAKE_CXX_FLAGS=-mfpmath=387 -ffast-math') ;;
    clang | clang-debug) options=(-DCMAKE_CXX_COMPILER=clang++-16) ;;
    clang-libc++) options=(-DCMAKE_CXX_COMPILER=clang++-16 -DCMAKE_CXX_FLAGS=-stdlib=libc++) ;;
    mingw) options=(--toolchain "$here/toolchains/mingw.cmake") ;;
    wasm) options=(--toolchain "$here/toolchains/wasi.cmake") ;;
    *)
        echo "There is no build called $way." >&2
        exit 2
        ;;
    esac
    type=Release
    [[ $way != *-debug ]] || type=Debug
    echo "== $way"
    cmake -S "$root" -B "$builds/$way" -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=$type \
        -DCAROM_BUILD_PROGRAMS=OFF -DCAROM_BUILD_TESTS=ON "${options[@]}"
    cmake --build "$builds/$way" --parallel "$(nproc)" 
    ctest --test-dir "$builds/$way" --output-on-failure --no-tests=error
done
