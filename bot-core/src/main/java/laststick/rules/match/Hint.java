package laststick.rules.match;

import laststick.rules.nim.Move;
import laststick.rules.nim.Position;

/** Advice that a player has paid for. */
public record Hint(Position position, Move move) {}
