package laststick.web;

import java.util.Optional;
import laststick.table.PageSession;
import org.eclipse.jetty.http.HttpFields;

/** Decides who may use the table, and as whom. */
interface Access {
    /** Signs a page in, or rejects it. */
    @FunctionalInterface
    interface SignIn {
        void greet(PageSession session, Wire.Hello hello);
    }

    /** How a socket that is opened with these headers signs in. Empty if it may not be opened at all. */
    Optional<SignIn> signInFor(HttpFields headers);

    /** The path of the table's address, with a slash at each end. */
    String path();

    /** The directives of the content security policy that say where the page may connect, and who may frame it. */
    String policy();
}
