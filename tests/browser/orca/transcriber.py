"""A voice for Orca that writes to the file $TRANSCRIPT. Orca imports it, in the system's own Python.

Each line is JSON: the words that Orca asked for, or null where it stopped whatever was being said.
"""

import json
import os
from pathlib import Path

from orca import speechserver


def _note(words):
    with Path(os.environ["TRANSCRIPT"]).open("a") as transcript:
        print(json.dumps(words), file=transcript)


class SpeechServer(speechserver.SpeechServer):
    @staticmethod
    def getSpeechServer(_info=None):  # noqa: N802
        return SpeechServer()

    def speak(self, text=None, _voice=None, _interrupt=True):
        _note(text)

    def sayAll(self, utterances, _progress):  # noqa: N802
        for context, _voice in utterances:
            _note(context.utterance)

    def stop(self):
        _note(None)
