"""Prints the pods that the real KubeSpawner makes for a hub. It contacts no cluster.

Each line of input describes one hub, as JSON:

    {"config": <the data of the hub's ConfigMap>, "secret": <the data of the hub's Secret, in base64>}

Each line of output answers one line of input. It is {"error": ...} if the hub cannot start, or else {"pods": ...},
with {"pod": ...} or {"error": ...} under the keys of user_profiles. The default pod has the key "".

The chart's own jupyterhub_config.py is run. Python in hub.extraConfig is not, because it may need any package.
"""

import asyncio
import base64
import contextlib
import copy
import io
import json
import logging
import os
import runpy
import sys
import tempfile
import warnings
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import kubespawner.spawner
import yaml
from kubernetes_asyncio.client import ApiClient
from traitlets.config import Config


def values_without_python(stream):
    values = yaml.load(stream, yaml.CSafeLoader)
    values["hub"]["extraConfig"] = {}
    return values


def load_config(hub):
    """Runs the chart's configuration file, with a temporary folder in place of the hub's mounted files."""
    config = Config()
    with tempfile.TemporaryDirectory() as root:
        files = {f"config/{name}": text.replace("/usr/local/etc/jupyterhub", root).encode() for name, text in hub["config"].items()}
        files |= {f"secret/{name}": base64.b64decode(data) for name, data in hub["secret"].items()}
        for name, content in files.items():
            Path(root, name).parent.mkdir(exist_ok=True)
            Path(root, name).write_bytes(content)
        ports = {hub["config"][service].upper().replace("-", "_") + "_SERVICE_PORT": "8000" for service in ("hub", "proxy-api")}
        sys.modules.pop("z2jh", None)  # The chart's helper module caches the previous hub's values.
        with (
            mock.patch.dict(os.environ, ports, POD_NAMESPACE="hub"),
            mock.patch("yaml.safe_load", values_without_python),
            mock.patch("tornado.httpclient.AsyncHTTPClient.configure"),
            contextlib.redirect_stdout(io.StringIO()),
        ):
            runpy.run_path(f"{root}/config/jupyterhub_config.py", {"get_config": lambda: config})
    return config


def new_spawner(config):
    user = SimpleNamespace(name="student", escaped_name="student", id=1, url="/user/student/")
    hub = SimpleNamespace(api_url="http://hub/hub/api", url="http://hub/hub/", base_url="/hub/", public_host="")
    # KubeSpawner changes its configuration, so each pod gets a copy.
    own = Config({section: copy.deepcopy(config[section]) for section in ("Spawner", "KubeSpawner")})
    return kubespawner.spawner.KubeSpawner(config=own, user=user, hub=hub, _mock=True)


def selections(config):
    """Returns what a user selects to get each pod, by the pod's key."""
    spawner, found = new_spawner(config), {"": {}}
    for profile in spawner._get_initialized_profile_list(spawner._sorted_dict_values(spawner.profile_list)):
        slug = profile["slug"]
        if slug in found:
            continue
        found[slug] = {"profile": slug}
        for name, option in profile.get("profile_options", {}).items():
            for choice in option.get("choices", {}):
                found[f"{slug}/{name}/{choice}"] = {"profile": slug, name: choice}
    return found


def failure(error):
    return {"error": f"{type(error).__name__}: {error}"}


async def make_pod(api, config, selection):
    try:
        spawner = new_spawner(config)
        spawner.user_options = selection
        await spawner.load_user_options()
        return {"pod": api.sanitize_for_serialization(await spawner.get_pod_manifest())}
    except Exception as error:
        return failure(error)


async def make_pods(api, hub):
    try:
        config = load_config(hub)
        return {"pods": {key: await make_pod(api, config, selection) for key, selection in selections(config).items()}}
    except Exception as error:
        return failure(error)


async def main():
    warnings.simplefilter("ignore")
    logging.disable()
    kubespawner.spawner.load_config = kubespawner.spawner.shared_client = lambda *args, **kwargs: None
    async with ApiClient() as api:  # It only serializes.
        for line in sys.stdin:
            print(json.dumps(await make_pods(api, json.loads(line))), flush=True)


asyncio.run(main())
