"""GribOK: lay mushrooms into shared baskets, and take the basket that you fill."""
