"""Parquet files."""

from functools import partial
from pathlib import Path

import pyarrow as pa
from pyarrow import parquet

from reportgen.data.code import Code, literal
from reportgen.data.readers.limits import check_bytes, check_shape, damaged
from reportgen.data.readers.stated_types import case_place, typed_column
from reportgen.data.readers.table import Table
from reportgen.spec.data import DataSpec


def read_parquet(path: Path, _spec: DataSpec) -> Table:
    try:
        with parquet.ParquetFile(path) as file:
            meta = file.metadata
            check_shape(path, meta.num_rows, meta.num_columns)
            groups = map(meta.row_group, range(meta.num_row_groups))
            check_bytes(path, sum(group.total_byte_size for group in groups))
            # A pandas index is a column like any other, as it is to R.
            frame = file.read().to_pandas(ignore_metadata=True, integer_object_nulls=True)
    except (pa.ArrowException, OSError, ValueError) as failure:
        raise damaged(path, failure) from None
    columns = [typed_column(name, i, frame.iloc[:, i]) for i, name in enumerate(frame.columns)]
    name = literal(path.name)
    options = ', to_pandas_kwargs={"ignore_metadata": True}' * _has_pandas_metadata(meta)
    code = Code(
        f"d <- as.data.frame(nanoparquet::read_parquet({name.r}))",
        f"d = pd.read_parquet({name.python}{options})",
    )
    return Table(columns, partial(case_place, str(path)), lambda _: code, ("pyarrow",))


def _has_pandas_metadata(meta: parquet.FileMetaData) -> bool:
    return b"pandas" in (meta.metadata or {})
