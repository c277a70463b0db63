package laststick.table;

import java.net.URI;
import java.time.Duration;
import java.util.function.Consumer;
import laststick.base.Loop;
import laststick.platform.Person;
import laststick.runtime.store.Store;
import laststick.runtime.store.Tx;

/** Makes personal links for the owner of a table that has no chat to send them in. Listeners must not block. */
public final class OwnerLinks {
    private static final Duration BETWEEN_LOOKS = Duration.ofSeconds(1);

    /** A page calls the owner by a word of its own language. */
    private static final Person OWNER = new Person(Identity.LOCAL_PLAYER, "", null, null);

    private final Store store;
    private final Loop loop;
    private final SignIns signIns;

    OwnerLinks(Store store, Loop loop, SignIns signIns) {
        this.store = store;
        this.loop = loop;
        this.signIns = signIns;
    }

    /** Hands over one link. */
    public void once(URI address, Consumer<String> listener) {
        untilCommitted(tx -> issue(tx, address, listener));
    }

    /** Hands over a link, and another whenever the last has been used or has expired. */
    public void always(URI address, Consumer<String> listener) {
        renew("", address, listener);
    }

    private void renew(String last, URI address, Consumer<String> listener) {
        untilCommitted(tx -> {
            String secret = signIns.isUnused(tx, last) ? last : issue(tx, address, listener);
            tx.afterCommit(() -> loop.after(BETWEEN_LOOKS, () -> renew(secret, address, listener)));
        });
    }

    private String issue(Tx tx, URI address, Consumer<String> listener) {
        String secret = signIns.issue(tx, OWNER);
        tx.afterCommit(() -> listener.accept(SignIns.link(address.toString(), secret)));
        return secret;
    }

    private void untilCommitted(Consumer<Tx> work) {
        store.submit(work, () -> loop.after(BETWEEN_LOOKS, () -> untilCommitted(work)));
    }
}
