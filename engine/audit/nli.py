"""Contradictions by a model for natural language inference. It needs the extra `nli`."""

import os
from collections.abc import Sequence

from ..errors import GaikouError

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-mnli-xnli"

_SURE = 0.9  # the least probability of a contradiction, in both directions
_BATCH = 16
_LONGEST = 256  # tokens of a pair


class Nli:
    def __init__(self, name: str | os.PathLike[str]) -> None:
        self.name = os.fspath(name)
        try:
            import torch
            from transformers import AutoModelForSequenceClassification, AutoTokenizer
        except ImportError as error:
            raise GaikouError(f'NLI needs {error.name}: in gaikou\'s folder, run pip install ".[nli]"') from None
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(self.name)
            # Half precision, in which some models are saved, is many times slower on a CPU.
            self._model = AutoModelForSequenceClassification.from_pretrained(self.name, dtype=torch.float32).eval()
        except (OSError, ValueError) as error:
            cause = " ".join(str(error).split())
            raise GaikouError(f"the NLI model {self.name} cannot be loaded: {cause}") from None
        labels = {label.lower(): index for index, label in self._model.config.id2label.items()}
        if "contradiction" not in labels:
            raise GaikouError(f"{self.name} is no NLI model: it has no label `contradiction`")
        self._label = labels["contradiction"]

    def __call__(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        """A true contradiction holds both ways round, and most false ones do not."""
        suspects = [pair for pair, sure in zip(pairs, self._contradict(pairs), strict=True) if sure]
        verdicts = dict(zip(suspects, self._contradict([(b, a) for a, b in suspects]), strict=True))
        return [verdicts.get(pair, False) for pair in pairs]

    def _contradict(self, pairs: Sequence[tuple[str, str]]) -> list[bool]:
        import torch

        verdicts = []
        for start in range(0, len(pairs), _BATCH):
            firsts, seconds = map(list, zip(*pairs[start : start + _BATCH], strict=True))
            batch = self._tokenizer(
                firsts, seconds, padding=True, truncation=True, max_length=_LONGEST, return_tensors="pt"
            )
            with torch.inference_mode():
                verdicts += (self._model(**batch).logits.softmax(-1)[:, self._label] >= _SURE).tolist()
        return verdicts
