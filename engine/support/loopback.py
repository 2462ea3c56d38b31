"""Tells whether a host is this machine."""

import ipaddress


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def stays_on_machine(host: str) -> bool:
    """Whether a request to it does, so that no proxy may get it. Servers print 0.0.0.0 for their own address."""
    name = host.lower().removesuffix(".")
    return is_loopback(name) or name in ("0.0.0.0", "::") or name.endswith(".localhost")
