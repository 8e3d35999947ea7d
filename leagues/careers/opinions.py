"""What a board thinks of its manager now. It is worked out when read, so a round pays nothing."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Q

from leagues.models import Appraisal, Club, Entry, Fixture, League
from leagues.reports.campaigns import Campaign, campaign
from leagues.rules import boardroom, confidence, pyramid
from leagues.rules.confidence import Reason, Showing

Outcome = Appraisal.Outcome


@dataclass(frozen=True)
class Opinion:
    campaign: Campaign

    @property
    def entry(self) -> Entry:
        return self.campaign.entry

    @property
    def appraisal(self) -> Appraisal | None:
        """This season's, once the board has met."""
        return next((each for each in self._latest if each.entry_id == self.entry.pk), None)

    @property
    def previous(self) -> Appraisal | None:
        return next((each for each in self._latest if each.entry_id != self.entry.pk), None)

    @property
    def start(self) -> int:
        return confidence.at_start(self.previous.confidence if self.previous else None)

    @cached_property
    def reasons(self) -> list[Reason]:
        if self.appraisal:
            return [Reason(*stored) for stored in self.appraisal.reasons]
        return confidence.reasons(self.showing)

    @property
    def confidence(self) -> int:
        if self.appraisal:
            return self.appraisal.confidence
        return confidence.after(self.start, self.reasons)

    @property
    def mood(self) -> str:
        return confidence.mood(self.confidence)

    @property
    def on_target(self) -> bool:
        return self._moved > 0 or self.campaign.place <= self.entry.target

    @property
    def is_failing(self) -> bool:
        return confidence.is_failing(self.confidence, self.on_target)

    @property
    def under_warning(self) -> bool:
        """The latest meeting gave one, whether it ended this season or the last."""
        return bool(self._latest) and self._latest[0].outcome == Outcome.WARNED

    @property
    def faces_the_sack(self) -> bool:
        """This is the season that answers a warning."""
        return self.previous is not None and self.previous.outcome == Outcome.WARNED

    @property
    def expects_more(self) -> bool:
        """Last season has raised its target."""
        entry, season = self.entry, self.campaign.season
        usual = boardroom.target_place(
            season.sizes, entry.division, entry.seeding, season.play_offs
        )
        return self.previous is not None and entry.target < usual

    @property
    def verdict(self) -> str:
        """On a finished season."""
        if self.appraisal and self.appraisal.outcome == Outcome.SACKED:
            return "The board has run out of patience."
        last = self.previous.entry if self.previous else None
        return boardroom.verdict(
            self.entry.target,
            self.campaign.place,
            moved=self._moved,
            last_place=last.place if last and last.division == self.entry.division else None,
            just_promoted=bool(last and last.division > self.entry.division),
        )

    @cached_property
    def showing(self) -> Showing:
        own, entry, sizes = self.campaign.standing, self.entry, self.campaign.season.sizes
        others = [each.line.points for each in self.campaign.table if each is not own]
        league, gaps = self.campaign.club.league, self._cup_gaps()
        return Showing(
            matches=self.campaign.season.shape_rules.table_matches(len(others) + 1, league.legs),
            on_target=self.on_target,
            lead=own.line.points - others[min(entry.target, len(others)) - 1],
            luck=own.luck,
            share=self._matches_in_charge() / max(own.line.played, 1),
            is_over=bool(entry.place),
            champions=entry.place == 1,
            promoted=self._moved > 0,
            relegated=self._moved < 0,
            rated_to_go_down=pyramid.next_division(sizes, entry.division, entry.seeding)
            > entry.division,
            won_cup=bool(gaps) and self.campaign.season.cup_winner == self.campaign.club,
            giants_killed=sum(won and gap > 0 for won, gap in gaps),
            upset_in_cup=any(not won and gap < 0 for won, gap in gaps),
            in_debt=self.campaign.club.cash < 0,
        )

    @cached_property
    def _latest(self) -> list[Appraisal]:
        his = Appraisal.objects.filter(tenure=self.campaign.club.tenure_id)
        return list(his.select_related("entry").reverse()[:2])

    @property
    def _moved(self) -> int:
        """The divisions that the club has gone up by, once the season is over."""
        return self.entry.division - (self.entry.next_division or self.entry.division)

    def _matches_in_charge(self) -> int:
        tenure = self.campaign.club.tenure_id
        played = Fixture.objects.settled().in_division(self.campaign.season, self.entry.division)
        return played.filter(Q(home_tenure=tenure) | Q(away_tenure=tenure)).count()

    def _cup_gaps(self) -> list[tuple[bool, int]]:
        """For each of his cup ties: whether he won, and by how many divisions he was the lower."""
        club = self.campaign.club
        ties = [
            tie
            for tie in self.campaign.cup_run
            if tie.is_settled and tie.tenure_id(tie.side_of(club)) == club.tenure_id
        ]
        rivals = self.campaign.season.entries.filter(club__in=[t.opponent_of(club) for t in ties])
        divisions = dict(rivals.values_list("club", "division"))
        return [
            (tie.winner_id == club.pk, self.entry.division - divisions[tie.opponent_of(club).pk])
            for tie in ties
        ]


def has_boards(league: League) -> bool:
    """A board judges by the table, so there is none in a season that a cup decides."""
    is_managed = league.has_building or league.allows.office
    return is_managed and league.season is not None and not league.season.shape_rules.ends_in_cup


def opinion(club: Club) -> Opinion | None:
    own = campaign(club) if has_boards(club.league) and not club.is_robot else None
    return Opinion(own) if own else None
