# shellcheck shell=bash
# Sourced by scripts/run, scripts/test and .ci/run. It installs only what is missing.

repo=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=${PRESSBOX_VENV:-$repo/.venv}
export PATH=$venv/bin:$PATH

# Debian packages. Elsewhere, or with no rights, it says what it wanted and goes on.
need_packages() {
    local missing=() package installed as_root=(env DEBIAN_FRONTEND=noninteractive)
    command -v dpkg-query >/dev/null || return 0
    # A package may go by another's name: on Debian 13, libmtdev1t64 provides libmtdev1.
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides}\n' | sed -n 's/^installed //p' | tr ', ' '\n')
    for package in "$@"; do
        grep -qxF -- "$package" <<<"$installed" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || true
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        echo "Could not install ${missing[*]}. Going on without." >&2
}

need_display_packages() {
    local packages
    mapfile -t packages <"$repo/hardware/pi/packages.txt"
    need_packages "${packages[@]}"
}

# The project in its own environment, with an extra such as "[dev]". Again only when pyproject.toml changes.
need_pressbox() {
    local stamp=$venv/.installed${1:+-dev} module
    cmp -s "$repo/pyproject.toml" "$stamp" && [ -x "$venv/bin/python" ] && return 0
    if [ ! -x "$venv/bin/pip" ]; then
        python3 -c 'import ensurepip' 2>/dev/null || need_packages python3 python3-venv ca-certificates
        if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            echo "Pressbox needs Python 3.11 or newer." >&2
            exit 2
        fi
        python3 -m venv "$venv"
    fi
    echo "Installing Pressbox and its libraries into $venv" >&2
    "$venv/bin/pip" install --quiet --disable-pip-version-check --editable "$repo${1:-}" </dev/null >&2
    # A Pi's GPIO needs apt's lgpio. Only that is let in, because apt's numpy would clash with ours.
    for module in /usr/lib/python3/dist-packages/{lgpio.py,_lgpio.*.so}; do
        if [ -e "$module" ]; then ln -sf "$module" "$venv"/lib/python3*/site-packages/; fi
    done
    cp "$repo/pyproject.toml" "$stamp"
}
