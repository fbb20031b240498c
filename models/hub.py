"""Files of pretrained models: from the disk when we have them, so that offline never waits."""

from pathlib import Path

from models.errors import UserError


def model_file(repository: str, filename: str) -> Path:
    from huggingface_hub import try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    if isinstance(cached, str):
        return Path(cached)

    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(repository, filename, etag_timeout=10))
    except OSError as error:
        raise UserError(
            f"The model {repository} is needed and could not be downloaded. Connect to "
            "huggingface.co once and try again; after that it works offline."
        ) from error
