"""How everyone plays in a play-out: by rules of thumb, quickly."""

from rules.gribok.bots.model import DOG, EDIBLE, FLY, HARE, HEDGEHOG, SQUIRREL, Model


def play_out(model: Model, turns: int) -> None:
    while not model.over and model.turn < turns:
        hand = model.hands[model.seat]
        if hand[EDIBLE] or hand[FLY]:
            if model.phase == "choose":
                _consider_animals(model, hand)
            _place(model, hand)
        elif any(hand):
            model.search(next(kind for kind in (HARE, SQUIRREL, HEDGEHOG, DOG) if hand[kind]))
        else:
            model.end_turn()


def _consider_animals(model: Model, hand: list[int]) -> None:
    room, size, flies = model.room, model.size, model.flies
    two_short, safe = -1, False
    for place, left in enumerate(room):
        if flies[place] or left > 2:
            safe = True
        elif left == 1:
            return
        elif left == 2 and (two_short < 0 or size[place] > size[two_short]):
            two_short = place
    if two_short >= 0 and hand[EDIBLE]:
        if hand[DOG] and hand[EDIBLE] > 1:
            model.dog()
            model.place(EDIBLE, two_short)
            return
        if hand[HEDGEHOG]:
            for place, left in enumerate(room):
                if place != two_short and size[place] - left > flies[place]:
                    model.hedgehog(EDIBLE, place, two_short)
                    return
    if not safe and not hand[FLY] and hand[SQUIRREL] and size[two_short] > 2:
        model.squirrel(EDIBLE, two_short)
    elif hand[HARE]:
        model.hare()


def _place(model: Model, hand: list[int]) -> None:
    """Takes a basket if it can. Otherwise it leaves the next player as little as it can."""
    size, flies = model.size, model.flies
    ripe = tight = safest = -1
    least_risk = 1000.0
    for place, left in enumerate(model.room):
        if not left:
            continue
        risk = 0.0
        if not flies[place]:
            if left == 1 and (ripe < 0 or size[place] > size[ripe]):
                ripe = place
            elif left == 2:
                tight, risk = place, size[place]
            elif left == 3:
                risk = size[place] / 4
        if risk < least_risk:
            safest, least_risk = place, risk
    if ripe >= 0:
        model.place(EDIBLE if hand[EDIBLE] else FLY, ripe)
    elif hand[FLY]:
        model.place(FLY, tight if tight >= 0 else safest)
    elif model.phase == "dog_second" and least_risk:
        model.end_turn()
    else:
        model.place(EDIBLE, safest)
