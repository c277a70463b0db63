package laststick.testkit.discord;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import laststick.testkit.FakeButton;

/**
 * What a message shows.
 *
 * @param legacy the plain content of a message that is not made of components alone
 * @param components as JSON, which takes a tenth of the memory of its tree
 * @param markup all its text, before the markdown is resolved
 */
record Content(int flags, String legacy, String components, String markup, List<FakeButton> buttons) {
    static final Content LOADING = new Content(Message.LOADING, "", "[]", "", List.of());

    /** Applies the body of a post or an edit, in which an absent field keeps its value. */
    Content changedBy(JsonNode body) {
        int newFlags = body.path("flags").asInt(flags) & Message.COMPONENTS_V2;
        boolean v2 = newFlags != 0;
        Refusal.require(v2 || (flags & Message.COMPONENTS_V2) == 0, "the Components V2 flag cannot be removed");
        String newLegacy = body.has("content") ? body.path("content").asText("") : legacy;
        Refusal.require(
                !v2 || (newLegacy.isEmpty() && body.path("embeds").isEmpty()),
                "content and embeds cannot go with Components V2");
        Refusal.require(newLegacy.length() <= 2000, "the content is over 2000 characters");
        JsonNode mentions = body.path("allowed_mentions");
        Refusal.require(
                mentions.path("users").isEmpty()
                        || !mentions.path("parse").toString().contains("users"),
                "users cannot be both parsed and listed");
        Refusal.require(mentions.path("users").size() <= 100, "over 100 users may be mentioned");
        Set<String> users = new HashSet<>();
        mentions.path("users").forEach(user -> Refusal.require(users.add(user.asText()), "a user is listed twice"));

        JsonNode tree = body.has("components") ? body.path("components") : Json.read(components);
        if (tree.isEmpty() && newLegacy.isBlank()) {
            throw Refusal.of(400, 50006, "the message is empty");
        }
        Components checked = new Components(tree, v2);
        return new Content(newFlags, newLegacy, Json.write(tree), v2 ? checked.text() : newLegacy, checked.buttons());
    }
}
