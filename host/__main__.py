"""`python -m host` is the `lukoshko` command."""

from host.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
