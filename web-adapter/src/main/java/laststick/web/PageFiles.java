package laststick.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/**
 * Serves the page's files from the jar. Jetty's own handlers would compress a file again for every request, and tell
 * its versions apart by time and not by content.
 */
final class PageFiles extends Handler.Abstract {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

    @SuppressWarnings("ArrayRecordComponent") // It is never compared or changed.
    private record File(String type, byte[] plain, byte[] gzipped, String tag) {}

    private final String policy;
    private final String home;
    private final Map<String, File> files = new HashMap<>();

    PageFiles(Access access, Index index) {
        index.files().forEach((name, text) -> files.put(name, pack(name, text.getBytes(UTF_8))));
        home = access.path();
        policy = "default-src 'none'; script-src 'self' " + index.bootSource()
                + "; style-src 'self'; img-src 'self'; base-uri 'none'; form-action 'none'; " + access.policy();
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) {
        HttpFields.Mutable headers = response.getHeaders();
        headers.put("Content-Security-Policy", policy);
        headers.put("X-Content-Type-Options", "nosniff");
        headers.put("Referrer-Policy", "no-referrer");
        String path = request.getHttpURI().getPath();
        // Only a file's name and its folder count, so a proxy may put the table under a path, and strip it or not.
        int slash = path.lastIndexOf('/');
        String last = path.substring(slash + 1);
        String name = last.isEmpty() || home.endsWith("/" + last + "/") ? Index.FILE : last;
        File file = files.getOrDefault(path.substring(path.lastIndexOf('/', slash - 1) + 1), files.get(name));
        if (file == null) {
            refuse(response, done, 404, "The table has no such file.");
        } else if (!List.of("GET", "HEAD").contains(request.getMethod())) {
            headers.put(HttpHeader.ALLOW, "GET, HEAD");
            refuse(response, done, 405, "The table's files can only be read.");
        } else {
            send(file, request.getHeaders(), response, done);
        }
        return true;
    }

    static void refuse(Response response, Callback done, int status, String why) {
        response.setStatus(status);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "text/plain; charset=utf-8");
        Content.Sink.write(response, true, why + "\n", done);
    }

    /** A browser asks again at each load, so that it never runs one release's scripts against the next one's server. */
    private static void send(File file, HttpFields asked, Response response, Callback done) {
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(HttpHeader.CACHE_CONTROL, "no-cache");
        headers.put(HttpHeader.VARY, "Accept-Encoding");
        headers.put(HttpHeader.ETAG, file.tag);
        if (file.tag.equals(asked.get(HttpHeader.IF_NONE_MATCH))) {
            response.setStatus(304);
            done.succeeded();
            return;
        }
        boolean gzip = asked.getQualityCSV(HttpHeader.ACCEPT_ENCODING).contains("gzip");
        if (gzip) {
            headers.put(HttpHeader.CONTENT_ENCODING, "gzip");
        }
        headers.put(HttpHeader.CONTENT_TYPE, file.type + "; charset=utf-8");
        response.write(true, ByteBuffer.wrap(gzip ? file.gzipped : file.plain), done);
    }

    private static File pack(String name, byte[] plain) {
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (OutputStream packer = new GZIPOutputStream(gzipped)) {
            packer.write(plain);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new File(
                requireNonNull(TYPES.get(name.substring(name.indexOf('.') + 1))),
                plain,
                gzipped.toByteArray(),
                "W/\"" + UUID.nameUUIDFromBytes(plain) + "\"");
    }
}
