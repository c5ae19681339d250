"""Fights: how they begin, the orders, the round, and how they end."""
