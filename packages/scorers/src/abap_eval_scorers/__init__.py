"""The gates, components and craft checks that turn evidence into a score."""

__all__: list[str] = []
