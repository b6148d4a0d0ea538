"""Khrum!: everyone turns up a card, and the first to slap what they can eat takes the round."""
