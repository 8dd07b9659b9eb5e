"""Cleaning names and comparing them (tree-guided Transformer, algorithm 2, equation 4)."""

import re
import unicodedata
from functools import lru_cache

from rapidfuzz.distance import OSA

from lacewing.knowledge.schema import STAGES

_WORD = re.compile(r"(?:[^\W_]|[\u0900-\u0eff])+")  # With the vowel signs of South Asian scripts.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1b\x7f\xad\u200b\ufeff]")
_POSSESSIVE = re.compile(r"(?<=\w)['\u2019]s\b", re.IGNORECASE)
_ACCENTS = re.compile("[\u0300-\u036f]")
_SAME_WORD = {
    "leaves": "leaf",
    "lice": "louse",
    "larvae": "larva",
    "pupae": "pupa",
    "fungi": "fungus",
    "bacteria": "bacterium",
    "gray": "grey",
    "mold": "mould",
    "molds": "mould",
    "chillies": "chilli",
    "chilies": "chili",
}
_PARTICLE = r"(?:de|del|van|von|der|den|du|la|le|et|ex|and|in|auct|sensu)\b"
_LATIN = re.compile(
    r"(?P<genus>[A-Z][a-zë]+)(?: \([A-Z][a-z]+\))?"
    rf"(?: (?:[x\u00d7] ?(?<=[\u00d7 ]))?(?!{_PARTICLE}|spp?\b)(?P<epithet>[a-z][a-zë-]+)"
    rf"(?: (?!{_PARTICLE})(?P<third>[a-z]{{4,}})\b(?!\.))?)?"
)
_BELOW_SPECIES = re.compile(r"\b(?:subsp|ssp|var|pv|f\. ?sp)\.? [A-Za-z][a-z-]+")
_AUTHOR = re.compile(rf"(?:\(|[A-ZÀ-Þ]|{_PARTICLE}|d'|spp?\b).*")
_SIGN_OF_AUTHOR = re.compile(r"[(.&]|\b1[789]\d\d\b|\b20\d\d\b|\bspp?$")
_LATIN_WORDS = re.compile(r"\b[a-z]{4,}\b")


def clean(text: str) -> str:
    """One form of each character, and single spaces."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", text)).split())


def words(text: str) -> list[str]:
    """Lower-case words without accents, possessives or punctuation."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", _POSSESSIVE.sub("", text)))
    return _WORD.findall(plain.casefold())


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """What a word and its plural share. It need not be a word: both sides are cut alike."""
    word = _SAME_WORD.get(word, word)
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    # The family Rhabditidae is not the plural of the order Rhabditida.
    return word if word.endswith("ae") else word[:3] + word[3:].rstrip("se")


@lru_cache(maxsize=20_000)
def name_key(name: str) -> str:
    """The same for every case, plural and spacing of a name: "White flies" and "whitefly"."""
    return "".join(map(stem, words(name)))


def latin_name(text: str, *, scientific: bool = False) -> str:
    """A scientific name without its author, year, subgenus or "spp.". Other text stays as it is.

    Capitalised words are an author only if they have an author's punctuation, since "Late Blight"
    has none, or if the text is known to be ``scientific``.
    """
    if not (found := _LATIN.match(text)):
        return text
    rest = text[found.end() :]
    if rest and rest[0] not in " ,":
        return text
    below = _BELOW_SPECIES.search(rest)
    rest = _BELOW_SPECIES.sub("", rest).strip(" ,")
    if rest and not (_AUTHOR.fullmatch(rest) or rest.isdigit()):
        return text
    bare_author = scientific and not rest.isupper() and not _LATIN_WORDS.search(rest)
    if rest and not (bare_author or _SIGN_OF_AUTHOR.search(rest)):
        return text
    return " ".join(
        filter(None, [found["genus"], found["epithet"], found["third"], below and below[0]])
    )


def is_slip(typed: str, name: str) -> bool:
    """Whether ``typed`` could be ``name`` misspelt.

    A short word or a number must be right, since *Potato virus X* is not *Potato virus Y*.
    """
    ours, theirs = [stem(w) for w in words(typed)], [stem(w) for w in words(name)]
    if len(ours) != len(theirs):
        if any(len(word) < 3 for word in ours + theirs):
            return False
        ours, theirs = ["".join(ours)], ["".join(theirs)]
    return all(
        OSA.distance(one, other) <= _slips_allowed(max(one, other, key=len))
        for one, other in zip(ours, theirs, strict=True)
    )


def _slips_allowed(word: str) -> int:
    return 0 if len(word) < 4 or not word.isalpha() else 1 if len(word) < 8 else 2


def stage_named(text: str) -> str | None:
    """The life stage that a word such as "Larvae" or "caterpillar" names."""
    return _STAGE_WORDS.get(name_key(text))


_STAGE_WORDS = {stem(stage): stage for stage in STAGES} | {
    stem(word): stage
    for stage, others in {
        "larva": "larval caterpillar maggot grub",
        "nymph": "nymphal",
        "pupa": "pupal chrysalis",
        "adult": "imago",
    }.items()
    for word in others.split()
}
