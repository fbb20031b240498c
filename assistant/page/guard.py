"""Closes the ways in which Gradio would serve a visitor's file or fetch an address for one."""

import json
from contextlib import suppress

from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

MAX_BODY_BYTES = 8_000_000

# The page never asks for a stored file: its exports are saved by the browser.
_FILE_ROUTES = ("/file=", "/file/", "/proxy=", "/deep_link", "/process_recording")


class Guard(BaseHTTPMiddleware):
    async def dispatch(self, request: Request, call_next: RequestResponseEndpoint) -> Response:
        path = request.scope["path"]
        if any(route in path for route in _FILE_ROUTES):
            return PlainTextResponse("Stored files are not served.", 403)
        if request.method == "POST" and not path.endswith("/gradio_api/upload"):
            if int(request.headers.get("content-length", MAX_BODY_BYTES + 1)) > MAX_BODY_BYTES:
                return PlainTextResponse(
                    f"State a length of {MAX_BODY_BYTES:,} bytes or less.", 413
                )
            if _names_an_address(await request.body()):
                return PlainTextResponse("Upload the file. Addresses are not opened.", 403)
        response = await call_next(request)
        response.headers["Content-Security-Policy"] = "img-src 'self' data: blob:"
        return response


def _names_an_address(body: bytes) -> bool:
    """Gradio downloads any `{"path": URL}` in an event's input, and checks only local paths."""
    files: list[dict[str, object]] = []
    with suppress(ValueError):
        json.loads(body, object_hook=lambda each: files.append(each) if "path" in each else None)
    return any("://" in str(file["path"]) or file.get("is_stream") for file in files)
