"""The kinds of number that Defense's tables share."""

from typing import Annotated

from pydantic import Field

MAX_GOLD = 1_000_000_000

Seconds = Annotated[float, Field(ge=0.05, le=3600)]
Tiles = Annotated[float, Field(gt=0, le=100)]
Amount = Annotated[float, Field(ge=0, le=1e12)]
Gold = Annotated[int, Field(ge=0, le=MAX_GOLD)]
