"""The one family of errors. A message says which file, what is wrong and what to do."""


class LacewingError(Exception):
    """A problem that the user can put right."""


class PhotoError(LacewingError):
    """A photo cannot be read."""


class DataError(LacewingError):
    """Labelled data, a taxonomy or a recipe is malformed."""


class ModelError(LacewingError):
    """A model folder or its backbone's weights are missing or damaged."""


class OutputError(LacewingError):
    """Writing would destroy something."""


class BudgetError(LacewingError):
    """The time allowed is too short to train any model."""


class ExportError(LacewingError):
    """An exported model is not faithful enough to the one that it came from."""


class StoreError(LacewingError):
    """The database or the data folder cannot be used."""


class DiskFullError(StoreError):
    """There is no room for more."""

    def __str__(self) -> str:
        return "The disk is full, so this was not stored. All that was stored before is safe."


class NotFoundError(LacewingError):
    """The store has nothing with that id."""


class ConflictError(LacewingError):
    """The store is in no state to do that."""


class KnowledgeError(LacewingError):
    """A name is not in the knowledge graph, or a file of knowledge is damaged."""


class AmbiguousNameError(KnowledgeError):
    """A name could mean several things, which are its ``choices``."""

    def __init__(self, name: str, choices: tuple[str, ...]) -> None:
        super().__init__(name, choices)
        self.name, self.choices = name, choices

    def __str__(self) -> str:
        if len(self.choices) == 1:
            return f"{self.name!r} is not a whole name. Did you mean {self.choices[0]}?"
        return f"{self.name!r} could mean {'; '.join(self.choices)}. Say which."
