"""The documented nginx, and two schools' proxies that stand between it and their pupils."""

from contextlib import contextmanager
from pathlib import Path

from tests.support.ports import free_port
from tests.support.processes import installed, running

DOCUMENTED = Path(__file__).parents[2] / "deploy" / "nginx.conf"
SUB_PATH = "/play"

_MAIN = """
daemon off;
master_process off;
pid nginx.pid;
error_log error.log info;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    proxy_bind {sending_from};
    include tenfold.conf;

    proxy_http_version 1.1;
    proxy_set_header Upgrade $http_upgrade;
    proxy_set_header Connection $tenfold_connection;
    proxy_set_header Host $http_host;
    server {{
        listen 127.0.0.1:{refusing};
        if ($http_upgrade) {{ return 403; }}
        location / {{ proxy_pass http://127.0.0.1:{plain}; }}
    }}
    server {{
        listen 127.0.0.1:{cutting};
        location / {{ proxy_pass http://127.0.0.1:{plain}; }}
        location ~ /api/v1/rooms/\\w+(/ws|/commands)?$ {{
            proxy_pass http://127.0.0.1:{plain};
            proxy_read_timeout 600ms;
        }}
    }}
}}
"""


@contextmanager
def running_nginx(folder, node_port, sending_from="127.0.0.1"):
    """The port of each way in: `plain`, `refusing` upgrades, and `cutting` what is idle."""
    ports = {name: free_port() for name in ("plain", "refusing", "cutting")}
    site = DOCUMENTED.read_text("utf-8")
    for documented, ours in (
        ("listen 80;", f"listen 127.0.0.1:{ports['plain']};"),
        ("server 127.0.0.1:8000;", f"server 127.0.0.1:{node_port};"),
        ("/var/log/nginx/tenfold.log", str(folder / "tenfold.log")),
    ):
        assert documented in site
        site = site.replace(documented, ours)
    (folder / "tenfold.conf").write_text(site)
    (folder / "nginx.conf").write_text(_MAIN.format(sending_from=sending_from, **ports))
    command = [installed("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with running(command, ports["cutting"]) as nginx:
        nginx.wait_until_listening()
        yield ports
