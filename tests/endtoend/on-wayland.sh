#!/usr/bin/env bash
# Opens the editor under a Wayland compositor of its own, and reads what it tells that.
set -euo pipefail

home=$(mktemp -d)
started=()
finish() {
    kill "${started[@]}" 2>/dev/null || true
    wait
    rm -rf "$home"
}
trap finish EXIT
export HOME=$home XDG_RUNTIME_DIR=$home WAYLAND_DISPLAY=carom
unset DISPLAY DBUS_SESSION_BUS_ADDRESS QT_QPA_PLATFORM

# await WHAT COMMAND...
await() {
    local tries=600
    until "${@:2}"; do
        if ((--tries == 0)) || ! kill -0 "${started[-1]}" 2>/dev/null; then
            echo "There is no sign of $1." >&2
            grep -hv '^\[' "$home"/*.log >&2
            exit 1
        fi
        sleep 0.1
    done
}

weston --backend=headless-backend.so --socket=carom --width=1400 --height=900 --no-config \
    --use-pixman >"$home/weston.log" 2>&1 &
started+=($!)
await "the compositor" test -S "$home/carom"

WAYLAND_DEBUG=client "$1" -platform wayland --sample -session 1_2 2>"$home/carom.log" &
started+=($!)
await "the desktop file's name" grep -q 'set_app_id("org.carom.Carom")' "$home/carom.log"
await "the window's picture" grep -q 'wl_surface[@#][0-9]*\.attach(wl_buffer' "$home/carom.log"
await "the 3D view" grep -q 'get_subsurface' "$home/carom.log"
