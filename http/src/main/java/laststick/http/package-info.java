/** What the adapters and the app share of HTTP: a server, and the way out through the operator's proxy. */
@NullMarked
package laststick.http;

import org.jspecify.annotations.NullMarked;
