"""Builds the pages whenever a wheel is built, so that no built file is committed."""

import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, with the project not yet importable.
sys.path.insert(0, str(Path(__file__).parent.parent))

from controller_web import toolchain


class PagesHook(BuildHookInterface):  # type: ignore[type-arg]  # They vary by release.
    def dependencies(self) -> list[str]:
        return toolchain.requirements()

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            toolchain.bundle(toolchain.HERE, dev=True)
            return
        # Built in a copy, which leaves a developer's node_modules and dist alone.
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        copy = Path(self._scratch.name) / "controller_web"
        built = shutil.ignore_patterns("node_modules", "dist", "generated")
        shutil.copytree(toolchain.HERE, copy, ignore=built)
        toolchain.bundle(copy, dev=False)
        build_data["force_include"][str(copy / "dist")] = "controller_web/dist"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self._scratch.cleanup()
