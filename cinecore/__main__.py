"""`python -m cinecore` is the `cinecore` command."""

from cinecore.cli import main

if __name__ == "__main__":
    main(prog_name="cinecore")
