"""The public tables behind the built-in knowledge, read under the graph's own names."""

import re
from collections import Counter, defaultdict
from pathlib import Path

from lacewing.knowledge.compiling import read_entries, read_rows
from lacewing.knowledge.places import BUILTIN
from lacewing.knowledge.spelling import name_key


class Tables:
    """The model-compiled entries, and the pairs that each table in ``folder`` records."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entities, self.facts = read_entries(BUILTIN)
        self._names = {
            name_key(name): entity.name
            for entity in self.entities.values()
            if entity.kind == "taxon"
            for name in (*entity.synonyms, entity.name)
        }

    def rows(self, name: str) -> list[dict[str, str]]:
        """One table."""
        return read_rows(self.folder / f"{name}.tsv")

    def taxon(self, name: str) -> str | None:
        """Our name for a taxon, if we have it."""
        return self._names.get(name_key(name))

    def crop(self, name: str) -> str | None:
        """The crop that a plant is, or whose genus is the crop."""
        for candidate in (" ".join(name.split()[:2]), name, *name.split()[:1]):
            if (found := self.taxon(candidate)) and self.entities[found].role == "crop":
                return found
        return None

    def above(self, name: str) -> list[str]:
        """A taxon and its ancestors."""
        parent = self.entities[name].parent
        return [name, *(self.above(parent) if parent else [])]

    def stated(self, *relations: str) -> set[tuple[str, str]]:
        """The pairs that the model-compiled files link by these relations."""
        return {(x.subject, x.object) for x in self.facts if x.relation in relations}

    def hosts(self) -> Counter[tuple[str, str]]:
        """How many field records HOSTS has of each caterpillar on each crop."""
        pairs = (
            (
                self.taxon(f"{row['Insect Genus']} {row['Insect Species']}"),
                self.crop(f"{row['Hostplant Genus']} {row['Hostplant Species']}"),
            )
            for row in self.rows("hosts-lepidoptera-crops")
            if not row["Lab Rearing"]
        )
        return Counter(pair for pair in pairs if all(pair))

    def agrofit(self) -> set[tuple[str, str]]:
        """Agents and the targets for which one is registered as a product's sole agent."""
        sole = [
            x for x in self.rows("agrofit-biocontrol") if x["sole_agent_in_some_product"] == "True"
        ]
        pairs = ((self.taxon(row["agent"]), self.taxon(row["target"])) for row in sole)
        return {pair for pair in pairs if all(pair)}

    def planteome(self) -> dict[tuple[str, str], str]:
        """The names of the diseases that each pathogen causes on each crop."""
        found = defaultdict(str)
        for row in self.rows("plant-stress-diseases"):
            for pathogen in row["pathogen"].split("|"):
                if all(pair := (self.taxon(pathogen), self.crop(row["host"]))):
                    found[pair] += f" {re.sub(r'^[a-z]+', '', row['disease'])} {row['synonyms']}"
        return dict(found)

    def phi_base(self) -> set[tuple[str, str]]:
        """Pathogens and the crops that they have infected in experiments."""
        rows = self.rows("phi-base-pathogen-host")
        pairs = ((self.taxon(row["pathogen"]), self.crop(row["host"])) for row in rows)
        return {pair for pair in pairs if all(pair)}

    def diseases(self) -> list[tuple[str, str, str]]:
        """Each pathogen, disease and crop that the model-compiled files join."""
        crops = self.stated("affects")
        return sorted(
            (pathogen, disease, crop)
            for pathogen, disease in self.stated("causes")
            for other, crop in crops
            if other == disease
        )
