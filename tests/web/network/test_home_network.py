import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.laptop import AT_A_CAFE, AT_HOME, VIRTUALBOX, Laptop
from tests.support.server import bearer, heard, until

LAN = "/api/server/lan"


def answers(url):
    try:
        return httpx.get(f"{url}healthz", trust_env=False, verify=False).status_code == 200
    except httpx.TransportError:
        return False


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path, VIRTUALBOX, AT_HOME) as running:
        yield running


def let_in(laptop, **query):
    return laptop.post(LAN, headers=laptop.owner, params=query).json()


def test_only_the_owner_lets_phones_in_and_it_needs_no_restart(laptop):
    guest = laptop.create().headers
    for method in ("GET", "POST", "DELETE"):
        assert laptop.request(method, LAN).status_code == 401
        assert laptop.request(method, LAN, headers=guest).status_code == 403
    assert not answers(laptop.url_on(AT_HOME))
    both = [laptop.url_on(AT_HOME), laptop.url_on(VIRTUALBOX)]
    assert let_in(laptop) == let_in(laptop) == {"lan": both}
    assert all(map(answers, both))


def test_phones_return_after_a_crash_on_that_network_only(laptop):
    let_in(laptop)
    said = laptop.restart()
    assert answers(at_home := laptop.url_on(AT_HOME))
    assert (at_home in said, "as you chose before" in said) == (True, True)
    assert laptop.get("/api/server").json()["lan"] == [at_home, laptop.url_on(VIRTUALBOX)]

    laptop.move_to(VIRTUALBOX, AT_A_CAFE)
    assert "Phones cannot join" in laptop.restart()
    assert not any(answers(laptop.url_on(each)) for each in (VIRTUALBOX, AT_A_CAFE))

    laptop.move_to(with_a_new_lease := (AT_HOME[0], "127.0.9.21", AT_HOME[2]))
    until(lambda: answers(laptop.url_on(with_a_new_lease)))


def test_a_running_server_shuts_when_it_is_carried_to_another_network(laptop):
    let_in(laptop)
    laptop.move_to((*AT_HOME[:2], ""))  # The router is out of the system's table for a while.
    until(lambda: not answers(laptop.url_on(VIRTUALBOX)))
    assert answers(laptop.url_on(AT_HOME))
    laptop.move_to(AT_A_CAFE)
    until(lambda: not answers(laptop.url_on(AT_A_CAFE)))
    laptop.move_to(AT_HOME)
    until(lambda: answers(laptop.url_on(AT_HOME)))


def test_turning_it_off_cuts_the_phones_off_and_is_remembered(laptop):
    let_in(laptop)
    ann, at_home = laptop.create(), laptop.url_on(AT_HOME)
    live = f"{at_home.replace('http', 'ws')}{ann.path[1:]}/live"
    with connect(live, proxy=None, additional_headers=ann.headers) as phone, ann.live() as own:
        heard(phone)
        off = httpx.delete(at_home + LAN[1:], headers=laptop.owner, trust_env=False)
        assert (off.status_code, answers(at_home)) == (204, False)
        with pytest.raises(ConnectionClosed):
            heard(phone, lambda _: False)
        assert own.ping().wait(60)
    assert let_in(laptop)["lan"][0] == at_home
    assert laptop.request("DELETE", LAN, headers=laptop.owner).status_code == 204
    assert (laptop.restart(), answers(at_home)) == ("", False)


def test_no_lan_forgets_and_a_damaged_memory_lets_nobody_in(laptop):
    let_in(laptop)
    assert (laptop.restart("--no-lan"), laptop.restart()) == ("", "")
    let_in(laptop)
    (laptop.folder / "networks.json").write_bytes(b"\0" * 40)
    assert (laptop.restart(), answers(laptop.url_on(AT_HOME))) == ("", False)


def test_the_address_that_the_owner_picks_comes_first_and_the_others_open_again_too(laptop):
    assert "no address" in let_in(laptop, address="127.0.7.7")["detail"]
    assert not answers(laptop.url_on(AT_HOME))
    let_in(laptop)
    both = [laptop.url_on(VIRTUALBOX), laptop.url_on(AT_HOME)]
    assert let_in(laptop, address=VIRTUALBOX[1])["lan"] == both
    laptop.restart()
    assert laptop.get("/api/server").json()["lan"] == both
    assert all(map(answers, both))


def test_an_adapter_that_travels_with_the_laptop_is_shut_away_from_home(laptop):
    let_in(laptop, address=VIRTUALBOX[1])
    laptop.move_to(VIRTUALBOX, AT_A_CAFE)
    until(lambda: laptop.get("/api/server").json()["lan"] == [])
    assert "Phones cannot join" in laptop.restart()


def test_a_network_that_was_a_wrong_guess_opens_only_beside_the_one_picked(laptop):
    office = ("Ethernet", "127.0.3.8", "02:00:00:00:00:03")
    laptop.move_to(office, AT_HOME)
    both = [laptop.url_on(office), laptop.url_on(AT_HOME)]
    assert let_in(laptop)["lan"] == both
    let_in(laptop, address=AT_HOME[1])
    laptop.restart()
    assert laptop.get("/api/server").json()["lan"] == both[::-1]
    laptop.move_to(office)
    until(lambda: not answers(laptop.url_on(office)))


def test_lan_counts_for_one_run_and_a_virtual_adapter_is_not_its_first_address(laptop):
    owner = bearer(laptop.restart("--lan").split()[-1].rpartition("/")[2])
    both = [laptop.url_on(AT_HOME), laptop.url_on(VIRTUALBOX)]
    assert laptop.get("/api/server").json()["lan"] == both
    picked = laptop.post(LAN, headers=owner, params={"address": VIRTUALBOX[1]})
    assert picked.json()["lan"] == both[::-1]
    assert "--lan" in laptop.request("DELETE", LAN, headers=owner).json()["detail"]
    assert laptop.restart() == ""


def test_a_caller_who_hangs_up_while_being_accepted_does_not_end_the_server(tmp_path):
    with Laptop(tmp_path, windows_loop=True) as laptop:
        socket.create_connection(("127.0.0.1", laptop.port)).close()
        until(lambda: answers(f"{laptop.url}/"), seconds=20)
        assert "no home network" in let_in(laptop)["detail"]
