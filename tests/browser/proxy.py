"""Debian's nginx on 127.0.0.1, with TLS, in the place of a tunnel."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import psutil
import pytest

CONFIGURATION = """
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
    access_log off;
    client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path f; uwsgi_temp_path u; scgi_temp_path s;
    server {
        listen 127.0.0.1:%(port)d ssl;
        ssl_certificate site.pem;
        ssl_certificate_key site.key;
        client_max_body_size 30m;
        location / {
            proxy_pass http://127.0.0.1:%(behind)d;
            proxy_http_version 1.1;
            proxy_set_header Upgrade $http_upgrade;
            proxy_set_header Connection $http_connection;
            proxy_set_header X-Forwarded-For $remote_addr;
        }
    }
}
"""


@contextmanager
def nginx(folder, port, server):
    """Offer a server at https://127.0.0.1:port."""
    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("No nginx for the test of a friend who is away.")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout site.key -out site.pem"
    subprocess.run(["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True)
    (folder / "nginx.conf").write_text(CONFIGURATION % {"port": port, "behind": server.port})
    process = subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"])
    try:
        while not any(one.laddr.port == port for one in psutil.Process(process.pid).net_connections()):
            assert process.poll() is None, (folder / "error.log").read_text()
            time.sleep(0.02)
        yield
    finally:
        process.kill()
        process.wait()
