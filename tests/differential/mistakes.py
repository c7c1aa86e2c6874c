"""Seeded mistakes in a manifest of one of Kubernetes' own kinds."""

import collections
import copy
import random
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mutation import VALUES, places, plausible

Schema = dict[str, Any]
# A change to these makes it another object, or one for another endpoint.
ADDRESS = [("apiVersion",), ("kind",), ("metadata",), ("metadata", "namespace")]
OF_THE_SERVER = ["namespace", "resourceVersion", "uid", "selfLink", "managedFields", "generation"]
OF_THE_SERVER += ["creationTimestamp", "deletionTimestamp", "deletionGracePeriodSeconds"]
NUMBERS = [-1, 0, 1, 2, 7, 31, 101, 644, 3601, 8080, 30080, 65536, 100001, 2**31]
SLIPS: list[Callable[[str], str]] = [
    lambda text: "",
    lambda text: text.upper(),
    lambda text: text.capitalize(),
    lambda text: text + "_v2",
    lambda text: text + ".v2",
    lambda text: text + "-",
    lambda text: text + " ",
    lambda text: text + ":80",
    lambda text: text + "B",
    lambda text: text + "-with-a-long-suffix",
    lambda text: text + "-x" * 32,
    lambda text: text[:-1],
    lambda text: text[1:],
    lambda text: "1" + text,
    lambda text: "-" + text,
    lambda text: "/" + text,
    lambda text: "../" + text,
    lambda text: "my " + text,
    lambda text: "https://" + text,
]


@dataclass
class Place:
    holder: Any
    key: Any
    schema: Schema

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def put(self, value: Any) -> None:
        self.holder[self.key] = copy.deepcopy(value)


class Mistakes:
    """Each mistake says whether it could be made at the place."""

    def __init__(self, seeds: list[tuple[dict[str, Any], Schema]], rng: random.Random) -> None:
        self.rng = rng
        # What the seeds have in each field, by the identity of the field's schema.
        self.written: dict[int, list[Any]] = collections.defaultdict(list)
        for manifest, schema in seeds:
            for holder, key, below in places(manifest, schema):
                if below:
                    self.written[id(below)].append(holder[key])

    def make(self, manifest: dict[str, Any], schema: Schema, is_update: bool) -> str:
        """Changes the manifest, and says how."""
        weights = {self.mistype: 2, self.remove: 3, self.misspell: 1, self.misplace: 1, self.slip: 4, self.slip_key: 1}
        weights |= {self.renumber: 2, self.recase: 1, self.repeat: 1, self.add: 3, self.borrow: 3}
        weights[self.replace] = 12 if is_update else 2
        fixed = [*ADDRESS, ("metadata", "name")] if is_update else ADDRESS
        paths: dict[int, tuple[str, ...]] = {id(manifest): (), id(manifest["metadata"]): ("metadata",)}
        candidates = [
            Place(holder, key, below)
            for holder, key, below in places(manifest, schema)
            if (*paths.get(id(holder), ("",)), key) not in fixed
        ]
        roots = [Place({"": manifest}, "", schema), Place(manifest, "metadata", schema["properties"]["metadata"])]
        while True:
            [mistake] = self.rng.choices(list(weights), list(weights.values()))
            place = self.rng.choice([*candidates, *roots])
            is_root = any(place is root for root in roots)
            if (not is_root or mistake in (self.add, self.borrow)) and mistake(place):
                return f"{mistake.__name__} at `{place.key}`"

    def mistype(self, place: Place) -> bool:
        value = place.value
        others: list[Any] = [[value], self.rng.choice(VALUES)]
        match value:
            case bool() | int():
                others += [str(value).lower()] * 3
            case str():
                others += [8080, True, 1.5]
            case [first, *_]:
                others += [first] * 3
            case dict():
                others += [[f"{key}={item}" for key, item in value.items()], None]
        place.put(self.rng.choice(others))
        return True

    def remove(self, place: Place) -> bool:
        del place.holder[place.key]
        return True

    def rename(self, place: Place, names: Callable[[str], list[str]]) -> bool:
        if not isinstance(place.key, str) or place.value is None:
            return False
        name = self.rng.choice(names(place.key))
        place.holder[name] = place.holder.pop(place.key)
        return name != place.key

    def misspell(self, place: Place) -> bool:
        return self.rename(place, lambda key: [key + "s", key[:-1], key.lower(), key[:1].upper() + key[1:]])

    def slip_key(self, place: Place) -> bool:
        """A slip in a key of a map, such as a label's."""
        if not isinstance(place.value, dict) or not place.value or "additionalProperties" not in place.schema:
            return False
        entry = Place(place.value, self.rng.choice(list(place.value)), {})
        return self.rename(entry, lambda key: [slip(key) for slip in SLIPS])

    def misplace(self, place: Place) -> bool:
        """A field is indented too little, or too much."""
        if not isinstance(place.key, str) or not isinstance(place.value, dict) or not place.value:
            return False
        source, target = self.rng.sample([place.value, place.holder], 2)
        key = self.rng.choice(list(source))
        if key in (place.key, "apiVersion", "kind", "metadata", "name", "namespace") or key in target:
            return False
        if source[key] is None:
            return False
        target[key] = source.pop(key)
        return True

    def slip(self, place: Place) -> bool:
        if is_text := isinstance(place.value, str):
            place.put(self.rng.choice(SLIPS)(place.value))
        return is_text

    def renumber(self, place: Place) -> bool:
        if is_number := type(place.value) is int:
            place.put(self.rng.choice(NUMBERS))
        return is_number

    def recase(self, place: Place) -> bool:
        if is_choice := isinstance(place.value, str) and place.value[:1].isupper():
            place.put(self.rng.choice([place.value.lower(), place.value[0].lower() + place.value[1:]]))
        return is_choice

    def repeat(self, place: Place) -> bool:
        if is_item := isinstance(place.key, int):
            place.holder.append(copy.deepcopy(place.value))
        return is_item

    def unwritten(self, place: Place) -> list[Place]:
        fields = place.schema.get("properties", {}) if isinstance(place.value, dict) else {}
        unwanted = {"metadata": OF_THE_SERVER, "": ["status"]}.get(place.key, [])
        names = sorted(fields.keys() - {*place.value, *unwanted}) if fields else []
        return [Place(place.value, name, fields[name]) for name in names]

    def add(self, place: Place) -> bool:
        if fields := self.unwritten(place):
            field = self.rng.choice(fields)
            field.put(plausible(field.schema, self.rng))
        return bool(fields)

    def borrow(self, place: Place) -> bool:
        """A field is pasted from another manifest."""
        if fields := [field for field in self.unwritten(place) if id(field.schema) in self.written]:
            field = self.rng.choice(fields)
            field.put(self.rng.choice(self.written[id(field.schema)]))
        return bool(fields)

    def replace(self, place: Place) -> bool:
        """A value that is good elsewhere, which finds the immutable fields and those that depend on others."""
        others = [*self.written.get(id(place.schema), []), *place.schema.get("enum", [])]
        match place.value:
            case bool():
                others.append(not place.value)
            case int():
                others.append(place.value + 1)
            case str() if "enum" not in place.schema:
                others.append(place.value + "2")
        if others := [other for other in others if other != place.value]:
            place.put(self.rng.choice(others))
        return bool(others)
