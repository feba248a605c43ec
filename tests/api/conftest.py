import contextlib

import pytest

# `.ci/real-parts` installs what these need, and names them.
collect_ignore = ["real_parts"]


@pytest.fixture
def client(monkeypatch):
    """An HTTP client of a running server, on a machine with no camera."""
    from .serving import offers, serving

    monkeypatch.setattr(offers, "cameras", list)
    with serving() as client:
        yield client


@pytest.fixture
def camera(client, monkeypatch):
    """Plugs in a camera above a turn of Clever in which a die is wrongly put on the tray."""
    from tableref.vision.dice.finder import DiceFinder

    from .serving import FilmCamera, plug_in

    camera = FilmCamera("wrong-die-on-tray")
    for method in ("find", "find_closer", "reread"):
        monkeypatch.setattr(DiceFinder, method, getattr(camera, method))
    return plug_in(monkeypatch, camera)


@pytest.fixture(scope="session")
def throw(tmp_path_factory):
    """A simulated throw as a photo and as a video, with its dice as (colour, value) and their centres."""
    from types import SimpleNamespace

    import cv2

    from tableref.datasets.film import Conditions, dice_film

    folder = tmp_path_factory.mktemp("throw")
    film = dice_film(1, 1, conditions=Conditions(hands=False))
    video = cv2.VideoWriter(str(folder / "throw.avi"), cv2.VideoWriter.fourcc(*"MJPG"), 15, (1280, 720))
    for _, rendering in film.frames(15):
        video.write(rendering.picture)
    video.release()
    cv2.imwrite(str(folder / "throw.png"), rendering.picture)
    return SimpleNamespace(
        photo=folder / "throw.png",
        video=folder / "throw.avi",
        dice=sorted(film.cues[0].call.dice),
        centres=sorted(
            ((x1 + x2) / 2560, (y1 + y2) / 1440) for x1, y1, x2, y2 in (d.box for d in rendering.dice)
        ),
    )


@pytest.fixture(autouse=True)
def network(monkeypatch):
    """The machine's addresses as the phones' listener sees them: loopback, so no test opens a real one."""
    own = ["127.0.0.1"]
    monkeypatch.setattr("tableref.api.server.phones.addresses.own_addresses", lambda: list(own))
    return own


@pytest.fixture
def join(client):
    """Switches phones on, and gives the client of a new phone, in this seat if one is named."""
    from .phoning import stranger, switch_on, token_for

    with contextlib.ExitStack() as phones:

        def join(seat=None):
            phone = phones.enter_context(stranger(switch_on(client)[0], token_for(client)))
            if seat:
                phone.put("/api/phone/seat", json={"seat": seat}).raise_for_status()
            return phone

        yield join
