package laststick.table;

import io.nayuki.qrcodegen.QrCode;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import laststick.features.lobby.JoinCodes;
import laststick.runtime.store.Tx;
import org.jspecify.annotations.Nullable;

/**
 * The ways to pass an invitation on. The page's {@code shared/invite-link.js} draws it, and explains each field.
 *
 * @param code null where there is no chat or other member to take one
 */
record InviteLink(
        String address,
        @Nullable String code,
        List<String> qr,
        @Nullable String ownName,
        boolean thisComputerOnly,
        boolean forAnyone) {
    private static final Pattern LOOPBACK = Pattern.compile("https?://(localhost|127(\\.\\d+){3}|\\[::1])[:/].*");

    static InviteLink of(Tx tx, JoinCodes codes, Viewer viewer, String code) {
        String address = codes.link(tx, code).orElseThrow();
        boolean isOwner = viewer.person().equals(Identity.LOCAL_PLAYER);
        String name = viewer.identity.person().name();
        return new InviteLink(
                address,
                viewer.person().hasChat() ? JoinCodes.spoken(code) : null,
                modules(QrCode.encodeText(address, QrCode.Ecc.MEDIUM)),
                isOwner ? (OwnerName.isStandIn(name) ? "" : name) : null,
                isOwner && LOOPBACK.matcher(address).matches(),
                codes.admitVisitors());
    }

    InviteLink forMembers() {
        return new InviteLink(address, code, qr, ownName, thisComputerOnly, false);
    }

    private static List<String> modules(QrCode code) {
        return IntStream.range(0, code.size)
                .mapToObj(y -> IntStream.range(0, code.size)
                        .mapToObj(x -> code.getModule(x, y) ? "1" : "0")
                        .collect(Collectors.joining()))
                .toList();
    }
}
