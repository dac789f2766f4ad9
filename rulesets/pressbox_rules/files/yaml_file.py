"""Reading YAML that people edit: scalars stay text, and every fault has its file and line."""

import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from pressbox_rules.errors import RulesError
from pressbox_rules.files.text import decode

MOST_BYTES = 1_000_000
MOST_DEPTH = 12
MOST_VALUES = 150_000
MOST_FAULTS = 100
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass
class YamlFile:
    """Gathers faults as its nodes are read, so that `finish` can report them together."""

    name: str
    root: yaml.Node
    faults: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, path: Path) -> "YamlFile":
        return cls.of(str(path), yaml_bytes(path))

    @classmethod
    def of(cls, name: str, data: bytes) -> "YamlFile":
        if len(data) > MOST_BYTES:
            raise RulesError(f"{name}: larger than the limit of {MOST_BYTES:,} bytes.")
        # Word processors put in no-break spaces, and Macs take accents apart from their letters.
        text = unicodedata.normalize("NFC", decode(data)).replace("\N{NO-BREAK SPACE}", " ")
        return cls(name, _compose(name, text))

    def fault(self, node: yaml.Node, cause: str) -> None:
        self.faults.append(f"{self.name}, line {node.start_mark.line + 1}: {cause}")

    @contextmanager
    def faults_at(self, node: yaml.Node) -> Iterator[None]:
        """A RulesError inside this becomes a fault at the node, and reading goes on after it."""
        try:
            yield
        except RulesError as error:
            self.fault(node, str(error))

    def finish(self) -> None:
        if self.faults:
            raise RulesError(together(self.faults))

    def text(self, node: yaml.Node | None, default: str = "") -> str:
        if node is None:
            return default
        if isinstance(node, yaml.ScalarNode):
            return " ".join(node.value.split())
        self.fault(node, "expected plain text here. Put quotes round text that has brackets.")
        return default

    def cell(self, node: yaml.Node) -> str:
        """Typed as a card prints it, [Double] is a list to YAML."""
        if isinstance(node, yaml.SequenceNode) and len(node.value) == 1:
            return f"[{self.text(node.value[0])}]"
        return self.text(node)

    def items(self, node: yaml.Node | None) -> list[yaml.Node]:
        if isinstance(node, yaml.SequenceNode):
            return list(node.value)
        if node is not None:
            self.fault(node, "expected a list here.")
        return []

    def mapping(self, node: yaml.Node | None) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            if node is not None:
                self.fault(node, "expected 'name: value' lines here.")
            return {}
        found: dict[str, yaml.Node] = {}
        for key, value in node.value:
            name = self.text(key)
            if name in found:
                self.fault(key, f"{name!r} is given twice.")
            found[name] = value
        return found

    def record(self, node: yaml.Node, required: str, optional: str) -> dict[str, yaml.Node]:
        """A mapping that may have only these keys, which are given with spaces between them."""
        found = {key.casefold(): value for key, value in self.mapping(node).items()}
        for key in required.split():
            if key not in found and isinstance(node, yaml.MappingNode):
                self.fault(node, f"{key!r} is missing.")
        known = f"{required} {optional}".split()
        for key in found.keys() - known:
            self.fault(found[key], f"{key!r} is not one of {', '.join(known)}.")
        return found

    def check_version(self, node: yaml.Node | None, newest: int) -> None:
        if node is not None and self.text(node) not in map(str, range(1, newest + 1)):
            self.fault(node, f"this Pressbox reads up to version {newest}, not {self.text(node)!r}.")
            self.finish()


def yaml_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise RulesError(f"{path}: cannot be read ({error.strerror}).") from error


def together(faults: list[str]) -> str:
    """One message with a line for each fault, up to the limit."""
    if len(faults) > MOST_FAULTS:
        faults = [*faults[:MOST_FAULTS], f"and {len(faults) - MOST_FAULTS} more."]
    return "\n".join(faults)


def _compose(name: str, text: str) -> yaml.Node:
    try:
        depth = 0
        # Scanned first, as composing a deep or alias-laden file is what would take the time.
        for count, event in enumerate(yaml.parse(text, Loader)):
            if isinstance(event, yaml.CollectionStartEvent):
                depth += 1
            elif isinstance(event, yaml.CollectionEndEvent):
                depth -= 1
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.AliasEvent):
                raise RulesError(f"{name}, line {line}: aliases (*name) are not allowed.")
            if depth > MOST_DEPTH:
                raise RulesError(f"{name}, line {line}: nested deeper than the limit of {MOST_DEPTH}.")
            if count > MOST_VALUES:
                raise RulesError(f"{name}, line {line}: more than the limit of {MOST_VALUES:,} values.")
        root: yaml.Node | None = yaml.compose(text, Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        tabbed = "\t" in "".join(text.split("\n")[line - 1 : line])
        cause = "indent with spaces, not tabs" if tabbed else error.problem
        raise RulesError(f"{name}, line {line}: not valid YAML ({cause}).") from error
    except yaml.YAMLError as error:
        raise RulesError(f"{name}: not a text file.") from error
    if root is None:
        raise RulesError(f"{name}: the file is empty.")
    return root
