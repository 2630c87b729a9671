"""One handler for each type of ABAP object that a model may create."""

__all__: list[str] = []
