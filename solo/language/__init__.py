"""The content language: expressions, text that is filled in, and what their names stand for."""

from solo.language.expressions import ExpressionError, plain_name
from solo.language.scope import Scope

__all__ = ["ExpressionError", "Scope", "plain_name"]
