"""Tests of the installed package. .ci/python names the command line to compare with in TRIPOP."""

import json
import os
import subprocess
from collections.abc import Callable
from typing import Any

import pytest


@pytest.fixture
def cli() -> Callable[..., list[Any]]:
    """Gives the objects that the command line prints for a command."""

    def run(command: str, text: str = "") -> list[Any]:
        arguments = [os.environ["TRIPOP"], *command.split(), "--json"]
        printed = subprocess.check_output(arguments, input=text, text=True)
        return [json.loads(line) for line in printed.splitlines()]

    return run
