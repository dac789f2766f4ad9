"""Where pictures come from: a webcam, a Pi camera, a video file or a folder."""

from pressbox_hardware.camera.frames import Adjustment, Camera, Frame, Picture
from pressbox_hardware.camera.pictures import list_pictures, load_picture
from pressbox_hardware.camera.simulator import ScriptedCamera
from pressbox_hardware.camera.sources import CameraChoice, list_cameras, open_camera

__all__ = [
    "Adjustment",
    "Camera",
    "CameraChoice",
    "Frame",
    "Picture",
    "ScriptedCamera",
    "list_cameras",
    "list_pictures",
    "load_picture",
    "open_camera",
]
