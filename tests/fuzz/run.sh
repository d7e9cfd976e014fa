#!/usr/bin/env bash
# Fuzzes readers, from seeds made of our own levels and cases. Usage: run.sh SECONDS [READER...]
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cli=$root/build/bin/carom-cli
cases=$root/tests/core/formats/cases
work=$root/build/fuzz/work
seconds=$1
shift
(($# > 0)) || set -- carom replay runs lbreakout kbreakout tmx tmj csv grid ldtk png like clipboard

seed() {
    local reader=$1 folder=$2 pack=$root/tests/portable/version1/pack.carom
    case $reader in
    replay) "$cli" simulate "$pack" --player casual --seconds 1.2 --record "$folder/seed" ;;
    runs) cp "$root/tests/portable/version1/tester.runs" "$folder" ;;
    carom) cp "$pack" "$root/levels/clockwork.carom" "$root"/tests/core/formats/packs/*.carom "$folder" ;;
    clipboard) cp "$pack" "$folder" && printf 'rr.#\n.bb\n' >"$folder/rows" ;;
    grid | like) cp "$cases"/*.{csv,json,lvl,txt} "$folder" ;;
    ldtk) cp "$cases"/*.ldtk "$folder" ;;
    png) cp "$cases/pixels.png" "$folder/pixels" ;;
    *) "$cli" convert "$pack" "$folder/seed.$reader" --to "$reader" ;;
    esac
    [[ $reader != tmx ]] || cp "$cases"/*.tmx "$folder"
    rm -f "$folder"/*.png
}

status=0
for reader in "$@"; do
    mkdir -p "$work/$reader"
    seed "$reader" "$work/$reader" >/dev/null 2>&1
    CAROM_FUZZ=$reader "$root/build/fuzz/bin/carom-fuzz" "$work/$reader" -max_total_time="$seconds" \
        -timeout=20 -artifact_prefix="$work/$reader-" >"$work/$reader.log" 2>&1 || status=1
    echo "$reader: $(tail -n 1 "$work/$reader.log")"
done
exit $status
