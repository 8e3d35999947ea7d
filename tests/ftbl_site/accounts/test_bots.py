def test_a_bot_keeps_its_mark_whatever_it_is_renamed(make_user):
    bot = make_user("Reader", is_bot=True)
    bot.name = "A name of thirty letters, full"
    bot.save(update_fields=["name"])
    bot.refresh_from_db()
    assert bot.name == "A name of thirty letters [bot]"
