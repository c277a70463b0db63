package laststick.platform;

/** Who someone is: a platform's name, and that platform's id for them. */
public record PersonId(String platform, String id) {}
