"""People who play any game through its controls, as its computer would from their seats."""

from bot.tables.service import card_key
from cards.catalogue import GAMES
from tests.evenings.controls import controls

MOST_TAPS = 3  # for one move, from My hand


async def look(e):
    return await e.club.bot.router.tables.look(e.channel.id)


async def asked(e):
    """The first person whom the table waits for."""
    user = (await look(e)).asked[0]
    return next(name for name, person in e.people.items() if person.member.id == user)


async def take_turn(e, *, dm=False, after=2):
    """Gives the number of taps that it took."""
    table, name = await look(e), await asked(e)
    person, user = e.people[name], table.asked[0]
    move = GAMES[table.game].computer_move(table.hand(user).view, table.choices(user))
    await e.env.advance_time(after)
    if not dm and not any(c.verb == move.verb for c in _offered(person, dm)):
        my_hand = next(each for each in controls(e.message) if each.kind == "hand")
        await person.member.click(my_hand.message, custom_id=my_hand.item.custom_id)
    for taps in range(1, MOST_TAPS + 1):
        await _tap(person.actor(dm=dm), _offered(person, dm), move)
        if not (now := await look(e)) or now.revision > table.revision:
            return taps
    raise AssertionError(f"{name} found no way to {move}")


async def play_to_the_end(e, most=600, **how):
    for _ in range(most):
        if not (await look(e)).refereed:
            return
        await take_turn(e, **how)
    raise AssertionError("the game did not end")


def _offered(person, dm):
    hands = (each for each in person.sees(dm=dm) if dm or each.flags.ephemeral)
    return next((found for each in hands if (found := list(controls(each)))), [])


async def _tap(actor, offered, move):
    """Use the control that settles the most of `move`."""
    wanted = {*map(card_key, move.cards), str(move.amount), move.target} - {""}
    ways = []
    for control in offered:
        if control.verb != move.verb or control.target not in ("", move.target or control.target):
            continue
        options = [each.value for each in getattr(control.item, "options", ())]
        values = [each for each in options if wanted & _meaning(control.kind, each)]
        if values or (not options and control.value in {"", *wanted} and control.kind != "form"):
            ways.append((len(values) + bool(control.value) + bool(control.target), control, values))
    if not ways:  # an amount that would have to be typed
        ways = [(0, each, []) for each in offered if each.kind == "amount"]
    _, (message, item, *_), values = max(ways, key=lambda way: way[0])
    if values:
        await actor.select(message, values, custom_id=item.custom_id)
    else:
        await actor.click(message, custom_id=item.custom_id)


def _meaning(kind, value):
    """A card's option begins with its key, and a choice's ends with its target."""
    return {value.split("|")[-1 if kind == "choices" else 0]}
