"""A mapping of the spec as an object: its keys are the class's annotations."""

from copy import copy
from functools import cache, cached_property
from typing import Any, ClassVar, NamedTuple, Self, dataclass_transform, get_origin, get_type_hints

from pydantic_core import (
    InitErrorDetails,
    PydanticCustomError,
    SchemaValidator,
    ValidationError,
    core_schema,
)

from reportgen.diagnostics import Place, Source, nearest
from reportgen.spec.schemas import Schema, schema_of, within

AT_KEY = "the key"  # for `invalid`: point at the key, not at its value
_REQUIRED = object()


class Keys(dict[Source, Any]):
    """A YAML mapping. `name` is the key that it stands under, or its own first key."""

    name: Source = Source("")

    @cached_property
    def written(self) -> dict[str, Source]:
        """Each key with its place, by its text."""
        return {key: key for key in self}


def invalid(message: str, hint: str = "", at: str | None = None) -> PydanticCustomError:
    """What a check raises. `at` is the Source to point at, if not the value itself."""
    return PydanticCustomError("invalid", "{message}", {"message": message, "hint": hint, "at": at})


class _Field(NamedTuple):
    default: object
    description: str = ""
    alias: str = ""
    limits: dict[str, object] = {}
    annotation: object = None

    def schema(self) -> Schema:
        schema = within(**self.limits)(schema_of(self.annotation))
        required = self.default is _REQUIRED
        for_editors: dict[str, object] = {}
        if self.description:
            for_editors["description"] = self.description
        if not (required or isinstance(self.default, Model)):
            for_editors["default"] = self.default
        return core_schema.typed_dict_field(
            schema, required=required, validation_alias=self.alias or None, metadata=for_editors
        )


def field(
    default: object = _REQUIRED, *, description: str = "", alias: str = "", **limits: object
) -> Any:
    """`description` is the key's help in an editor, and `alias` its name in YAML, if another."""
    return _Field(default, description, alias, limits)


@dataclass_transform(kw_only_default=True, frozen_default=True)
class Model:
    """`from_keys` converts and checks what a user wrote. The constructor takes values on trust."""

    _keys = Keys()

    def __init__(self, **values: object) -> None:
        self.given = frozenset(values)
        for name, each in self.fields().items():
            setattr(self, name, values[name] if name in values else copy(each.default))

    def check(self) -> None:
        """Raises `invalid` for values that are each valid, but don't go together."""

    def settings(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.fields()}

    @property
    def place(self) -> Place | None:
        """Where this mapping starts, for a problem that no single value causes."""
        return self._keys.name.place()

    def place_of(self, key: str) -> Place | None:
        """Where one of its keys stands."""
        return self._keys.written.get(key, self._keys.name).place()

    @classmethod
    def from_keys(cls, keys: object, context: object = None) -> Self:
        model: Self = cls._validator().validate_python(keys, context=context)
        return model

    @classmethod
    @cache
    def fields(cls) -> dict[str, _Field]:
        fields = {}
        for name, annotation in get_type_hints(cls, include_extras=True).items():
            if get_origin(annotation) is not ClassVar:
                stated = getattr(cls, name, _REQUIRED)
                each = stated if isinstance(stated, _Field) else _Field(stated)
                fields[name] = each._replace(annotation=annotation)
        return fields

    @classmethod
    @cache
    def schema(cls) -> Schema:
        fields = {name: each.schema() for name, each in cls.fields().items()}
        mapping = core_schema.typed_dict_schema(fields, cls=cls, extra_behavior="forbid")
        name = f"{cls.__module__}.{cls.__name__}"
        return core_schema.no_info_wrap_validator_function(cls._made, mapping, ref=name)

    @classmethod
    @cache
    def _validator(cls) -> SchemaValidator:
        return SchemaValidator(cls.schema())

    @classmethod
    def _made(cls, keys: object, convert: core_schema.ValidatorFunctionWrapHandler) -> Self:
        try:
            model = cls(**convert(keys))
        except ValidationError as failure:
            raise cls._with_known_keys(failure) from None
        if isinstance(keys, Keys):
            model._keys = keys
        model.check()
        return model

    @classmethod
    def _with_known_keys(cls, failure: ValidationError) -> ValidationError:
        """Only this model knows which keys it could have offered in place of an unknown one."""
        known = [each.alias or name for name, each in cls.fields().items()]
        complaints: list[InitErrorDetails] = []
        for each in failure.errors(include_url=False):
            complaint = PydanticCustomError(each["type"], each["msg"], each.get("ctx"))
            if each["type"] == "extra_forbidden":
                name = str(each["loc"][-1])
                complaint = invalid(f"unknown key '{name}'", nearest(name, known), AT_KEY)
            complaints.append({"type": complaint, "loc": each["loc"], "input": each["input"]})
        return ValidationError.from_exception_data(cls.__name__, complaints)
