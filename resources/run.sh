#!/bin/sh
# Sets liftgui up in .venv, then runs it:  sh resources/run.sh [ARGUMENTS]
# Or runs its tests:                       sh resources/run.sh test [PYTEST OPTIONS]
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
venv=$root/.venv

install_packages() {
    echo "liftgui needs these system packages, and will install them now: $*" >&2
    [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
    $sudo apt-get update -qq >&2 && $sudo apt-get install -qq -y "$@" >&2
}

can_compile() {
    command -v cc >/dev/null &&
        [ -f "$(python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')/Python.h" ]
}

# All that an install depends on, and what it built. A kernel is a .py file with a .pxd beside it.
fingerprint() {
    python3 -V
    cksum <"$root/pyproject.toml"
    find "$root/liftgui" -name '*.pxd' | sort | while read -r types; do
        cat "$types" "${types%.pxd}.py" | cksum
    done
    find "$root/liftgui" -name '*.so' -exec cksum {} + | sort
    command -v cc || true
}

if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 15))'; then
    echo "liftgui needs Python 3.15 or later, as the python3 on your PATH." >&2
    exit 2
fi

if command -v apt-get >/dev/null; then
    wanted="libdbus-1-3 libegl1 libfontconfig1 libgl1 libglib2.0-0 libx11-xcb1 libxkbcommon-x11-0
        libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0
        libxcb-shape0 libxcb-shm0 libxcb-sync1 libxcb-util1 libxcb-xfixes0 libxcb-xkb1"
    python3 -c 'import ensurepip' 2>/dev/null || wanted="$wanted python3-venv"
    present=$(dpkg-query -W -f '${Status} ${Package}\n')
    missing=
    for package in $wanted; do
        echo "$present" | grep -Eq " installed $package(t64)?$" || missing="$missing $package"
    done
    [ -z "$missing" ] || install_packages $missing
fi

if [ "$(fingerprint)" != "$(cat "$venv/installed" 2>/dev/null)" ]; then
    if ! can_compile && command -v apt-get >/dev/null; then
        install_packages gcc libc6-dev python3-dev || true
    fi
    can_compile || echo "With no C compiler, liftgui gives the same answers, but more slowly." >&2
    echo "Installing liftgui in $venv" >&2
    # A compiled kernel hides its source, so an old one must go even if no new one can be built.
    rm -f "$venv/installed"
    find "$root/liftgui" \( -name '*.so' -o -name '*.c' \) -delete
    [ "$("$venv/bin/python" -V 2>/dev/null)" = "$(python3 -V)" ] || rm -rf "$venv"
    python3 -m venv "$venv"
    "$venv/bin/python" -m pip install -q -e "$root[test]" >&2
    "$venv/bin/python" -m compileall -q "$root/liftgui" >&2 # so that the first start is quick too
    fingerprint >"$venv/installed"
fi
find "$root/liftgui" -name '*.so' -exec touch -c {} + # they are current: the tests go by the date

if [ "${1-}" = test ]; then
    shift
    cd "$root"
    exec "$venv/bin/python" -m pytest -n auto "$@"
fi
exec "$venv/bin/liftgui" "$@"
