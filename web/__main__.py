"""What `./build.sh` does, once it has a Python with the tools in it."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from web import bundle, packages
from web.cache import BuildError
from web.runtime.build import Runtime, ensure_runtime
from web.runtime.sources import debian_mirror
from web.serve import serve

LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]
# A browser test spends much of its time waiting, so three workers keep two cores busy.
PYTEST = ["pytest", "--numprocesses=3", "--dist=worksteal"]
# SlipCover's probes remove themselves. A tracer stays, and makes these tests three times as slow.
COVERAGE = "build/coverage.json"
MEASURED = ["slipcover", "--branch", "--source=game", "--json", f"--out={COVERAGE}", "-m"]
# A step of its own, since with --fail-under SlipCover leaves the workers out of its report.
ENOUGH_COVERED = ["slipcover", "--merge", COVERAGE, f"--out={COVERAGE}", "--skip-covered", "--fail-under=90"]
CHECKS = [*LINTERS, [*MEASURED, *PYTEST, "--durations=8"], ENOUGH_COVERED]
QUICK_CHECKS = [
    *LINTERS,
    [*PYTEST, "--quiet", "--ignore=tests/browser", "--ignore=tests/web", "-m", "not (slow or soak or smoke)"],
]
TASKS = {
    "test": ("lint, check types and imports, and run the tests", CHECKS),
    "soak": ("run the long simulations, fuzzers and soaks", [["pytest", "-m", "soak", "-s", "--timeout=0"]]),
    "smoke": (
        "play a hand of each game in Firefox and in WebKit",
        [["pytest", "-m", "smoke", "-v", "--timeout=900"]],
    ),
    "bench": ("measure size, start-up, frames and memory", [["python", "-m", "tests.bench"]]),
    "screenshots": ("film the README's and itch.io's pictures", [["python", "-m", "tests.screenshots"]]),
    "sheets": ("draw every screen at the reference viewports", [["python", "-m", "tests.sheets"]]),
}
# Debian's packages for the programs that a task runs.
PROGRAMS = {
    "test": {"chromium": "chromium"},
    "soak": {"chromium": "chromium"},
    "bench": {"chromium": "chromium"},
    "smoke": {"firefox-esr": "firefox-esr", "WebKitWebDriver": "webkit2gtk-driver", "Xvfb": "xvfb"},
}
NEEDS_NO_BUNDLE = "screenshots", "sheets"  # they are drawn natively
NO_SITE_URL = (
    "Warning: with no --site-url, shared links lead to wherever the page was opened. "
    "On itch.io that address dies with the next upload."
)


def site_address(text: str) -> str:
    parts = urlsplit(text)
    if parts.scheme not in ("http", "https") or not parts.netloc or parts.query or parts.fragment:
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a folder's address, such as https://example.org/cards/"
        )
    return text.removesuffix("index.html").rstrip("/") + "/"


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) < 65536):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("./build.sh", description="Build build/web/ and build/web.zip.")
    tasks = parser.add_mutually_exclusive_group()
    tasks.add_argument("--serve", action="store_true", help="then serve the bundle")
    tasks.add_argument("--desktop", action="store_true", help="build nothing, and play in a desktop window")
    for name, (meaning, _) in TASKS.items():
        tasks.add_argument(f"--{name}", dest="task", action="store_const", const=name, help=meaning)
    parser.add_argument("--quick", action="store_true", help="with --test: no bundle, browser or slow tests")
    parser.add_argument("--lan", action="store_true", help="serve to the local network, with a QR code")
    parser.add_argument(
        "--port", type=port_number, help="serve on this port (default: 8000, or the next free)"
    )
    parser.add_argument(
        "--site-url", type=site_address, metavar="URL", help="where shared links should point"
    )
    parser.add_argument("--out", type=Path, metavar="FOLDER", help="build FOLDER and FOLDER.zip instead")
    runtimes = parser.add_mutually_exclusive_group()
    runtimes.add_argument("--bundled", action="store_true", help="never fall back to the hosted runtime")
    runtimes.add_argument("--hosted", action="store_true", help="build for pygbag's hosted runtime")
    options = parser.parse_args(arguments)
    if options.task and (options.hosted or options.lan or options.port is not None):
        parser.error(f"--{options.task} does not go with --hosted, --lan or --port")
    if options.desktop:  # build.sh plays before it installs what this module needs
        parser.error("--desktop goes alone")
    if options.quick and options.task != "test":
        parser.error("--quick goes with --test")
    options.serve |= options.lan or options.port is not None
    return options


def choose_runtime(*, required: bool) -> Runtime | None:
    try:
        return ensure_runtime()
    except (BuildError, OSError) as error:
        if required:
            raise BuildError(
                f"the bundled runtime cannot be built: {error}\n"
                "To do without it, build with --hosted: players then fetch pygbag's runtime from its CDN."
            ) from error
        print(f"The bundled runtime cannot be built: {error}", file=sys.stderr)
        print("Serving a preview on pygbag's hosted runtime instead, and making no zip.", file=sys.stderr)
        return None


def install_programs(wanted: dict[str, str]) -> None:
    missing = [package for program, package in wanted.items() if not shutil.which(program)]
    if not missing:
        return
    print(f"Installing {', '.join(missing)}", flush=True)
    apt = [
        *([] if os.geteuid() == 0 else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    steps = [[*apt, "update"], [*apt, "install", "-y", "--no-install-recommends", *missing]]
    if missing == ["chromium"] and not (shutil.which("apt-get") and debian_mirror()):
        steps = [[sys.executable, "-m", "playwright", "install", "chromium"]]
    try:
        for step in steps:
            subprocess.run(step, check=True, stdout=subprocess.DEVNULL)
    except (OSError, subprocess.CalledProcessError) as error:
        raise BuildError(f"{', '.join(missing)} could not be installed ({error}): put it on PATH") from error


def run_task(name: str) -> int:
    install_programs(PROGRAMS.get(name, {}))
    return run_steps(TASKS[name][1])


def run_steps(steps: list[list[str]]) -> int:
    """Run every step, so that one failure does not hide the next."""
    failed = []
    for program, *arguments in steps:
        command = " ".join([program, *arguments])
        print(f"$ {command}", flush=True)
        if subprocess.run(
            [Path(sys.executable).with_name(program), *arguments], cwd=bundle.PROJECT
        ).returncode:
            failed.append(command)
    for command in failed:
        print(f"Failed: {command}", file=sys.stderr)
    return int(bool(failed))


def release(options: argparse.Namespace) -> Path:
    # Only a preview may fall back, or somebody would publish a game that is 22 MB and never works offline.
    is_preview = options.serve and not (options.bundled or options.site_url or os.environ.get("CI"))
    runtime = None if options.hosted else choose_runtime(required=not is_preview)
    out: Path = options.out.resolve() if options.out else bundle.USUAL_FOLDER
    bundle.build(out, runtime, site_url=options.site_url or "")
    if runtime or options.hosted:
        packed, store = out.with_name(f"{out.name}.zip"), out.with_name(f"{out.name}-itch")
        bundle.write_zip(packed, out, sorted(path for path in out.rglob("*") if path.is_file()))
        shutil.copytree(bundle.WEB / "itch", store, dirs_exist_ok=True)
        print(
            f"Built {out}, {packed.name} ({packed.stat().st_size / 1e6:.2f} MB) and {store.name}", flush=True
        )
        if not (options.site_url or options.task):
            print(NO_SITE_URL, file=sys.stderr)
    return out


def main(arguments: list[str]) -> int:
    options = parse(arguments)
    try:
        if options.task and not packages.install("dev"):
            return 1
        if options.quick:
            return run_steps(QUICK_CHECKS)
        if options.task in NEEDS_NO_BUNDLE:
            return run_task(options.task)
        out = release(options)
        if options.serve:
            serve(out, options.port, lan=options.lan)
        return run_task(options.task) if options.task else 0
    except BuildError as error:
        print(f"build.sh: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
