"""Seeded games of Beverbende with phones, restarts and the aid, in which every channel is watched.

Each game is played twice with the same inputs. The second time, the dealer lies to Ann about every card that
she looks at. Whatever is not hers alone must come out the same, in whichever form a leak might come.
"""

import contextlib
import json
import random
import re
from dataclasses import replace

import pytest
from websockets.sync.client import connect

from tableref.api.server import offers
from tableref.engine.beverbende.host import DealtHost
from tableref.engine.beverbende.moves import Sees

from ..phoning import start_game, stranger, switch_on, token_for
from ..serving import PATIENCE, serving

PLAYERS = ("Ann", "Bas", "Cleo")
STEPS = 40
# Among them lines that are refused, and in other words if Ann's cards were known.
PRYING = (
    *("repeat", "options", "question", "row", "history", "why", "what", "score Ann", "hint", "review"),
    *("what Ann take 1", "why Ann draw ruil 1 Bas 1", "Ann sees 1 9", "Ann take 9", "77"),
)
# These count on from game to game, whatever the cards.
COUNTERS = re.compile(r'"(id|game_id|record_id)": ("\d+"|\d+)|question-\d+|"cursor": "[^"]*"')


class Evening:
    """One table. `others` is all that anyone but Ann can have seen or heard, and `anns` the rest."""

    def __init__(self, seed):
        self.others, self.anns = [], []
        self.tokens, self.phones = {}, {}
        self.ann_is_looking = self.ann_has_looked = False
        self._server = contextlib.ExitStack()
        self._open()
        start_game(self.table, "beverbende", PLAYERS, mode="screen", seed=seed)

    def close(self):
        self._server.close()

    def _open(self):
        self.table = self._server.enter_context(serving())
        self._stream = self._server.enter_context(
            connect(f"ws://{self.table.base_url.netloc.decode()}/api/events")
        )
        self._streamed = 0
        self._cursors = {}

    def _connect(self, seat):
        self.phones[seat] = self._server.enter_context(stranger(switch_on(self.table)[0], self.tokens[seat]))

    # What can happen

    def join(self, seat):
        self.tokens[seat] = token_for(self.table)
        self._connect(seat)
        self.phones[seat].put("/api/phone/seat", json={"seat": seat}).raise_for_status()
        self.ann_is_looking &= seat != "Ann"

    def release(self, seat):
        number = self.phones.pop(seat).get("/api/phone").json()["number"]
        self.table.delete(f"/api/phones/{number}").raise_for_status()
        del self.tokens[seat]

    def restart(self):
        """Phones are off until someone thinks of them."""
        saved = self.table.get("/api/state").json()["record_id"]
        self.close()
        self.phones, self.ann_is_looking, self.ann_has_looked = {}, False, False
        self._open()
        self.table.post("/api/resume", json={"id": saved}).raise_for_status()

    def phones_on(self):
        for seat in self.tokens:
            self._connect(seat)
        self.ann_is_looking &= "Ann" not in self.phones

    def aid(self, player, on):
        self.table.put("/api/aid", json={"player": player, "on": on}).raise_for_status()

    def play(self, player, line):
        if player not in self.phones:
            shows = re.fullmatch(r"show|Ann (look|draw( spiek \d| trek2x)?)", line)
            self.ann_is_looking = player == "Ann" and bool(shows)
            self.ann_has_looked |= self.ann_is_looking
        said = self._tell(player, line)
        assert line == "undo" or not any(call.get("refused") for call in said), (line, said)

    def pry(self, seat, line):
        """At the table, a hint is in the answer to its request for a player who looks at her cards there."""
        for said in (line, "back"):
            self._tell(seat, said, hers=seat not in self.phones and line == "hint" and self.ann_has_looked)
            self.watch()

    def _tell(self, seat, line, hers=False):
        device = self.phones.get(seat, self.table)
        said = device.post("/api/commands", json={"line": line}).raise_for_status().json()
        self._note(seat if seat in self.phones else None, said, hers)
        return said

    # The channels

    def watch(self):
        listed = self.table.get("/api/announcements").json()
        while listed and self._streamed < listed[-1]["id"]:
            if (message := json.loads(self._stream.recv(PATIENCE)))["type"] == "announcement":
                self._streamed = message["id"]
                self._note(None, message | {"past": None})
                if not message.get("silent"):
                    self.others.append(f"spoken at the table: {message['text']}")
        self._note(None, listed)
        self._note(None, self.table.get("/api/state").json())
        for seat, phone in self.phones.items():
            news = phone.get("/api/phone/news", params={"since": self._cursors.get(seat, "")}).json()
            self._cursors[seat] = news["cursor"] + "0"  # never the newest, so that it does not wait
            self._note(seat, news)
            self.others += [
                f"spoken by a phone: {call['text']}"
                for call in news["announcements"]
                if not call.get("silent")
            ]

    def look_things_up(self):
        self.others += [self.table.get(f"/api/{route}").text for route in ("export", "history")]
        for seat, device in {None: self.table, **self.phones}.items():
            for route in ("hints", "review", "history"):
                self._note(seat, device.get(f"/api/{route}").json(), seat is None and self.ann_has_looked)

    def _note(self, seat, got, hers=False):
        hers = hers or seat == "Ann" or (seat is None and self.ann_is_looking)
        (self.anns if hers else self.others).append(f"{seat}: {COUNTERS.sub('', json.dumps(got))}")


