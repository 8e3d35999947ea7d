"""The weather is the number of passive sectors: the worse it is, the fewer the goals."""

WEATHERS = tuple(range(6, 31, 2))

_NAMES = (
    "Clear skies",
    "Sunny",
    "Fair",
    "Breezy",
    "Cloudy",
    "Overcast",
    "Mist",
    "Drizzle",
    "Showers",
    "Rain",
    "Sleet",
    "Snow",
    "Storm",
)


def weather_name(passive: int) -> str:
    return _NAMES[WEATHERS.index(passive)]
