package laststick.web;

import laststick.table.PageSession;
import org.eclipse.jetty.http.HttpFields;

/** Decides who may use the table, and as whom. */
interface Access {
    /** Whether a request may open a socket at all. */
    boolean admits(HttpFields headers);

    /** Signs the page in, or rejects it. */
    void signIn(PageSession session, Wire.Hello hello);

    /** The directives of the content security policy that say where the page may connect, and who may frame it. */
    String policy();
}
