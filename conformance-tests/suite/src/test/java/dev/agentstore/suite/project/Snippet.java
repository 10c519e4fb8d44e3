package dev.agentstore.suite.project;

import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.SimpleJavaFileObject;

/**
 * A page's Java block as a compilation unit, whose line numbers are the page's. A block is either whole classes, or
 * statements that may use {@code client} and {@code me}.
 */
final class Snippet extends SimpleJavaFileObject {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^[ \\t]*```java[ \\t]*\\R(.*?)^[ \\t]*```");
    private static final Pattern OWN_IMPORTS = Pattern.compile("(?:\\s*import [^;]+;)*");
    private static final Pattern DECLARES_CLASS = Pattern.compile("(?m)^(public |final )*class ");
    private static final String IMPORTS = Stream.concat(
                    Checkout.publicPackages().stream(),
                    Stream.of(
                            "java.net",
                            "java.nio.file",
                            "java.time",
                            "java.util",
                            "java.util.concurrent",
                            "java.util.stream",
                            "org.junit.jupiter.api",
                            "org.junit.jupiter.api.extension"))
            .map(name -> "import " + name + ".*;")
            .collect(Collectors.joining());

    private final String page;
    private final String source;

    private Snippet(String page, int linesBefore, String code) {
        super(URI.create("snippet:///Snippet.java"), Kind.SOURCE);
        this.page = page;
        String ownPackage = "package page_" + page.replaceAll("\\W", "_") + linesBefore + ";";
        this.source = ownPackage + IMPORTS + "\n".repeat(linesBefore) + asClasses(code);
    }

    static List<Snippet> in(String page, String markdown) {
        List<Snippet> snippets = new ArrayList<>();
        for (Matcher block = BLOCK.matcher(markdown); block.find(); ) {
            int linesBefore =
                    (int) markdown.substring(0, block.start(1)).lines().count();
            snippets.add(new Snippet(page, linesBefore, block.group(1).stripIndent()));
        }
        return snippets;
    }

    private static String asClasses(String code) {
        if (DECLARES_CLASS.matcher(code).find()) {
            return code;
        }
        Matcher imports = OWN_IMPORTS.matcher(code);
        int start = imports.lookingAt() ? imports.end() : 0;
        return code.substring(0, start)
                + "class Snippet { AppServerClient client; ClientInfo me; void run() throws Exception {"
                + code.substring(start)
                + "}}";
    }

    @Override
    public String getName() {
        return page;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source;
    }

    /** A public class needs no file of its name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
