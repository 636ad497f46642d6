"""The evalbook command, as `evalbook` and as `python -m evalbook`."""

import os
import subprocess
import sys

from ._command import BAD_INPUT, CommandNotFoundError, environment, find_command

INTERRUPTED = 130


def main() -> int:
    try:
        command = [*find_command(), *sys.argv[1:]]
        # In Python's place, the command gets its signals and open pipes. Windows has no such call.
        if os.name == "posix":
            os.execve(command[0], command, environment())
        return subprocess.call(command, env=environment())
    except CommandNotFoundError as error:
        print(f"error: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


if __name__ == "__main__":
    sys.exit(main())
