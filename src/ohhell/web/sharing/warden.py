"""A script that runs a command until its own input closes, as that does however its parent ends."""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    ward = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        ward.kill()

    signal.signal(signal.SIGTERM, lambda *_: ward.kill())
    threading.Thread(target=watch, daemon=True).start()
    ward.wait()


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        sys.exit(str(error))
