"""Files of pretrained models: from the disk when we have them, so that offline never waits."""

import errno
from pathlib import Path

from models.errors import UserError


def model_file(repository: str, filename: str) -> Path:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    return Path(cached if isinstance(cached, str) else _download(repository, filename))


def _download(repository: str, filename: str) -> str:
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url
    from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

    try:
        # This asks once. Offline, the download would retry for minutes, with a warning each time.
        get_hf_file_metadata(
            hf_hub_url(repository, filename), timeout=constants.HF_HUB_ETAG_TIMEOUT
        )
        return hf_hub_download(repository, filename)
    except (OSError, httpx.HTTPError) as error:
        is_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
        remedy = "Free some disk space" if is_full else "Connect to huggingface.co once"
        raise UserError(
            f"The model {repository} is needed and could not be downloaded. {remedy} and try "
            "again; after that it works offline."
        ) from error
