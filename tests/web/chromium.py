"""Drives a headless Chromium through its DevTools protocol, over a pair of pipes.

As a command, it runs a script in a blank page and prints what that logs: chromium.py SCRIPT"""
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--mute-audio",
         "--remote-debugging-pipe"]


class Browser:
    def __init__(self, commands: BinaryIO, answers: BinaryIO) -> None:
        self.commands, self.answers = commands, answers
        self.unread = b""
        self.sent = 0
        self.events: list[dict[str, Any]] = []

    def receive(self) -> Any:
        while b"\0" not in self.unread:
            more = self.answers.read(1 << 20)
            if not more:
                raise EOFError("Chromium has gone")
            self.unread += more
        text, _, self.unread = self.unread.partition(b"\0")
        message = json.loads(text)
        if "method" in message:
            self.events.append(message)
        return message

    def call(self, method: str, session: str | None = None, **params: Any) -> Any:
        self.sent += 1
        message = {"id": self.sent, "method": method, "params": params}
        self.commands.write(json.dumps(message | ({"sessionId": session} if session else {}))
                            .encode() + b"\0")
        self.commands.flush()
        while (answer := self.receive()).get("id") != self.sent:
            pass
        if "error" in answer:
            raise RuntimeError(f"{method}: {answer['error']}")
        return answer["result"]


class Tab:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.target = browser.call("Target.createTarget", url="about:blank")["targetId"]
        self.session = browser.call("Target.attachToTarget", targetId=self.target,
                                    flatten=True)["sessionId"]
        self.call("Runtime.enable")

    def call(self, method: str, **params: Any) -> Any:
        return self.browser.call(method, self.session, **params)

    def events(self, method: str) -> list[Any]:
        return [event["params"] for event in self.browser.events
                if event["method"] == method and event.get("sessionId") == self.session]

    def evaluate(self, expression: str) -> Any:
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True,
                           awaitPromise=True)
        if "exceptionDetails" in answer:
            raise RuntimeError(answer["result"].get("description"))
        return answer["result"].get("value")

    def logged(self) -> list[str]:
        return [event["args"][0]["value"] for event in self.events("Runtime.consoleAPICalled")]

    def close(self) -> None:
        self.browser.call("Target.closeTarget", targetId=self.target)


@contextmanager
def chromium() -> Iterator[Browser]:
    program = shutil.which("chromium") or sys.exit("chromium is not on the PATH")
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        # It reads commands from descriptor 3, and answers on 4.
        process = subprocess.Popen(
            ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *FLAGS,
             *as_root, f"--user-data-dir={profile}"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert process.stdin and process.stdout
        try:
            yield Browser(open(process.stdin.fileno(), "wb", closefd=False),
                          open(process.stdout.fileno(), "rb", buffering=0, closefd=False))
        finally:
            process.terminate()
            process.communicate()


if __name__ == "__main__":
    with chromium() as started:
        tab = Tab(started)
        tab.evaluate(Path(sys.argv[1]).read_text(encoding="utf-8"))
        sys.stdout.buffer.write("".join(line + "\n" for line in tab.logged()).encode())
