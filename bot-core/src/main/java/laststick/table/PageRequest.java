package laststick.table;

import java.util.Map;

/**
 * Something that a page asks for, as its {@code protocol.js} describes. Every field is untrusted, and one that the type
 * has no use for is empty or 0.
 */
public record PageRequest(
        String type,
        String id,
        String match,
        int step,
        String seat,
        String action,
        int row,
        int count,
        String extra,
        String mode,
        Map<String, String> options) {}
