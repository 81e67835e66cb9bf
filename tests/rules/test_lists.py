"""A deck reads the same however its list was saved, or else the message names the cause."""

import random

import pytest

from cards import Card, IllegalMove
from cards.free import list_files, lists, tarot
from cards.free.lists import DeckList

GOBLIN, OGRE = Card(name="Goblin"), Card(name="Ogre, angry")
MONSTERS = DeckList((GOBLIN,) * 3 + (OGRE,), {"Goblin": "Small; mean, too", "Ogre, angry": "Señor"})
LINES = "3x Goblin: Small; mean, too\nOgre, angry: Señor\n"
CSV = 'Goblin,"Small; mean, too",3\n"Ogre, angry",Señor,1\n'
SEMICOLONS = 'Goblin;"Small; mean, too";3\nOgre, angry;Señor;\n'


def read(name, text):
    return lists.read(
        list_files.from_file(name, text if isinstance(text, bytes) else text.encode())
    )


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("bom", ["", "\ufeff"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", LINES),
        ("a.txt", "Name: meaning\n\n- 3 × Goblin :Small; mean, too  \n\n• Ogre, angry： Señor"),
        ("a.txt", "Goblin: Small; mean, too\n2xGoblin\nOgre, angry: Señor"),
        ("a.txt", "Goblin\tSmall; mean, too\t3\nOgre, angry\tSeñor\t1"),
        ("a.csv", CSV),
        ("a.txt", f"name,meaning,copies\n{CSV}"),
        ("a.txt", "1.\t3x Goblin: Small; mean, too\n2.\tOgre, angry: Señor"),
        ("a.csv", f"{CSV}Total,,4"),
        ("a.txt", f"```\n{LINES}```"),
        ("a.csv", '"3x Goblin: Small; mean, too"\n"Ogre, angry: Señor"'),
        ("A.CSV", f"Name,Meaning,Copies\n\n{CSV},,\n"),
        ("a.csv", f"My monsters,,\n,,\nMonster,Effect,Qty\n{CSV}"),
        ("a.csv", SEMICOLONS),
        ("a.csv", f"Karte;Bedeutung;Anzahl\n{SEMICOLONS};;\n"),
        ("a.csv", 'id,count,name,text\n1,3.0,Goblin,"Small; mean, too"\n2,1,"Ogre, angry",Señor'),
        ("a.csv", '3x Goblin,"Small; mean,\ntoo"\n"Ogre, angry", Señor'),
    ],
)
def test_it_reads_the_same_however_it_was_saved(name, text, bom, ending):
    assert read(name, bom + text.replace("\n", ending)) == MONSTERS


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a.txt", "Fine\n\n" + "x" * 41, "line 3 has 41 characters"),
        ("a.csv", "name\nFine\n" + "x" * 41, "line 3 has 41 characters"),
        ("a.txt", "A: " + "x" * 301, "meaning on line 1"),
        ("a.txt", ": nothing", "no name"),
        ("a.txt", "0x Goblin", "0 copies"),
        ("a.txt", "A\n999999999x Goblin", "line 2 goes past"),
        ("a.txt", "A: one\nA: two", "second meaning"),
        ("a.txt", " \n", "no cards"),
        ("a.csv", "A,b,c\nD,e,f", "columns"),
        ("a.csv", "A,b; c\nD,e; f", "columns"),
        ("a.csv", "Name,Number\nA,3", "columns"),
        ("a.csv", "Monster,Number\nA,3", "columns"),
        ("a.csv", "Name,Suit,Upright\nA,b,c", "columns"),
        ("a.csv", "Roll,Monster,Description\n1-2,A,b", "columns"),
        ("a.csv", "a" + "," * 20_000 + "b" + "\n" * 20_000, "30 columns"),
        ("a.csv", 'name,meaning\nA,"b\nC,d', "quote"),
        ("a.csv", "name,meaning\nA,b, and c", "Row 2"),
        ("a.csv", "1,A\n2,B\n3,C", "columns"),
        ("a.csv", "name,copies\nA,many", "row 2"),
        ("a.csv", "A,b\n,c", "Row 2"),
        ("a.txt", "Señor".encode("cp1252"), "UTF-8"),
        ("a.txt", "Goblin".encode("utf-16-le"), "UTF-8"),
        ("a.xlsx", b"PK\x03\x04\0\0", "CSV UTF-8"),
        ("a.txt", b"x" * 100_001, "100 kB"),
        ("a.txt", "\n".join(f"{n}: {'x' * 300}" for n in range(70)), "18,000"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_refusal_names_the_cause(name, text, cause):
    with pytest.raises(IllegalMove, match=cause):
        read(name, text)


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
def test_names_that_only_look_like_something_else(name):
    names = ["Count", "Title", "50 XP", "The 3:10 train", "3 xylophones", "2x4"]
    assert [card.name for card in read(name, "\n".join(names)).cards] == names


def test_what_is_exported_reads_back_the_same():
    rng, bits = random.Random(1), ["Name", "3x ", ": ", "- ", "a", "1", ":", ",", "é", "ab cd"]
    for _ in range(300):
        names = {"".join(rng.choices(bits, k=rng.randint(1, 4))).strip() for _ in range(4)}
        cards = tuple(Card(name=each) for each in sorted(names) for _ in range(rng.randint(1, 2)))
        deck = DeckList(cards, {each: rng.choice(["1: x", "b"]) for each in sorted(names)[:2]})
        assert read("a.txt", lists.written(deck)) == deck


def test_the_tarot_has_78_different_names():
    assert len(set(map(str, tarot.NAMES))) == 78 and tarot.NAMES[-1] == "King of Pentacles"
