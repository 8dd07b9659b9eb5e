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
