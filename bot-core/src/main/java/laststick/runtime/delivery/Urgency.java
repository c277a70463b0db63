package laststick.runtime.delivery;

/** A card's priority in its chat's queue, lowest first. */
public enum Urgency {
    /** Reminders, lifts and tidying up. They wait until there is allowance to spare. */
    MINOR,
    /** Answers to commands and menus. */
    REPLY,
    MOVE
}
