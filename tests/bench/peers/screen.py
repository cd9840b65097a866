"""A private Xvfb that notes when anything on it is redrawn."""
import ctypes
import os
import select
import subprocess
import time

SAME_FRAME_SECONDS = 0.004  # damage this close together belongs to one frame
MOVING_FRAMES, MOVING_GAP_SECONDS = 20, 0.1  # so many frames, never further apart, are animation


class Screen:
    def __init__(self, size: str) -> None:
        read_end, write_end = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(write_end), "-screen", "0", f"{size}x24",
             "-nolisten", "tcp"],
            pass_fds=[write_end], stderr=subprocess.DEVNULL)
        os.close(write_end)
        with os.fdopen(read_end) as pipe:
            self.name = ":" + pipe.readline().strip()

        self.x11 = ctypes.CDLL("libX11.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.x11.XDefaultRootWindow.restype = ctypes.c_ulong
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(self.name.encode()))
        root = ctypes.c_ulong(self.x11.XDefaultRootWindow(self.display))
        ctypes.CDLL("libXdamage.so.1").XDamageCreate(self.display, root, 0)
        self.x11.XSync(self.display, 1)
        self.frames: list[float] = []
        self.last_damage = 0.0

    def listen(self, seconds: float) -> None:
        event = ctypes.create_string_buffer(256)
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            select.select([self.x11.XConnectionNumber(self.display)], [], [], left)
            while self.x11.XPending(self.display):
                self.x11.XNextEvent(self.display, event)
                now = time.monotonic()
                if now - self.last_damage > SAME_FRAME_SECONDS:
                    self.frames.append(now)
                self.last_damage = now

    def moving_since(self) -> float | None:
        first = 0
        for i in range(1, len(self.frames)):
            if self.frames[i] - self.frames[i - 1] > MOVING_GAP_SECONDS:
                first = i
            elif i - first >= MOVING_FRAMES:
                return self.frames[first]
        return None

    def close(self) -> None:
        self.x11.XCloseDisplay(self.display)
        self.server.terminate()
        self.server.wait()
