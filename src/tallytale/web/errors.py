"""Every failure leaves the server as `{"error": {"en": ..., "zh": ...}}`."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tallytale.core.errors import Conflict, ModelError, NotFound, StoreError, TallytaleError
from tallytale.core.validation import explain_detail
from tallytale.lang.catalog import tr
from tallytale.lang.text import Text, mend
from tallytale.web.services import Locked, SignedOut

_STATUS = ((SignedOut, 401), (Locked, 403), (NotFound, 404), (Conflict, 409), (ModelError, 502), (StoreError, 500))


def problem(status: int, text: Text, way_in: str = "Account") -> JSONResponse:
    """Returns an error response in both languages. A 401 says whether the way in is an `Account` or `Pairing`."""
    headers = {"WWW-Authenticate": way_in} if status == 401 else None
    return JSONResponse({"error": {"en": mend(text.en), "zh": mend(text.zh)}}, status, headers)


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(TallytaleError)
    def known(request: Request, error: TallytaleError) -> JSONResponse:
        return problem(next((status for kind, status in _STATUS if isinstance(error, kind)), 422), error.text)

    @app.exception_handler(RequestValidationError)
    def invalid(request: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        # Never quoted: the input may be an API key.
        return problem(422, explain_detail(first | {"loc": first["loc"][1:]}, quote=False))

    @app.exception_handler(HTTPException)
    def refused(request: Request, error: HTTPException) -> JSONResponse:
        key = {413: "error.request_too_large", 400: "invalid.json_invalid"}.get(
            error.status_code, "error.no_such_route"
        )
        return problem(error.status_code, tr(key, limit=error.detail))

    @app.exception_handler(ClientDisconnect)
    def gone(request: Request, error: ClientDisconnect) -> JSONResponse:
        return problem(400, tr("error.stopped"))

    @app.exception_handler(Exception)
    def unforeseen(request: Request, error: Exception) -> JSONResponse:
        return problem(500, tr("error.bug", detail=type(error).__name__))
