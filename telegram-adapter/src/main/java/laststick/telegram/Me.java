package laststick.telegram;

/**
 * The bot's own account.
 *
 * @param username without the {@code @}
 */
record Me(long id, String username) {
    boolean isCalled(String name) {
        return username.equalsIgnoreCase(name);
    }

    String directLink(String payload) {
        return "https://t.me/" + username + "?start=" + payload;
    }

    String addToGroupLink() {
        return "https://t.me/" + username + "?startgroup=welcome";
    }
}