def next_move(evening, rng):
    states = [device.get("/api/state").json() for device in (evening.table, *evening.phones.values())]
    first = [(state["questions"][0], state) for state in states if state["asking"]]
    # Of a seat with a phone, the table shows the public questions too.
    own = [each for each in first if (each[0]["player"] in evening.phones) == (each[1] is not states[0])]
    question, state = rng.choice(own or first)
    player, slot = question["player"], rng.randint(1, 4)
    if question["topic"] == "turn":
        return player, rng.choice([f"{player} draw"] * 3 + [f"{player} take {slot}"])
    if question["topic"] == "drawn":
        other = rng.choice([each for each in PLAYERS if each != player])
        actions = {"spiek": f"spiek {slot}", "ruil": f"ruil {slot} {other} 1", "trek2x": "trek2x"}
        use = actions.get(state["beverbende"]["drawn"], rng.choice([f"keep {slot}", "discard"]))
        return player, f"{player} draw {use}"
    return player, next(answer["line"] for answer in question["answers"] if answer["line"])


def next_step(evening, rng):
    seat, chance = rng.choice(("Ann", *PLAYERS)), rng.random()
    if chance < 0.06:
        return ("restart",)
    if evening.tokens and not evening.phones and chance < 0.4:
        return ("phones_on",)
    if chance < 0.16 and (seat in evening.phones or set(evening.tokens) == set(evening.phones)):
        return ("release" if seat in evening.phones else "join", seat)
    if chance < 0.24:
        return ("aid", seat, rng.random() < 0.8)
    if chance < 0.28:
        return ("play", None, "undo")
    if chance < 0.48:
        return ("pry", seat, rng.choice(PRYING))
    return ("play", *next_move(evening, rng))


def played(seed, steps):
    """Without steps, it makes them up as it goes."""
    rng, replaying = random.Random(seed), bool(steps)
    with contextlib.closing(Evening(seed)) as evening:
        evening.watch()
        for at in range(STEPS):
            if not replaying:
                steps.append(next_step(evening, rng))
            getattr(evening, steps[at][0])(*steps[at][1:])
            evening.others.append(str(steps[at]))
            evening.watch()
            if at % 8 == 7 or steps[at] == ("restart",):
                evening.look_things_up()
    return evening


def lie_to_ann(monkeypatch):
    """Whatever can be done with the true card can be done with the false one."""
    honest = DealtHost._true

    def lying(host, move):
        true = honest(host, move)
        if not (isinstance(true, Sees) and true.player == "Ann"):
            return true
        if not true.face.isdigit():
            return true if true.slot is None else replace(true, face="9")
        return replace(true, face="ruil" if true.slot is None else str(9 - int(true.face)))

    monkeypatch.setattr(DealtHost, "_true", lying)


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 9))])
def test_nothing_that_the_others_get_depends_on_anns_cards(seed, monkeypatch, tmp_path, caplog):
    monkeypatch.setattr(offers, "cameras", list)
    steps = []
    true = played(seed, steps)
    monkeypatch.setenv("TABLEREF_HOME", str(tmp_path))
    lie_to_ann(monkeypatch)
    false = played(seed, steps)
    assert true.anns != false.anns
    for one, other in zip(true.others, false.others, strict=True):
        assert one == other
    assert caplog.text == ""
