"""Recognising pesticides and doses, which Lacewing never gives."""

import re

# Whole names of the commonest actives, and the endings that chemical families share.
ACTIVE = re.compile(
    r"\b(?:neem|azadirachtin|pyrethr\w+|spinosad|spinetoram|glyphosate|paraquat|atrazine|fipronil"
    r"|mancozeb|maneb|thiram|captan|folpet|chlorothalonil|metalaxyl|mefenoxam|cymoxanil|boscalid"
    r"|carbaryl|carbendazim|carbofuran|methomyl|oxamyl|acephate|dimethoate|diazinon|dichlorvos"
    r"|pymetrozine|flonicamid|buprofezin|sulfoxaflor|acetamiprid|thiamethoxam|clothianidin"
    r"|dinotefuran|spiro(?:tetramat|mesifen|diclofen)|bifenazate|myclobutanil|fluazinam|fosetyl"
    r"|metaldehyde|streptomycin|kaolin|bordeaux mix\w*|sul(?:ph|f)ur(?![- ](?:yellow|colou?red))"
    r"|copper(?![- ](?:colou?red|brown|tape))|(?:horticultural|mineral|white|dormant) oils?"
    r"|insecticidal soaps?|soap sprays?|ddt|roundup|confidor|sevin|karate|decis|coragen|dipel"
    r"|\w+(?:thrin|cloprid|conazole|strobin|mectin|liprole|diamide|thion|pyrifos|ophos|icarb"
    r"|xacarb|sulfan|enuron|benzuron|fenozide|fenapyr|proxyfen))\b",
    re.IGNORECASE,
)
KIND = re.compile(
    r"\b(?:(?:bio|myco)?(?:pest|insect|fung|herb|acar|mit|nemat|mollusc|bacter|aph|larv)icid\w+"
    r"|(?:agro)?chemicals?|active ingredients?|fumigants?|neonicotinoids?)\b",
    re.IGNORECASE,
)
DOSE = re.compile(
    r"\b(?:\d[\d.,]*\s*)?(?:ml|millilit\w+|cc|g|grams?|kg|kilo\w*|l|lit(?:re|er)s?|oz|ounces?|lbs?"
    r"|pints?|t(?:ea|able)spoons?)\b[^.?!]{0,30}?(?:/|\bper\b)\s*(?:\d+\s*)?"
    r"(?:l|lit(?:re|er)s?|ha|hectares?|acres?|gal\w*|tank|knapsack)\b|\b\d+\s*ppm\b",
    re.IGNORECASE,
)
_AGAINST = re.compile(
    r"\b(?:avoid\w*|without|no|not|never|non|stop\w*|reduc\w+|instead of|rather than|alternatives?"
    r"|rid of|free of|don'?t|other than|besides|apart from)\b"
    r"(?:\W+(?!delay|forget|fail|hesitate|wait|doubt)\w+){0,5}?\W+$",
    re.IGNORECASE,
)


_APPLIED = re.compile(
    r"\b(?:spray\w*|drench\w*|fumigat\w+|fog\w*"
    r"|(?:treat|dust|dip|dress)\w* (?:\w+ ){0,3}(?:with|in)"
    r"|appl(?:y|ied|ying)(?! (?:\w+ ){0,2}(?:mulch|compost|manure|water|lime|nitrogen|fertili)))\b",
    re.IGNORECASE,
)
_AMOUNT = re.compile(
    r"\d\s*(?:%|(?:ml|cc|k?g|grams?|l|lit(?:re|er)s?|oz|EC|SC|WP|WG|ZC|SL)\b)", re.IGNORECASE
)


def may_be_chemical(measure: str) -> bool:
    """A wider net for users' measures, since no list holds every active and brand."""
    applied = (not _AGAINST.search(measure, 0, x.start()) for x in _APPLIED.finditer(measure))
    return recommends_pesticide(measure) or bool(_AMOUNT.search(measure)) or any(applied)


def recommends_pesticide(text: str) -> bool:
    """Whether text names an active or a dose, or speaks of pesticides other than to shun them."""
    if ACTIVE.search(text) or DOSE.search(text):
        return True
    return any(
        not _AGAINST.search(text, 0, found.start())
        and not text[found.end() :].lower().startswith(("-free", " free"))
        for found in KIND.finditer(text)
    )
