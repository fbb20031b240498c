"""The durable store: Chroma, embedded or on a server that a class shares.

An entry's passages are written first and its line in the catalogue last. Only what the catalogue
lists exists, so a classmate never sees half of a file.
"""

import base64
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, cast
from urllib.parse import urlsplit

import chromadb
import httpx
import numpy as np
from chromadb.api import ClientAPI
from chromadb.config import Settings
from chromadb.errors import ChromaError

from models.errors import UserError
from models.runtime import Floats
from tools.documents.document import Document
from tools.library.passages import Entry, Passage, Volume, digest

FORMAT = 1
BATCH = 1000  # Chroma refuses more than 5,461, and a server limits a request's bytes
SERVER_TIMEOUT_SECONDS = 60


class Store:
    def __init__(self, client: ClientAPI) -> None:
        self._client = client
        self._catalogue = self._collection("pennoyer-catalogue")
        if self._catalogue.metadata["format"] > FORMAT:
            raise UserError("This library was made by a newer Pennoyer. Upgrade to use it.")

    def entries(self) -> list[Entry]:
        lines = self._catalogue.get(include=["documents"])["documents"]
        return sorted(map(Entry.model_validate_json, lines), key=lambda e: (not e.fetched, e.name))

    def put(self, volume: Volume, vectors: Floats) -> None:
        entry = volume.entry
        earlier = self._catalogue.get(digest(entry.name), include=["documents"])["documents"]
        records = [
            {"passage": each.model_dump_json(exclude_defaults=True)} for each in volume.passages
        ]
        for start, ids in _batches(entry):
            rows = slice(start, start + len(ids))
            self._passages(entry).upsert(ids, vectors[rows], records[rows])
        opinion = volume.opinion.model_dump_json().encode() if volume.opinion else b""
        self._catalogue.upsert(
            digest(entry.name),
            embeddings=[0.0],
            metadatas={"opinion": base64.b64encode(zlib.compress(opinion)).decode()},
            documents=entry.model_dump_json(),
        )
        for replaced in map(Entry.model_validate_json, earlier):
            if _key(replaced) != _key(entry):
                self._delete_passages(replaced)

    def get(self, entry: Entry) -> tuple[Volume, Floats]:
        passages, vectors = [], []
        for _, ids in _batches(entry):
            found = self._passages(entry).get(ids, include=["metadatas", "embeddings"])
            rows = {each: row for row, each in enumerate(found["ids"])}
            if len(rows) < len(ids):
                raise UserError(
                    f"Part of {entry.name} is missing from Chroma. Remove it and add it again."
                )
            order = [rows[each] for each in ids]
            passages += [
                Passage.model_validate_json(found["metadatas"][row]["passage"]) for row in order
            ]
            vectors.append(found["embeddings"][order].astype(np.float32))
        return Volume(entry, passages, self._opinion(entry)), np.concatenate(vectors)

    def delete(self, entry: Entry) -> None:
        self._catalogue.delete(digest(entry.name))
        self._delete_passages(entry)

    def _opinion(self, entry: Entry) -> Document | None:
        if not entry.case:
            return None
        packed = self._catalogue.get(digest(entry.name))["metadatas"][0]["opinion"]
        return Document.model_validate_json(zlib.decompress(base64.b64decode(packed)))

    def _delete_passages(self, entry: Entry) -> None:
        for _, ids in _batches(entry):
            self._passages(entry).delete(ids)

    def _passages(self, entry: Entry) -> Any:
        """A collection holds vectors of one size, so each encoder has its own."""
        return self._collection(f"pennoyer-passages-{digest(entry.encoder)}")

    def _collection(self, name: str) -> Any:
        return self._client.get_or_create_collection(
            name,
            # FAISS does the searching, so Chroma's own graph is kept as cheap as it can be.
            configuration={"hnsw": {"ef_construction": 8, "max_neighbors": 4}},
            metadata={"format": FORMAT},
            embedding_function=None,
        )


@contextmanager
def open_store(folder: Path, url: str | None) -> Iterator[Store]:
    """The caller holds the library's lock: an embedded Chroma is not safe across processes."""
    try:
        client: Any = _connect(folder, url)
        try:
            yield Store(client)
        finally:
            client.close()
    except Exception as error:
        # The client raises a bare Exception for a refusal in any words but Chroma's own.
        if not (isinstance(error, ChromaError | httpx.HTTPError) or type(error) is Exception):
            raise
        remedy = "Check the server" if url else "Check that the disk has room"
        cause = " ".join(str(error).split())
        raise UserError(f"Chroma failed ({cause}). {remedy}, and try again.") from error


def _connect(folder: Path, url: str | None) -> ClientAPI:
    # Another project's variables or .env file must not send the library, or traces, elsewhere.
    settings = Settings(
        anonymized_telemetry=False,
        chroma_api_impl="chromadb.api.rust.RustBindingsAPI",
        chroma_server_host=None,
        chroma_server_http_port=None,
        chroma_otel_collection_endpoint=None,
    )
    if not url:
        return chromadb.PersistentClient(folder, settings)
    try:
        # Chroma's client waits for ever on a server that accepts and never answers.
        httpx.get(f"{url.rstrip('/')}/api/v2/heartbeat", timeout=3).raise_for_status()
        client: Any = chromadb.HttpClient(url, settings=settings)
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise UserError(
            f"No Chroma server answers at {urlsplit(url).hostname or url}. Start it, or correct "
            "PENNOYER_CHROMA_URL, which looks like http://localhost:8000."
        ) from error
    client._server._session.timeout = SERVER_TIMEOUT_SECONDS  # Chroma has no setting for it
    return cast(ClientAPI, client)


def _key(entry: Entry) -> str:
    return digest(f"{entry.name} {entry.digest} {entry.encoder}")


def _batches(entry: Entry) -> Iterator[tuple[int, list[str]]]:
    key = _key(entry)
    for start in range(0, entry.passages, BATCH):
        yield start, [f"{key}-{row}" for row in range(start, min(start + BATCH, entry.passages))]
