"""`cinecore transcribe`."""

import sys
from pathlib import Path

import click

from cinecore.basics.errors import require
from cinecore.basics.job import Job
from cinecore.basics.words import counted
from cinecore.cli.options import FILE, SPEECH_MODEL
from cinecore.core.boom import Boom, ToHear
from cinecore.core.table import open as open_save
from cinecore.files import Model, build
from cinecore.files.language import Language
from cinecore.media.sound import models, speech_to_text
from cinecore.media.sound.models import SpeechModel
from cinecore.media.sound.sentences import Sentence
from cinecore.media.sound.studio import HOW_TO_INSTALL, has_studio
from cinecore.storage.folder import data_folder


class _Spoken(Model):
    language: Language


@click.command()
@click.argument("save", type=FILE)
@SPEECH_MODEL
@click.option("--language", metavar="CODE", help="Such as en or fr, or auto. By default, the game's setting.")
def transcribe(save: Path, speech_model: str | None, language: str | None) -> None:
    """Write the words of every recorded line that has none yet."""
    require(has_studio(), f"Writing the words of a recording needs more than a plain install. {HOW_TO_INSTALL}")
    language = language and build(_Spoken, {"language": language}).language
    model = models.speech_model(data_folder(), speech_model)

    def hear(job: ToHear) -> list[Sentence]:
        return speech_to_text.hear(model.folder, job.recording.sound, job.names, language or job.language)

    with open_save(save) as table:
        boom = Boom(table.save)
        wordless = {line.id for line in boom.lines() if not line.text}
        if not wordless:
            click.echo("No recorded line is without its words.")
            return
        if not model.is_here:
            click.confirm(f"{model.offer} Download it?", abort=True, err=True)
            _download(model)
        boom.listen_again()
        with click.progressbar(boom.awaited(), label="Listening", file=sys.stderr) as recordings:
            for recording in recordings:
                boom.write_words(recording, hear)
        unheard = sum(line.id in wordless and not line.text for line in boom.lines())
    click.echo(f"Wrote the words of {counted(len(wordless) - unheard, 'line')}.")
    if unheard:
        click.echo(f"No words could be made out in {counted(unheard, 'line')}.")


def _download(model: SpeechModel) -> None:
    download = model.download
    job = Job("downloads the model", lambda worker: [worker.run(download.run)], None)
    with click.progressbar(length=100, label="Downloading", file=sys.stderr) as bar:
        while job.is_under_way:
            job.wait(0.5)
            bar.update(max(0, download.percent - bar.pos))
        require(not job.trouble, job.trouble)
        bar.update(100 - bar.pos)
