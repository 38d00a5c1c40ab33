"""Runs the Windows program under Wine, in an empty folder.

Wine's console does not understand escape sequences, so this checks files and not the screen.
"""

import fcntl
import os
import pty
import select
import struct
import subprocess
import sys
import tempfile
import termios
import time
from collections.abc import Callable
from pathlib import Path

PROGRAM = ["wine", sys.argv[1]]
PATIENCE_IN_SECONDS = 60


def output(arguments: str) -> str:
    return subprocess.check_output(PROGRAM + arguments.split(), stdin=subprocess.DEVNULL, text=True)


def check_commands() -> None:
    assert output("solve classic") == "7\n"
    output("new --grid 8x8 --throws 5 --seed 1 -o new.txt")
    assert output("solve new.txt") == "5\n"
    output("export new.txt -o new.pdf")
    assert Path("new.pdf").read_bytes().startswith(b"%PDF")
    output("export new.txt -o new.png")
    assert Path("new.png").read_bytes().startswith(b"\x89PNG")
    output("lesson bfs -o bfs.html")
    assert 'class="step' in Path("bfs.html").read_text(encoding="utf-8")


class Explorer:
    """The explorer in an 80×24 terminal."""

    def __init__(self, board: Path) -> None:
        self.written = b""
        self.process, self.terminal = pty.fork()
        if self.process == 0:
            fcntl.ioctl(0, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
            os.execvp(PROGRAM[0], PROGRAM + [str(board)])

    def type(self, keys: str) -> None:
        os.write(self.terminal, keys.encode())

    def wait_until(self, what: str, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_IN_SECONDS
        while not is_done():
            assert time.monotonic() < deadline, f"waited in vain until {what}: {self.written[-2000:]!r}"
            if select.select([self.terminal], [], [], 0.1)[0]:
                try:
                    self.written += os.read(self.terminal, 1 << 16)
                except OSError:
                    time.sleep(0.1)  # The program has closed its terminal.

    def has_ended_well(self) -> bool:
        ended, status = os.waitpid(self.process, os.WNOHANG)
        assert status == 0, f"it ended with status {status}"
        return ended != 0


def check_an_edit() -> None:
    board, rescue = Path("board.txt"), Path("board.txt.unsaved")
    original = b"# Monday\r\ngrid 4x4\r\n"
    board.write_bytes(original)
    explorer = Explorer(board)
    explorer.wait_until("the board is drawn", lambda: b"Shortest" in explorer.written)

    explorer.type("5 14\r")
    explorer.wait_until("there is a rescue file", rescue.exists)
    assert "ladder 5 14" in rescue.read_text() and board.read_bytes() == original

    explorer.type("w")
    explorer.wait_until("the rescue file has gone", lambda: not rescue.exists())
    assert board.read_bytes() == original + b"ladder 5 14\r\n"

    explorer.type("q")
    explorer.wait_until("it has quit", explorer.has_ended_well)


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    check_commands()
    check_an_edit()
print("The Windows program works under Wine.")
