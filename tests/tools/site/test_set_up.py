"""How build.py gets a Chromium, on machines where only one way works."""

import os
import shutil

import pytest

import build
from spades.tools.site.files import BuildError


def set_up(monkeypatch, works, user=1000, has_apt=True):
    """The commands that are run where only the one that ends in `works` yields a Chromium."""
    commands = []

    def passes(step):
        commands.append(build.shown(step))
        return commands[-1].endswith((works, "update"))

    monkeypatch.setattr(build, "passes", passes)
    monkeypatch.setattr(build, "chromium_starts", lambda _: "".join(commands).endswith(works))
    monkeypatch.setattr(shutil, "which", lambda _: has_apt)
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    build.set_up_chromium(whole=False)
    return commands


def test_nothing_is_installed_if_chromium_starts(monkeypatch):
    assert set_up(monkeypatch, works="") == []


def test_a_laptop_takes_the_download_and_is_asked_for_no_password(monkeypatch):
    assert set_up(monkeypatch, works="chromium") == ["python -m playwright install --only-shell chromium"]


@pytest.mark.parametrize(("user", "program"), [(0, "env"), (1000, "sudo")])
def test_debian_s_package_serves_where_the_download_fails(monkeypatch, user, program):
    last = set_up(monkeypatch, works="fonts-dejavu-core", user=user)[-1].split()
    assert (last[0], last[-2]) == (program, "chromium-headless-shell")


def test_where_nothing_works_the_message_says_what_to_do(monkeypatch):
    with pytest.raises(BuildError, match="put it on PATH"):
        set_up(monkeypatch, works="nothing", has_apt=False)
