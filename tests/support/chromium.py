"""Finds a Chromium for the browser tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

PROGRAMS = (
    "chromium-headless-shell",  # It takes half the processor time of the whole browser.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
)


def find(engine):
    candidates = (os.environ.get("CHROMIUM"), *PROGRAMS, engine.executable_path)
    return next(filter(None, (shutil.which(each) for each in candidates if each)), None)


def installers():
    if Path("/etc/debian_version").exists() and os.geteuid() == 0:
        yield [["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq", PROGRAMS[0]]]
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]


def main():
    with sync_playwright() as playwright:
        for commands in installers():
            if find(playwright.chromium):
                return
            print("Installing Chromium for the browser tests.", flush=True)
            for command in commands:
                environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
                subprocess.run(command, env=environment, stdout=subprocess.DEVNULL)
        if not find(playwright.chromium):
            print("No Chromium could be had, so the tests in tests/browser cannot run.")


if __name__ == "__main__":
    main()
