"""The install scripts, rehearsed in a scratch folder."""

import os
import subprocess

import pytest

from tests.hardware.bench import REPO, tool

SCRIPTS = REPO / "hardware/pi"
BOOT_CONFIG = "dtparam=audio=on\n[cm4]\notg_mode=1\n"


@pytest.fixture
def root(tmp_path):
    files = {
        "etc/passwd": "casey:x:1000:1000::/home/casey:/bin/bash\n",
        "etc/group": "dialout:x:20:\nvideo:x:44:\n",
        "boot/firmware/config.txt": BOOT_CONFIG,
        "home/casey/.local/share/pressbox/games": "Mudville 2, visitors 4",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    return tmp_path


def run(script, root, *options):
    return subprocess.run([SCRIPTS / script, "--root", root, *options], capture_output=True, text=True)


def contents(root):
    return {
        str(path.relative_to(root)): str(path.readlink()) if path.is_symlink() else path.read_text()
        for path in root.rglob("*")
        if not path.is_dir()
    }


def test_the_console_starts_with_the_desktop(root):
    said = run("install", root, "--user", "casey").stdout
    assert "/opt/pressbox/keep-running" in contents(root)["etc/xdg/autostart/pressbox.desktop"]
    assert os.access(root / "opt/pressbox/keep-running", os.X_OK)
    assert "usermod --append --groups dialout casey" in said
    assert "--groups gpio" not in said, "this root has no such group"


def test_the_tower_is_a_usb_gadget_with_a_service(root):
    run("install", root, "--tower")
    files = contents(root)
    assert "[all]\ndtoverlay=dwc2" in files["boot/firmware/config.txt"]
    assert "g_serial" in files["etc/modules-load.d/pressbox-tower.conf"]
    assert (
        "tower serve"
        in (root / "etc/systemd/system/multi-user.target.wants/pressbox-tower.service").read_text()
    )
    assert "etc/xdg/autostart/pressbox.desktop" not in files


@pytest.mark.parametrize("options", [["--user", "casey"], ["--tower"]])
def test_installing_twice_changes_nothing_and_uninstalling_restores_all(root, options):
    before = contents(root)
    assert run("install", root, *options).returncode == 0
    once = contents(root)
    assert run("install", root, *options).returncode == 0
    assert contents(root) == once != before
    assert run("uninstall", root).returncode == 0
    assert contents(root) == before


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--user", "cas"], "no user called cas"),
        (["--user"], "who will play"),
        (["--towr"], "no option --towr"),
    ],
)
def test_a_mistake_is_named_before_anything_changes(root, options, cause):
    before, result = contents(root), run("install", root, *options)
    assert (result.returncode, result.stdout, contents(root)) == (2, "", before)
    assert cause in result.stderr


@pytest.mark.parametrize(("crashes", "starts", "status"), [(0, 1, 0), (2, 3, 0), (99, 5, 1)])
def test_the_app_is_restarted_after_a_crash_but_not_for_ever(tmp_path, crashes, starts, status):
    app = ["sh", "-c", f"echo >>starts; [ $(wc -l <starts) -gt {crashes} ]"]
    quickly = os.environ | {"PRESSBOX_RESTART_SECONDS": "0"}
    result = subprocess.run([SCRIPTS / "keep-running", *app], cwd=tmp_path, env=quickly, capture_output=True)
    assert (len((tmp_path / "starts").read_text()), result.returncode) == (starts, status)


def test_a_display_that_is_not_ready_is_waited_for(tmp_path):
    app = ["sh", "-c", "echo >>starts; [ $(wc -l <starts) -gt 12 ] || exit 2"]
    quickly = os.environ | {"PRESSBOX_RESTART_SECONDS": "0"}
    result = subprocess.run([SCRIPTS / "keep-running", *app], cwd=tmp_path, env=quickly, capture_output=True)
    assert result.returncode == 0


def test_a_usb_stick_brings_up_no_question_from_the_desktop(root):
    files = [root / place / "pcmanfm/LXDE-pi/pcmanfm.conf" for place in ("etc/xdg", "home/casey/.config")]
    for path in files:
        path.parent.mkdir(parents=True)
        path.write_text("[volume]\nmount_removable=1\nautorun=1\n")
    run("install", root, "--user", "casey")
    assert {path.read_text() for path in files} == {"[volume]\nmount_removable=1\nautorun=0\n"}


def test_a_package_under_another_name_asks_for_no_password():
    script = """
        source scripts/setup.sh
        dpkg-query() { echo 'installed libmtdev1t64 libmtdev1 (= 1.1.7-1), more'; echo 'config-files xclip'; }
        env() { :; }; sudo() { :; }
        need_packages libmtdev1 xclip
    """
    result = subprocess.run(["bash", "-c", script], cwd=REPO, capture_output=True, text=True)
    assert result.stderr == "Installing xclip\n"


def test_shellcheck_passes():
    scripts = [f"hardware/pi/{name}" for name in ("install", "uninstall", "keep-running")]
    scripts += ["hardware/cad/build", "scripts/check-arm64", ".ci/install-hardware-tools"]
    result = subprocess.run([tool("shellcheck"), "-x", *scripts], cwd=REPO, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (0, "")
