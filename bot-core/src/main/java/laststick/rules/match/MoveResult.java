package laststick.rules.match;

/** What an action leads to: the next match, or the reason why there is none. */
public sealed interface MoveResult permits Match, IllegalMove {}
