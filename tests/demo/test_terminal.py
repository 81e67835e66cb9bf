import asyncio
import subprocess
import sys
from pathlib import Path

from bot.demo.club import open_club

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


async def test_a_timer_that_falls_due_as_time_is_advanced_does_not_freeze_the_demo():
    async with open_club() as club:
        env = club.env
        due = env._advance_to(env._virtual_time, asyncio.get_running_loop().time() + 60)
        env._real_advance_task = asyncio.create_task(due)  # as simcord's real-time fallback does
        before = env.now()
        async with asyncio.timeout(10):
            await env.advance_time(1)
        assert (env.now() - before).total_seconds() == 1
