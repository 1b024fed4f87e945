"""Prints the file NOTICES: each crate that the native module links, with its licence texts."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|copyright", re.IGNORECASE)


def linked_crates() -> list[Any]:
    """Those of any system, but not those that only run in the build."""
    command = ["cargo", "metadata", "--locked", "--format-version", "1"]
    metadata = json.loads(subprocess.check_output(command, cwd=Path(__file__).parent))
    crates = {crate["id"]: crate for crate in metadata["packages"]}
    nodes = {node["id"]: node for node in metadata["resolve"]["nodes"]}
    linked: set[str] = set()
    waiting = [metadata["resolve"]["root"]]
    while waiting:
        crate = waiting.pop()
        is_macro = any("proc-macro" in target["kind"] for target in crates[crate]["targets"])
        if crate not in linked and not is_macro:
            linked.add(crate)
            for dependency in nodes[crate]["deps"]:
                if any(kind["kind"] is None for kind in dependency["dep_kinds"]):
                    waiting.append(dependency["pkg"])
    others = (crates[crate] for crate in linked if crates[crate]["source"])
    return sorted(others, key=lambda crate: (crate["name"], crate["version"]))


def licence_texts(crate: Any) -> list[str]:
    """Where the crate offers a choice that includes MIT, only that."""
    files = sorted(Path(crate["manifest_path"]).parent.iterdir())
    files = [file for file in files if file.is_file() and LICENCE_FILE.search(file.name)]
    mit = [file for file in files if "MIT" in file.name.upper() and "AND" not in crate["license"]]
    return [file.read_text(encoding="utf-8").strip() for file in mit or files]


def main() -> None:
    users: dict[str, list[str]] = {}
    for crate in linked_crates():
        name = f"{crate['name']} {crate['version']} ({crate['license']})"
        authors = ", ".join(crate["authors"]) or "its authors"
        for text in licence_texts(crate) or [f"By {authors}. The crate has no licence file."]:
            users.setdefault(text, []).append(name)
    sections = ("\n".join(["=" * 80, *names, "", text]) for text, names in users.items())
    heading = "The native module of this package contains these Rust crates."
    sys.stdout.buffer.write("\n\n".join([heading, *sections]).encode() + b"\n")


if __name__ == "__main__":
    main()
