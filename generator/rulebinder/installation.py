"""How another machine can install this very Rulebinder. It is on no package index, so its name alone would not do."""

import base64
import hashlib
import io
import json
import re
import zipfile
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

_PACKAGES = ("rulebinder", "rulebinder.schemas", "rulebinder.site_templates")
_LOCAL_HOST = re.compile(r"localhost|[\d.]+|.*:.*|[^.]*")
_WHEEL = "Wheel-Version: 1.0\nGenerator: rulebinder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def public_requirement(direct_url: str | None) -> str | None:
    """A requirement for the commit that pip recorded, if it came from a git host that needed no login."""
    origin = json.loads(direct_url or "{}")
    url = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or url.scheme != "https" or url.username or _LOCAL_HOST.fullmatch(url.hostname or ""):
        return None
    return f"rulebinder @ {origin['vcs_info']['vcs']}+{origin['url']}@{origin['vcs_info']['commit_id']}"


def installation_files() -> dict[str, bytes]:
    """requirements.txt for a new site and, if Rulebinder came from this machine, a wheel of it for that to name."""
    installed = distribution("rulebinder")
    if requirement := public_requirement(installed.read_text("direct_url.json")):
        return {"requirements.txt": f"{requirement}\n".encode()}
    wheel = f"vendor/rulebinder-{installed.version}-py3-none-any.whl"
    return {"requirements.txt": f"./{wheel}\n".encode(), wheel: _wheel()}


def _wheel() -> bytes:
    installed = distribution("rulebinder")
    contents = {}
    for package in _PACKAGES:
        folder = Path(str(files(package)))
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                contents[f"{package.replace('.', '/')}/{path.relative_to(folder).as_posix()}"] = path.read_bytes()
    info = f"rulebinder-{installed.version}.dist-info"
    for name in "METADATA", "entry_points.txt", "licenses/LICENSE":
        contents[f"{info}/{name}"] = (installed.read_text(name) or "").encode()
    contents[f"{info}/WHEEL"] = _WHEEL.encode()
    record = [
        f"{name},sha256={base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip('=')},{len(data)}\n"
        for name, data in contents.items()
    ]
    contents[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)
    return buffer.getvalue()
