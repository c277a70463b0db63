package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import laststick.platform.Interaction;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.platform.Text;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.channel.concrete.TextChannel;

/** The bot's arrival in a server. Discord does not say who added it, and nobody waits for an answer. */
record ServerJoin(String id, Person person, Place place) implements Interaction {
    /** Its place is the channel for Discord's own greetings, or else the first one that the bot may post in. */
    static Optional<ServerJoin> of(Guild server) {
        String id = "join-" + server.getId() + "-"
                + server.getSelfMember().getTimeJoined().toEpochSecond();
        Person standIn = new Person(
                new PersonId(DiscordAdapter.NAME, server.getId()),
                server.getName(),
                null,
                server.getLocale().getLocale());
        return Stream.concat(Stream.ofNullable(server.getSystemChannel()), server.getTextChannels().stream())
                .filter(TextChannel::canTalk)
                .findFirst()
                .map(room -> new ServerJoin(
                        id, standIn, new Place(DiscordAdapter.NAME, Place.Kind.GROUP, server.getId(), room.getId())));
    }

    @Override
    public boolean anonymous() {
        return true;
    }

    @Override
    public CompletableFuture<Boolean> isAdmin() {
        return completedFuture(false);
    }

    @Override
    public void acknowledge() {}

    @Override
    public void notice(Text text, boolean sticky) {}
}
