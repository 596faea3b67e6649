"""The addresses at which other devices can reach this server."""

import re
from ipaddress import IPv4Interface, IPv4Network, ip_address

import ifaddr

EVERY_INTERFACE = ("0.0.0.0", "::")

# Adapters by their names, which on Windows are a description and a label. The first match counts.
_HARDWARE, _UNKNOWN, _VIRTUAL = range(3)
_KINDS = (
    (r"^vethernet \((wsl|default switch|nat|docker)", _VIRTUAL),
    # Hyper-V moves the LAN's address to an external switch, as Linux does to `br0`.
    (r"^vethernet", _UNKNOWN),
    (r"virtual|vpn|tunnel|wireguard|tailscale|zerotier|wintun|loopback|bluetooth", _VIRTUAL),
    (r"^(u?tun|tap|wg|zt|feth|ppp|ipsec|nordlynx|nebula|cscotun|gpd|ham)", _VIRTUAL),
    (r"^(docker|br-[0-9a-f]{12}|veth|podman|cni|flannel|cali|cilium|kube|lx[cd]|incus)", _VIRTUAL),
    (r"^(virbr|vmnet|vmenet|vboxnet|vnic|mpqemubr|bridge\d{3}|dummy|lo\d*(:|$))", _VIRTUAL),
    (r"^(en[\ddopsx]|eth|em\d|wl|bond)|wi-?fi|wireless|ethernet", _HARDWARE),
)
# Tailscale and its like take their addresses from here.
_SHARED_RANGE = IPv4Network("100.64.0.0/10")
_HOME_RANGE = IPv4Network("192.168.0.0/16")


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def is_local(host: str) -> bool:
    """Whether a link to this host leads each device to itself."""
    return is_loopback(host) or host in EVERY_INTERFACE or host.endswith(".localhost")


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the local network first."""
    # The default route is no guide, since a VPN may hold it.
    found = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if each.is_IPv4:
                address = IPv4Interface((each.ip, each.network_prefix))
                if not address.ip.is_loopback:
                    kind = _kind(f"{adapter.nice_name}\n{each.nice_name}")
                    found.append((_doubts(address, kind), address.ip))
    return [str(address) for _, address in sorted(found)]


def _kind(names: str) -> int:
    flags = re.IGNORECASE | re.MULTILINE
    return next((kind for pattern, kind in _KINDS if re.search(pattern, names, flags)), _UNKNOWN)


def _doubts(address: IPv4Interface, kind: int) -> tuple[int, ...]:
    """The reasons to think that it is not on the LAN, the weightiest first."""
    return (
        address.ip.is_link_local,
        kind,
        # A tunnel has no neighbours.
        address.network.prefixlen >= 30 or address.ip in _SHARED_RANGE,
        # On a network that it made for its own guests, a machine takes the first address.
        int(address.ip) - int(address.network.network_address) == 1,
        not address.ip.is_private,
        address.ip not in _HOME_RANGE,
    )


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
