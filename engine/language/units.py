"""A number with its measure word, and how everyday measures convert."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache

from ..api.json_values import Value, ends, is_range, tidy
from .patterns import word_class
from .ranges import Side, between
from .value_rules import entry

YUAN = "元"
_PHONE_SIZED = 10**10  # 300元到13800000001 is no range


@dataclass(frozen=True)
class Quantity:
    value: Value  # a number, or a range of numbers
    unit: str  # "" for a bare number, "元" for money, else the measure word
    is_fraction: bool = field(default=False, compare=False)  # 三分之一, which may be a share of something else

    @property
    def is_money(self) -> bool:
        return self.unit == YUAN

    @property
    def yuan(self) -> Value | None:
        """The value where money is asked for: 五分 is then 0.05."""
        if self.unit == entry("units.cent"):
            return scaled(self.value, 0.01)
        return self.value if self.is_money else None

    @property
    def minutes(self) -> float | None:
        """The length in minutes, if it is one definite length said in hours or minutes."""
        return self._length("minutes")

    @property
    def days(self) -> float | None:
        """The length in days, if it is one definite length said in days or weeks."""
        return self._length("days")

    @property
    def months(self) -> float | None:
        """The length in months, if it is one definite length said in months or years."""
        return self._length("months")

    def in_units(self, units: Mapping[str, float]) -> Value | None:
        """The value in a slot's units (word to factor). None for a bare number or an unrelated measure."""
        if not self.unit:
            return None
        if self.unit in units:
            return scaled(self.value, units[self.unit])
        rates = [(rate, factor) for word, factor in units.items() if (rate := conversion(self.unit, word))]
        rates = rates or [(2, units[word]) for word in entry("units.pairs").get(self.unit, ()) if word in units]
        if not rates:
            return None
        rate, factor = min(rates, key=lambda pair: pair[0] != 1)  # a synonym before a conversion
        return scaled(self.value, rate * factor)

    def up_to(self, other: "Quantity") -> "Quantity | None":
        rate = conversion(other.unit, self.unit) if self.unit and other.unit else 1
        if rate is None:
            return None
        low, high = ends(self.value)[0], tidy(ends(other.value)[-1] * rate)
        return Quantity(between(low, high), self.unit or other.unit) if low <= high < _PHONE_SIZED else None

    def as_bound(self, side: Side) -> "Quantity":
        return Quantity({side: ends(self.value)[0 if side == "min" else -1]}, self.unit)

    def _length(self, kind: str) -> float | None:
        words = entry("units.lengths")[kind]
        if is_range(self.value) or usual_word(self.unit) not in words:
            return None
        length: float | None = self.in_units({words[0]: 1})
        return length


def scaled(value: Value, factor: float) -> Value:
    if is_range(value):
        return {side: tidy(end * factor) for side, end in value.items()}
    return tidy(value * factor)


def usual_word(unit: str) -> str:
    """小时 for 钟头, 晚 for 宿, 月 for 个月."""
    unit = unit[1:] if unit[1:] in entry("units.after_ge") and unit[0] in word_class("vague_unit") else unit
    word: str = entry("units.spellings").get(unit, unit)
    return word


def is_physical(unit: str) -> bool:
    """Whether it measures, as 米 and 斤 do, and so takes no 个 in front of it."""
    return len(unit) == 1 and unit in _sizes() and unit not in entry("units.after_ge")


def conversion(unit: str, target: str) -> float | None:
    """How many of `target` make one `unit`."""
    unit, target = usual_word(unit), usual_word(target)
    if unit == target:
        return 1
    sizes = _sizes().get(unit, {})
    return sizes[unit] / sizes[target] if target in sizes else None


@cache
def _sizes() -> dict[str, dict[str, float]]:
    """For each unit, the sizes of all the units that it converts to."""
    scales = [{unit: float(size) for unit, size in scale.items()} for scale in entry("units.scales").values()]
    return {unit: scale for scale in scales for unit in scale}
