package laststick.discord;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import laststick.chat.Event;
import laststick.chat.Friend;
import laststick.chat.Inbox;
import laststick.chat.Person;
import laststick.chat.PersonId;
import laststick.chat.Place;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.utils.data.DataObject;
import net.dv8tion.jda.internal.interactions.InteractionImpl;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns JDA's events into the core's. It runs on a shard's one reading thread, so it never waits. */
final class Events implements EventListener {
    private static final Logger LOG = LoggerFactory.getLogger(Events.class);
    private static final int REMEMBERED_INTERACTIONS = 10_000;

    private final Inbox inbox;
    private final BooleanSupplier receiving;
    private final SlashCommands commands;
    private final Rest rest;
    private final Tokens tokens;
    private final Channels channels;
    private final Threads threads;
    private final Set<Long> seen = Collections.newSetFromMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Long, Boolean> eldest) {
            return size() > REMEMBERED_INTERACTIONS;
        }
    });

    Events(
            Inbox inbox,
            BooleanSupplier receiving,
            SlashCommands commands,
            Rest rest,
            Tokens tokens,
            Channels channels,
            Threads threads) {
        this.inbox = inbox;
        this.receiving = receiving;
        this.commands = commands;
        this.rest = rest;
        this.tokens = tokens;
        this.channels = channels;
        this.threads = threads;
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericInteractionCreateEvent created
                && created.getInteraction() instanceof InteractionImpl interaction) {
            // JDA keeps an interaction, its whole message included, for ten seconds unless it sees it answered.
            interaction.releaseHook(true);
        }
        if (!receiving.getAsBoolean()) {
            return;
        }
        if (event instanceof GenericComponentInteractionCreateEvent press) {
            press(press);
        } else if (event instanceof SlashCommandInteractionEvent command) {
            command(command);
        } else if (event instanceof UserContextInteractionEvent menu) {
            Friend friend = friend(menu.getTarget(), menu.getTargetMember());
            deliver(menu, null, act -> new Event.Command(act, commands.behindMenu(menu.getName()), "", friend));
        } else if (event instanceof GuildLeaveEvent left) {
            removed(left.getGuild().getId());
        } else if (event instanceof UnavailableGuildLeaveEvent left) {
            removed(left.getGuildId());
        }
    }

    private void press(GenericComponentInteractionCreateEvent event) {
        String data = event instanceof StringSelectInteractionEvent menu
                        && !menu.getValues().isEmpty()
                ? menu.getValues().get(0)
                : event.getComponentId();
        Address address = Address.of(payload(event).getObject("message"));
        deliver(event, address, act -> new Event.Press(act, data, address.text(), address.ephemeral()));
    }

    private void command(SlashCommandInteractionEvent event) {
        List<String> words = new ArrayList<>();
        for (OptionMapping option : event.getOptions()) {
            if (option.getType() != OptionType.USER) {
                boolean bare = commands.isBare(event.getName(), option.getName());
                words.add(bare ? option.getAsString() : option.getName() + "=" + option.getAsString());
            }
        }
        Friend friend = event.getOptionsByType(OptionType.USER).stream()
                .findFirst()
                .map(option -> friend(option.getAsUser(), option.getAsMember()))
                .orElse(null);
        deliver(event, null, act -> new Event.Command(act, event.getName(), String.join(" ", words), friend));
    }

    private void removed(String guildId) {
        Place server = new Place(DiscordAdapter.NAME, Place.Kind.GROUP, guildId, "");
        accept(new Event.Removed(server), () -> LOG.debug("A server's removal came too late to be stored"));
    }

    private void deliver(
            GenericInteractionCreateEvent event, @Nullable Address pressed, Function<DiscordInteraction, Event> act) {
        if (!isNew(event.getIdLong())) {
            // The answer to the first delivery serves both, and Discord would refuse another.
            return;
        }
        DataObject payload = payload(event);
        Place place = place(event);
        Token token = tokens.issued(payload.getString("application_id"), event.getToken());
        Responder responder = new Responder(rest, tokens, event.getId(), token, pressed, place.isGuest());
        responder.deferUnlessAnswered(threads);
        if (place.isDirect()) {
            channels.rememberDirect(place);
        }

        // JDA works permissions out from its cache, or throws if the bot is a guest. The payload has them ready.
        DataObject member = payload.optObject("member").orElse(null);
        Permissions theirs = new Permissions(member == null ? 0 : member.getUnsignedLong("permissions", 0));
        Permissions ours = new Permissions(payload.getUnsignedLong("app_permissions", 0));
        DiscordInteraction interaction = new DiscordInteraction(
                event.getId(),
                person(event.getUser(), event.getMember(), payload.getString("locale", null)),
                place,
                theirs.allow(Permission.MANAGE_SERVER),
                place.isGuest() && member != null && !theirs.allow(Permission.USE_EXTERNAL_APPLICATIONS),
                place.isGroup() ? ours.missing(event.getChannelType().isThread()) : List.of(),
                responder);
        accept(act.apply(interaction), responder::abandon);
    }

    private void accept(Event event, Runnable ifRefused) {
        inbox.accept(event).exceptionally(closing -> {
            ifRefused.run();
            return null;
        });
    }

    private synchronized boolean isNew(long interactionId) {
        return seen.add(interactionId);
    }

    private static DataObject payload(GenericEvent event) {
        return Objects.requireNonNull(event.getRawData()).getObject("d");
    }

    private static Place place(GenericInteractionCreateEvent event) {
        String room = Long.toUnsignedString(event.getChannelIdLong());
        Guild guild = event.getGuild();
        if (guild != null) {
            // During a server's outage JDA drops it from its cache, although the bot is still a member.
            boolean guest = guild.isDetached() && !event.getJDA().isUnavailable(guild.getIdLong());
            return new Place(DiscordAdapter.NAME, guest ? Place.Kind.GUEST : Place.Kind.GROUP, guild.getId(), room);
        }
        return event.getContext() == InteractionContextType.BOT_DM
                ? new Place(
                        DiscordAdapter.NAME, Place.Kind.DIRECT, event.getUser().getId(), room)
                : new Place(DiscordAdapter.NAME, Place.Kind.GUEST, room, room);
    }

    private static Friend friend(User user, @Nullable Member member) {
        if (!user.isBot()) {
            return new Friend.Known(person(user, member, null));
        }
        boolean self = user.getIdLong() == user.getJDA().getSelfUser().getIdLong();
        return self ? Friend.Robot.THIS_BOT : Friend.Robot.ANOTHER_BOT;
    }

    private static Person person(User user, @Nullable Member member, @Nullable String language) {
        String name = member != null ? member.getEffectiveName() : user.getEffectiveName();
        return new Person(new PersonId(DiscordAdapter.NAME, user.getId()), name, user.getName(), language);
    }
}
