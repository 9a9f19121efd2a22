"""Every benchmark: `python -m tests.bench`. Give a film list as well to include Cineplexity's titles."""

import subprocess
import sys

ALWAYS = ("clicks", "notes", "server", "phones", "upgrade", "pdf", "simulation", "film", "club", "bots")

for benchmark in (*([name] for name in ALWAYS), *(["titles", films] for films in sys.argv[1:])):
    subprocess.run([sys.executable, "-m", f"tests.bench.{benchmark[0]}", *benchmark[1:]], check=True)
