"""A data frame saved by R's saveRDS(), with haven's labels."""

import bz2
import gzip
import lzma
import warnings
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from rdata.conversion import DEFAULT_CLASS_MAP, convert
from rdata.parser import DEFAULT_ALTREP_MAP, RData, RObject, RObjectType, parse_data

from reportgen.data.code import TO_TEXT, Code, Edit, X, literal, to_missing
from reportgen.data.column import Column, is_number, is_text
from reportgen.data.readers import limits
from reportgen.data.readers.stated_types import case_place, typed_column, unusable
from reportgen.data.readers.table import Table
from reportgen.data.tidy import tidy_text
from reportgen.diagnostics import InputError, Place, error
from reportgen.expressions.literals import level_code
from reportgen.spec.data import DataSpec

_OPENERS: dict[bytes, Any] = {b"\x1f\x8b": gzip.open, b"BZ": bz2.open, b"\xfd7": lzma.open}
_TEMPORAL = {"Date", "POSIXct", "POSIXlt", "difftime", "hms"}


def read_rds(path: Path, _spec: DataSpec) -> Table:
    try:
        with warnings.catch_warnings():
            # rdata warns of each class that it doesn't know, such as a tibble's.
            warnings.simplefilter("ignore")
            columns, has_labels = _columns(path, _parsed(path))
    except InputError:
        raise
    except Exception as failure:  # rdata has no error of its own: damage surfaces as any
        raise limits.damaged(path, failure) from None
    name = literal(path.name)
    r = f"haven::zap_labels(readRDS({name.r}))" if has_labels else f"readRDS({name.r})"
    # R's NA is a signalling NaN, on which NumPy's arithmetic warns.
    has_gaps = any(is_number(column.values) and column.values.hasnans for column in columns)
    quieting = "\nd = d.mask(d.isna())" * has_gaps
    code = Code(
        f"d <- as.data.frame({r})",
        f"import rdata\nd = rdata.read_rds({name.python}).reset_index(drop=True){quieting}",
    )
    return Table(columns, partial(case_place, str(path)), lambda _: code, ("rdata",))


def _parsed(path: Path) -> RData:
    with path.open("rb") as file:
        opener = _OPENERS.get(file.read(2), open)
    with opener(path, "rb") as file:
        limits.check_bytes(path, sum(map(len, _blocks(file))))
        file.seek(0)
        content = file.read()

    def expand(kind: bytes, state: RObject) -> Any:
        # R stores 1:n as three numbers, whatever n is.
        if kind.startswith(b"compact_"):
            limits.check_shape(path, int(state.value[0]), 1)
        return DEFAULT_ALTREP_MAP[kind](state)

    checked = {kind: partial(expand, kind) for kind in DEFAULT_ALTREP_MAP}
    return parse_data(content, altrep_constructor_dict=checked, extension=".rds")


def _blocks(file: Any) -> Any:
    while file.tell() <= limits.MAX_FILE_BYTES and (block := file.read(2**24)):
        yield block


def _columns(path: Path, parsed: RData) -> tuple[list[Column], bool]:
    def value(part: RObject | None) -> Any:
        return [] if part is None else convert(replace(parsed, object=part))

    own = _attributes(parsed.object)
    if "data.frame" not in value(own.get("class")):
        hint = "save one with saveRDS(), not save()"
        raise error(f"{path.name} doesn't hold a data frame", Place(str(path)), hint)
    # What haven has labelled stays as its codes.
    frame = convert(parsed, constructor_dict=DEFAULT_CLASS_MAP)
    limits.check_shape(path, *frame.shape)
    if frame.shape[1] != len(parsed.object.value):
        hint = "give each column its own name in R, and save it again"
        raise error(f"two columns of {path.name} have the same name", Place(str(path)), hint)
    columns, has_labels = [], False
    for position, (header, part) in enumerate(zip(frame, parsed.object.value, strict=True)):
        attributes, values = _attributes(part), frame[header].reset_index(drop=True)
        classes = set(value(attributes.get("class")))
        if classes & {*_TEMPORAL, "integer64"}:
            is_temporal = "integer64" not in classes
            columns.append(unusable(str(header), position, values, is_temporal=is_temporal))
            continue
        column = typed_column(str(header), position, values)
        if is_text(column.values) and not column.tidying and column.values.hasnans:
            column = replace(column, tidying=(TO_TEXT,))  # from pandas' other string type
        labels = {}
        if labelled := attributes.get("labels"):
            words = value(_attributes(labelled).get("names"))
            labels = dict(zip(np.asarray(value(labelled)).tolist(), words, strict=False))
        label = next(iter(value(attributes.get("label"))), "")
        codes = np.asarray(value(attributes.get("na_values"))).tolist()
        span = np.asarray(value(attributes.get("na_range"))).tolist()
        has_labels |= "haven_labelled" in classes
        columns.append(_labelled(replace(column, label=tidy_text(str(label))), labels, codes, span))
    return columns, has_labels


def _attributes(part: RObject) -> dict[str, RObject]:
    found = {}
    pair = part.attributes
    while pair is not None and pair.info.type == RObjectType.LIST and pair.tag is not None:
        symbol = pair.tag.referenced_object or pair.tag
        found[symbol.value.value.decode()] = pair.value[0]
        pair = pair.value[1]
    return found


def _labelled(column: Column, labels: dict[Any, str], codes: list[Any], span: list[Any]) -> Column:
    """zap_labels() takes out the user-missing codes in R; Python's listing must name them."""
    values, edits = column.values, []
    if codes:
        values = values.mask(values.isin(codes))
        edits.append(to_missing(codes, "gaps"))
    if span and is_number(values):
        low, high = map(literal, span)
        values = values.mask(values.between(*span))
        r = f"replace({X}, which({X} >= {low.r} & {X} <= {high.r}), NA)"
        edits.append(Edit("gaps", r, f"{X}.mask({X}.between({low.python}, {high.python}))"))
    kept = {
        level_code(code): tidy_text(str(word))
        for code, word in labels.items()
        if pd.notna(code) and code not in codes and not (span and span[0] <= code <= span[1])
    }
    return replace(column, values=values, value_labels=kept, tidying=(*column.tidying, *edits))
