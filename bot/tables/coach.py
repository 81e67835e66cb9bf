"""Hints, worked out in a short-lived process. A thread would slow every other table's moves."""

import asyncio
import os
import pickle
import subprocess
import sys
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cards import IllegalMove
from cards.game import Advice, Problem
from cards.text import Text

REMEMBERED = 2000
MOST_WAITING = 20
LONGEST_SECONDS = 60


class Coach:
    def __init__(self) -> None:
        self._answers: OrderedDict[Problem, Advice] = OrderedDict()
        self._one_at_a_time = ThreadPoolExecutor(1, "coach")
        self._pending = 0

    def known(self, problem: Problem) -> Advice | None:
        return self._answers.get(problem)

    async def advise(self, problem: Problem) -> Advice:
        if self._pending >= MOST_WAITING:
            raise IllegalMove(Text("The coach is busy. Ask again in a moment."))
        self._pending += 1
        try:
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._one_at_a_time, self._solve, problem)
        finally:
            self._pending -= 1

    def close(self) -> None:
        self._one_at_a_time.shutdown(wait=False, cancel_futures=True)

    def _solve(self, problem: Problem) -> Advice:
        if problem not in self._answers:
            # -P keeps a `cards` folder in the working directory from being imported instead.
            solved = subprocess.run(
                [sys.executable, "-P", "-m", __name__],
                input=pickle.dumps(problem),
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])},
                timeout=LONGEST_SECONDS,
                check=True,
            )
            self._answers[problem] = pickle.loads(solved.stdout)
            if len(self._answers) > REMEMBERED:
                self._answers.popitem(last=False)
        return self._answers[problem]


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)  # on one core, the tables go first
    pickle.dump(pickle.load(sys.stdin.buffer).solve(), sys.stdout.buffer)
