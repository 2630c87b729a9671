"""One logged-on HTTP session: basic authentication, CSRF token and cookies."""

import contextlib
import functools
import hashlib
import os
import re
import ssl
import threading
import time
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path
from typing import Final, Self

import httpx

from adt_teardown._errors import AdtError, ConnectionLostError, LogonError, RefusedError, UsageError
from adt_teardown._xml import error_text, one_line

ROOT: Final = "/sap/bc/adt"
_LOGON_PATHS: Final = ("/core/discovery", "/discovery", "/compatibility/graph")
_TOKEN: Final = "x-csrf-token"
_PAUSES_BETWEEN_READS: Final = (0.2, 1.0)

# SAP locks a user after a few wrong passwords, and a caller may open many sessions at once.
_refused_logons: set[bytes] = set()
_one_logon_at_a_time = threading.Lock()


@dataclass(frozen=True)
class Connection:
    """Where to log on, and as whom. `ca_file` holds the certificates to trust. Raises `UsageError`."""

    url: str
    user: str
    password: str = field(repr=False)
    _: KW_ONLY
    client: str | None = None
    ca_file: Path | None = None
    timeout: float = 300.0

    def __post_init__(self) -> None:
        for variable, value in (("ADT_URL", self.url), ("ADT_USER", self.user), ("ADT_PASSWORD", self.password)):
            if not value:
                raise UsageError(f"{variable} is not set, in the environment or in .env.")
        try:
            url = httpx.URL(self.url)
        except httpx.InvalidURL:
            url = httpx.URL()
        # The URL is not quoted, since it may hold a password.
        if url.userinfo:
            raise UsageError("The URL holds a user or password. Use ADT_USER and ADT_PASSWORD.")
        if url.scheme not in ("http", "https") or not url.host or (url.port or 0) > 65535:
            raise UsageError("The URL must look like https://host:port.")
        if self.client and not re.fullmatch("[0-9]{3}", self.client):
            raise UsageError(f"The client {self.client!r} is not three digits.")

    @classmethod
    def from_environment(cls, variables: Mapping[str, str] = os.environ) -> Self:
        """From ADT_URL, ADT_USER, ADT_PASSWORD and, if set, ADT_CLIENT and ADT_CA_FILE."""
        ca_file = variables.get("ADT_CA_FILE")
        return cls(
            url=variables.get("ADT_URL", "").strip(),
            user=variables.get("ADT_USER", "").strip(),
            password=variables.get("ADT_PASSWORD", ""),
            client=variables.get("ADT_CLIENT", "").strip() or None,
            ca_file=Path(ca_file) if ca_file else None,
        )


