from leagues.views.api import (
    building,
    competitions,
    friendlies,
    ladder,
    market,
    orders,
    seats,
    squads,
)

routers = [
    competitions.router,
    squads.router,
    seats.router,
    orders.router,
    market.router,
    building.router,
    friendlies.router,
    ladder.router,
    competitions.lenient,
]
