package dev.agentstore.testkit.fake.internal.support;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Set;

/** The folders that the fake can see: this machine's, and a few Windows ones that exist only in name. */
public final class Folders {
    private static final Set<String> IN_NAME = Set.of("C:\\work\\project", "C:\\work\\项目 一");

    private Folders() {}

    public static boolean exists(String path) {
        try {
            return IN_NAME.contains(path) || (Path.of(path).isAbsolute() && Files.isDirectory(Path.of(path)));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    /** The last part of a Windows path, a Unix path or a URL. */
    public static String name(String path) {
        String[] parts = path.split("[/\\\\]", 0);
        return parts.length == 0 ? path : parts[parts.length - 1];
    }
}
