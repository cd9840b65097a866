"""An exported page, opened from disk in Chromium and used as a player would use it."""
import os
import subprocess
import time
from pathlib import Path
from typing import Any

from chromium import Browser, Tab

PHONE, DESKTOP = (390, 760), (1366, 680)

# Frames come only when a test asks for them, at the times that it chooses.
HELD_FRAMES = """
const waiting = new Map();
let requests = 0, frameTime = 0;
window.requestAnimationFrame = (callback) => (waiting.set(++requests, callback), requests);
window.cancelAnimationFrame = (request) => waiting.delete(request);
performance.now = () => frameTime;
function showFrames(count, milliseconds) {
  for (let i = 0; i < count; i++) {
    frameTime += milliseconds;
    const callbacks = [...waiting.values()];
    waiting.clear();
    for (const callback of callbacks) callback(frameTime + (i % 3) / 10);
  }
}
"""


def rebote(folder: Path, *arguments: str) -> str:
    return subprocess.run([os.environ["REBOTE"], *arguments], cwd=folder, check=True,
                          env=os.environ | {"LANGUAGE": "en"}, encoding="utf-8",
                          stdout=subprocess.PIPE).stdout


class Visit(Tab):
    def __init__(self, browser: Browser, address: str, touch: bool, held_frames: bool) -> None:
        super().__init__(browser)
        self.has_touch = touch
        for domain in ("Page", "Log", "Network"):
            self.call(f"{domain}.enable")
        self.resize(*(PHONE if touch else DESKTOP))
        self.call("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        if held_frames:
            self.call("Page.addScriptToEvaluateOnNewDocument", source=HELD_FRAMES)
        self.call("Page.navigate", url=address)
        self.wait_until("document.getElementById('notice')?.hidden")
        if held_frames:
            self.frames(1)

    def wait_until(self, condition: str) -> None:
        deadline = time.monotonic() + 60
        while not self.evaluate(f"Boolean({condition})"):
            if time.monotonic() > deadline:
                raise TimeoutError(f"{condition}: {self.complaints()}")
            time.sleep(0.02)

    def complaints(self) -> list[Any]:
        return self.events("Runtime.exceptionThrown") + [
            event for event in self.events("Log.entryAdded") if event["entry"]["level"] == "error"]

    def resize(self, width: int, height: int) -> None:
        self.call("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=1, mobile=self.has_touch)

    def frames(self, count: int, hertz: float = 60) -> None:
        self.evaluate(f"showFrames({count}, {1000 / hertz})")

    def boxes(self, selector: str) -> list[dict[str, float]]:
        """Of those that can be seen."""
        found = self.evaluate(f"[...document.querySelectorAll({selector!r})]"
                              ".map((each) => each.getBoundingClientRect().toJSON())")
        return [box for box in found if box["width"] > 0]

    def place(self, selector: str, across: float = 0.5, down: float = 0.5) -> dict[str, float]:
        [box] = self.boxes(selector)
        return {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}

    def words(self, selector: str) -> list[str]:
        return list(self.evaluate(f"[...document.querySelectorAll({selector!r})]"
                                  ".map((each) => each.textContent)"))

    def colour_at(self, x: float, y: float, selector: str = "#stage") -> int:
        """At a place on the game's stage."""
        red, green, blue, _ = self.evaluate(
            f"((canvas) => [...canvas.getContext('2d').getImageData({x} * canvas.width / 640,"
            f"{y} * canvas.width / 640, 1, 1).data])(document.querySelector({selector!r}))")
        return int(red << 16 | green << 8 | blue)

    def key(self, name: str, down: bool, code: str = "") -> None:
        self.call("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", key=name,
                  code=code or name)

    def click(self, place: dict[str, float]) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **place)

    def touch(self, kind: str, fingers: dict[int, dict[str, float]]) -> None:
        """The browser may keep a touch until its next frame, so this waits for it to arrive."""
        self.evaluate(f"touched = false; addEventListener('touch{kind.lower()}',"
                      "() => (touched = true), {once: true})")
        self.call("Input.dispatchTouchEvent", type=f"touch{kind}",
                  touchPoints=[{"id": finger, **place} for finger, place in fingers.items()])
        self.wait_until("touched")
