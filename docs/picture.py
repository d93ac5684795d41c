#!/usr/bin/env python3
"""Remakes docs/overview.png from the release build and the example campaign."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageColor, ImageDraw, ImageFont

ROOT: Path = Path(__file__).resolve().parent.parent
COLUMNS: int = 156
ROWS: int = 38
CELL: tuple[int, int] = (9, 18)
INK: str = "#dcdcdc"
PAPER: str = "#17171b"


def capture() -> str:
    subprocess.run(["cargo", "build", "--release"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as home:
        save = shutil.copy(ROOT / "saves/example.ron", home)
        tmux = ["tmux", "-u", "-S", os.path.join(home, "tmux")]
        size = ["-x", str(COLUMNS), "-y", str(ROWS)]
        adit = [str(ROOT / "target/release/adit"), "play", save]
        subprocess.run([*tmux, "new-session", "-d", *size, *adit], check=True)
        time.sleep(1)
        screen = subprocess.check_output([*tmux, "capture-pane", "-p", "-e"], text=True)
        subprocess.run([*tmux, "kill-server"], check=True)
        time.sleep(0.5)
    return screen.rstrip("\n").replace("\n", "\r\n")


def draw(text: str) -> Image.Image:
    screen = pyte.Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(text)
    plain, bold = (ImageFont.truetype(f"DejaVuSansMono{cut}.ttf", 15) for cut in ("", "-Bold"))
    braille = ImageFont.truetype("DejaVuSans.ttf", 15)
    image = Image.new("RGB", (COLUMNS * CELL[0], ROWS * CELL[1]), PAPER)
    pen = ImageDraw.Draw(image)
    for row in range(ROWS):
        for column, cell in screen.buffer[row].items():
            x, y = column * CELL[0], row * CELL[1]
            colour = ImageColor.getrgb(INK if cell.fg == "default" else f"#{cell.fg}")
            if cell.reverse:
                pen.rectangle((x, y, x + CELL[0] - 1, y + CELL[1] - 1), colour)
            font = braille if "\u2800" <= cell.data <= "\u28ff" else bold if cell.bold else plain
            pen.text((x, y), cell.data, PAPER if cell.reverse else colour, font)
    return image


if __name__ == "__main__":
    draw(capture()).save(ROOT / "docs/overview.png", optimize=True)
