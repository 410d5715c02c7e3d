"""What the detector has learned, and the file that holds it: plain arrays, never a pickle."""

import hashlib
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from refusals.detect.learned.features import HASH_BITS, Hashes
from refusals.detect.learned.network import LAYER_SHAPES, VECTOR_SIZE, Layers
from refusals.errors import InputError

BUILT_IN = Path(__file__).with_name("weights.npz")
FORMAT = 1
"""Raise it whenever the same weights would read a text differently."""
MAX_UNPACKED_BYTES = 200_000_000


@dataclass(frozen=True)
class Weights:
    hashes: Hashes
    """The n-grams that are known."""
    rows: NDArray[np.int32]
    """The row of `vectors` for each. Words of one meaning may share a row. Row 0 is all zeros."""
    vectors: NDArray[np.int8]
    scale: float
    """What one step of `vectors` is worth."""
    layers: Layers

    def row_index(self) -> NDArray[np.int32]:
        """The row for every possible hash."""
        index = np.zeros(1 << HASH_BITS, np.int32)
        index[self.hashes] = self.rows
        return index

    def version(self) -> str:
        digest = hashlib.sha256()
        for _, array in sorted(self._arrays().items()):
            digest.update(array.tobytes())
        return digest.hexdigest()[:12]

    def save(self, path: Path) -> None:
        unfinished = path.with_name(path.name + ".part")
        unfinished.touch(0o600)  # adapted weights hold hashes of users' text
        with unfinished.open("wb") as file:
            np.savez_compressed(file, allow_pickle=False, **self._arrays())
        unfinished.replace(path)

    @classmethod
    def load(cls, path: Path) -> Self:
        try:
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MAX_UNPACKED_BYTES:
                    raise InputError(f"{path}: unpacks to more than {MAX_UNPACKED_BYTES:,} bytes")
            with np.load(path, allow_pickle=False) as arrays:
                if int(arrays["format"]) != FORMAT:
                    raise InputError(f"{path}: made by another release; run `detector train` again")
                weights = cls(
                    arrays["hash_steps"].cumsum(dtype=np.uint32),
                    arrays["row_steps"].cumsum(dtype=np.int32),
                    arrays["vectors"].astype(np.int8, casting="no"),
                    float(arrays["scale"]),
                    {name: arrays[name].astype(np.float32) for name in LAYER_SHAPES},
                )
                weights._check()
        except OSError as error:
            raise InputError(f"{path}: cannot be read: {error.strerror or error}") from error
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, TypeError, EOFError) as error:
            raise InputError(f"{path}: not weights from `refusalwatch detector train`") from error
        return weights

    def _arrays(self) -> dict[str, NDArray[Any]]:
        return {
            "format": np.array(FORMAT),
            # Differences are small numbers, which compress.
            "hash_steps": np.diff(self.hashes, prepend=np.uint32(0)),
            "row_steps": np.diff(self.rows, prepend=np.int32(0)),
            "vectors": self.vectors,
            "scale": np.array(self.scale),
            **self.layers,
        }

    def _check(self) -> None:
        if not (
            self.hashes.shape == self.rows.shape
            and self.hashes.max() < 1 << HASH_BITS
            and self.vectors.shape[1:] == (VECTOR_SIZE,)
            and 0 <= self.rows.min() <= self.rows.max() < len(self.vectors)
            and all(self.layers[name].shape == shape for name, shape in LAYER_SHAPES.items())
            and all(np.isfinite(values).all() for values in self.layers.values())
            and np.isfinite(self.scale)
        ):
            raise ValueError("the arrays do not fit together")
