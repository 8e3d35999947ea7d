from ftbl_site.server.load import Load


class Process:
    def __init__(self):
        self.seconds = self.cpu = 0
        self.load = Load(lambda: self.cpu, lambda: self.seconds)

    def run(self, seconds, share, waits=()):
        for _ in range(seconds):
            self.seconds += 1
            self.cpu += share
            for wait in waits:
                self.load.note_wait(wait)
        return self.load


def test_a_process_that_is_half_busy_has_room():
    assert not Process().run(600, share=0.5, waits=[0.05] * 50).is_full()


def test_a_process_that_stays_busy_is_full():
    assert Process().run(30, share=0.95).is_full()


def test_an_office_that_arrives_together_does_not_fill_it():
    assert not Process().run(8, share=1).is_full()


def test_players_who_are_kept_waiting_mean_full_whatever_the_cpu():
    assert Process().run(10, share=0.3, waits=[0.4] * 20).is_full()


def test_a_few_long_waits_on_a_quiet_site_do_not():
    assert not Process().run(5, share=0.1, waits=[10]).is_full()


def test_there_is_room_again_soon_after_the_players_have_gone():
    process = Process()
    assert process.run(60, share=1, waits=[0.4] * 20).is_full()

    assert not process.run(20, share=0.1).is_full()


def test_a_league_of_24_that_starts_together_does_not_fill_it():
    assert not Process().run(1, share=1, waits=[1] * 24).is_full()
