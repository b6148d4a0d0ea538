"""Whole games on one host, by phones that connect anew for each."""

import psutil

from tests.host.net.playing import Party, Player
from tests.hosting import Host
from tests.soak.tally import Tally, report

# As fast as the limit of messages a second allows with room to spare.
PACE_S = 0.003


def run(folder, warm_up, most, seconds):
    """Returns the megabytes that the host gained after the first `warm_up` games."""
    tally, sizes = Tally("games", most, seconds), []
    with Host(folder, "--speed", 100) as host:
        party, process = Party(host), psutil.Process(host.process.pid)
        for game in tally.games():
            tally.begin()
            party.start(game)
            party.play(PACE_S)
            party.until(lambda match: match["results"])
            tally.judge(None if party.end() else "no record")
            for seat, phone in enumerate(party.phones):
                phone.close()
                party.phones[seat] = Player(host.port, phone.token)
            party.laptop.messages.clear()
            sizes.append(process.memory_info().rss / 1e6)
    first = min(warm_up, (len(sizes) + 1) // 2)
    report(f"memory: {sizes[first - 1]:.1f} MB after {first}, {sizes[-1]:.1f} after {len(sizes)}")
    return sizes[-1] - sizes[first - 1]
