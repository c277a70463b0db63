package laststick.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import laststick.GameTestBase;
import laststick.Message;
import laststick.User;
import laststick.platform.Button;
import laststick.platform.Friend;
import laststick.platform.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SanctionTest extends GameTestBase {
    private final Place other = world.group(world.telegram);

    private Message beats(User winner, User loser, Place chat) {
        Message card = match(winner, loser, chat, "starts=coin");
        resign(loser, card);
        return card;
    }

    private String top(Place chat) {
        return dirk.sends(chat, "/top").text();
    }

    private static Friend at(User user) {
        return new Friend.ByUsername(user.person().username().toUpperCase(Locale.ROOT));
    }

    private boolean isBarred(User user, Place chat) {
        return user.sends(chat, "/challenge").text().contains("barred");
    }

    @ParameterizedTest
    @ValueSource(strings = {"/play easy", "/play", "/challenge", "/duel", "/party", "/invite", "/tournament", "/board"})
    void aBarredMemberOpensNothingInThatGroup(String command) {
        ada.sends(group, "/settings tournaments=on");
        ada.sends(group, "/settings bar", ben);

        Message answer = ben.sends(group, command);

        assertThat(answer.text()).contains("barred");
        assertThat(answer.buttons()).isEmpty();
        assertThat(ben.sends(other, command).text()).doesNotContain("barred");
    }

    @Test
    void norDoTheyJoinAnythingByAButtonACodeOrALink() {
        Message over = beats(ben, cleo, group);
        ben.presses(over, "Rematch");
        Message signUp = ada.sends(group, "/tournament");
        String link = ben.presses(signUp, "Join").link();
        ada.sends(group, "/settings bar", ben);

        assertThat(refused(ben, cleo.sends(group, "/challenge"), "Accept")).contains("barred");
        assertThat(refused(cleo, over, "Rematch")).contains("barred");
        assertThat(refused(ben, signUp, "Join")).contains("barred");
        assertThat(ben.follows(link).text()).contains("barred");
        assertThat(ben.sends("/join " + cleo.sends(group, "/invite").code()).buttons())
                .isEmpty();
        assertThat(cleo.sends(group, "/join " + ben.sends("/invite").code()).text())
                .contains("barred");
        assertThat(world.rowsIn("matches")).isOne();
        assertThat(world.rowsIn("entrants")).isZero();
    }

    @Test
    void aBarHoldsWhereTheBotIsOnlyAGuestInThatGroup() {
        Place inline = world.guestChat(world.telegram);
        world.guestIds.put(group, inline.chat());
        beats(ben, cleo, group);
        ada.sends(group, "/settings bar", ben);
        yan.sends(server, "/settings bar", zoe);
        Message his = world.telegram.add(inline, null, ben.searches("").get(0).card());
        Message hers = world.telegram.add(inline, null, cleo.searches("").get(0).card());

        assertThat(cleo.presses(his, "Accept").notice()).contains("barred");
        assertThat(ben.presses(hers, "Accept").notice()).contains("barred");
        assertThat(isBarred(zoe, new Place(server.platform(), Place.Kind.GUEST, server.chat(), "7")))
                .isTrue();
        assertThat(isBarred(zoe, world.guestChat(world.discord))).isFalse();
    }

    @Test
    void whatTheyHaveOpenInTheGroupEndsUnrated() {
        Message here = match(ben, cleo, group, "starts=coin");
        Message there = match(ben, cleo, other, "");
        Message challenge = ben.sends(group, "/challenge");

        ada.sends(group, "/settings bar", ben);

        assertThat(here.takes()).isEmpty();
        assertThat(challenge.buttons()).isEmpty();
        assertThat(there.turn()).contains("Ben");
        assertThat(world.rowsIn("ratings")).isZero();
    }

    @Test
    void theyLeaveAPartyAndCannotJoinItAgain() {
        Message party = cleo.sends(group, "/party");
        ben.presses(party, "Join");
        assertThat(party.text()).contains("Ben");

        ada.sends(group, "/settings bar", ben);

        assertThat(party.text()).doesNotContain("Ben");
        assertThat(refused(ben, party, "Join")).contains("barred");
    }

    @Test
    void aTournamentGoesOnWithoutThem() {
        Message card = yan.sends(server, "/tournament");
        List<User> players = List.of(zoe, world.user(world.discord, "Xia"), world.user(world.discord, "Wim"));
        players.forEach(player -> player.presses(card, "Join"));
        yan.presses(card, "Start");
        Message first = world.latestIn(server);
        User bye = players.stream()
                .filter(player -> !first.text().contains(player.name()))
                .findFirst()
                .orElseThrow();
        List<User> pair = players.stream().filter(player -> player != bye).toList();

        yan.sends(server, "/settings bar", bye);
        yan.sends(server, "/settings bar", pair.get(0));

        assertThat(card.result()).contains(pair.get(1).name());
        assertThat(yan.sends(server, "/top").text())
                .doesNotContain(bye.name(), pair.get(0).name());
    }

    @Test
    void theTournamentMatchThatABarEndsIsNoDefeat() {
        Message card = yan.sends(server, "/tournament");
        List<User> players = List.of(zoe, world.user(world.discord, "Xia"), world.user(world.discord, "Wim"));
        players.forEach(player -> player.presses(card, "Join"));
        yan.presses(card, "Start");
        Message first = world.latestIn(server);
        User[] pair = players.stream()
                .filter(player -> first.text().contains(player.name()))
                .toArray(User[]::new);
        pair[0].presses(first, "Ready");
        pair[1].presses(first, "Ready");
        play(first, first.has("I start") ? "I start, D1, D1" : "D1, D1", pair);

        yan.sends(server, "/settings bar", pair[0]);
        yan.sends(server, "/settings unbar", pair[0]);

        assertThat(first.result()).contains(pair[1].name());
        assertThat(pair[0].sends(server, "/stats").text())
                .contains("Nothing yet")
                .doesNotContain("Rating");
        assertThat(pair[1].sends(server, "/stats", pair[0]).text()).contains("no score");
    }

    @Test
    void pointsOfTheLastThirtyDaysGoBackOnceAndInThatGroupAlone() {
        beats(ben, dirk, group);
        world.restartAfter(Duration.ofDays(31));
        beats(ben, cleo, group);
        beats(ben, cleo, other);

        assertThat(ada.sends(group, "/settings bar", at(ben)).text()).contains("Ben", "15");
        assertThat(top(group)).contains("Cleo · 1000 (0–0)", "Dirk · 984").doesNotContain("Ben");
        assertThat(dirk.sends(group, "/top month").text()).doesNotContain("Ben", "Cleo");
        assertThat(top(other)).contains("Ben · 1016", "Cleo · 984");

        ben.sends(group, "/stats");
        assertThat(top(group)).doesNotContain("Ben");
        ada.sends(group, "/settings unbar", at(ben));
        assertThat(top(group)).contains("Ben · 1031 (2–0)", "Cleo · 985 (0–1)");
        ada.sends(group, "/settings bar", ben);
        assertThat(top(group)).contains("Cleo · 1000");
    }

    @Test
    void neitherForgettingNorARestartLiftsItAndOnlyADigestStays() {
        beats(ben, cleo, group);
        ada.sends(group, "/settings bar", ben);
        ben.presses(ben.sends(group, "/forget"), "Erase everything");
        world.restart();

        assertThat(isBarred(ben, group)).isTrue();
        assertThat(world.everythingStored())
                .noneMatch(value -> value.contains(ben.person().id().id())
                        || value.contains(ben.person().username())
                        || value.endsWith(": Ben"));
        ada.presses(ada.sends(group, "/settings unbar"), "1");
        assertThat(isBarred(ben, group)).isFalse();
    }

    @Test
    void itLapsesAfterAYear() {
        ada.sends(group, "/settings bar", ben);
        world.restartAfter(Duration.ofDays(366));
        world.idle(Duration.ofHours(2));

        assertThat(isBarred(ben, group)).isFalse();
    }

    @Test
    void aUsernameThatIsNotKnownYetIsBarredAtItsFirstAct() {
        ada.sends(group, "/settings bar", at(ben));

        assertThat(isBarred(ben, group)).isTrue();
        assertThat(ada.sends(group, "/settings unbar").text()).contains("1  Ben");
        ada.sends(group, "/settings unbar", at(ben));
        assertThat(isBarred(ben, group)).isFalse();
    }

    @Test
    void rightsAreCheckedAtEveryCommandAndPress() {
        beats(ben, ada, group);
        assertThat(cleo.sends(group, "/settings bar", ben).text()).contains("admins");
        Message card = ada.sends(group, "/settings bar");
        assertThat(refused(cleo, card, "1")).contains("Only this group's admins can change that.");
        ada.presses(card, "1");
        assertThat(refused(ada.asAdmin(false), card, "Bar")).contains("Only this group's admins can change that.");
        assertThat(refused(ada.asAdmin(null), card, "Bar")).contains("I could not check whether you are an admin.");
        assertThat(isBarred(ben, group)).isFalse();

        ada.asAdmin(true).presses(card, "Bar");
        assertThat(ben.sends(group, "/settings unbar", ben).text()).contains("admins");
        assertThat(isBarred(ben, group)).isTrue();
    }

    @Test
    void discordOffersItsPicker() {
        assertThat(yan.sends(server, "/settings bar").buttons())
                .contains(new Button("Choose a member", "settings bar", Button.Style.PICK_PERSON));
    }

    @Test
    void aHiddenNameIsOnNoTableAndNoNewCardOfThatGroup() {
        Message over = beats(ben, cleo, group);
        beats(ben, cleo, other);
        ada.sends(group, "/settings hide", ben);
        int before = world.messagesIn(group).size();

        assertThat(top(group)).containsPattern("🥇 🙈 [A-Z]{3} · 1016");
        cleo.sends(group, "/top month");
        cleo.sends(group, "/stats", ben);
        cleo.sends(group, "/challenge", ben);
        match(ben, dirk, group, "");
        ben.follows(ben.presses(ada.sends(group, "/tournament"), "Join").link());
        ada.sends(group, "/settings unhide");
        ben.presses(over, "Rematch");
        cleo.presses(over, "Rematch");

        assertThat(world.messagesIn(group).stream().skip(before).map(Message::text))
                .allMatch(text -> text.contains("🙈") && !text.contains("Ben"));
        assertThat(over.text()).doesNotContain("Ben");
        assertThat(top(other)).contains("Ben");
        ada.sends(group, "/settings unhide", ben);
        assertThat(top(group)).contains("Ben · 1016");
    }
}
