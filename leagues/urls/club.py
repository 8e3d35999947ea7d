from django.urls import URLPattern, URLResolver, include, path

from leagues.views.club import building, diary, finances, lineup, market, news, reviews, squad

player = [
    path("", squad.player, name="player"),
    path("bid/", market.bid, name="player_bid"),
    path("offer/", market.offer, name="player_offer"),
    path("withdraw/", market.withdraw, name="player_withdraw"),
    path("sell/", market.sell, name="player_sell"),
    path("keep/", market.keep, name="player_keep"),
]

league: list[URLPattern | URLResolver] = [
    path("clubs/<int:club_id>/", squad.club, name="club"),
    path("clubs/<int:club_id>/seasons/<int:number>/", reviews.review, name="club_season"),
    path("players/<int:player_id>/", include(player)),
    path("line-up/", lineup.lineup, name="club_lineup"),
    path("line-up/rotation/", lineup.rotate, name="club_rotation"),
    path("market/", market.market, name="club_market"),
    path("finances/", finances.finances, name="club_finances"),
    path("market/answer/", market.answer, name="club_offer_answer"),
    path("finances/loan/", building.loan, name="club_loan"),
    path("build/", building.build, name="club_build"),
    path("build/training/", building.focus, name="club_training"),
    path("build/works/", building.works, name="club_works"),
    path("build/intake/sign/", building.sign, name="club_intake_sign"),
    path("build/intake/close/", building.send_home, name="club_intake_close"),
    path("diary/", diary.diary, name="club_diary"),
    path("plan/", diary.standing_plan, name="club_plan"),
    path("news/", news.news, name="club_news"),
    path("news/scores/", news.hide_scores, name="club_news_scores"),
    path("news/<int:news_id>/reveal/", news.reveal, name="club_news_reveal"),
]

urlpatterns = [
    path("leagues/<slug:slug>/", include(league)),
    path("calendars/<slug:token>.ics", diary.calendar, name="club_calendar"),
]
