from leagues.views.api import building, competitions, friendlies, market, orders, seats, squads

routers = [
    competitions.router,
    squads.router,
    seats.router,
    orders.router,
    market.router,
    building.router,
    friendlies.router,
    competitions.lenient,
]
