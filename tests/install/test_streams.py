"""Every command reads and writes UTF-8, whatever the locale says."""

import subprocess

from tests.support.server import TILEHALL, environment


def run(*arguments, **options):
    # What Windows gives a redirected stream in western Europe.
    variables = environment() | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run([*TILEHALL, *arguments], env=variables, capture_output=True, **options)


def test_a_report_is_utf_8():
    match = run("match", "Łukasz=random", "greedy", "--games", "2")
    assert match.returncode == 0, match.stderr
    assert "Łukasz".encode() in match.stdout


def test_an_error_is_utf_8_even_before_a_command_is_found():
    assert "Łukasz".encode() in run("Łukasz").stderr
