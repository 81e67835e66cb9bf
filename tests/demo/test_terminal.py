import subprocess
import sys
from pathlib import Path

SCRIPT = """\ufeffAnn: /blackjack simple seed:1\r
bob react Y\r

ann press deal
ann  react n
bob press Stay
wait 25
/deal
zed /deal
ann /dael
ann /deal
ann /deal cards:five
ann /draw seat:9
ann press Nothing
ann pick QH
wait soon
"""


def test_a_piped_evening_with_its_mistakes():
    command = [sys.executable, "-c", "from bot.cli import main; main()", "demo", "--text"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, input=SCRIPT, capture_output=True, encoding="utf-8", cwd=root)
    assert (done.returncode, done.stderr) == (0, "")
    for seen in ("DM to Bob", "7♠ 4♥ (11)", "10♦ 2♦", "Play again?"):
        assert seen in done.stdout
    mistakes = [line for line in done.stdout.splitlines() if line.startswith("! ")]
    assert len(mistakes) == 9 and "Try /deal" in mistakes[2] and "whole number" in mistakes[4]
    assert not list(Path.home().parent.rglob("*.db"))
