package laststick.telegram;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.testkit.FakeUser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TagsTest extends AdapterFixture {
    private static final Errand.Result DONE = new Errand.Done();

    @BeforeEach
    void promote() {
        chats.promoteBot(group);
        chats.letBotTag(group, true);
        connect();
    }

    @Test
    void aTagIsGivenAndTakenAndEachMayBeRepeated() {
        assertThat(List.of(give("Король спичек 16", ben), give("Король спичек 16", ben)))
                .containsOnly(DONE);
        assertThat(chats.tagOf(group, ben)).isEqualTo("Король спичек 16");

        Errand take = new Errand.Take("Король спичек 16", idOf(ben));
        assertThat(List.of(run(take), run(take))).containsOnly(DONE);
        assertThat(chats.tagOf(group, ben)).isEmpty();
        assertThat(telegram.calls("setChatMemberTag")).isEqualTo(2);
    }

    @Test
    void someoneElsesTagIsNeitherOverwrittenNorCleared() {
        chats.tag(group, ben, "Treasurer");
        assertThat(give("King", ben)).isEqualTo(new Errand.Refused(Reason.HAS_TAG));
        assertThat(run(new Errand.Take("King", idOf(ben)))).isEqualTo(DONE);
        assertThat(chats.tagOf(group, ben)).isEqualTo("Treasurer");
    }

    @Test
    void whatTelegramWouldRefuseIsNotSent() {
        for (String tag : List.of("K".repeat(17), "King 👑", "No 1️⃣", "King‼")) {
            assertThat(give(tag, ben)).isEqualTo(new Errand.Refused(Reason.BAD_TAG));
        }
        assertThat(give("King", ada)).isEqualTo(new Errand.Refused(Reason.IS_ADMIN));
        chats.letBotTag(group, false);
        assertThat(give("King", ben)).isEqualTo(new Errand.Refused(Reason.PERMISSION, "Edit Member Tags"));
    }

    private Errand.Result give(String tag, FakeUser member) {
        return run(new Errand.Give(tag, null, idOf(member)));
    }

    private Errand.Result run(Errand errand) {
        return adapter.run(placeOf(group), errand).join();
    }
}
