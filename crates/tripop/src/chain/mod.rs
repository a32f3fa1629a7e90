//! The chain: clear a row of balls with the fewest from a hand.
