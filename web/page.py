"""A release's page: the shell in one file, under a policy that allows nothing but the release."""

import base64
import hashlib
import html
import json
import re
from pathlib import Path
from typing import Any

from web.cache import BuildError

SHELL = Path(__file__).parent / "shell"

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def joined_script(name: str = "main.js", seen: set[str] | None = None) -> str:
    """A module after all that it imports. The modules share one scope, so their names must differ."""
    seen = set() if seen is None else seen
    if name in seen:
        return ""
    seen.add(name)
    text = (SHELL / name).read_text(encoding="utf-8")
    imported = "".join(joined_script(other, seen) for other in _IMPORT.findall(text))
    bare = re.sub(r"^(export | +)", "", _IMPORT.sub("", text), flags=re.MULTILINE)
    return imported + re.sub(r"^(//.*|/\*\*.*\*/)\n", "", bare, flags=re.MULTILINE)


def as_classic_script(module: str) -> str:
    """The runtime's script arrives packed, so the page runs it as text. It leaves `createRuntime` behind."""
    body = _swap(module, "export default ", "globalThis.createRuntime=")
    return f'(()=>{{"use strict";{body.replace("import.meta.url", "location.href")}}})()'


def allowed(text: str) -> str:
    """How a policy names an inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()}'"


def policy(script: str, runtime_script: str, style: str) -> str:
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {allowed(script)} "
        f"{allowed(runtime_script)}; "
        f"style-src {allowed(style)}; connect-src 'self'; img-src 'self'; manifest-src 'self'; "
        "worker-src 'self'; base-uri 'none'; form-action 'none'"
    )


def summary(page: str) -> str:
    """The one description of the game, which the shell keeps."""
    return html.unescape(re.findall(r'<meta name="description" content="([^"]*)">', page)[0])


def _sharing_tags(page: str, site_url: str, preview: str) -> list[str]:
    facts = {
        "og:type": "website",
        "og:title": "Velvet Court",
        "og:description": summary(page),
        "og:image": site_url + preview,  # most sites follow only an absolute address
        **({"og:url": site_url} if site_url else {}),
    }
    tags = [f'<meta property="{name}" content="{html.escape(value)}">' for name, value in facts.items()]
    return [*tags, '<meta name="twitter:card" content="summary_large_image">']


def _swap(page: str, pattern: str, replacement: str) -> str:
    swapped, count = re.subn(pattern, lambda _: replacement, page)
    if count != 1:
        raise BuildError(f"{page[:40]!r}… must match {pattern} once, and does so {count} times")
    return swapped


def body_tag(release: dict[str, Any]) -> str:
    return f'<body data-release="{html.escape(json.dumps(release, separators=(",", ":")))}">'


def worker_facts(version: str, files: dict[str, str]) -> str:
    """The two lines that go before the service worker's script."""
    return f'const VERSION = "{version}";\nconst FILES = {json.dumps(files)};\n'


def finish(
    page: str, release: dict[str, Any], pictures: dict[str, str], manifest: str, runtime_script: str
) -> str:
    """Make a release's page of the one that pygbag filled in."""
    unused = {"hosted.js"} if "runtime" in release else set()
    script, style = joined_script(seen=unused), (SHELL / "shell.css").read_text(encoding="utf-8")
    head = _sharing_tags(page, release["siteUrl"], pictures["preview"])
    head.append(f'<link rel="apple-touch-icon" href="{pictures["icon-180"]}">')
    head.append(f'<link rel="manifest" href="{manifest}">')
    if "runtime" in release:  # pygbag's hosted runtime needs eval and its own origin, so it goes without
        rules = policy(script, runtime_script, style)
        head.insert(0, f'<meta http-equiv="Content-Security-Policy" content="{rules}">')
    else:
        release = release | {"cdn": re.findall(r'data-cdn="([^"]*)"', page)[0]}
    for pattern, replacement in {
        "<!-- release -->": "\n".join(head),
        'href="favicon.png"': f'href="{pictures["icon-64"]}"',
        '<link rel="stylesheet"[^>]*>': f"<style>{style}</style>",
        "<body[^>]*>": body_tag(release),
        '<script type="module"[^>]*>': f'<script type="module">{script}',
    }.items():
        page = _swap(page, pattern, replacement)
    return page
