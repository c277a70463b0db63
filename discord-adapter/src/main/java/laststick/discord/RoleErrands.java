package laststick.discord;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import laststick.platform.Errand;
import laststick.platform.Errand.Reason;
import laststick.platform.Errand.Refused;
import laststick.platform.Errand.Result;
import laststick.platform.PersonId;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.entities.PermissionOverride;
import net.dv8tion.jda.api.entities.Role;
import net.dv8tion.jda.api.entities.channel.attribute.IPermissionContainer;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.jspecify.annotations.Nullable;

/** Gives and takes a role that is only an ornament. Roles and channels are in JDA's cache, and members are asked for. */
record RoleErrands(ApiClient api, Guild server) {
    private static final String MANAGE_ROLES = "Manage Roles";
    private static final Pattern ID = Pattern.compile("(?:<@&)?(\\d{15,20})>?");

    CompletableFuture<Result> check(Errand.Check check) {
        Role role = find(check.honour()).orElse(null);
        if (role == null) {
            return refuse(Reason.UNKNOWN_ROLE);
        }
        Optional<Reason> flaw = flawOf(role);
        PersonId admin = check.admin();
        PersonId wearer = check.wearer();
        if (flaw.isPresent() || admin == null) {
            return refuse(flaw.orElse(Reason.ABOVE_ADMIN));
        }
        return withRolesOf(admin, new Refused(Reason.ABOVE_ADMIN), theirs -> {
            if (!admin.id().equals(server.getOwnerId()) && !(managesRoles(theirs) && outranks(theirs, role))) {
                return refuse(Reason.ABOVE_ADMIN);
            }
            return wearer == null
                    ? found(role, false)
                    : withRolesOf(wearer, new Refused(Reason.ABSENT), worn -> found(role, worn.contains(role)));
        });
    }

    CompletableFuture<Result> give(Errand.Give give) {
        return check(new Errand.Check(give.honour(), give.admin(), give.wearer()))
                .thenCompose(result -> {
                    if (!(result instanceof Errand.Found found)) {
                        return completedFuture(result);
                    }
                    return found.worn()
                            ? completedFuture(new Errand.Done())
                            : change(Route.Guilds.ADD_MEMBER_ROLE, give.wearer(), found.honour(), found.obstacle());
                });
    }

    CompletableFuture<Result> take(Errand.Take take) {
        Role role = server.getRoleById(take.honour());
        return withRolesOf(
                take.wearer(),
                new Errand.Done(),
                worn -> role != null && worn.contains(role)
                        ? change(Route.Guilds.REMOVE_MEMBER_ROLE, take.wearer(), role.getId(), obstacleTo(role))
                        : completedFuture(new Errand.Done()));
    }

    private CompletableFuture<Result> change(Route route, PersonId member, String role, @Nullable Refused obstacle) {
        return obstacle != null
                ? completedFuture(obstacle)
                : api.send(route.compile(server.getId(), member.id(), role), null)
                        .thenApply(sent -> sent.ofErrand(MANAGE_ROLES));
    }

    /** By its mention, its id, or a name that only it has. */
    private Optional<Role> find(String typed) {
        Matcher id = ID.matcher(typed);
        String name = typed.replaceFirst("^@", "");
        List<Role> fitting = server.getRoles().stream()
                .filter(role -> id.matches()
                        ? role.getId().equals(id.group(1))
                        : role.getName().replaceFirst("^@", "").equalsIgnoreCase(name))
                .toList();
        return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
    }

    private Optional<Reason> flawOf(Role role) {
        List<IPermissionContainer> channels = server.getChannels().stream()
                .map(channel -> channel.getPermissionContainer())
                .toList();
        if (role.isPublicRole() || role.isManaged()) {
            return Optional.of(Reason.RESERVED_ROLE);
        } else if (role.getPermissionsRaw() != 0 || channels.stream().anyMatch(channel -> allowsMore(channel, role))) {
            return Optional.of(Reason.POWERFUL_ROLE);
        }
        return channels.stream().anyMatch(this::hidesOverwrites) ? Optional.of(Reason.HIDDEN_ROOMS) : Optional.empty();
    }

    private static boolean allowsMore(IPermissionContainer channel, Role role) {
        PermissionOverride overwrite = channel.getPermissionOverride(role);
        return overwrite != null && overwrite.getAllowedRaw() != 0;
    }

    /** Of a channel that came as {@link HiddenChannels} describes, nothing is known but that everyone is shut out. */
    private boolean hidesOverwrites(IPermissionContainer channel) {
        return !ChannelPermissions.of(channel).allow(Permission.VIEW_CHANNEL)
                && channel.getPermissionOverrides().stream()
                        .allMatch(overwrite -> overwrite.getIdLong() == server.getIdLong());
    }

    private CompletableFuture<Result> found(Role role, boolean worn) {
        return completedFuture(new Errand.Found(role.getId(), role.getName(), worn, obstacleTo(role)));
    }

    private @Nullable Refused obstacleTo(Role role) {
        List<Role> ours = server.getSelfMember().getRoles();
        if (!managesRoles(ours)) {
            return new Refused(Reason.PERMISSION, MANAGE_ROLES);
        }
        return outranks(ours, role) ? null : new Refused(Reason.ABOVE_BOT);
    }

    private boolean managesRoles(List<Role> held) {
        return Stream.concat(held.stream(), Stream.of(server.getPublicRole()))
                .anyMatch(role -> new ChannelPermissions(role.getPermissionsRaw()).allow(Permission.MANAGE_ROLES));
    }

    private static boolean outranks(List<Role> held, Role role) {
        return held.stream().anyMatch(own -> own.canInteract(role));
    }

    private CompletableFuture<Result> withRolesOf(
            PersonId person, Result ifAbsent, Function<List<Role>, CompletableFuture<Result>> then) {
        return api.get(Route.Guilds.GET_MEMBER.compile(server.getId(), person.id()))
                .thenCompose(member -> {
                    if (!member.isOk()) {
                        boolean absent =
                                member.is(ErrorResponse.UNKNOWN_MEMBER) || member.is(ErrorResponse.UNKNOWN_USER);
                        return completedFuture(absent ? ifAbsent : member.ofErrand(MANAGE_ROLES));
                    }
                    return then.apply(member.body().getArray("roles").stream(DataArray::getString)
                            .flatMap(id -> Stream.ofNullable(server.getRoleById(id)))
                            .toList());
                });
    }

    private static CompletableFuture<Result> refuse(Reason reason) {
        return completedFuture(new Refused(reason));
    }
}
