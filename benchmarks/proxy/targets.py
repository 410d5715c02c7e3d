"""Installs and starts what is measured. Everything listens on loopback only."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import psutil

PEERS = Path(__file__).resolve().parents[1] / ".peers"
PORTKEY = "@portkey-ai/gateway@1.15.2"
LITELLM = "litellm[proxy]==1.114.1"
KEY = "sk-benchmark-only-0123456789"
_START_SECONDS = 180

_NGINX = """
daemon off; worker_processes 1; pid nginx.pid; error_log stderr;
events { worker_connections 30000; }
http {
  access_log off; keepalive_requests 10000000;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .; client_body_buffer_size 256k;
  upstream model { server 127.0.0.1:%d; keepalive 256; keepalive_requests 10000000; }
  server {
    listen 127.0.0.1:%d backlog=4096;
    location / {
      proxy_pass http://model; proxy_http_version 1.1; proxy_set_header Connection "";
      proxy_buffering off;
    }
  }
}
"""
# Portkey has no option for its address.
_LOOPBACK_ONLY = """
const { Server } = require("net"), listen = Server.prototype.listen;
Server.prototype.listen = function (port, ...rest) {
  return listen.call(this, port, "127.0.0.1", 4096, rest.find((it) => typeof it === "function"));
};
"""


@dataclass
class Launch:
    command: list[str | Path]
    environment: dict[str, str] = field(default_factory=dict)


@dataclass
class Running:
    port: int
    process: psutil.Process

    def _tree(self) -> list[psutil.Process]:
        return [self.process, *self.process.children(recursive=True)]

    def cpu_seconds(self) -> float:
        return sum(sum(process.cpu_times()[:4]) for process in self._tree())

    def memory_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self._tree())


def program(name: str) -> str:
    folders = [str(Path(sys.executable).parent), os.environ["PATH"], "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join(folders)) or sys.exit(f"install {name} first")


def upstream(folder: Path, port: int, upstream_port: int) -> Launch:
    return Launch([sys.executable, Path(__file__).with_name("upstream.py"), str(port)])


def nginx(folder: Path, port: int, upstream_port: int) -> Launch:
    (folder / "nginx.conf").write_text(_NGINX % (upstream_port, port))
    return Launch([program("nginx"), "-p", folder, "-c", "nginx.conf"])


def refusalwatch(folder: Path, port: int, upstream_port: int) -> Launch:
    options = [
        "--listen",
        f"127.0.0.1:{port}",
        "--upstream",
        f"http://127.0.0.1:{upstream_port}/v1",
    ]
    return Launch([sys.executable, "-m", "refusalwatch", "serve", *options])


def portkey(folder: Path, port: int, upstream_port: int) -> Launch:
    server = PEERS / "portkey/node_modules/@portkey-ai/gateway/build/start-server.js"
    if not server.exists():
        options = [
            "--prefix",
            str(PEERS / "portkey"),
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
        ]
        subprocess.run([program("npm"), "install", *options, PORTKEY], check=True, stdout=2)
    (preload := folder / "loopback.cjs").write_text(_LOOPBACK_ONLY)
    command: list[str | Path] = [program("node"), "--require", preload, server]
    return Launch([*command, f"--port={port}", "--headless"], {"NODE_ENV": "production"})


def litellm(folder: Path, port: int, upstream_port: int, *, production: bool = False) -> Launch:
    command = PEERS / "litellm/bin/litellm"
    if not command.exists():
        # Its enterprise add-on has a commercial licence, and the proxy runs without it.
        (excludes := folder / "excludes.txt").write_text("litellm-enterprise\n")
        uv, home = program("uv"), str(PEERS / "litellm")
        subprocess.run([uv, "venv", "--clear", "--python", sys.executable, home], check=True)
        install = [uv, "pip", "install", "--python", home, "--excludes", str(excludes), LITELLM]
        subprocess.run([*install, "--compile-bytecode"], check=True)
    base = f"http://127.0.0.1:{upstream_port}"
    models = [
        {
            "model_name": name,
            "litellm_params": {"model": f"openai/{name}", "api_base": f"{base}/v1", "api_key": KEY},
        }
        for name in ("plain", "streamed", "held")
    ]
    config: dict[str, object] = {"model_list": models, "general_settings": {"master_key": KEY}}
    environment = {
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        "LITELLM_LOCAL_BLOG_POSTS": "True",
        "LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS": "True",
        # Whatever else it might fetch ends at our upstream, which opens no tunnel.
        "HTTPS_PROXY": base,
        "NO_PROXY": "127.0.0.1",
    }
    if production:
        environment |= {"LITELLM_MODE": "PRODUCTION", "LITELLM_LOG": "ERROR"}
        config["litellm_settings"] = {"set_verbose": False, "json_logs": True}
        quiet = {"disable_spend_logs": True, "disable_error_logs": True}
        config["general_settings"] = {"master_key": KEY, **quiet}
    (folder / "litellm.yaml").write_text(json.dumps(config))
    options = f"--config litellm.yaml --host 127.0.0.1 --port {port} --telemetry False"
    return Launch([command, *options.split()], environment)


Target = Callable[[Path, int, int], Launch]
TARGETS: dict[str, Target] = {
    "nginx": nginx,
    "refusalwatch": refusalwatch,
    "portkey": portkey,
    "litellm": litellm,
    "litellm-production": partial(litellm, production=True),
}


@contextmanager
def running(target: Target, folder: Path, upstream_port: int = 0) -> Iterator[Running]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folder.mkdir()
    launch = target(folder, port, upstream_port)
    # Nothing else is inherited: no key, no exporter and no config of the user's.
    environment = {"PATH": os.environ["PATH"], "HOME": str(folder)} | launch.environment
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(
            launch.command, cwd=folder, env=environment, stdout=log, stderr=log
        ) as child,
    ):
        try:
            deadline = time.monotonic() + _START_SECONDS
            while not _is_listening(port):
                if child.poll() is not None or time.monotonic() > deadline:
                    sys.exit(
                        f"{folder.name} did not start:\n{(folder / 'log').read_text()[-2000:]}"
                    )
                time.sleep(0.2)
            yield Running(port, psutil.Process(child.pid))
        finally:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(10)
            child.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
