"""The tour's leg through the first launch and the demonstration."""

from pressbox.devices.finder import Finder, Found
from pressbox.devices.hub import Devices
from pressbox.ui.robot import Robot

CAMERA = Found("camera", "pi", "Pi camera (imx708)", "pi")
ON_THE_MAST = Found("camera", "pi-mast", "Pi camera on the mast", "pi-mast")


def tower_on(port, identity="a tower"):
    return Found("tower", str(port), "a USB device", identity)


def finder_of(plugged_in):
    return Finder(plugged_in.copy, every=0.01)


def first_launch(size):
    from tests.rig import Rig, classics_dice

    rig, plugged_in = Rig(), []
    robot = Robot(size, Devices(opener=rig.open), finder=finder_of(plugged_in))
    try:
        yield from _demonstration(robot)
        robot.tap("Dice", "Camera or tower")
        yield "nothing-plugged-in", robot
        robot.tap("Done", "Back")
        rig.throw(classics_dice(1, 5, 3, 2))
        plugged_in += [CAMERA, ON_THE_MAST, tower_on("nowhere")]
        robot.wait_for(lambda: "Use the camera" in robot.buttons and _dice_in_view(robot))
        robot.console.refresh()
        yield "first-launch", robot
    finally:
        robot.close()


def _dice_in_view(robot):
    preview = robot.console.devices.camera.preview
    return preview and preview.dice


def _demonstration(robot):
    robot.console.perform(lambda: robot.console.demonstrate("statis-pro", seed=4))
    robot.wait_for(lambda: robot.console.controller.session.state.plays)
    robot.console.canvas.advance(1)
    yield "demonstration", robot
    robot.tap("Leave")
