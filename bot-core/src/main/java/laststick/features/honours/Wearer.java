package laststick.features.honours;

import laststick.platform.PersonId;

/**
 * Someone who wears an honour, or is to get or to lose it.
 *
 * @param ours whether they were seen without it. That is stored before it is given, so that after a lost answer the bot
 *     still knows that it may take it off.
 */
record Wearer(PersonId person, Honour honour, boolean wanted, boolean ours, boolean given) {}
