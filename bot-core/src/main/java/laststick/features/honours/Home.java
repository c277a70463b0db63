package laststick.features.honours;

import laststick.runtime.store.Row;

/**
 * Where an errand is run, and its troubles are told.
 *
 * @param group our id, so that it follows the group to a new one of the platform's
 */
record Home(String group, String room, String language) {
    static Home read(Row row) {
        return new Home(row.text("group_id"), row.text("room"), row.text("language"));
    }
}
