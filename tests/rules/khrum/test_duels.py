"""The three duels."""

import pytest

from rules.khrum.moves import VARIANTS
from tests.rules.khrum.table import Table, showing


@pytest.mark.parametrize(
    ("duel", "cards", "place", "verdict", "reason"),
    [
        ("quick", "seal shrimp", 1, "good", "lowest"),
        ("quick", "shrimp seal", 0, "good", "lowest"),
        ("quick", "shrimp seal", 1, "bad", "not_lowest"),
        ("quick", "eel seal", 0, "good", "caught_eel"),
        ("quick", "octopus eel", 1, "good", "caught_eel"),
        ("quick", "eel plankton", 1, "bad", "not_eel"),
        ("quick", "octopus plankton", 1, "bad", "ink"),
        ("quick", "seal seal", 1, "bad", "tie"),
        ("war", "seal shrimp", 1, "harmless", "wins_anyway"),
        ("war", "seal shrimp", 0, "bad", "own_card"),
        ("war", "shrimp seal", 0, "bad", "own_card"),
        ("war", "shrimp seal", 1, "bad", "too_big"),
        ("war", "seal eel", 1, "good", "caught_eel"),
        ("war", "seal octopus", 0, "bad", "ink"),
        ("war", "seal seal", 1, "bad", "tie"),
    ],
)
def test_a_slap_by_the_first_seat(duel, cards, place, verdict, reason):
    [slap] = showing(cards, duel=duel).slap(0, place).view().round.slaps
    assert (slap.verdict, slap.why.reason) == (verdict, reason)


def test_in_quick_the_lower_animal_may_take_the_higher():
    assert showing("shrimp seal", duel="quick").slap(0, 0).won == "seal shrimp | -"


def test_in_quick_nobody_wins_without_a_slap():
    table = showing("shrimp seal", duel="quick").slap(0, 1).settle()
    assert (table.won, table.pot) == ("- | seal", "plankton shrimp")


def test_in_war_the_higher_animal_wins_without_a_slap():
    table = showing("shrimp seal", duel="war").settle()
    assert (table.won, table.view().round.won_by) == ("- | seal shrimp", "higher")


def test_in_war_one_bad_slap_gives_the_round_to_the_rival():
    table = showing("shrimp seal", duel="war").slap(1, 1).settle()
    assert (table.won, table.view().round.won_by) == ("plankton seal shrimp | -", "forfeit")


def test_in_war_two_bad_slaps_leave_no_winner():
    table = showing("shrimp seal", duel="war").slap(1, 1).slap(0, 1).settle()
    assert (table.won, table.pot) == ("- | -", "plankton plankton seal shrimp")


def test_in_war_a_frenzy_is_won_only_by_a_slap():
    table = showing("eel seal", duel="war").slap(1, 1).settle()
    assert (table.won, table.pot) == ("eel | -", "plankton seal")


def test_a_duel_frenzy_takes_the_whole_table_whatever_the_option():
    table = showing("eel octopus", duel="quick", frenzy="animals").slap(1, 0)
    assert table.won == "- | eel octopus"


def test_in_double_each_lays_two_cards_side_by_side_and_only_the_lowest_is_good():
    table = Table("shark seal eel | big_fish shrimp eel", duel="double").flip()
    assert table.face_up == "shark seal big_fish shrimp"
    assert table.slap(0, 2).slap(1, 3).won == "- | big_fish eel seal shark shrimp"


def test_in_double_a_bad_slap_forfeits_both_cards():
    table = Table("shark seal eel eel | big_fish shrimp eel", duel="double")
    assert table.flip().slap(0, 0).settle().pot == "eel seal shark"


def test_in_double_a_player_with_one_card_lays_one():
    assert Table("seal | shark shrimp eel", duel="double").flip().face_up == "seal shark shrimp"


@pytest.mark.parametrize(
    ("stacks", "kind"),
    [
        ("shark shrimp | seal shrimp", "tie"),
        ("shrimp shrimp | seal shark", "plain"),
        ("shark shrimp | shark seal", "plain"),
        ("shrimp octopus | shrimp seal", "ink"),
        ("shrimp octopus | shrimp eel", "frenzy"),
    ],
)
def test_in_double_a_tie_is_the_lowest_animal_in_front_of_both(stacks, kind):
    assert Table(stacks, duel="double").flip().view().round.kind == kind


def test_in_double_ink_is_followed_by_one_card_each_and_then_by_two_again():
    table = Table("octopus seal shark eel eel | seal seal shrimp eel eel", duel="double")
    assert table.flip().settle().flip().face_up == "shark shrimp"
    assert table.slap(0, 1).flip().face_up == "eel eel eel eel"


@pytest.mark.parametrize("duel", VARIANTS)
def test_after_a_tie_each_stakes_two_cards_and_lays_one(duel):
    tie = "seal seal" if duel == "double" else "seal"
    table = Table(f"{tie} eel eel shark eel | {tie} octopus octopus shrimp eel", duel=duel)
    assert table.flip().settle().flip().face_up == "shark shrimp"
    assert table.pot == f"eel eel octopus octopus {tie} {tie}"


def test_after_a_tie_a_player_short_of_cards_keeps_the_last_to_lay_face_up():
    table = Table("seal eel shark | seal shrimp", duel="quick").flip().settle().flip()
    assert (table.face_up, table.pot) == ("shark shrimp", "eel seal seal")


def test_the_pot_carries_over_and_the_first_flip_is_a_usual_one_even_after_ink():
    table = Table("octopus | seal shark seal | seal shrimp seal").flip().settle().duel("double")
    assert table.flip().face_up == "shark seal shrimp seal"
    assert table.pot == "octopus seal seal"
