"""The demo's server and its suggestions, with no browser."""

import aiohttp

from bot.demo.browser import serving
from bot.demo.club import open_club
from bot.demo.hands_on import Person
from bot.demo.suggestions import suggest


async def test_it_serves_only_its_own_page_and_survives_nonsense():
    async with open_club() as club, serving(club) as site, aiohttp.ClientSession() as http:
        for path, headers, status in [
            ("", {}, 200),
            ("app.js", {}, 200),
            ("club.py", {}, 404),
            ("file?url=nothing", {}, 404),
            ("", {"Host": "elsewhere.invalid"}, 403),
            ("socket", {"Origin": "http://elsewhere.invalid"}, 403),
        ]:
            async with http.get(site.url + path, headers=headers) as response:
                assert response.status == status, path
        async with http.ws_connect(site.url + "socket") as line:
            for nonsense in ("{", "[]", '{"do": "skip", "seconds": -1}', '{"do": "submit"}'):
                await line.send_str(nonsense)
                while "answer" not in (news := await line.receive_json()):
                    pass
                assert news["answer"]["hint"]


async def test_suggestions():
    async with open_club() as club:
        ann = Person(club, club.players["ann"])

        async def lines(typed):
            return [each["line"] for each in await suggest(ann, typed)]

        assert await lines("hello") == []
        assert await lines("/blackjack ") == ["/blackjack simple ", "/blackjack casino "]
        assert await lines("/deal 5 p") == ["/deal 5 players:"]
        assert await lines("/deal cards:5 shuffle:t") == ["/deal cards:5 shuffle:true "]
        assert await lines("/stats player:b") == ["/stats player:@Bob "]
        await ann.do("/deal cards:5")
        assert len(await lines("/throw cards:")) >= 5
