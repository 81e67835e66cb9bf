"""Hints. They have a worker of their own, since an exact one for Blackjack can take seconds."""

from collections import OrderedDict

from bot.tables.worker import Worker
from cards import IllegalMove
from cards.game import Advice, Problem
from cards.text import Text

REMEMBERED = 2000
MOST_WAITING = 20


class Coach:
    def __init__(self) -> None:
        self._answers: OrderedDict[Problem, Advice] = OrderedDict()
        self._worker = Worker("coach", idle_seconds=0)  # it gives a solver's memory back

    def known(self, problem: Problem) -> Advice | None:
        return self._answers.get(problem)

    async def advise(self, problem: Problem) -> Advice:
        if self._worker.jobs >= MOST_WAITING:
            raise IllegalMove(Text("The coach is busy. Ask again in a moment."))
        advice = self._answers[problem] = await self._worker.run(problem.solve)
        if len(self._answers) > REMEMBERED:
            self._answers.popitem(last=False)
        return advice

    def close(self) -> None:
        self._worker.close()
