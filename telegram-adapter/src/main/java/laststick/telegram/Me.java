package laststick.telegram;

/**
 * The bot's own account.
 *
 * @param username without the {@code @}
 */
record Me(long id, String username) {
    /** The payload of the link that adds the bot to a group. */
    static final String ADDED_BY_LINK = "welcome";

    boolean isCalled(String name) {
        return username.equalsIgnoreCase(name);
    }

    String directLink(String payload) {
        return "https://t.me/" + username + "?start=" + payload;
    }

    String addToGroupLink() {
        return "https://t.me/" + username + "?startgroup=" + ADDED_BY_LINK;
    }
}
