package laststick.match;

/** What an action leads to: the next match, or the reason why there is none. */
public sealed interface Step permits Match, Refusal {}
