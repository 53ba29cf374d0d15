"""Fetching a file that someone shared with the bot."""

from urllib.parse import urlsplit

lazy import httpx

from bot.delivery.contract import TransientError
from bot.importers.limits import check_size
from bot.slack.api import Json, look_up
from bot.slack.workspace import Workspace
from domain.errors import UserError

TIMEOUT_SECONDS = 30
NOT_FETCHED = (
    "Slack wouldn't let me fetch that file. Upload the file itself rather than a link to it. "
    "If you did, whoever runs Daytally can check its permissions with “daytally doctor”."
)


def download(file: Json, workspace: Workspace) -> tuple[str, bytes]:
    """Its name and its content."""
    if not _url_of(file):
        file = look_up(workspace.client, "files.info", file=file.get("id")).get("file") or {}
    check_size(file.get("size") or 0)
    url = _url_of(file)
    if not _is_slacks(url, workspace.services.settings.slack_api_url):
        raise UserError(NOT_FETCHED)
    try:
        return file.get("name") or "file", _fetch(url, workspace.client.token)
    except httpx.TransportError as error:
        raise TransientError(type(error).__name__) from None


def _url_of(file: Json) -> str:
    return file.get("url_private_download") or file.get("url_private") or ""


def _is_slacks(url: str, api_url: str) -> bool:
    """A file that is only linked, as from Google Drive, has an address that must get no token."""
    file, api = urlsplit(url), urlsplit(api_url)
    domain = (api.hostname or "").removeprefix("www.")
    return file.scheme == api.scheme and f".{file.hostname}".endswith(f".{domain}")


def _fetch(url: str, token: str | None) -> bytes:
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.stream("GET", url, headers=headers, timeout=TIMEOUT_SECONDS) as response:
        if response.is_server_error or response.status_code == httpx.codes.TOO_MANY_REQUESTS:
            raise TransientError(f"HTTP {response.status_code}")
        # Slack turns a request down with a redirect, or with its sign-in page.
        if not response.is_success or "text/html" in response.headers.get("content-type", ""):
            raise UserError(NOT_FETCHED)
        content = bytearray()
        for chunk in response.iter_bytes():
            content += chunk
            check_size(len(content))
        return bytes(content)
