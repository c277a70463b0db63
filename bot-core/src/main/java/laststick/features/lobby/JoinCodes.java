package laststick.features.lobby;

import java.net.URI;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import laststick.base.Digests;
import laststick.features.settings.PolicyDenial;
import laststick.platform.PersonId;
import laststick.platform.Place;
import laststick.rules.match.Player;
import laststick.runtime.routing.Request;
import laststick.runtime.routing.Services;
import laststick.runtime.store.Signatures;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * Hands out codes and their links, and lets people join by either.
 *
 * <p>A code is short enough to read aloud, so each person gets few wrong tries. Strangers cannot be told apart, and a
 * limit that they shared would let one lock out the rest. So they come only by a link, which adds a signature to the code.
 */
public final class JoinCodes {
    /** Names the link into a direct message, and the secret in the fragment of a link to the table. */
    static final String LINK = "join";

    static final int SIGNATURE_LENGTH = 8;

    private final Services services;
    private final @Nullable URI table;
    private final boolean visitors;
    private final Signatures signatures;
    private final WrongCodeLimit wrongCodes;
    private final List<Joinable.Source> sources = new ArrayList<>();

    /** @param table the page's address, or null if none is served */
    public JoinCodes(Services services, @Nullable URI table, boolean visitors) {
        this.services = services;
        this.table = table;
        this.visitors = visitors;
        this.signatures = new Signatures(services.random());
        this.wrongCodes = new WrongCodeLimit(services.timers().clock());
    }

    public void add(Joinable.Source source) {
        sources.add(source);
    }

    /** A code that nothing has yet. */
    public String draw(Tx tx) {
        return Stream.generate(() -> InvitationCodes.draw(services.random()))
                .filter(code -> find(tx, code).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** In two halves, to read aloud. */
    public static String spoken(String code) {
        return InvitationCodes.spoken(code);
    }

    /** The link to the table, if one is served. No server log or referrer sees a fragment. */
    public Optional<String> link(Tx tx, String code) {
        return Optional.ofNullable(table)
                .map(address ->
                        address + "#" + LINK + "=" + secret(signatures.sign(tx, LINK + code, SIGNATURE_LENGTH), code));
    }

    /** Whether a link seats someone who has no account. */
    public boolean admitVisitors() {
        return visitors;
    }

    /** Whether the bot is on any chat platform. */
    public boolean areTakenInChats() {
        return services.timers().uptime().platforms().stream().anyMatch(platform -> !platform.equals(PersonId.TABLE));
    }

    /** The link into the bot's direct message, on a platform that has such links. */
    public Optional<String> chatLink(String code) {
        return services.timers().uptime().platforms().stream()
                .flatMap(
                        platform -> services
                                .delivery()
                                .directLink(Place.directWith(new PersonId(platform, "")), LINK + "_" + code)
                                .stream())
                .findFirst();
    }

    /** The code in a link's secret, if that is one of ours. */
    public Optional<String> codeIn(Tx tx, String secret) {
        String code = InvitationCodes.read(secret);
        return signatures
                .signIfKeyed(tx, LINK + code, SIGNATURE_LENGTH)
                .filter(signature ->
                        MessageDigest.isEqual(Digests.sha256(secret(signature, code)), Digests.sha256(secret)))
                .map(unused -> code);
    }

    /** A chat may take a hyphen or an underscore for the link's end, or for markup. */
    private static String secret(String signature, String code) {
        return signature.replaceAll("[-_]", "0") + code;
    }

    public Optional<Joinable> find(Tx tx, String code) {
        return sources.stream()
                .flatMap(source -> source.withCode(tx, code).stream())
                .findFirst();
    }

    /** Joins by whatever was typed or pasted. It returns the place for the person's page, or tells them why there is none. */
    public Optional<String> join(Request request, String typed) {
        String code = InvitationCodes.read(typed);
        if (code.isEmpty() || wrongCodes.areUsedUp(request)) {
            request.tell(code.isEmpty() ? "join.how" : "join.slow");
            return Optional.empty();
        }
        Optional<Joinable> found = find(request.tx(), code);
        if (found.isEmpty()) {
            wrongCodes.countWrong(request);
            request.tell("join.unknown");
        }
        return found.flatMap(joinable -> join(request, joinable));
    }

    public static Optional<String> join(Request request, Joinable joinable) {
        Optional<PolicyDenial> refusal = joinable.refusal(request.tx(), request.personId());
        refusal.ifPresent(request::tell);
        return refusal.isEmpty() ? joinable.join(request) : Optional.empty();
    }

    boolean joinIfCode(Request request, String text) {
        Optional<String> code = InvitationCodes.passedOn(text);
        code.ifPresent(found -> join(request, found));
        return code.isPresent();
    }

    public void renamed(Tx tx, Player.Human host) {
        sources.forEach(source -> source.renamed(tx, host));
    }
}
