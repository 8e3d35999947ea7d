from django import forms

from ftbl_site.names import BadName, clean_name
from leagues.clubfiles.cells import CODE_PAGES
from leagues.clubfiles.reading import Reading, read_clubs
from leagues.clubfiles.sheets import MAX_BYTES, Unreadable
from leagues.forms.pace import PaceForm
from leagues.forms.rules import CallTimeForm, RulesForm
from leagues.forms.shapes import ShapeForm
from leagues.hosting.founding import Plan, shape_fault
from leagues.models import League
from leagues.rules.presets import PRESETS, Divisions
from leagues.rules.pyramid import MAX_CLUBS, MIN_CLUBS
from matches.engine.registry import format_choices
from matches.engine.setups import Format

INVENTED, OWN = "invented", "own"
LEVELS = [(1, "1 · Beginner"), *((level, str(level)) for level in range(2, 7)), (7, "7 · Hardest")]


def _chips(label: str, *choices: tuple[str, str]) -> forms.ChoiceField:
    """Radio buttons, with the first one chosen."""
    return forms.ChoiceField(
        label=label, choices=choices, initial=choices[0][0], widget=forms.RadioSelect
    )


class NewLeagueForm(PaceForm, RulesForm, CallTimeForm, ShapeForm):
    name = forms.CharField(max_length=League.NAME_LENGTH, initial="Sunday League")
    format = forms.ChoiceField(choices=format_choices, initial=Format.WHEEL)
    source = _chips("Clubs", (INVENTED, "Invented"), *((each, each) for each in PRESETS), (OWN, ""))
    clubs = forms.IntegerField(
        label="How many",
        min_value=MIN_CLUBS,
        max_value=MAX_CLUBS,
        initial=6,
        required=False,
        help_text="Robots run the clubs that nobody takes. The league grows if more people come.",
    )
    pasted = forms.CharField(
        label="Paste a list",
        required=False,
        strip=False,  # or the line numbers in messages would be out
        widget=forms.Textarea({"rows": 6, "placeholder": "Red Lion Rovers\nAccounts Athletic\n…"}),
        help_text="A name a line, strongest first. Or columns headed Name, Division and Rating.",
    )
    # The names of the chosen files, the top division first, parted by "/" as no name holds one.
    order = forms.CharField(required=False, strip=False, widget=forms.HiddenInput)
    code_page = forms.ChoiceField(
        label="Letters wrong? Read it as",
        choices=[("", "Whatever fits best"), *CODE_PAGES.items()],
        required=False,
    )
    legs = _chips("Clubs meet", ("1", "Once"), ("2", "Twice"))
    strength = _chips("Clubs' strength", ("varied", "Varied"), ("even", "Even"))
    access = _chips("Who can watch and join", ("public", "Anyone"), ("private", "Invited only"))
    level = forms.TypedChoiceField(
        label="Robots' level",
        choices=LEVELS,
        coerce=int,
        initial=1,
        help_text="It counts only when a person faces a robot.",
    )
    management = forms.BooleanField(
        label="Run the club too",
        required=False,
        help_text="Fitness, injuries, money and a transfer market. Best in a long league.",
    )

    reading: Reading | None = None

    def clean_name(self) -> str:
        try:
            return clean_name(self.cleaned_data["name"], "A league's name", League.NAME_LENGTH)
        except BadName as error:
            raise forms.ValidationError(str(error)) from error

    def clean(self) -> None:
        super().clean()
        source = self.cleaned_data.get("source")
        if source != INVENTED:
            self.errors.pop("clubs", None)
        elif "clubs" not in self.errors and not self.cleaned_data["clubs"]:
            self.add_error("clubs", f"Choose {MIN_CLUBS} to {MAX_CLUBS} clubs.")
        if source == OWN and "pasted" not in self.errors:
            try:
                self.reading = self._read()
            except Unreadable as error:
                self.add_error(None, str(error))
        if not self.errors and (fault := shape_fault(self.plan.shape, len(self.plan.sizes))):
            self.add_error(None, fault)

    @property
    def plan(self) -> Plan:
        chosen = self.cleaned_data
        return Plan(
            name=chosen["name"],
            clubs=self._clubs(),
            format=chosen["format"],
            legs=int(chosen["legs"]),
            varied=chosen["strength"] == "varied",
            public=chosen["access"] == "public",
            management=chosen["management"],
            level=chosen["level"],
            timetable=self.timetable,
            rules=chosen["rules"],
            call_seconds=chosen["call_seconds"],
            shape=chosen["shape"],
            wanted_pace=chosen["pace"],
        )

    def _clubs(self) -> int | Divisions:
        if self.reading:
            return self.reading.divisions
        return PRESETS.get(self.cleaned_data["source"]) or int(self.cleaned_data["clubs"])

    @property
    def file_moves(self) -> list[tuple[str, str]]:
        """Each file that was read, with the `order` that would put it one place higher."""
        names = self.reading.sources if self.reading else []
        return [
            (
                name,
                "/".join([*names[: at - 1], name, names[at - 1], *names[at + 1 :]]) if at else "",
            )
            for at, name in enumerate(names)
        ]

    def _read(self) -> Reading:
        files, order = self._club_files(), self.cleaned_data.get("order", "").split("/")
        # Each browser sends several files in an order of its own, so that one means nothing.
        in_order = sorted(order) == sorted(name for name, _ in files)
        if in_order:
            files.sort(key=lambda file: order.index(file[0]))
        return read_clubs(files, code_page=self.cleaned_data.get("code_page"), in_order=in_order)

    def _club_files(self) -> list[tuple[str, bytes]]:
        pasted = self.cleaned_data["pasted"]
        uploads = self.files.getlist("files") if self.files else []
        if uploads and pasted.strip():
            raise Unreadable("There is a pasted list and there are files. Clear one of the two.")
        if uploads:
            return [(str(upload.name), upload.read(MAX_BYTES + 1)) for upload in uploads]
        if pasted.strip():
            return [("Your list", pasted.encode())]
        raise Unreadable("Paste your clubs or choose files, and they will be shown here.")
