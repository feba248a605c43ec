"""The real command, with the real networks."""

import itertools
import json
import subprocess

import pytest
from click.testing import CliRunner

from tableref.api.cli.watch import command
from tableref.datasets.film import Conditions, clever_film
from tableref.datasets.film.__main__ import write_film

CLEVER = ("--game", "clever", "--players", "Ann,Bas", "--dice-only")


@pytest.fixture(scope="module")
def films(tmp_path_factory):
    folder = tmp_path_factory.mktemp("films")
    for name, foul in (("legal", None), ("foul", "wrong-die-on-tray")):
        write_film(clever_film(3, [foul], conditions=Conditions(width=960)), folder / f"{name}.mp4", rate=15)
    return folder


def watch(run_tableref, *arguments, **options):
    done = run_tableref("watch", "--json", "--lang", "en", *arguments, **options)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def calls(lines):
    return [
        (line["kind"], line.get("reason"), sorted((die["colour"], die["value"]) for die in line["dice"]))
        for line in lines
        if line["kind"] in ("roll", "pick", "foul")
    ]


def test_a_correct_simulated_turn_is_no_foul_and_can_be_resumed(run_tableref, films):
    lines = watch(run_tableref, "--source", films / "legal.mp4", *CLEVER)
    assert calls(lines) == calls(json.loads((films / "legal.json").read_text())["calls"])
    roll, options = next(pair for pair in itertools.pairwise(lines) if pair[0]["kind"] == "roll")
    for choice in options["choices"]:
        assert set(choice["to_tray"]) == {
            die["colour"] for die in roll["dice"] if die["value"] < choice["value"]
        }

    resumed = watch(run_tableref, "--source", films / "legal.mp4", "--game", "clever", "--resume")
    assert {line["player"] for line in resumed if line["kind"] == "roll"} == {"Bas"}


def test_a_wrong_die_on_the_simulated_tray_is_a_foul(run_tableref, films):
    labels = json.loads((films / "foul.json").read_text())
    tray = ",".join(str(number) for corner in labels["tray"] for number in corner)
    lines = watch(run_tableref, "--source", films / "foul.mp4", "--tray", tray, *CLEVER)
    assert calls(lines) == calls(labels["calls"])
    assert [line["kind"] for line in lines if line.get("reason") == "wrong-die-on-tray"] == [
        "foul",
        "resolved",
    ]


@pytest.mark.parametrize("number", range(1, 6))
def test_each_real_clip_is_called_once_and_rightly(run_tableref, shared_data, number):
    folder, name = shared_data / "dice/unseen", f"clips/{number}.mp4"
    labels = map(json.loads, (folder / "labels.jsonl").read_text().splitlines())
    label = next(label for label in labels if label["file"] == name)
    lines = watch(run_tableref, "--source", folder / name, "--game", "dice")
    [roll] = [line for line in lines if line["kind"] == "roll"]
    assert sorted(die["value"] for die in roll["dice"]) == sorted(die["value"] for die in label["dice"])
    assert roll["t"] <= label["rest_s"]


def test_a_file_gives_the_same_every_time_and_open_input_does_not_block(
    run_tableref, tableref_command, shared_data
):
    arguments = ["--source", str(shared_data / "dice/unseen/clips/4.mp4"), "--game", "dice"]
    first = watch(run_tableref, *arguments)
    command_line = [*tableref_command, "watch", "--json", "--lang", "en", *arguments]
    with subprocess.Popen(command_line, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        assert [json.loads(line) for line in process.stdout] == first
        assert process.wait() == 0


def test_typed_commands_are_answered_at_once_or_at_their_time(run_tableref, films):
    lines = watch(run_tableref, "--source", films / "legal.mp4", "--game", "dice", input="nonsense\n@2 undo")
    times = {line.get("reason"): line["t"] for line in lines}
    assert times["unknown-command"] == 0
    assert 2 <= times["nothing-to-undo"] < 2.2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--game dice", "missing.mp4: no such file"),
        ("--game beverbende --players Ann", "--players: Beverbende is for 2 to 6"),
        ("--game beverbende --option starter=rotate", "--option: under a camera, starter is always any"),
        ("--game clever --players A,B,C,D,E", "--players: Clever is for 1 to 4"),
        ("--game clever --players Ann,ann", "--players: two players"),
        ("--game clever --players Ann,", "--players: a name"),
        ("--game clever --tray 0.1,0.2,0.3", "--tray: expected pairs"),
        ("--game clever --tray nan,0,1,0,1,1", "--tray: expected pairs"),
        ("--game clever --tray 10,10,200,10,200,90", "--tray: its corners are fractions"),
        ("--game clever --tray 0,0,0.5,0.5,1,1", "--tray: its corners enclose no area"),
        ("--game clever --resume", "--resume: No unfinished game"),
    ],
)
def test_unusable_input_exits_2_with_its_cause(arguments, message):
    result = CliRunner().invoke(command, ["--source", "missing.mp4", "--lang", "en", *arguments.split()])
    assert result.exit_code == 2
    assert message in result.output
