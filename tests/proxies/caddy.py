"""Caddy with the committed Caddyfile, and a stand-in for Docker's DNS."""

import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

from dnslib import QTYPE, RR, A
from dnslib.server import DNSLogger, DNSServer

from tests.support.ports import free_port
from tests.support.processes import installed, running

CADDYFILE = Path(__file__).parents[2] / "deploy" / "Caddyfile"


class Containers:
    """The addresses that the name `nodes` has."""

    def __init__(self):
        self.addresses, self.port = [], free_port()

    def resolve(self, request, _handler):
        reply = request.reply()
        if request.q.qtype == QTYPE.A and request.q.qname == "nodes.":
            reply.add_answer(*(RR(request.q.qname, rdata=A(each)) for each in self.addresses))
        return reply


@contextmanager
def running_dns():
    containers = Containers()
    quiet = DNSLogger(logf=lambda _: None)
    server = DNSServer(containers, "127.0.0.1", containers.port, logger=quiet)
    server.start_thread()
    try:
        yield containers
    finally:
        server.stop()
        server.server.server_close()


@contextmanager
def running_caddy(folder, dns_port, node_port, retrying=True):
    """For `localhost`, Caddy signs a certificate itself. Its root is left in `folder`."""
    caddy, port = installed("caddy"), free_port()
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    environment = os.environ | homes | {"TENFOLD_DOMAIN": "localhost"}
    adapt = [caddy, "adapt", "--config", CADDYFILE]
    config = json.loads(subprocess.check_output(adapt, env=environment))

    # Only addresses change, and nothing outside the folder is touched.
    config["admin"] = {"disabled": True}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    config["apps"]["http"]["https_port"] = port
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    (proxy,) = server["routes"][0]["handle"][0]["routes"][0]["handle"]
    resolver = {"addresses": [f"udp/127.0.0.1:{dns_port}"]}
    proxy["dynamic_upstreams"] |= {"port": str(node_port), "resolver": resolver}
    if not retrying:
        del proxy["load_balancing"]["try_duration"]

    (folder / "caddy.json").write_text(json.dumps(config))
    with running([caddy, "run", "--config", folder / "caddy.json"], port, env=environment) as run:
        yield run.wait_until_listening()


def root_certificate(folder):
    return folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
