#!/usr/bin/env python3
"""Remakes docs/play.gif by playing first-claim in tmux. An argument names another build of Adit."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pyte
from PIL import Image, ImageDraw, ImageFont

ROOT: Path = Path(__file__).resolve().parent.parent
ADIT: str = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/release/adit")
SEED: int = 7
FIRST_WEEK: int = 3
COLUMNS: int = 120
ROWS: int = 40
CELL_WIDTH: int = 8
CELL_HEIGHT: int = 16
INK: str = "dcdcdc"
PAPER: str = "17171b"
# The eighths of a cell that each block fills, from the top and to the bottom. Fonts leave seams.
BLOCKS: dict[str, tuple[int, int]] = {"▀": (0, 4)} | {
    block: (7 - place, 8) for place, block in enumerate("▁▂▃▄▅▆▇█")
}
# Keys, and the seconds to watch after each.
SCRIPT: list[tuple[list[str], float]] = [([], 1.0), *[(["Space"], 0.9)] * 12, (["2"], 2.5), (["3"], 2.5)]


def play(home: str) -> list[tuple[str, float]]:
    """Each screen that was shown, and when."""
    os.environ["ADIT_HOME"] = home
    for command in (
        ["new", "game", "--scenario", "first-claim", "--seed", str(SEED)],
        ["do", "game", "steward on", "hints off"],
        ["advance", "game", str(FIRST_WEEK)],
    ):
        subprocess.run([ADIT, *command], check=True, stdout=subprocess.DEVNULL)
    tmux: list[str] = ["tmux", "-u", "-S", os.path.join(home, "tmux")]
    size: list[str] = ["-x", str(COLUMNS), "-y", str(ROWS)]
    subprocess.run([*tmux, "new-session", "-d", *size, ADIT, "play", "game"], check=True)
    time.sleep(1)
    screens: list[tuple[str, float]] = []
    for keys, seconds in SCRIPT:
        if screens and "carry on" in screens[-1][0]:
            time.sleep(1.5)
            subprocess.run([*tmux, "send-keys", "Escape"], check=True)
            time.sleep(0.1)
        subprocess.run([*tmux, "send-keys", *keys], check=True)
        until: float = time.monotonic() + seconds
        while time.monotonic() < until:
            text: str = subprocess.check_output([*tmux, "capture-pane", "-p", "-e", "-N"], text=True)
            if not screens or text != screens[-1][0]:
                screens.append((text, time.monotonic()))
            time.sleep(0.1)
    screens.append(("", time.monotonic()))
    subprocess.run([*tmux, "send-keys", "q"], check=True)
    time.sleep(1)
    return screens


def draw(text: str) -> Image.Image:
    screen: pyte.Screen = pyte.Screen(COLUMNS, ROWS)
    pyte.Stream(screen).feed(text.rstrip("\n").replace("\n", "\r\n"))
    plain, bold = (ImageFont.truetype(f"DejaVuSansMono{cut}.ttf", 13) for cut in ("", "-Bold"))
    image: Image.Image = Image.new("RGB", (COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT), f"#{PAPER}")
    pen: ImageDraw.ImageDraw = ImageDraw.Draw(image)
    for row in range(ROWS):
        for column, cell in screen.buffer[row].items():
            front: str = "#" + (INK if cell.fg == "default" else cell.fg)
            back: str = "#" + (PAPER if cell.bg == "default" else cell.bg)
            if cell.reverse:
                front, back = back, front
            x: int = column * CELL_WIDTH
            y: int = row * CELL_HEIGHT
            pen.rectangle((x, y, x + CELL_WIDTH - 1, y + CELL_HEIGHT - 1), back)
            if cell.data in BLOCKS:
                top, bottom = (y + eighths * CELL_HEIGHT // 8 for eighths in BLOCKS[cell.data])
                pen.rectangle((x, top, x + CELL_WIDTH - 1, bottom - 1), front)
            else:
                pen.text((x, y), cell.data, front, bold if cell.bold else plain)
    return image


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        screens: list[tuple[str, float]] = play(home)
    frames: list[Image.Image] = [draw(text) for text, _ in screens[:-1]]
    waits: list[int] = [int((after - at) * 1000) for (_, at), (_, after) in zip(screens, screens[1:])]
    # With one palette, only what changes is stored.
    samples: list[Image.Image] = frames[:: len(frames) // 8] + frames[-2:]
    strip: Image.Image = Image.new("RGB", (frames[0].width, frames[0].height * len(samples)))
    for place, sample in enumerate(samples):
        strip.paste(sample, (0, place * sample.height))
    palette: Image.Image = strip.quantize(255, Image.Quantize.MAXCOVERAGE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(ROOT / "docs/play.gif", save_all=True, append_images=rest, duration=waits, loop=0)


if __name__ == "__main__":
    main()
