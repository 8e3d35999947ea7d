"""Names for invented footballers."""

from collections.abc import Collection
from random import Random

_GIVEN = """Aaron Abel Adam Aidan Alfie Amadou Anders Andre Arlo Barney Ben Bruno Callum Carlos Cian
    Colm Dan Dario Dean Declan Diego Dylan Eddie Elias Emeka Emil Enzo Ewan Felix Finn Frank Gareth
    Gil Glen Hamish Harvey Hugo Idris Ivan Jack Jamal Joel Jonas Jude Kai Karim Kenji Kit Kofi Lars
    Leo Lewis Luca Malik Marco Mateo Max Milan Nat Neil Nico Noah Olly Omar Oscar Otis Owen Pablo
    Pavel Rafa Ravi Reece Rhys Robin Rory Sami Sean Seth Stefan Ted Theo Tiago Toby Tom Tunde Vic
    Wes Will Yusuf Zak""".split()  # noqa: SIM905

_FAMILY = """Abara Ackroyd Adeyo Alder Almada Amsel Appleby Arkwright Ashby Astley Bakker Balogh
    Bancroft Barlow Baxter Beckett Bellini Birch Blythe Bolam Bramley Brandt Breen Brisco Buckle
    Cabral Calder Cardew Carver Castell Chadwick Cissoko Clegg Colley Conlon Corbin Crane Cullen
    Dacosta Dalby Danso Darrow Delgado Devlin Diarra Dobson Doyle Drake Dunne Eastwood Ekberg Eldon
    Ellery Esteves Fairley Falk Farrow Fenner Ferreira Finch Flint Fofana Frost Gallo Garrick Gault
    Gilroy Goodall Granger Greaves Hackett Haddad Hale Halvorsen Harker Hayward Hirano Holt Horvat
    Hurley Ibarra Ingram Innes Ivers Jansen Jarvis Jessop Jovic Kamara Keane Kemble Kendrick Kerr
    Kovac Kowal Lacey Lambert Larkin Leclerc Lindqvist Lomax Lowry Lund Maddox Mancuso Marsh Mayhew
    McAdam McBride Mensah Mercer Molina Moss Nagle Nakata Napier Navarro Nolan Novak Nyberg Oakes
    O'Dowd Okafor Oliva Orton Osei Pardoe Parry Pavlik Penny Petrov Pickett Prosser Quayle Quinlan
    Radley Rahman Redfern Reyes Ridley Rinaldi Roche Rowe Rudd Salter Santoro Sayer Selby Sharpe
    Silvestre Slade Soares Stroud Sutter Swift Talbot Tanner Thackeray Thorne Tierney Toure Trask
    Tully Underhill Urban Valente Vance Varga Vickers Voss Wade Wakefield Weller Whelan Wilder
    Winslow Wren Yardley Yates Yilmaz Zanetti Zeller Zielinski""".split()  # noqa: SIM905


def surname(name: str) -> str:
    return name.rpartition(" ")[2]


def invent_name(random: Random, team_mates: Collection[str] = ()) -> str:
    """Commentary goes by surnames, so a newcomer never shares one with a team-mate."""
    taken = {surname(name) for name in team_mates}
    while (family := random.choice(_FAMILY)) in taken:
        pass
    return f"{random.choice(_GIVEN)} {family}"
