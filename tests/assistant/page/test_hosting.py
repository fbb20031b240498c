"""The page as a Space starts it, its HTTP API and its MCP server."""

import asyncio
import json
import re
import shutil
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from gradio_client import Client
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from playwright.sync_api import expect

from tools.catalog import TOOLS

SECRET = "The heron clause is known only to the first visitor."


@pytest.fixture(scope="module")
def space(serve):
    return serve(SPACE_ID="class/pennoyer")


@pytest.fixture(scope="module")
def local(serve):
    return serve("serve", "--mcp")


def ask(server, text, **options):
    return Client(server.url, verbose=False, **options).predict(text, api_name="/ask")


def test_two_visitors_see_nothing_of_each_other(space, visit, tmp_path):
    (tmp_path / "private.txt").write_text(SECRET)
    first, second = visit(space), visit(space)
    expect(first.say("What is the heron clause?", tmp_path / "private.txt")).to_contain_text(SECRET)
    first.say("Quiz me on venue")
    first.say("A")

    second.reload()
    expect(second.say("What is the heron clause?")).not_to_contain_text(SECRET)
    expect(second.page.locator("#conversations label")).to_have_count(1)
    second.open_tab("Progress")
    expect(second.page.locator("#strength").get_by_text("not tried")).to_have_count(12)
    assert SECRET not in json.dumps(ask(space, "What is the heron clause?"))
    [upload] = space.home.glob("uploads/*/private.txt")
    assert httpx.get(f"{space.url}/gradio_api/file={upload}").status_code == 403

    first.reload()
    expect(first.log).to_contain_text(SECRET)


def test_an_upload_that_the_disk_refuses_names_the_cause(local):
    uploads = local.home / "uploads"
    shutil.rmtree(uploads, ignore_errors=True)
    uploads.touch()  # so that nothing can be written under it
    sent = httpx.post(f"{local.url}/gradio_api/upload", files={"files": ("a.txt", b"Notes")})
    uploads.unlink()
    assert sent.status_code == 507 and "disk" in sent.text


def fire(server, component, event, *data, session="visitor"):
    """Sends one of the page's own events, as its script does, and returns all that comes back."""
    config = httpx.get(f"{server.url}/config", timeout=120).json()
    names = {c["id"]: (c["type"], c["props"].get("value")) for c in config["components"]}
    [index] = [
        each["id"]
        for each in config["dependencies"]
        for target, name in each["targets"]
        if name == event and component in names.get(target, ())
    ]
    queue, session = f"{server.url}/gradio_api/queue", {"session_hash": session}
    joined = httpx.post(
        f"{queue}/join", json={"data": data, "fn_index": index} | session, timeout=120
    )
    return (
        joined.text
        if joined.is_error
        else httpx.get(f"{queue}/data", params=session, timeout=120).text
    )


def send(server, text, *paths, **options):
    return fire(
        server,
        "multimodaltextbox",
        "submit",
        {"text": text, "files": files(*paths)},
        None,
        **options,
    )


def files(*paths):
    return [{"path": str(path), "meta": {"_type": "gradio.FileData"}} for path in paths]


def test_thirty_visitors_at_once_each_get_their_own_answer(space):
    def amounts_in_the_answer(number):
        text = f"Ann (Ohio) sues Bo (Iowa) for $80,{number:03}. Is there diversity jurisdiction?"
        stream = send(space, text, session=f"visitor{number}")
        assert "which exceeds" in stream
        return {int(amount) for amount in re.findall(r"\$80,(\d{3})", stream)}

    with ThreadPoolExecutor(30) as visitors:
        assert list(visitors.map(amounts_in_the_answer, range(30))) == [{n} for n in range(30)]


def test_a_visitor_cannot_have_a_path_or_an_address_opened(space, scripted, tmp_path):
    (tmp_path / "owner.txt").write_text(SECRET)
    assert "not opened" in send(space, "", scripted.url)
    assert SECRET not in send(space, "", tmp_path / "owner.txt")
    assert "OpenAI only" in fire(space, "Test and connect", "click", scripted.url, "m", "", None)
    assert scripted.requests == []


def test_a_visitor_cannot_change_the_library(space):
    upload = httpx.post(f"{space.url}/gradio_api/upload", files={"files": ("a.txt", SECRET)})
    assert "Only the owner" in fire(space, "file", "upload", files(*upload.json()))


@pytest.mark.parametrize("cap", [0, 1])
def test_the_owners_llm_is_spent_only_up_to_their_cap_and_behind_their_login(serve, scripted, cap):
    scripted.play("It has two homes [S1].")
    server = serve(
        SPACE_ID="class/pennoyer",
        PENNOYER_LLM="scripted",
        OPENAI_BASE_URL=scripted.url,
        PENNOYER_SHARED_LLM_MESSAGES=str(cap),
        PENNOYER_LOGINS="student:open sesame",
    )
    assert httpx.get(f"{server.url}/config").status_code == 401
    replies = [
        ask(server, "Where is a corporation a citizen?", auth=("student", "open sesame"))
        for _ in range(2)
    ]
    assert [reply["result"]["basis"] == "llm" for reply in replies] == [bool(cap), False]


def test_a_local_page_answers_only_to_its_own_name(local):
    assert httpx.get(f"{local.url}/config", headers={"Host": "elsewhere.test"}).status_code == 400


def test_the_api_has_ask_and_each_tool(local):
    client = Client(local.url, verbose=False)
    endpoints = client.view_api(return_format="dict")["named_endpoints"]
    assert set(endpoints) == {f"/{name}" for name in ("ask", *TOOLS)}
    reply = client.predict("Where is a corporation a citizen?", api_name="/ask")
    assert set(reply) == {"tool", "text", "result"} and reply["tool"] == "search_library"
    served = client.predict(api_name="/practice")["result"]
    assert client.predict(served["id"], "A", api_name="/grade_practice")["result"]["chosen"] == "A"
    due = client.predict(
        problem="Served with the complaint on March 2, 2027. When is the answer due?",
        api_name="/compute_deadline",
    )
    assert due["result"]["due"] == "2027-03-23"
    assert "empty" in client.predict(" ", api_name="/ask")["error"]


def test_a_hosted_mcp_server_needs_logins(serve):
    with pytest.raises(AssertionError, match="Set PENNOYER_LOGINS"):
        serve("serve", "--mcp", SPACE_ID="class/pennoyer")


def test_the_mcp_server_offers_the_same_tools(local):
    async def use():
        async with (
            streamable_http_client(f"{local.url}/gradio_api/mcp/") as (read, write, _),
            ClientSession(read, write) as session,
        ):
            await session.initialize()
            names = {tool.name for tool in (await session.list_tools()).tools}
            return names, await session.call_tool("search_library", {"question": "What is venue?"})

    with ThreadPoolExecutor(1) as apart_from_playwrights_loop:
        names, found = apart_from_playwrights_loop.submit(asyncio.run, use()).result()
    assert names == {"ask", *TOOLS} and "1391" in found.content[0].text
