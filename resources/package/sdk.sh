#!/usr/bin/env bash
# Makes the SDK's zip in the build folder that is named, whose library has been built.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=$(realpath "$1")
name=carom-sdk-$("$build/bin/carom-cli" --version | cut -d' ' -f2)
sdk=$build/$name
windows=$root/build/compilers/mingw

rm -rf "$sdk" "$sdk.zip"
cmake --install "$build" --component Library --prefix "$sdk" --strip >/dev/null
mv "$sdk/share/carom/examples" "$sdk"
# The C++ library works only with the compiler that built it.
rm -r "${sdk:?}"/{share,include/carom/core,lib/libcarom_core.a} "$sdk"/lib/cmake/Carom/CaromTargets*
cp -r "$root/LICENSE" "$root/docs/embedding.md" "$root/levels" "$sdk"

"$root/tests/portable/compilers.sh" mingw
mkdir "$sdk/windows"
cp "$windows/lib/libcarom.dll.a" "$sdk/windows"
x86_64-w64-mingw32-strip -o "$sdk/windows/carom.dll" "$windows/bin/carom.dll"

echo "Playing the recorded games with the SDK's own DLL"
check=$(mktemp -d)
trap 'rm -r "$check"' EXIT
cp "$windows/bin/CLibraryTest.exe" "$sdk/windows/carom.dll" "$check"
(cd "$root" && WINEPREFIX=$root/build/compilers/wine WINEDEBUG=-all /usr/lib/wine/wine64 "$check/CLibraryTest.exe")

(cd "$build" && zip -qr "$name.zip" "$name")
rm -r "$sdk"
echo "Made $sdk.zip"
