"""The names that matches have been published with, by passive sectors.

A saved match with one of these still verifies after `matches.engine.weather` is reworded.
Add to it when a reworded name is itself retired; never take one away.
"""

PUBLISHED_NAMES = {
    6: ["Clear skies"],
    8: ["Sunny"],
    10: ["Fair"],
    12: ["Breezy"],
    14: ["Cloudy"],
    16: ["Overcast"],
    18: ["Mist"],
    20: ["Drizzle"],
    22: ["Showers"],
    24: ["Rain"],
    26: ["Sleet"],
    28: ["Snow"],
    30: ["Storm"],
}
