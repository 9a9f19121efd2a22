"""Every benchmark: `python -m tests.bench`. Give a film list as well to include Cineplexity's titles."""

import subprocess
import sys

for benchmark in (["clicks"], ["server"], ["phones"], ["pdf"], ["simulation"], *(["titles", f] for f in sys.argv[1:])):
    subprocess.run([sys.executable, "-m", f"tests.bench.{benchmark[0]}", *benchmark[1:]], check=True)
