# shellcheck shell=bash
# What install and uninstall share.

root=
BLOCK_START="# pressbox: begin"
BLOCK_END="# pressbox: end"
BOOT_CONFIG=/boot/firmware/config.txt

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 2
}

# A command that changes the running system. A rehearsal under --root only prints it.
change() {
    echo "+ $*"
    [ -n "$root" ] || "$@"
}

require_rights() {
    if [ -n "$root" ]; then
        [ -d "$root" ] || fail "there is no folder called $root"
        [ "$(realpath "$root")" != / ] || fail "--root is for a scratch folder"
    else
        [ "$(id -u)" -eq 0 ] || fail "run this with sudo"
    fi
}

# Take out all that install put in place, but for the program itself.
remove_settings() {
    if [ -e "$root/etc/systemd/system/pressbox-tower.service" ] && [ -d "$root/run/systemd/system" ]; then
        change systemctl stop pressbox-tower
    fi
    rm -f "$root"/etc/systemd/system/{,multi-user.target.wants/}pressbox-tower.service \
        "$root"/etc/modules-load.d/pressbox-tower.conf \
        "$root"/etc/udev/rules.d/70-pressbox.rules \
        "$root"/{etc/xdg/autostart,usr/share/applications}/pressbox.desktop \
        "$root"/usr/local/bin/pressbox
    if grep -qsx "$BLOCK_END" "$root$BOOT_CONFIG"; then
        sed -i "/^$BLOCK_START\$/,/^$BLOCK_END\$/d" "$root$BOOT_CONFIG"
    fi
}
