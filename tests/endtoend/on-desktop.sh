#!/usr/bin/env bash
# Runs a command on a desktop of its own: a virtual screen, a window manager and a sound server
# whose only output, "speaker", can be recorded.
set -euo pipefail

if [[ ${1:-} != --inside ]]; then
    size=1400x900
    [[ -z ${QT_SCALE_FACTOR:-} ]] || size=2800x1800
    exec xvfb-run --auto-servernum --server-args="-screen 0 ${size}x24" "$0" --inside "$@"
fi
shift

home=$(mktemp -d)
helpers=()
finish() {
    kill "${helpers[@]}" 2>/dev/null || true
    wait
    rm -rf "$home"
}
trap finish EXIT
export HOME=$home XDG_RUNTIME_DIR=$home PULSE_SERVER=unix:$home/sound QT_QPA_PLATFORM=xcb
# Qt3D leaks.
export ASAN_OPTIONS=detect_leaks=0
unset WAYLAND_DISPLAY DBUS_SESSION_BUS_ADDRESS

openbox --sm-disable >/dev/null 2>&1 &
helpers+=($!)
# Without norewinds, recordings are cut short.
pulseaudio -n --daemonize=no --exit-idle-time=-1 --use-pid-file=no \
    --load="module-native-protocol-unix socket=$home/sound auth-anonymous=1" \
    --load='module-null-sink sink_name=speaker norewinds=1' >/dev/null 2>&1 &
helpers+=($!)

tries=300
until pactl info >/dev/null 2>&1 && xprop -root _NET_SUPPORTING_WM_CHECK | grep -q 'window id'; do
    if ((--tries == 0)); then
        echo "The window manager or the sound server did not start." >&2
        exit 1
    fi
    sleep 0.1
done
"$@"
