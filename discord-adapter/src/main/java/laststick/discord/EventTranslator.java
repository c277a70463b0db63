package laststick.discord;

import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import laststick.platform.CommandSpec;
import laststick.platform.Event;
import laststick.platform.Friend;
import laststick.platform.Inbox;
import laststick.platform.Person;
import laststick.platform.PersonId;
import laststick.platform.Place;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.User;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import net.dv8tion.jda.api.events.GenericEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.EntitySelectInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericSelectMenuInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.StringSelectInteractionEvent;
import net.dv8tion.jda.api.hooks.EventListener;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.modals.ModalMapping;
import net.dv8tion.jda.api.utils.data.DataObject;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns JDA's events into the core's. It runs on a shard's one reading thread, so it never waits. */
final class EventTranslator implements EventListener {
    private static final Logger LOG = LoggerFactory.getLogger(EventTranslator.class);
    // The role that holds the bot's permissions can arrive just after the server.
    private static final Duration GREET_AFTER = Duration.ofSeconds(2);

    private final Inbox inbox;
    private final BooleanSupplier receiving;
    private final SlashCommands commands;
    private final CardSender sender;
    private final CallPools pools;
    private final Set<String> ungreetedServers = ConcurrentHashMap.newKeySet();
    private final Set<Long> seen = Collections.synchronizedSet(Collections.newSetFromMap(new LinkedHashMap<>() {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Long, Boolean> eldest) {
            return size() > 10_000;
        }
    }));

    EventTranslator(
            Inbox inbox, BooleanSupplier receiving, SlashCommands commands, CardSender sender, CallPools pools) {
        this.inbox = inbox;
        this.receiving = receiving;
        this.commands = commands;
        this.sender = sender;
        this.pools = pools;
    }

    @Override
    public void onEvent(GenericEvent event) {
        if (event instanceof GenericInteractionCreateEvent created) {
            // Our answers go round JDA's entities.
            JdaInternals.release(created.getInteraction());
            // The answer to a first delivery serves a second too, and Discord would refuse another.
            if (receiving.getAsBoolean() && seen.add(created.getIdLong())) {
                interaction(created);
            }
        } else if (event instanceof GuildJoinEvent joined) {
            greetSoon(joined.getGuild());
        } else if (event instanceof GuildLeaveEvent left) {
            removed(left.getGuild().getId());
        } else if (event instanceof UnavailableGuildLeaveEvent left) {
            removed(left.getGuildId());
        }
    }

    private void interaction(GenericInteractionCreateEvent event) {
        if (event instanceof EntitySelectInteractionEvent picker
                && picker.getComponentId().startsWith(CardRenderer.PICKER)) {
            Friend friend = picker.getMentions().getUsers().stream()
                    .findFirst()
                    .map(user -> friend(
                            user,
                            picker.getMentions().getMembers().stream()
                                    .findFirst()
                                    .orElse(null)))
                    .orElse(null);
            String role = picker.getMentions().getRoles().stream()
                    .map(picked -> " " + picked.getAsMention())
                    .collect(Collectors.joining());
            command(event, picker.getComponentId().substring(CardRenderer.PICKER.length()) + role, friend);
        } else if (event instanceof GenericComponentInteractionCreateEvent press) {
            press(press);
        } else if (event instanceof ModalInteractionEvent form
                && form.getModalId().startsWith(CardRenderer.FORM)) {
            String typed =
                    form.getValues().stream().map(ModalMapping::getAsString).collect(Collectors.joining(" "));
            command(event, form.getModalId().substring(CardRenderer.FORM.length()) + " " + typed, null);
        } else if (event instanceof UserContextInteractionEvent menu) {
            command(event, commands.behindMenu(menu.getName()), friend(menu.getTarget(), menu.getTargetMember()));
        } else if (event instanceof SlashCommandInteractionEvent slash) {
            String bare = commands.bareField(slash.getName())
                    .map(CommandSpec.Parameter::name)
                    .orElse("");
            StringBuilder line = new StringBuilder(slash.getName());
            Friend friend = null;
            for (OptionMapping option : slash.getOptions()) {
                if (option.getType() == OptionType.USER) {
                    friend = friend(option.getAsUser(), option.getAsMember());
                    line.append(commands.namesSeveralPeople(slash.getName()) ? " " + option.getName() : "");
                } else {
                    line.append(option.getName().equals(bare) ? " " : " " + option.getName() + "=")
                            .append(option.getAsString());
                }
            }
            command(event, line.toString(), friend);
        }
    }

    /** @param line the command's name, and then its arguments */
    private void command(GenericInteractionCreateEvent event, String line, @Nullable Friend friend) {
        String name = line.split(" ", 2)[0];
        DiscordInteraction act = read(event, null);
        accept(new Event.Command(act, name, line.substring(name.length()).strip(), friend), act.responder()::abandon);
    }

    private void press(GenericComponentInteractionCreateEvent event) {
        String data = event instanceof StringSelectInteractionEvent menu
                        && !menu.getValues().isEmpty()
                ? menu.getValues().get(0)
                : event.getComponentId();
        MessageAddress address = MessageAddress.of(payload(event).getObject("message"));
        DiscordInteraction act = read(event, address);

        Optional<CommandSpec.Parameter> field =
                data.startsWith(CardRenderer.FORM) ? commands.formField(data.split(" ", -1)[1]) : Optional.empty();
        if (field.isPresent() && event instanceof ButtonInteractionEvent button) {
            act.responder()
                    .open(SlashCommands.form(data, button.getButton().getLabel(), field.get(), event.getUserLocale()));
        } else {
            accept(new Event.Press(act, data, address.text(), address.ephemeral()), act.responder()::abandon);
        }
    }

    /** A server where someone has begun to use the bot meanwhile needs no greeting. */
    private void greetSoon(Guild server) {
        ungreetedServers.add(server.getId());
        var unused = pools.after(GREET_AFTER, () -> {
            if (ungreetedServers.remove(server.getId()) && receiving.getAsBoolean()) {
                ServerJoin.of(server).ifPresent(join -> accept(new Event.Added(join), () -> {}));
            }
        });
    }

    private void removed(String guildId) {
        ungreetedServers.remove(guildId);
        Place server = new Place(DiscordAdapter.NAME, Place.Kind.GROUP, guildId, "");
        accept(new Event.Removed(server), () -> LOG.debug("A server's removal came too late to be stored"));
    }

    private void accept(Event event, Runnable ifRefused) {
        inbox.accept(event).exceptionally(closing -> {
            ifRefused.run();
            return null;
        });
    }

    /** JDA works permissions out from its cache, or throws in a server without the bot. The payload has them ready. */
    private DiscordInteraction read(GenericInteractionCreateEvent event, @Nullable MessageAddress pressed) {
        DataObject payload = payload(event);
        Guild guild = event.getGuild();
        // During a server's outage JDA drops it from its cache, although the bot is still a member.
        boolean member = guild != null && (!guild.isDetached() || event.getJDA().isUnavailable(guild.getIdLong()));
        List<String> missing = member ? missingPermissions(event, payload) : List.of();
        Place place = place(event, member && missing.isEmpty());
        ungreetedServers.remove(place.chat());
        if (place.isDirect()) {
            sender.channels().rememberDirect(place);
        }

        boolean userInstall = place.isGuest() && !event.getIntegrationOwners().isGuildIntegration();
        InteractionToken token = sender.tokens().issued(payload.getString("application_id"), event.getToken());
        InteractionResponder responder = new InteractionResponder(
                sender.api(),
                sender.tokens(),
                event.getId(),
                token,
                pressed,
                event instanceof GenericSelectMenuInteractionEvent,
                userInstall);
        responder.deferUnlessAnswered(pools);

        ChannelPermissions theirs = new ChannelPermissions(payload.optObject("member")
                .map(it -> it.getUnsignedLong("permissions", 0))
                .orElse(0L));
        boolean mayShow =
                theirs.allow(Permission.USE_EXTERNAL_APPLICATIONS) && theirs.allowPosts(event.getChannelType());
        return new DiscordInteraction(
                event.getId(),
                person(event.getUser(), event.getMember(), payload.getString("locale", null)),
                place,
                Optional.ofNullable(guild)
                        .filter(server -> !server.isDetached())
                        .map(Guild::getName),
                theirs.allow(Permission.MANAGE_SERVER),
                userInstall && guild != null && !mayShow,
                missing,
                responder,
                sender.renderer());
    }

    private static List<String> missingPermissions(GenericInteractionCreateEvent event, DataObject payload) {
        ChannelPermissions ours = new ChannelPermissions(payload.getUnsignedLong("app_permissions", 0));
        List<String> missing = ours.missing(event.getChannelType(), true);
        // Discord announces a private thread only to its members, and to those who manage threads.
        if (event.getChannelType() == ChannelType.GUILD_PRIVATE_THREAD
                && event.getJDA().getThreadChannelById(event.getChannelIdLong()) == null
                && !ours.allow(Permission.MANAGE_THREADS)) {
            missing.add(ChannelPermissions.MANAGE_THREADS);
        }
        return missing;
    }

    /** @param mayPost whether this is a server's channel that the bot can post in. In any other it is a guest. */
    private static Place place(GenericInteractionCreateEvent event, boolean mayPost) {
        String room = Long.toUnsignedString(event.getChannelIdLong());
        Guild guild = event.getGuild();
        if (guild != null) {
            return new Place(DiscordAdapter.NAME, mayPost ? Place.Kind.GROUP : Place.Kind.GUEST, guild.getId(), room);
        }
        return event.getContext() == InteractionContextType.BOT_DM
                ? new Place(
                        DiscordAdapter.NAME, Place.Kind.DIRECT, event.getUser().getId(), room)
                : new Place(DiscordAdapter.NAME, Place.Kind.GUEST, room, room);
    }

    private static DataObject payload(GenericEvent event) {
        return Objects.requireNonNull(event.getRawData()).getObject("d");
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
