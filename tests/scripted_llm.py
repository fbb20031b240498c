"""An OpenAI-compatible server on loopback that plays a script. Everything else stays real."""

import json
import threading
import time
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from models.llm import LLM


@dataclass
class Call:
    """A tool call. Arguments given as a string are sent as they are, however malformed."""

    name: str
    arguments: dict | str


@dataclass
class Refusal:
    status: int
    message: str = "refused"


@dataclass
class Stall:
    seconds: float


@dataclass
class Body:
    """Sent as it is, with status 200."""

    text: str
    content_type: str = "application/json"


@dataclass
class Cut:
    """Text that ran into the server's length limit."""

    text: str


class Break:
    """The connection closes part-way through the reply."""


class ScriptedLLM(ThreadingHTTPServer):
    """Each step is text, a dict sent as JSON text, one of the classes above, or a function from
    the request to any of these. The last step repeats."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.steps = []
        self.requests = []
        self.keys = []
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def play(self, *steps, **options):
        self.steps = list(steps)
        return LLM("scripted", self.url, **options)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        server = self.server
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        server.requests.append(request)
        server.keys.append(self.headers["Authorization"])
        step = server.steps.pop(0) if len(server.steps) > 1 else server.steps[0]
        step = step(request) if callable(step) else step
        match step:
            case Refusal(status, message):
                self._send(status, json.dumps({"error": {"message": message}}))
            case Stall(seconds):
                time.sleep(seconds)
            case Body(text, content_type):
                self._send(200, text, content_type)
            case Cut(text):
                self._reply(request, {"content": text}, finish="length")
            case Break():
                self._send(200, "data: {", missing_bytes=100)
            case Call(name, arguments):
                text = arguments if isinstance(arguments, str) else json.dumps(arguments)
                function = {"name": name, "arguments": text}
                call = {"index": 0, "id": f"call{len(server.requests)}", "type": "function"}
                self._reply(request, {"tool_calls": [call | {"function": function}]})
            case _:
                self._reply(
                    request, {"content": step if isinstance(step, str) else json.dumps(step)}
                )

    def _reply(self, request, message, finish="stop"):
        field = "delta" if request.get("stream") else "message"
        choice = {"index": 0, field: {"role": "assistant", **message}, "finish_reason": finish}
        body = json.dumps({"id": "1", "model": "scripted", "choices": [choice]})
        if request.get("stream"):
            self._send(200, f"data: {body}\n\ndata: [DONE]\n\n", "text/event-stream")
        else:
            self._send(200, body)

    def _send(self, status, body, content_type="application/json", missing_bytes=0):
        self.send_response(status)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body.encode()) + missing_bytes))
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass
