package laststick.app;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Reads a small file in UTF-8, or in UTF-16 with a byte-order mark as PowerShell saves it. */
final class TextFile {
    private static final int MOST_BYTES = 1 << 20;

    private TextFile() {}

    /** Without the hidden characters and the odd spaces that come along with pasting. */
    static String visible(String text) {
        return text.replaceAll("\\p{Cf}", "").replaceAll("\\h", " ");
    }

    /** @param name what a message calls the file */
    static String read(Path file, String name) {
        try (InputStream stream = Files.newInputStream(file)) {
            byte[] bytes = stream.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new UsageException(name + " is larger than 1 MB, the most that is read.");
            }
            StringWriter text = new StringWriter();
            new UnicodeReader(new ByteArrayInputStream(bytes)).transferTo(text);
            return text.toString();
        } catch (NoSuchFileException e) {
            throw new UsageException(name + " does not exist.");
        } catch (AccessDeniedException e) {
            throw new UsageException(name + " cannot be read by this user.");
        } catch (CharacterCodingException e) {
            throw new UsageException(name + " is not in UTF-8. Save it again with that encoding.");
        } catch (IOException e) {
            throw new UsageException(
                    name + (Files.isDirectory(file) ? " is a folder, not a file." : " cannot be read."));
        }
    }
}
