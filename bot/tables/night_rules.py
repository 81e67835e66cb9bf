"""What cannot be done at a table while a night has it."""

from bot.storage.records import actions as act
from bot.tables.change import Change
from bot.tables.match import results
from cards import IllegalMove
from cards.text import Text, verbatim

_PLAY = (
    act.Press,
    act.React,
    act.Commit,
    act.Command,
    act.TakeHint,
    act.Luck,
    act.Pause,
    act.Resume,
)


def check(change: Change, action: act.Action) -> None:
    match, caller = change.table.match, change.caller
    night = verbatim(f"<#{change.table.night}>")
    if isinstance(action, act.Summon | act.Leave):
        return
    if not match:
        raise IllegalMove(Text("This table waits for the night in {channel}.", channel=night))
    joins = isinstance(action, act.Sit) or (isinstance(action, act.Command) and action.sits)
    if joins and not results.entrant_of(match, caller.user):
        raise IllegalMove(
            Text("This table is not yours. The night in {channel} gives the seats.", channel=night)
        )
    if joins or isinstance(action, _PLAY):
        return
    raise IllegalMove(
        Text("The night runs this table. Its organiser can end it with `/night end-table`.")
    )
