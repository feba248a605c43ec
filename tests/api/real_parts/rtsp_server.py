"""Serves a video in H.264 at rtsp://127.0.0.1:PORT/table, with GStreamer. For the system's Python."""

import sys

import gi

gi.require_version("Gst", "1.0")
gi.require_version("GstRtspServer", "1.0")
from gi.repository import GLib, Gst, GstRtspServer  # noqa: E402

port, video = sys.argv[1:]
Gst.init(None)
camera = GstRtspServer.RTSPMediaFactory()
camera.set_launch(
    f'( filesrc location="{video}" ! avidemux ! jpegdec ! videoconvert ! video/x-raw,format=I420 ! '
    "x264enc tune=zerolatency speed-preset=ultrafast key-int-max=15 bitrate=6000 ! rtph264pay name=pay0 )"
)
server = GstRtspServer.RTSPServer(address="127.0.0.1", service=port)
server.get_mount_points().add_factory("/table", camera)
server.attach(None)
print("ready", flush=True)
GLib.MainLoop().run()
