package dev.agentstore.runtime.codec;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a reader is, and which members each open object has had. The parser's own duplicate check builds a hash set
 * for every object; this one allocates nothing until an object is unusually wide.
 */
final class ReadPath {
    private static final int MAX_SCANNED_NAMES = 32;

    /** One open array or object. Levels are reused. */
    private static final class Level {
        final @Nullable Level outer;
        final int depth;

        @Nullable
        Level inner;

        boolean isArray;
        int count;
        int start;
        int place;

        @Nullable
        String member;

        long nameBits;
        int firstName;

        @Nullable
        Set<String> manyNames;

        Level(@Nullable Level outer) {
            this.outer = outer;
            this.depth = outer == null ? 0 : outer.depth + 1;
        }
    }

    private Level level = new Level(null);
    private String[] names = new String[16];
    private int nameCount;
    private int rootDepth;

    int depth() {
        return level.depth;
    }

    /** Makes pointers start below this depth, and returns the depth that they started below. */
    int rootAt(int depth) {
        int before = rootDepth;
        rootDepth = depth;
        return before;
    }

    /** A hash of the members that lead here, without the indexes in arrays. */
    int place() {
        return level.place;
    }

    void enter(boolean isArray) {
        int place = level.place * 31 + 1;
        if (level.inner == null) {
            level.inner = new Level(level);
        }
        level = level.inner;
        level.isArray = isArray;
        level.count = 0;
        level.start = place;
        level.place = place;
        level.member = null;
        level.nameBits = 0;
        level.firstName = nameCount;
        level.manyNames = null;
    }

    void leave() {
        if (level.outer != null) {
            nameCount = level.firstName;
            level = level.outer;
        }
    }

    void nextItem() {
        level.count++;
    }

    /** Moves to a member, and says whether the object has not had it before. */
    boolean nextMember(String name) {
        level.member = name;
        level.place = level.start + name.hashCode();
        if (level.count++ >= MAX_SCANNED_NAMES) {
            if (level.manyNames == null) {
                level.manyNames = new HashSet<>(Arrays.asList(names).subList(level.firstName, nameCount));
            }
            return level.manyNames.add(name);
        }
        long bit = 1L << name.hashCode();
        if ((level.nameBits & bit) != 0) {
            for (int i = level.firstName; i < nameCount; i++) {
                if (names[i].equals(name)) {
                    return false;
                }
            }
        }
        level.nameBits |= bit;
        if (nameCount == names.length) {
            names = Arrays.copyOf(names, nameCount * 2);
        }
        names[nameCount++] = name;
        return true;
    }

    String pointer() {
        StringBuilder pointer = new StringBuilder();
        for (Level at = level; at != null && at.depth > rootDepth; at = at.outer) {
            if (at.member != null) {
                pointer.insert(0, segment(at.member));
            } else if (at.isArray && at.count > 0) {
                pointer.insert(0, "/" + (at.count - 1));
            }
        }
        return pointer.toString();
    }

    static String segment(String name) {
        return "/" + name.replace("~", "~0").replace("/", "~1");
    }
}
