"""Names for invented footballers."""

from collections.abc import Collection, Set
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

# Enough for a division of 24 squads. Kept apart, as a longer first list would change every seed.
_MORE_FAMILY = """Abbott Acheson Acosta Afolabi Aguilar Ahlgren Ainsworth Aldridge Allard
    Alvarado Amato Amoah Anand Anstey Antunes Aoki Archer Armitage Asante Atherton Aubert Aydin
    Babic Bagshaw Baird Bamford Banda Barros Bastos Beale Belmonte Benali Bergman Bertram Bianco
    Bishop Blackwood Boakye Bodnar Bonner Borg Boswell Bowden Boyle Bradwell Branco Brennan
    Brightwell Brodie Bruni Bukowski Burrell Busby Cadogan Cahill Camacho Cannon Carmody Caruso
    Cassidy Catlow Cerny Chalmers Chandra Chapple Cheng Chilton Cisneros Claassen Clancy Coburn
    Colombo Conway Copeland Cordero Cotter Coulson Cowan Craddock Cresswell Crosby Cunha Dahl
    Dalgleish Daly Darke Davenport Deacon Dekker Demir Denholm Desai Devine Dimitrov Dockery
    Donato Dowling Draper Duarte Duffield Dumont Dunbar Dvorak Earle Eckert Edgar Egan Ekwall
    Elphick Emery Engel Ennis Erdogan Escobar Etheridge Everett Eze Fabbri Fagan Fallon Faraday
    Farkas Faulkner Feeney Felton Figueroa Firth Fitch Flanagan Fogarty Fontaine Forde Foxley
    Franke Frayne Fuentes Fulton Furlong Gaffney Galvin Gannon Garrido Gaskell Gauthier Gerber
    Gibbons Gilchrist Girard Glover Godwin Gorman Gough Grady Greco Gresham Grimshaw Guerra Gunn
    Gyamfi Hadley Hagen Hallam Hammond Hanlon Harcourt Hartig Hassan Haugen Hawtin Healy Hedlund
    Hemming Herrera Hewitt Hickey Hobbs Hoffman Holloway Hooper Horne Hossain Howell Huxley
    Hyland Idowu Ilic Inglis Iqbal Irvine Isherwood Ito Jaeger Janik Jardine Jelen Jennings
    Jimenez Joyce Juarez Judd Kaplan Karlsen Kato Kavanagh Kaya Keating Kellner Kenyon Khalil
    Kiernan Kimura Kinsella Kirby Klein Knapp Koenig Konate Koster Kramer Kuznetsov Laine Lamont
    Langley Latimer Laurent Lawal Leary Lehmann Lennox Lester Lindley Linton Lockhart Lombardi
    Lorenz Lovell Lucero Lyle Lynch Macedo Mackie Madsen Mahon Malone Mansell Marchetti Markovic
    Mattila Maynard Meade Medina Mellor Merritt Millward Mitrov Moffat Monaghan Moreau Morita
    Mulder Munro Murdoch Mwangi Nair Nash Naylor Ndiaye Neilson Nemeth Newbold Nieto Nikolic
    Noonan Norcott Nunes Nwosu Oakley Obi Odell Ogden Okada Oldham Olsen Onyango Orlov Ormsby
    Ortega Oswald Owusu Ozkan Padilla Paget Palmieri Pappas Pascoe Patel Paxton Peake Pereira
    Perrin Phelan Pike Pinto Platt Popescu Powell Prentice Pritchard Purcell Quigley Quintero
    Rafferty Ramos Rankin Rawlins Reddy Regan Renard Richter Riordan Rocha Romano Rooke Rossiter
    Rutter Ryland Sadler Salazar Sandberg Sato Saville Scanlon Schubert Seddon Serrano Sesay
    Shelton Sheridan Simic Sinclair Skinner Sokolov Sorensen Spence Stanton Steiner Sturgess
    Suzuki Sweeney Szabo Tamura Tate Tavares Teague Thiel Tilley Tomlin Torrance Townsend Traore
    Trent Tudor Turnbull Udall Ueda Ulrich Underwood Upshaw Usman Vaughan Vega Verma Vidal Vieri
    Villar Vogel Waddell Wagner Walcot Warrick Watanabe Webber Westwood Whitaker Wickham Winter
    Wojcik Woodley Wyatt Yamada Yeats Yeboah Yorke Zamora Zeman Zimmer Zoric Zubiri
    """.split()  # noqa: SIM905


def surname(name: str) -> str:
    return name.rpartition(" ")[2]


def invent_name(random: Random, team_mates: Collection[str] = ()) -> str:
    """Commentary goes by surnames, so a newcomer never shares one with a team-mate."""
    taken = {surname(name) for name in team_mates}
    while (family := random.choice(_FAMILY)) in taken:
        pass
    return f"{random.choice(_GIVEN)} {family}"


def unlike(name: str, taken: Set[str], random: Random) -> str:
    """The name, with another surname if its own is taken and any is free."""
    if surname(name) not in taken:
        return name
    free = [each for each in (*_FAMILY, *_MORE_FAMILY) if each not in taken]
    return f"{name.partition(' ')[0]} {random.choice(free)}" if free else name
