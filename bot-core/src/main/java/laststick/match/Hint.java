package laststick.match;

import laststick.nim.Move;
import laststick.nim.Position;

/** Advice that a player has paid for. */
public record Hint(Position position, Move move) {}
