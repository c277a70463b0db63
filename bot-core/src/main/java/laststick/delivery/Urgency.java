package laststick.delivery;

/** Who gets a chat's allowance first, from last to first. */
public enum Urgency {
    /** Reminders, lifts and tidying up. They wait until there is allowance to spare. */
    MINOR,
    /** Answers to commands and menus. */
    REPLY,
    MOVE
}