class Session:
    """Logs on with its first request, and off when it is closed. Follows no redirect."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        url = httpx.URL(connection.url)
        self.origin = f"{url.scheme}://{url.netloc.decode()}"
        self._base = self.origin + url.path.partition(ROOT)[0].rstrip("/")
        client = connection.client or url.params.get("sap-client")
        self._parameters = {"sap-language": "EN", **({"sap-client": client} if client else {})}
        self._token: str | None = None
        self._http = httpx.Client(
            auth=(connection.user, connection.password),
            verify=_trust(connection.ca_file) if connection.ca_file else _usual_trust(),
            timeout=httpx.Timeout(connection.timeout, connect=15),
            follow_redirects=False,
            trust_env=url.host not in ("localhost", "127.0.0.1", "::1"),
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._token:
            self._token = None
            with contextlib.suppress(httpx.HTTPError):
                self._http.get(f"{self._base}/sap/public/bc/icf/logoff", params=self._parameters, timeout=3)
        self._http.close()

    def get(self, path: str, *, accept: str, parameters: Mapping[str, str] | None = None) -> bytes:
        """Read, and repeat after a passing fault. `path` starts with /sap/bc/adt."""
        self._log_on_once()
        for pause in _PAUSES_BETWEEN_READS:
            try:
                return self._request("GET", path, {"Accept": accept}, parameters)
            except ConnectionLostError:
                time.sleep(pause)
            except RefusedError as error:
                if error.status not in (429, 502, 503, 504):
                    raise
                time.sleep(pause)
        return self._request("GET", path, {"Accept": accept}, parameters)

    def post(self, path: str, body: bytes, *, accept: str, content_type: str) -> bytes:
        """Repeated only where the system says that it did not act."""
        self._log_on_once()
        return self._request("POST", path, {"Accept": accept, "Content-Type": content_type}, body=body)

    def _request(
        self,
        method: str,
        path: str,
        headers: Mapping[str, str],
        parameters: Mapping[str, str] | None = None,
        body: bytes | None = None,
    ) -> bytes:
        reply = self._send(method, path, headers, parameters, body)
        if _session_ended(reply):
            # A stale token can give 401 too. Only a fresh log-on tells it from a wrong password.
            if reply.status_code == 400 and "set-cookie" not in reply.headers:
                self._http.cookies.clear()
            self._token = None
            self._log_on_once()
            reply = self._send(method, path, headers, parameters, body)
            if reply.status_code == 401 or _is_page(reply):
                raise AdtError(f"{self.origin} accepts the password, but answers {path} with a log-on page.")
        if not reply.is_success:
            raise RefusedError(reply.status_code, self._without_secret(error_text(reply.content)))
        return reply.content

    def _log_on_once(self) -> None:
        if self._token:
            return
        connection = self._connection
        who = (self._base, self._parameters, connection.user.upper(), connection.password)
        fingerprint = hashlib.sha256(repr(who).encode()).digest()
        with _one_logon_at_a_time:
            if fingerprint in _refused_logons:
                raise LogonError(f"{self.origin} has refused this password of {connection.user} before.")
            try:
                self._token = self._fetch_token()
            except LogonError:
                _refused_logons.add(fingerprint)
                raise

    def _fetch_token(self) -> str:
        for path in _LOGON_PATHS:
            reply = self._send("GET", ROOT + path, {"Accept": "*/*", _TOKEN: "fetch"})
            if reply.status_code == 400:
                # The cookie of a dead context spoils every request.
                self._http.cookies.clear()
                reply = self._send("GET", ROOT + path, {"Accept": "*/*", _TOKEN: "fetch"})
            if reply.status_code in (401, 403) or _is_page(reply):
                answer = "a log-on page" if _is_page(reply) else f"HTTP {reply.status_code}"
                raise LogonError(
                    f"{self.origin} refused the log-on of {self._connection.user} with {answer}. Check the user, the "
                    "client and ADT_PASSWORD. The password is not sent again, since that can lock the user."
                )
            if reply.is_success and reply.headers.get(_TOKEN, "").lower() not in ("", "required", "fetch"):
                return str(reply.headers[_TOKEN])
            if not reply.is_success and reply.status_code not in (404, 405, 406):
                text = self._without_secret(error_text(reply.content))
                raise AdtError(f"{self.origin} answers the log-on with HTTP {reply.status_code}: {text}")
        raise AdtError(f"{self.origin} gives no CSRF token under {ROOT}. Is it an SAP system with ADT switched on?")

    def _send(
        self,
        method: str,
        path: str,
        headers: Mapping[str, str],
        parameters: Mapping[str, str] | None = None,
        body: bytes | None = None,
    ) -> httpx.Response:
        try:
            reply = self._http.request(
                method,
                self._base + path,
                params={**(parameters or {}), **self._parameters},
                headers={_TOKEN: self._token or "", **headers},
                content=body,
            )
        except httpx.HTTPError as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                advice = "Name a CA file with --ca-file or ADT_CA_FILE."
                raise AdtError(f"The TLS certificate of {self.origin} is not trusted: {error}. {advice}") from None
            raise ConnectionLostError(f"No reply from {self.origin}: {str(error) or type(error).__name__}") from None
        if reply.is_redirect:
            target = self._without_secret(one_line(reply.headers.get("location", "").partition("?")[0]))
            raise AdtError(f"{self.origin} redirects to {target}. The password follows no redirect: correct the URL.")
        return reply

    def _without_secret(self, text: str) -> str:
        return text.replace(self._connection.password, "***")


@functools.cache
def _usual_trust() -> ssl.SSLContext:
    """Loading the certificates takes longer than most sessions do."""
    return httpx.create_ssl_context()


def _trust(ca_file: Path) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=ca_file)
    except OSError as error:
        raise UsageError(f"{ca_file}: not a readable file of PEM certificates ({error.strerror}).") from None


def _is_page(reply: httpx.Response) -> bool:
    """SAP can answer 200 with its log-on form."""
    start = reply.content[:200].lstrip().lower()
    return reply.is_success and start.startswith((b"<!doctype html", b"<html"))


def _session_ended(reply: httpx.Response) -> bool:
    token_expired = reply.status_code == 403 and reply.headers.get(_TOKEN, "").lower() == "required"
    return token_expired or reply.status_code in (400, 401) or _is_page(reply)
