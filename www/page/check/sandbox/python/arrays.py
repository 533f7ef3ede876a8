"""Finds the arrays among a solution's variables, and copies their values."""

from array import array

from solve import MODULE

SEQUENCES = (list, array, bytearray)
# `uf.parent` and `self.uf.parent` are found, and nothing deeper.
MAX_OBJECT_DEPTH = 2


def is_plain(value):
    return value is None or isinstance(value, (int, float, str))


def is_place(value, length):
    return isinstance(value, tuple) and len(value) == length and all(type(it) is int for it in value)


def collections_in(scope, seen, prefix="", depth=0):
    """The collections in a scope, and in the solution's own objects there, each under one name."""
    for name, value in list(scope.items()):
        if name.startswith("__") or id(value) in seen:
            continue
        seen.add(id(value))
        if isinstance(value, (*SEQUENCES, dict, set)):
            yield prefix + name, value
        elif depth < MAX_OBJECT_DEPTH and type(value).__module__ == MODULE:
            slots = getattr(value, "__slots__", ())
            fields = getattr(value, "__dict__", {slot: getattr(value, slot, None) for slot in slots})
            yield from collections_in(fields, seen, f"{prefix}{name}.", depth + 1)


def items_of_dict(value):
    """A dict of 0, 1, 2… as a list; or parents by (row, col) or (row, col, triangle), as places."""
    if all(index in value for index in range(len(value))):
        return [value[index] for index in range(len(value))]
    if not any(all(is_place(key, length) for key in value) for length in (2, 3)):
        return None
    places = {key: place for place, key in enumerate(sorted(value))}
    if all(isinstance(parent, tuple) and parent in places for parent in value.values()):
        return [places[value[key]] for key in places]
    return None


def rows_of(value, max_values):
    """A flat array is one row. An array that holds anything but plain values has none."""
    if isinstance(value, set) or len(value) > max_values:
        return None
    items = items_of_dict(value) if isinstance(value, dict) else value
    if not items:
        return None
    is_grid = len(items) ** 2 <= max_values and all(isinstance(row, SEQUENCES) for row in items)
    rows = items if is_grid else [items]
    if all(len(row) == len(items) and all(map(is_plain, row)) for row in rows):
        return [[str(it) for it in row] for row in rows]
    return None


def rows_of_set(pixels, width):
    """Whether each (row, col) of a grid is in a set, if the set holds nothing else."""
    if all(is_place(pixel, 2) and 0 <= min(pixel) and max(pixel) < width for pixel in pixels):
        return [[str((row, col) in pixels) for col in range(width)] for row in range(width)]
    return None


def find_arrays(scopes, max_values):
    """By name, the rows of each array."""
    seen = set()
    found = [pair for scope in scopes for pair in collections_in(scope, seen)]
    arrays = {name: rows_of(value, max_values) for name, value in reversed(found)}
    # A fill may keep its marks in a set, beside the grid of its walls.
    width = max((len(rows) for rows in arrays.values() if rows), default=1)
    for name, value in found:
        if isinstance(value, set) and width > 1:
            arrays[name] = rows_of_set(value, width)
    return {name: arrays[name] for name, _ in found if arrays[name]}
