"""Which of this computer's addresses goes into a QR code. The adapters and the socket are stand-ins."""

import socket
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from cinecore.app.common import join_codes

CARDS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "vboxnet0": "192.168.56.1",
    "eth0": "192.168.0.9",
    "eth1": "169.254.3.4",
    "eth2": "10.0.0.2",
    "tun0": "10.8.0.2",
    "wlan0": "172.20.10.2",
}


@pytest.mark.parametrize(
    ("route", "first"),
    [
        ([("172.20.10.2", 1)], ["172.20.10.2", "10.0.0.2"]),
        ([("10.8.0.2", 1)], ["10.0.0.2", "172.20.10.2"]),
        (OSError("Network is unreachable"), ["10.0.0.2", "172.20.10.2"]),
    ],
    ids=["the default route", "a VPN", "no route"],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, route, first):
    found = {card: [SimpleNamespace(family=socket.AF_INET, address=address)] for card, address in CARDS.items()}
    states = {card: SimpleNamespace(isup=card != "eth0") for card in CARDS}
    monkeypatch.setattr(join_codes, "psutil", SimpleNamespace(net_if_addrs=found.copy, net_if_stats=states.copy))
    sockets = MagicMock(AF_INET=socket.AF_INET, SOCK_DGRAM=socket.SOCK_DGRAM)
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.side_effect = route
    monkeypatch.setattr(join_codes, "socket", sockets)
    monkeypatch.setattr(join_codes.st, "get_option", lambda name: "0.0.0.0")
    assert join_codes.addresses() == [*first, "192.168.56.1", "172.17.0.1", "10.8.0.2", "127.0.0.1"]
    sockets.socket.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]
