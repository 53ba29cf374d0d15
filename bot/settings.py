"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

from platformdirs import user_data_path
from pydantic import (
    BeforeValidator,
    DirectoryPath,
    Field,
    SecretStr,
    StringConstraints,
    ValidationError,
    field_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import make_url
from sqlalchemy.exc import ArgumentError

from domain.errors import UserError

PREFIX = "DAYTALLY_"


def _split(value: Any) -> Any:
    return value.replace(",", " ").split() if isinstance(value, str) else value


SlackIds = Annotated[
    frozenset[Annotated[str, StringConstraints(pattern=r"^[A-Z][A-Z0-9_]+$")]],
    NoDecode,
    BeforeValidator(_split),
]


def _default_database_url() -> str:
    return f"sqlite:///{user_data_path('daytally') / 'daytally.db'}"


class Settings(BaseSettings):
    """Each description is shown when its setting is wrong."""

    model_config = SettingsConfigDict(
        env_prefix=PREFIX,
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
        frozen=True,
        validate_by_name=True,
    )

    database_url: str = Field(
        default_factory=_default_database_url,
        description="a URL such as sqlite:///daytally.db or postgresql://user@host/daytally",
        repr=False,
    )
    slack_bot_token: SecretStr | None = Field(default=None, validation_alias="SLACK_BOT_TOKEN")
    slack_app_token: SecretStr | None = Field(default=None, validation_alias="SLACK_APP_TOKEN")
    slack_signing_secret: SecretStr | None = Field(
        default=None, validation_alias="SLACK_SIGNING_SECRET"
    )
    slack_api_url: str = Field(
        default="https://slack.com/api/",
        validation_alias="SLACK_API_URL",
        pattern=r"^https?://\S+$",
        description="a URL such as https://slack.com/api/",
    )
    host: str = Field(default="0.0.0.0", description="an address to listen on, such as 127.0.0.1")
    port: int = Field(default=3000, ge=0, le=65535, description="a port number such as 3000")
    managers: SlackIds = Field(
        default=frozenset(), description="Slack member ids with commas between, such as U012AB3CD"
    )
    channels: SlackIds = Field(
        default=frozenset(), description="Slack channel ids with commas between, such as C012AB3CD"
    )
    timezone: ZoneInfo | None = Field(
        default=None, description="a time zone name such as Europe/London"
    )
    rules_folder: DirectoryPath | None = Field(
        default=None, description="an existing folder of the company's own rule files"
    )
    reader: Literal["auto", "local", "model"] = Field(
        default="auto", description="auto, local or model"
    )
    retention_days: int = Field(default=30, ge=1, description="a number of days, 1 or more")

    llm_provider: Literal["openai", "anthropic", "local"] | None = Field(
        default=None, description="openai, anthropic or local; or unset, for no model"
    )
    llm_url: str | None = Field(
        default=None,
        pattern=r"^https?://\S+$",
        description="a URL such as http://127.0.0.1:11434/v1",
    )
    llm_key: SecretStr | None = None
    llm_strong: str | None = None
    llm_fast: str | None = None

    @field_validator("database_url")
    @classmethod
    def _is_a_supported_database(cls, value: str) -> str:
        try:
            url = make_url(value)
        except ArgumentError as error:
            raise ValueError("not a URL") from error
        if url.get_backend_name() == "sqlite" and url.database not in {None, "", ":memory:"}:
            # Absolute, so that a child process opens the same file wherever it starts.
            return f"sqlite:///{Path(url.database or '').expanduser().absolute()}"
        if url.get_backend_name() not in {"postgres", "postgresql"}:
            raise ValueError("not a SQLite file or a PostgreSQL database")
        return value

    @field_validator("slack_api_url")
    @classmethod
    def _ends_with_a_slash(cls, value: str) -> str:
        return value.rstrip("/") + "/"


def load[S: BaseSettings](kind: type[S], **overrides: Any) -> S:
    """Read settings. A wrong one is named, but its value is not shown: it may be a secret."""
    try:
        return kind(**overrides)
    except ValidationError as error:
        complaints = (_complaint(kind, str(e["loc"][0]), e["msg"]) for e in error.errors())
        raise UserError(" ".join(dict.fromkeys(complaints))) from None


def _complaint(kind: type[BaseSettings], key: str, fallback: str) -> str:
    name, field = next(
        (name, field)
        for name, field in kind.model_fields.items()
        if key in {name, field.validation_alias}
    )
    variable = field.validation_alias or f"{kind.model_config['env_prefix']}{name.upper()}"
    if field.description:
        return f"{variable} must be {field.description}."
    return f"{variable} is wrong: {fallback}."
